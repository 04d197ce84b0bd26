"""A round's tab: the arena, the form and the verdict above, and the timeline below."""

from collections.abc import Mapping, Sequence
from functools import partial

from imgui_bundle import imgui

from orbkeeper.adapter.key_events import KeyEvent
from orbkeeper.content.diagnostics import KeyPath, SourceLocation
from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import HEIGHT
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.modes.defenders.schema import Round, Row
from orbkeeper.ui.actions import Button
from orbkeeper.ui.bindings import Bindings
from orbkeeper_editor.documents.document import Document
from orbkeeper_editor.plugins.defenders.model.changes import ATTACKS, Change
from orbkeeper_editor.plugins.defenders.model.findings import Findings
from orbkeeper_editor.plugins.defenders.model.recorder import BEARINGS, Recorder
from orbkeeper_editor.plugins.defenders.model.session import SELECT, RoundSession
from orbkeeper_editor.plugins.defenders.panels.actions import RoundActions, list_round_commands
from orbkeeper_editor.plugins.defenders.panels.preview import Preview
from orbkeeper_editor.plugins.defenders.panels.timeline import Timeline, list_gestures
from orbkeeper_editor.plugins.defenders.panels.toolbar import draw_toolbar
from orbkeeper_editor.plugins.defenders.panels.verdict import draw_verdict
from orbkeeper_editor.widgets import controls
from orbkeeper_editor.widgets.commands import Command, draw_menu_items
from orbkeeper_editor.widgets.context import EditorContext
from orbkeeper_editor.widgets.document_view import DocumentView
from orbkeeper_editor.widgets.forms import MAX_COMPARED_ROWS, Form, Subject

PRIMARY_KEYS = ("name", "bpm", "length", "shields")
# The other keys are in model order, with these rarely edited ones last.
TRAILING_KEYS = ("id", "was")
_NO_SCROLL_FLAGS = imgui.WindowFlags_.no_scrollbar | imgui.WindowFlags_.no_scroll_with_mouse


class RoundTab(DocumentView):
    play_help = "Saves, and plays from the playhead."

    def __init__(self, context: EditorContext, document: Document) -> None:
        round_file = document.validation.get_compiled(RoundFile)
        assert round_file
        workspace = context.workspace
        session = RoundSession(document, round_file, lambda: workspace.sources)
        self._context = context
        self.session = session
        self.timeline = Timeline(session)
        self.preview = Preview(session, context.canvas, context.world_framebuffer, context.audio_engine)
        self.form = Form(session, context.pick_sprite, partial(context.show_status, is_failure=True))
        self.form.multiline_keys = ("name",)
        self.form.unit_help["s"] = " Or type 3b, 1/2 beat, 2 bars or bar 9.3."
        self._recorder: Recorder | None = None
        self._form_version: tuple[int, int] = (0, 0)

    def list_gestures(self) -> Mapping[str, Sequence[tuple[str, str]]]:
        return list_gestures()

    def refresh(self) -> None:
        check = self._context.checks.by_path.get(self.session.document.path)
        self.session.refresh(check if isinstance(check, Findings) else None)

    def list_commands(self) -> list[Command]:
        actions = RoundActions(
            session=self.session,
            axes=self.timeline.axes,
            show_dialog=self._context.show_dialog,
            apply=self.apply,
            cancel_interaction=self.cancel_interaction,
            show_hardest=self.show_hardest,
            take_control=self.take_control,
            toggle_playback=self.toggle_playback,
            toggle_recording=self.toggle_recording,
        )
        return list_round_commands(actions)

    @property
    def line_number(self) -> int:
        selection = self.session.selection
        return self.session.round.row_locations[min(selection)].line if selection else 1

    @property
    def is_animating(self) -> bool:
        return self.session.transport.is_playing

    def play_in_game(self) -> None:
        self._context.game.play_level_file(self.session.document.path, self.session.transport.tick)

    def commit_typing(self) -> None:
        self.form.commit_typing()

    def on_focus_lost(self) -> None:
        if self.session.transport.is_user_controlled:
            self.session.transport.stop()

    def update(self, delta_time: float) -> None:
        self.preview.update(delta_time)
        transport = self.session.transport
        if self._recorder and not transport.is_recording:
            recorder = self._recorder
            self._recorder = None
            recorder.finish()
        if transport.hit_by:
            self.session.select([transport.hit_by.row])
            self._context.show_status(f"Hit at {transport.seconds:.2f} s. T tries it again.")
            transport.hit_by = None

    def deactivate(self) -> None:
        self.form.commit_typing()
        self.session.transport.stop()
        self.timeline.gestures.cancel()
        self.preview.invalidate()
        with self._context.report_errors():
            self.update(0)

    def handle_key(self, event: KeyEvent) -> bool:
        """During user-controlled play or recording, unmodified keys are game input and not shortcuts."""
        if self.session.transport.is_user_controlled:
            action = Bindings({}).find_action(event.code)
            self.preview.controls.handle_event(Button(event.down, event.code, action))
            is_play_key = bool(action and action.startswith(("first_", "second_")))
        elif self._recorder:
            self._recorder.handle_key(event.code, event.down)
            is_play_key = event.code in BEARINGS
        else:
            return False
        # A layout can put R or T on one of the keys that play.
        return is_play_key or (event.letter or event.code) not in ("ESCAPE", "SPACE", "R", "T", "F1", "F5")

    def apply(self, change: Change) -> None:
        self.session.apply(change)
        self.reveal_selection()

    def reveal_selection(self) -> None:
        selected = self.session.marks.select(self.session.selected_mask)
        axes = self.timeline.axes
        if len(selected) and (
            selected.start.min() > axes.start_seconds or selected.end.max() < axes.end_seconds
        ):
            axes.reveal(float(selected.start.min()), float(selected.end.max()))

    def go_to(self, location: SourceLocation) -> None:
        round = self.session.round
        targets: list[tuple[SourceLocation, int | str]] = [
            (candidate, row) for row, candidate in enumerate(round.row_locations)
        ]
        targets += [(candidate, key) for key, candidate in round.key_locations.items() if key != "attacks"]
        target = max(
            (candidate for candidate in targets if candidate[0] <= location),
            key=lambda candidate: candidate[0],
            default=(location, ""),
        )[1]
        if isinstance(target, int):
            self.session.go_to_row(target)
        else:
            self.session.select([])
            self.form.focus_key = target

    def show_hardest(self) -> None:
        self.session.go_to_hardest()
        time = self.session.transport.seconds
        self.timeline.axes.span_seconds = min(self.timeline.axes.span_seconds, 16)
        self.timeline.axes.reveal(time - 1, time + 1)

    def toggle_playback(self) -> None:
        transport = self.session.transport
        if transport.is_playing:
            transport.stop()
        else:
            transport.play()

    def take_control(self) -> None:
        self.preview.controls.clear_targets()
        self.preview.controls.release_inputs()
        self.session.transport.take_control()

    def toggle_recording(self) -> None:
        if self.session.transport.is_recording:
            self.session.transport.stop()
        else:
            self._recorder = Recorder(self.session)
            self.session.transport.play(recording=True)

    def cancel_interaction(self) -> None:
        session = self.session
        if self.timeline.gestures.drag:
            self.timeline.gestures.cancel()
        elif session.transport.is_playing:
            session.transport.stop()
        elif session.tool != SELECT:
            session.tool = SELECT
        else:
            session.select([])

    def draw(self, commands: list[Command]) -> None:
        by_key = {command.keys.partition(" ")[0]: command for command in commands}
        available_size = imgui.get_content_region_avail()
        height = float(
            min(HEIGHT * (2 if available_size.y > 1150 else 1), max(round(available_size.y * 0.5), 120))
        )
        side = min(max((available_size.x - height - 12) / 2, 240), 340)
        width = min(max(available_size.x - 2 * side - 12, 100), height * 16 / 9) // 2 * 2
        with self._context.report_errors():
            self.preview.draw(width, height)
        imgui.same_line()
        with controls.begin_panel("form", (available_size.x - width - 12) / 2, height):
            self._draw_form()
        imgui.same_line()
        with controls.begin_panel("verdict", 0, height):
            draw_verdict(self.session, by_key, self._context.run_command)
        with controls.begin_panel("timeline", flags=_NO_SCROLL_FLAGS):
            draw_toolbar(self.session, by_key, self._context.run_command)
            with self._context.report_errors():
                self.timeline.draw()
            if self.timeline.is_menu_requested:
                imgui.open_popup("attacks")
            if imgui.begin_popup("attacks"):
                listed = [by_key[keys] for keys in ("Ctrl+X", "Ctrl+C", "Ctrl+V", "Ctrl+D", "Delete")]
                self._context.run_command(draw_menu_items(listed))
                imgui.separator()
                self._context.run_command(
                    draw_menu_items(
                        command for command in commands if command.menu == "Attacks" and not command.repeats
                    )
                )
                imgui.end_popup()

    def _draw_form(self) -> None:
        session = self.session
        if self._form_version[0] != session.row_selection.serial:
            self.form.commit_typing()
        row_selection = session.row_selection
        selection = session.selection
        values = session.document.values
        if self._form_version != (row_selection.serial, session.document.revision):
            self._form_version = (row_selection.serial, session.document.revision)
            self.form.clear_errors()
        if not selection:
            controls.draw_section_title("Round")
            subject = Subject(lambda: [()], [values], [session.settings], "round")
            self.form.draw(Round, subject, PRIMARY_KEYS)
            imgui.spacing()
            controls.draw_section_title("Details", palette.SAND)
            remainder = [key for key in Round.get_key_names() if key not in PRIMARY_KEYS]
            self.form.draw(Round, subject, sorted(remainder, key=TRAILING_KEYS.__contains__))
            return
        compared_indexes = [index for index, _ in zip(selection, range(MAX_COMPARED_ROWS), strict=False)]
        line = session.round.row_locations[compared_indexes[0]].line
        bar = session.grid.format_bar_and_beat(float(session.rows[compared_indexes[0]].at) + 1e-3)
        controls.draw_section_title(
            f"Bar {bar}, line {line}" if len(selection) == 1 else f"{len(selection):,} rows"
        )
        imgui.same_line(imgui.get_window_width() - 76)
        if imgui.small_button("Round…"):
            session.select([])
        controls.set_item_tooltip("The round's own settings  (Esc)")
        rows = [session.rows[index] for index in compared_indexes]
        skip = {"hold", "sweep"} if any(row.kind == "spell" for row in rows) else set()
        skip |= {"at"} if len(selection) > 1 else set()

        def list_selected_paths() -> list[KeyPath]:
            return [(*ATTACKS, index) for index in sorted(row_selection.rows)]

        raw_values = [values["attacks"][index] for index in compared_indexes]
        subject = Subject(
            list_selected_paths,
            raw_values,
            [row.dump_with_defaults() for row in rows],
            f"rows{row_selection.serial}",
        )
        self.form.draw(Row, subject, [key for key in Row.get_key_names() if key not in skip])
