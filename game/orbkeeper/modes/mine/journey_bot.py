"""Plays the Mine during a simulated journey."""

from orbkeeper.mode_progress import BotContext, ModeBot, ProfileBonuses, Step
from orbkeeper.modes.mine.background import convert_bonuses
from orbkeeper.modes.mine.schema import MineFile
from orbkeeper.modes.mine.simulation.bot import PLAYERS, Bot

# The time in the Mine between checks of the goal.
STEP_SECONDS = 5


class MineJourneyBot(ModeBot):
    menu_seconds = 0

    def __init__(self, context: BotContext) -> None:
        super().__init__(context)
        spec = context.snapshot.require(MineFile)
        self._bot = Bot(spec, context.achievements, PLAYERS[context.player], context.seed, context.save)

    def play_step(self, step: Step) -> None:
        # `advance_time` would count this time as spent outside the Mine.
        self.context.seconds += STEP_SECONDS
        self._bot.reserved_diamonds = step.savings_target
        self._bot.play_until(int(self.context.seconds))

    def earn_in_background(self) -> None:
        context = self.context
        # The bot counts its own achievements.
        bonuses = ProfileBonuses(0, len(context.save.relics), context.build_loadout().bonuses)
        self._bot.pass_offline_time(int(context.seconds), convert_bonuses(bonuses))
