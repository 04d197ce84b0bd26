"""Plays cliffs during a simulated journey."""

from orbkeeper.mode_progress import ModeBot, Step
from orbkeeper.modes.climb.progress import build_level_report
from orbkeeper.modes.climb.schema import Cliff, ClimbFile
lazy from orbkeeper.modes.climb.simulation.bot import create_bot, run_bot
lazy from orbkeeper.modes.climb.simulation.rules import Climb


class ClimbJourneyBot(ModeBot):
    def play_step(self, step: Step) -> bool | None:
        context = self.context
        if not isinstance(step.level, Cliff):
            return None
        seed = next(context.seeds)
        climb = Climb(
            context.snapshot.require(ClimbFile), step.level, seed, context.build_loadout().bonuses.helmets
        )
        run = run_bot(climb, create_bot(context.player, seed))
        return context.record_level(build_level_report(climb, run.max_helmets_worn))
