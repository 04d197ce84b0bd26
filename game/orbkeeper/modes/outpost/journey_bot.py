"""Plays nights at the Outpost during a simulated journey."""

from orbkeeper.mode_progress import NODE_SELECTION_SECONDS, ModeBot, Step
from orbkeeper.modes.outpost.progress import get_won_cliff_ids
from orbkeeper.modes.outpost.schema import OutpostFile
from orbkeeper.simulation.clock import TICKS_PER_SECOND
lazy from orbkeeper.modes.outpost.simulation.bot import Bot, play_night
lazy from orbkeeper.modes.outpost.simulation.campaign import buy_upgrades
lazy from orbkeeper.modes.outpost.simulation.rules import Outpost


class OutpostJourneyBot(ModeBot):
    def play_step(self, step: Step) -> bool:
        context = self.context
        # While it saves for a goal's node, it buys no other.
        if context.tree and not step.savings_target:
            context.advance_time(NODE_SELECTION_SECONDS * len(buy_upgrades(context.tree)))
        seed = next(context.seeds)
        spec = context.snapshot.require(OutpostFile)
        won_cliff_ids = get_won_cliff_ids(context.save, context.snapshot)
        outpost = Outpost(spec, context.build_loadout(), context.save, seed, won_cliff_ids)
        night = play_night(outpost, Bot(context.player, seed))
        context.advance_time(outpost.clock / TICKS_PER_SECOND)
        return night.won
