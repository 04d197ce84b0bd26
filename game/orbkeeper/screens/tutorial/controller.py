"""Shows a mode's lessons one at a time, each until the player completes it.

It never affects the simulation.
"""

from collections import Counter
from collections.abc import Iterable

from orbkeeper.screens.context import GameContext
from orbkeeper.screens.tutorial.hint import TutorialHint, draw_bubble, iter_bubble_rects
from orbkeeper.ui.overlay import Overlay, Rect

# The delay that lets a player act unprompted, the fade's duration, and the check mark's duration.
HINT_DELAY_SECONDS = 0.7
FADE_SECONDS = 0.15
CHECKMARK_SECONDS = 0.9
# After an ignored hint has been shown for this long, the others take precedence.
ROTATION_SECONDS = 12.0


class TutorialController:
    """A mode's subclass reports the completed lessons, the applicable hints, and the areas to
    keep visible.
    """

    mode_id: str
    lessons: tuple[str, ...]

    def __init__(self, game: GameContext) -> None:
        self.game = game
        # The lesson on screen, and where it was last drawn.
        self.hint: TutorialHint | None = None
        self.bubble_rect: Rect | None = None
        self._selected_name: str | None = None
        self._age = 0.0
        self._position_index = 0
        self._seconds_since_learned: float | None = None
        self._shown_ms: Counter[str] = Counter()

    def get_completion(self) -> dict[str, object]:
        """For each lesson, return whether the current play or the save shows that it is not needed."""
        raise NotImplementedError

    def iter_hints(self) -> Iterable[TutorialHint]:
        """Yield the hints that apply now, most urgent first."""
        raise NotImplementedError

    def iter_protected_rects(self) -> Iterable[Rect]:
        """Yield the hazards and other areas that the bubble must not cover."""
        return ()

    def is_learned(self, name: str) -> bool:
        return f"{self.mode_id}.{name}" in self.game.session.save.learned

    def get_counter(self, counter: str) -> int:
        return self.game.session.save.counters.get(counter, 0)

    def mark_learned(self, name: str) -> None:
        if self.is_learned(name):
            return
        self.game.session.mark_lesson_learned(f"{self.mode_id}.{name}")
        if self.hint and self.hint.name == name:
            self._seconds_since_learned = 0.0
            self.game.audio.play("lesson")

    def update(self, delta_time: float) -> None:
        delta_time = min(delta_time, 0.1)
        if pending_lessons := [name for name in self.lessons if not self.is_learned(name)]:
            completion = self.get_completion()
            for name in pending_lessons:
                if completion.get(name):
                    self.mark_learned(name)
        if self._seconds_since_learned is None:
            self._select_hint(
                delta_time,
                [hint for hint in self.iter_hints() if not self.is_learned(hint.name)]
                if pending_lessons
                else [],
            )
        elif self._seconds_since_learned < CHECKMARK_SECONDS:
            self._seconds_since_learned += delta_time
        else:
            self._seconds_since_learned = self.hint = self.bubble_rect = None

    def _select_hint(self, delta_time: float, hints: list[TutorialHint]) -> None:
        hint = min(
            hints,
            key=lambda candidate: self._shown_ms[candidate.name] // (ROTATION_SECONDS * 1000),
            default=None,
        )
        name = hint.name if hint else None
        if name != self._selected_name:
            # A hint that was shown before has no delay.
            self._selected_name = name
            self._position_index = 0
            self.bubble_rect = None
            self._age = 0.0 if name in self._shown_ms else -HINT_DELAY_SECONDS
        self._age += delta_time
        self.hint = hint if self._age > 0 else None
        if self.hint:
            self._shown_ms[self.hint.name] += round(delta_time * 1000)

    def draw(self, ui: Overlay) -> None:
        if not (hint := self.hint):
            return
        candidates = list(iter_bubble_rects(ui, hint))
        obstacles = [hint.target, hint.anchor or hint.target, *self.iter_protected_rects()]
        # The goal is drawn later, and would cover it.
        obstacles += filter(None, [self.game.screens.top_screen.get_goal_rect(ui)])
        # The previous position is tried first, so that the bubble does not jump between frames.
        for index in (self._position_index, *range(len(candidates))):
            if not any(candidates[index].intersects(obstacle) for obstacle in obstacles):
                self._position_index = index
                self.bubble_rect = candidates[index]
                break
        else:
            self.bubble_rect = None
            return
        alpha = ui.alpha
        ui.alpha *= (
            min(self._age / FADE_SECONDS, 1)
            if self._seconds_since_learned is None
            else min(max(CHECKMARK_SECONDS - self._seconds_since_learned, 0) / FADE_SECONDS, 1)
        )
        draw_bubble(ui, hint, self.bubble_rect, self.game.time, self._seconds_since_learned)
        ui.alpha = alpha
