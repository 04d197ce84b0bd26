"""Plays one journey step with that mode's bot. Background earning continues throughout."""

from itertools import count

from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.mode_progress import BotContext, ModeBot, ProgressByMode, Step
from orbkeeper.persistence.achievements import Achievement
from orbkeeper.persistence.save import Save
from orbkeeper.upgrades.rules import Tree
from orbkeeper.upgrades.schema import TreeFile


class JourneyBotRunner:
    def __init__(
        self,
        modes: ProgressByMode,
        snapshot: ContentSnapshot,
        achievements: tuple[Achievement, ...],
        save: Save,
        player: str,
        seed: int,
    ) -> None:
        tree_spec = snapshot.get(TreeFile)
        tree = Tree(tree_spec, save) if tree_spec else None
        seeds = count(seed * 10_000)
        self._context = BotContext(
            snapshot, achievements, save, tree, player, seed, seeds, self._earn_in_background
        )
        self._bots = {
            mode_id: progress.bot_type(self._context)
            for mode_id, progress in modes.items()
            if progress.is_available(snapshot)
        }

    @property
    def seconds(self) -> float:
        return self._context.seconds

    def advance_time(self, seconds: float) -> None:
        """Advance by `seconds` spent outside every mode."""
        self._context.advance_time(seconds)

    def play_step(self, step: Step) -> bool | None:
        """Return whether the bot won, or None if `step` has no level to win."""
        bot = self._bots.get(step.mode_id) or ModeBot(self._context)
        if bot.menu_seconds:
            self.advance_time(bot.menu_seconds)
        return bot.play_step(step)

    def _earn_in_background(self) -> None:
        for bot in self._bots.values():
            bot.earn_in_background()
