"""The members of a screen that the stack and the frame loop use. They need no `GameContext`."""

from orbkeeper.graphics.canvas import Canvas
from orbkeeper.ui.actions import InputEvent
from orbkeeper.ui.menu import Menu
from orbkeeper.ui.overlay import Overlay, Rect


class ScreenBase:
    """A menu or pop-up. Only the top one is drawn and takes input."""

    # Whether letters are text here, and so must not act as bound keys.
    accepts_text = False
    # Whether the next key press is captured for a binding, and so must have no other effect.
    is_capturing_key = False
    # Whether the tree's key opens the tree over it.
    can_open_tree = True
    # Whether a press leaves every widget where it was, so that the next need not wait for a frame.
    has_static_widgets = False
    # Whether the toasts that were deferred during gameplay may be shown.
    is_result = False
    # The mode's id, or "tree", on a screen where goals are met by playing on.
    mode_id: str | None = None
    # The position of the save status label, as in `draw_save_status`. None uses the scene's position.
    save_status_anchor: tuple[float, float] | None = (0.5, 0.0)

    def __init__(self, menu: Menu, open_time: float) -> None:
        self.menu = menu
        # The game time in seconds at which it last became the top screen.
        self.open_time = open_time

    def update(self, delta_time: float) -> None:
        pass

    def draw(self, ui: Overlay) -> None:
        """Draw the panels, and declare the menu's widgets."""

    def get_goal_rect(self, ui: Overlay) -> Rect | None:
        """Return the rectangle of the next-goal banner, or None to hide it."""
        return None

    def handle_event(self, event: InputEvent) -> None:
        self.menu.handle_event(event)

    def go_back(self) -> None:
        """Handle the "back" command."""

    def on_exit(self) -> None:
        """Called when another scene replaces this screen, or the game closes."""

    def on_content_changed(self) -> None:
        """The game has a new snapshot. Called between ticks, on every screen in the stack."""


class SceneBase(ScreenBase):
    """A screen with a world, which keeps running behind the pop-ups above it."""

    # Whether input is handled every tick, and so must not wait for a menu to be drawn.
    is_realtime = False
    # Whether it plays without input, and so keeps the full frame rate in an unfocused window.
    is_autoplaying = False

    @property
    def is_interruptible(self) -> bool:
        """Whether a toast or a screen change would not disturb play."""
        return not self.is_realtime

    @property
    def toast_rect(self) -> Rect:
        """The position at which a toast covers the least."""
        return Rect(414, 6, 220, 0)

    def draw_world(self, canvas: Canvas) -> None:
        pass

    def draw_hud(self, ui: Overlay) -> None:
        """Draw the elements that stay visible under pop-ups."""

    def on_focus_lost(self) -> None:
        """Called when the window loses focus, a gamepad is disconnected, or another scene covers this one."""
