"""The arena beside the timeline, drawn by the game's own view from the game's own rules."""

from dataclasses import replace

from arcade import gl
from imgui_bundle import imgui

from orbkeeper.audio.engine import AudioEngine
from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import HEIGHT, WIDTH, Canvas
from orbkeeper.modes.defenders.simulation.geometry import WIZARD_DISTANCE
from orbkeeper.modes.defenders.view import art, sounds
from orbkeeper.modes.defenders.view.arena import Arena
from orbkeeper.modes.defenders.view.controls import Controls
from orbkeeper.simulation.bearings import bearing_to_offset, offset_to_bearing
from orbkeeper.simulation.clock import Ticker
from orbkeeper.ui.actions import Pointer
from orbkeeper_editor.plugins.defenders.model.session import SELECT, RoundSession
from orbkeeper_editor.plugins.defenders.model.stamps import Stroke
from orbkeeper_editor.plugins.defenders.panels.drags import PlacementDrag
from orbkeeper_editor.plugins.defenders.panels.key_labels import format_ring_keys
from orbkeeper_editor.widgets import controls, theme
from orbkeeper_editor.widgets.theme import to_imgui_color


class Preview:
    def __init__(
        self, session: RoundSession, canvas: Canvas, target: gl.Framebuffer, audio_engine: AudioEngine
    ) -> None:
        self._session = session
        self._canvas = canvas
        self._target = target
        self._audio_engine = audio_engine
        self.controls = Controls()
        self._ticker = Ticker()
        self._arena = Arena(session.transport.defence)
        self._rendered_state: object = None

    @property
    def arena(self) -> Arena:
        if self._arena.defence is not self._session.transport.defence:
            self._arena = Arena(self._session.transport.defence)
        return self._arena

    def update(self, delta_time: float) -> None:
        transport = self._session.transport
        for _ in range(self._ticker.advance(delta_time * transport.speed) if transport.is_playing else 0):
            if transport.is_playing:
                arena = self.arena
                events = transport.step(self.controls.compute_input(arena.defence.shield_count, assist=False))
                arena.step(events)
                sounds.play_events(self._audio_engine, arena, events)
        sounds.sync_audio(
            self._audio_engine,
            transport.defence,
            self._ticker.tick_fraction,
            transport.speed,
            transport.is_playing,
        )

    def invalidate(self) -> None:
        """Call when another tab may have drawn into the framebuffer."""
        self._rendered_state = None

    def _render(self) -> None:
        transport = self._session.transport
        arena = self.arena
        state = (arena, arena.defence.tick, self._ticker.tick_fraction, self._canvas.sprites.revision)
        if state != self._rendered_state:
            self._rendered_state = state
            between = self._ticker.tick_fraction if transport.is_playing else 1.0
            with self._canvas.draw_into(self._target):
                arena.draw(
                    self._canvas, transport.seconds, between, shake=float(transport.is_playing), flash=0.5
                )

    def draw(self, width: float, height: float) -> None:
        """Draw the centre of the world, cropped to `width` and `height`."""
        self._render()
        scale = max(height / HEIGHT, width / WIDTH)
        half_uv_width = width / scale / WIDTH / 2
        texture = self._target.color_attachments[0]
        texture.filter = (gl.NEAREST, gl.NEAREST) if scale.is_integer() else (gl.LINEAR, gl.LINEAR)
        origin = imgui.get_cursor_screen_pos()
        imgui.invisible_button("arena", (width, height))
        image = imgui.ImTextureRef(texture.glo.value)  # type: ignore[attr-defined]
        bottom_right = (origin.x + width, origin.y + height)
        imgui.get_window_draw_list().add_image(
            image, origin, bottom_right, (0.5 - half_uv_width, 1), (0.5 + half_uv_width, 0)
        )
        centre = (origin.x + width / 2, origin.y + height / 2)
        self._draw_caption(origin.x, origin.y)
        self._draw_selection(centre, scale)
        self._handle_mouse(centre, scale)

    def _draw_caption(self, left: float, top: float) -> None:
        session = self._session
        transport = self._session.transport
        if transport.is_user_controlled:
            text = "You have the shields. Esc stops."
            color = palette.GOLD
        elif transport.is_recording:
            text = f"Tap {format_ring_keys()}. Hold one for a beam."
            color = palette.FLAME
        else:
            text = (
                "The no-hit proof plays"
                if session.effective_player == "proof"
                else f"The {session.effective_player} bot plays"
            )
            color = palette.SILVER
        with theme.use_font(size=theme.SMALL_FONT_SIZE):
            draw_list = imgui.get_window_draw_list()
            size = imgui.calc_text_size(text)
            draw_list.add_rect_filled(
                (left, top), (left + size.x + 12, top + size.y + 6), to_imgui_color(palette.INK, 0.85)
            )
            draw_list.add_text((left + 6, top + 3), to_imgui_color(color), text)

    def _draw_selection(self, centre: tuple[float, float], scale: float) -> None:
        session = self._session
        if not session.transport.is_playing:
            bearings = session.marks.bearing[session.selected_mask][:64]
            for bearing in set(bearings.tolist()):
                x, y = bearing_to_offset(bearing, (WIZARD_DISTANCE + 24) * scale)
                imgui.get_window_draw_list().add_circle_filled(
                    (centre[0] + x, centre[1] + y), 3, to_imgui_color(palette.WHITE)
                )

    def _handle_mouse(self, centre: tuple[float, float], scale: float) -> None:
        session = self._session
        io = imgui.get_io()
        x, y = (io.mouse_pos.x - centre[0]) / scale, (io.mouse_pos.y - centre[1]) / scale
        if session.transport.is_user_controlled:
            if io.mouse_delta.x or io.mouse_delta.y:
                self.controls.handle_event(Pointer(art.CENTRE[0] + x, art.CENTRE[1] + y))
            return
        if not imgui.is_item_hovered():
            return
        grid = session.grid
        stroke = Stroke(
            grid.snap_time(session.transport.seconds, io.key_alt), offset_to_bearing(x, y), grid.beat
        )
        stroke = replace(stroke, bearing=grid.snap_turn(stroke.bearing, io.key_alt))
        placement = PlacementDrag(session, "Spell" if session.tool == SELECT else session.tool, stroke)
        near, outer = (
            bearing_to_offset(stroke.bearing, radius * scale)
            for radius in (art.SHIELD_FACE_RADIUS + 6, WIZARD_DISTANCE)
        )
        draw_list = imgui.get_window_draw_list()
        end = (centre[0] + outer[0], centre[1] + outer[1])
        draw_list.add_line(
            (centre[0] + near[0], centre[1] + near[1]), end, to_imgui_color(palette.SAND, 0.6), 2
        )
        draw_list.add_circle(end, 10 * scale, to_imgui_color(palette.SAND), thickness=2)
        controls.set_item_tooltip(f"Click to place {placement.get_caption()}")
        if imgui.is_mouse_clicked(0) and (change := placement.build_change()):
            session.apply(change)
