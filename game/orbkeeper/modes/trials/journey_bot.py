"""Plays stages during a simulated journey."""

from orbkeeper.mode_progress import ModeBot, Step
from orbkeeper.modes.trials.progress import (
    build_level_report,
    grant_blueprints,
    list_seen_games,
    mark_game_seen,
)
from orbkeeper.modes.trials.schema import Stage, TrialsFile
from orbkeeper.modes.trials.simulation.courses import StageCourse
lazy from orbkeeper.modes.trials.simulation.bot import run_bot
lazy from orbkeeper.modes.trials.simulation.rules import Run


class TrialsJourneyBot(ModeBot):
    def play_step(self, step: Step) -> bool | None:
        context = self.context
        if not isinstance(step.level, Stage):
            return None
        spec = context.snapshot.require(TrialsFile)
        run = Run(StageCourse(spec, step.level), next(context.seeds), list_seen_games(context.save))
        for game in run_bot(run, context.player).played:
            mark_game_seen(context.save, game.id)
        context.save.increment_counter("trials.games", run.score)
        won = context.record_level(build_level_report(run))
        grant_blueprints(context.save, spec)
        return won
