"""The open screens, from the bottom scene to the top pop-up."""

from collections.abc import Callable, Iterator

from orbkeeper.screens.screen_base import SceneBase, ScreenBase

FADE_SECONDS = 0.25


class ScreenStack:
    def __init__(self, get_time: Callable[[], float], on_replace: Callable[[], None]) -> None:
        """`get_time` returns the game time in seconds. `on_replace` is called by `replace_screens`."""
        self._get_time = get_time
        self._on_replace = on_replace
        self.stack: list[ScreenBase] = []
        # The screen whose menu widgets are current, since drawing declares them. None if they are stale.
        self.last_drawn_screen: ScreenBase | None = None
        self._fade_start_time = -FADE_SECONDS

    @property
    def top_screen(self) -> ScreenBase:
        return self.stack[-1]

    @property
    def scenes(self) -> Iterator[SceneBase]:
        """From the top down."""
        return (screen for screen in reversed(self.stack) if isinstance(screen, SceneBase))

    @property
    def scene(self) -> SceneBase:
        return next(self.scenes)

    @property
    def is_in_gameplay(self) -> bool:
        """Whether input goes to gameplay, and not to a menu."""
        return self.top_screen is self.scene and self.scene.is_realtime

    @property
    def fade_progress(self) -> float:
        """The progress of the fade that follows `replace_screens`, from 0 to 1."""
        return min((self._get_time() - self._fade_start_time) / FADE_SECONDS, 1)

    def replace_screens(self, scene: SceneBase, *popups: ScreenBase, fade: bool = True) -> None:
        """Replace the whole stack with `scene` and `popups`."""
        if fade and self.stack:
            self._fade_start_time = self._get_time()
        self._on_replace()
        old_screens = self.stack
        self.stack = [scene, *popups]
        for screen in old_screens:
            if screen not in self.stack:
                screen.on_exit()

    def push_screen(self, screen: ScreenBase) -> None:
        # A covered scene gets no updates and no key releases.
        if isinstance(screen, SceneBase):
            self.scene.on_focus_lost()
        self.stack.append(screen)

    def pop_screen(self) -> None:
        if len(self.stack) > 1:
            self.stack.pop()
            self.top_screen.open_time = self._get_time()
