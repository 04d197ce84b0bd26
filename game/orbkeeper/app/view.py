"""The view that runs the screen stack. It queues input, and scales the world to the window."""

from functools import partial

import arcade
import numpy as np

from orbkeeper.adapter.gamepads import Gamepads
from orbkeeper.adapter.gl_calls import create_viewport_quad, disable_scissor_test
from orbkeeper.adapter.gl_sync import flush_with_fence
from orbkeeper.adapter.key_events import KeyEvent
from orbkeeper.adapter.window import BaseWindow
from orbkeeper.app.idle_throttle import IDLE_UPDATE_INTERVAL_SECONDS, IdleThrottle
from orbkeeper.graphics.canvas import HEIGHT, WIDTH, Canvas, create_world_framebuffer
from orbkeeper.ui import theme
from orbkeeper.ui.actions import Button, Pointer, Scroll, Typed
from orbkeeper.ui.gc_tuning import SceneGarbageCollector, freeze_startup_objects
from orbkeeper.ui.overlay import Overlay

# Lazy, so that the window can import the application and its screens on a thread while it opens.
lazy from orbkeeper.app.application import GameApplication
lazy from orbkeeper.app.devices import Devices
lazy from orbkeeper.app.screen_drawing import draw_overlay, draw_world


class GameView(arcade.View):
    window: BaseWindow

    def __init__(self, window: BaseWindow, application: GameApplication) -> None:
        super().__init__(window)
        self.application = application
        self.game = application.game
        application.on_editor_request = self._raise_window
        self.idle_throttle = IdleThrottle()
        self._update_interval = self._active_update_interval = 1 / 60
        self.devices = Devices(self.game, partial(application.update, 0))
        self.gamepads = Gamepads(self.devices, lambda text: self.game.notifications.show_notification(text))
        self._world_framebuffer = create_world_framebuffer(window.ctx)
        self._viewport_quad = create_viewport_quad(window.ctx)
        self._canvas = Canvas(window.ctx, self.game.content.sprites)
        self.overlay = Overlay(Canvas(window.ctx, self.game.content.sprites))
        self._garbage_collector = SceneGarbageCollector()
        self._frame_count = 0
        self._accumulated_scroll = 0.0
        self._icon_revision = -1
        self._full_screen = False
        self._vsync_on: bool | None = None

    def on_show_view(self) -> None:
        # `show_view` connects every handler but this one.
        self.window.set_handler("on_show", self.on_show)

    @property
    def letterbox(self) -> tuple[int, int, int, int]:
        """The world's left, bottom, width and height in the framebuffer."""
        width, height = self.window.get_framebuffer_size()
        scale = max(min(width / WIDTH, height / HEIGHT), 0.1)
        scaled_width, scaled_height = round(WIDTH * scale), round(HEIGHT * scale)
        return (width - scaled_width) // 2, (height - scaled_height) // 2, scaled_width, scaled_height

    def on_update(self, delta_time: float) -> None:
        if self._frame_count == 1:
            self._finish_startup()
        self._apply_settings()
        self.gamepads.dispatch_events()
        self.devices.update(delta_time)
        self.idle_throttle.update(delta_time, self.application.is_busy)
        self.application.update(delta_time)
        self._apply_idle_state()
        if self.application.navigator.is_quitting:
            self.window.close()

    def _apply_idle_state(self) -> None:
        interval = (
            IDLE_UPDATE_INTERVAL_SECONDS if self.idle_throttle.is_idle else self._active_update_interval
        )
        if interval != self._update_interval:
            self._update_interval = interval
            self.window.set_update_rate(interval)
            self.game.audio.set_idle(self.idle_throttle.is_idle)

    def _reset_idle_timer(self) -> None:
        was_idle = self.idle_throttle.is_idle
        self.idle_throttle.reset_idle_timer()
        if was_idle:
            self._apply_idle_state()

    def _raise_window(self) -> None:
        self._reset_idle_timer()
        self.window.activate()

    def _finish_startup(self) -> None:
        freeze_startup_objects()
        if not arcade.headless:
            self.window.set_minimum_size(WIDTH, HEIGHT)
            self.gamepads.start()
            # On a fast screen the views have more frames to interpolate.
            if 60 < (rate := self.window.get_refresh_rate() or 0) <= 500:
                self._active_update_interval = 1 / rate

    def _apply_settings(self) -> None:
        if arcade.headless:
            return
        settings = self.game.settings
        sprites = self.game.content.sprites
        if settings.full_screen != self._full_screen:
            self._full_screen = settings.full_screen
            self.window.set_fullscreen(settings.full_screen)
        if settings.vsync != self._vsync_on:
            self._vsync_on = settings.vsync
            self.window.set_vsync(settings.vsync)
        if self._frame_count and self._icon_revision != sprites.revision:
            self._icon_revision = sprites.revision
            self.window.set_icon_pixels(sprites.get_pixels(theme.APP_ICON))
            cursor = np.repeat(np.repeat(sprites.get_pixels(theme.CURSOR)[:32, :32], 2, 0), 2, 1)
            self.window.set_cursor_pixels(cursor)

    def on_draw(self) -> None:
        with self._canvas.draw_into(self._world_framebuffer):
            draw_world(self.game, self._canvas)
        _, _, width, height = viewport = self.letterbox
        screen = self.window.ctx.screen
        if (width, height) != self.window.get_framebuffer_size():
            self.window.clear((0, 0, 0, 255), viewport=(0, 0, self.window.width, self.window.height))
        screen.use(force=True)
        disable_scissor_test()
        self.overlay.scale = width / WIDTH
        # One viewport for both, since Mesa asks the X server for the window's size after each.
        with self.overlay.canvas.draw_into(screen, viewport):
            # A quad, since the first glBlitFramebuffer alone takes Mesa 80 ms to set up.
            self._world_framebuffer.color_attachments[0].use(0)
            with self.window.ctx.enabled_only():
                self._viewport_quad.render(self.window.ctx.utility_textured_quad_program)
            # The driver rasterizes the world while the panels are laid out.
            flush_with_fence(self.window.ctx)
            draw_overlay(self.game, self.overlay)

    def on_frame_shown(self) -> None:
        """Called by the window after each buffer swap."""
        self._frame_count += 1
        self.application.content.on_frame_shown()
        # The last scene drawn is held until the next one is.
        self._garbage_collector.collect_if_closed(self.game.screens.scenes)

    def _to_world_position(self, x: float, y: float) -> tuple[float, float]:
        left, bottom, width, height = self.letterbox
        ratio = self.window.get_framebuffer_size()[0] / self.width
        return (x * ratio - left) * WIDTH / width, HEIGHT - (y * ratio - bottom) * HEIGHT / height

    def on_mouse_enter(self, x: int, y: int) -> None:
        self._reset_idle_timer()
        self.game.mouse_position = self._to_world_position(x, y)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._reset_idle_timer()
        self.game.queue_input(Pointer(*self._to_world_position(x, y)))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            self.game.queue_input(Pointer(*self._to_world_position(x, y), "press"))
        elif button == arcade.MOUSE_BUTTON_RIGHT:
            self.game.queue_input(Button(True, action="remove"))

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            self.game.queue_input(Pointer(*self._to_world_position(x, y), "release"))
        elif button == arcade.MOUSE_BUTTON_RIGHT:
            self.game.queue_input(Button(False, action="remove"))

    def on_scroll(self, notches_right: float, notches_up: float) -> None:
        # A touchpad reports one row as many small deltas.
        self._accumulated_scroll += notches_up
        if abs(self._accumulated_scroll) >= 0.5:
            self.game.queue_input(Scroll(-1 if self._accumulated_scroll > 0 else 1))
            self._accumulated_scroll = 0.0

    def on_key_event(self, event: KeyEvent) -> None:
        if event.code != "F11":
            self.devices.handle_key(event)
        elif event.down:
            self.game.settings.full_screen = not self.game.settings.full_screen

    def on_text(self, text: str) -> None:
        if text.isprintable():
            self.game.queue_input(Typed(text))

    def on_expose(self) -> None:
        self._reset_idle_timer()

    def on_hide(self) -> None:
        self.idle_throttle.is_minimised = True

    def on_show(self) -> None:
        self.idle_throttle.is_minimised = False
        self._reset_idle_timer()

    def on_activate(self) -> None:
        self.idle_throttle.is_focused = self.gamepads.has_focus = True
        self._reset_idle_timer()

    def on_deactivate(self) -> None:
        self.gamepads.dispatch_events()
        self.idle_throttle.is_focused = self.gamepads.has_focus = False
        self.devices.release_inputs()
        self.game.screens.scene.on_focus_lost()
