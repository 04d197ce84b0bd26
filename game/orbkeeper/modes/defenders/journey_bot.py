"""Plays rounds during a simulated journey."""

from orbkeeper.mode_progress import ModeBot, Step
from orbkeeper.modes.defenders.progress import build_level_report
from orbkeeper.modes.defenders.schema import Round
from orbkeeper.modes.defenders.simulation.schedule import build_schedule
lazy from orbkeeper.modes.defenders.simulation.bot import create_bot, run_bot
lazy from orbkeeper.modes.defenders.simulation.rules import Defence


class DefendersJourneyBot(ModeBot):
    def play_step(self, step: Step) -> bool | None:
        context = self.context
        if not isinstance(step.level, Round):
            return None
        defence = Defence(build_schedule(step.level))
        run_bot(defence, create_bot(context.player, next(context.seeds)))
        return context.record_level(build_level_report(defence))
