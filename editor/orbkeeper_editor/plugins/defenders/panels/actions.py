"""The commands of a round's tab."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from imgui_bundle import imgui

from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper_editor.documents.document import EditRejectedError
from orbkeeper_editor.plugins.defenders.model import clipboard, operations
from orbkeeper_editor.plugins.defenders.model.changes import Change
from orbkeeper_editor.plugins.defenders.model.operations import Rows
from orbkeeper_editor.plugins.defenders.model.session import SELECT, RoundSession
from orbkeeper_editor.plugins.defenders.model.transport import SPEEDS
from orbkeeper_editor.plugins.defenders.panels.axes import Axes
from orbkeeper_editor.widgets.commands import Command
from orbkeeper_editor.widgets.dialogs import Dialog, Prompt

TOOLS = {
    SELECT: "arrow_pointer",
    "Spell": "fire",
    "Beam": "grip_lines",
    "Spiral": "hurricane",
    "Alternating": "shuffle",
    "Burst": "burst",
    "Pincer": "arrows_to_dot",
}


@dataclass(frozen=True, kw_only=True)
class RoundActions:
    """The state that a round's commands read, and the callbacks that they run."""

    session: RoundSession
    axes: Axes
    apply: Callable[[Change], None]
    cancel_interaction: Callable[[], None]
    show_dialog: Callable[[Dialog], None]
    show_hardest: Callable[[], None]
    take_control: Callable[[], None]
    toggle_playback: Callable[[], None]
    toggle_recording: Callable[[], None]


def list_round_commands(actions: RoundActions) -> list[Command]:
    return [
        *_list_edit_commands(actions),
        *_list_transform_commands(actions),
        *_list_tool_commands(actions),
        *_list_playback_commands(actions),
        *_list_view_commands(actions),
    ]


def _bind_to_selection(actions: RoundActions, operation: Callable[[Rows], Change]) -> Callable[[], None]:
    # A command runs between frames, when the selection may be empty.
    return lambda: actions.apply(operation(rows)) if (rows := actions.session.selected) else None


def _list_edit_commands(actions: RoundActions) -> list[Command]:
    session = actions.session
    has_selection = bool(actions.session.selection)
    delete = _bind_to_selection(actions, operations.delete_rows)

    def copy() -> None:
        imgui.set_clipboard_text(clipboard.format_rows(session.selected.values()))

    def cut() -> None:
        copy()
        delete()

    def paste() -> None:
        rows = clipboard.parse_clipboard_rows(imgui.get_clipboard_text() or "")
        actions.apply(
            operations.paste_rows(rows, session.grid.snap_time(session.transport.seconds), session.grid.beat)
        )

    def select_after() -> None:
        session.select(
            n for n, row in enumerate(session.rows) if float(row.at) >= session.transport.seconds - 1 / 60
        )

    duplicate = _bind_to_selection(actions, lambda rows: operations.duplicate_rows(rows, session.grid.beat))
    return [
        Command("Edit", "Cut", cut, "Ctrl+X", has_selection, apart=True),
        Command("Edit", "Copy", copy, "Ctrl+C", has_selection),
        Command("Edit", "Paste at the playhead", paste, "Ctrl+V"),
        Command("Edit", "Duplicate", duplicate, "Ctrl+D", has_selection),
        Command("Edit", "Delete", delete, "Delete Backspace", has_selection),
        Command("Edit", "Select all", lambda: session.select(range(len(session.rows))), "Ctrl+A", apart=True),
        Command("Edit", "Select from the playhead on", select_after, "Ctrl+Shift+A"),
        Command("Edit", "Stop, or select nothing", actions.cancel_interaction, "Esc"),
    ]


def _list_transform_commands(actions: RoundActions) -> list[Command]:
    session = actions.session
    grid = actions.session.grid

    def create_shape_command(
        label: str, keys: str, operation: Callable[[Rows], Change], **options: Any
    ) -> Command:
        return Command(
            "Attacks", label, _bind_to_selection(actions, operation), keys, bool(session.selection), **options
        )

    def nudge(label: str, keys: str, time: float, turn: float, apart: bool = False) -> Command:
        return create_shape_command(
            label,
            keys,
            lambda rows: operations.move_rows(rows, time, turn, "Nudge", grid.beat),
            repeats=True,
            apart=apart,
        )

    def stretch_by(text: str) -> None:
        try:
            numerator, slash, denominator = text.rstrip("% ").replace(",", ".").partition("/")
            percent = float(numerator) / float(denominator) * 100 if slash else float(numerator)
        except ValueError, ZeroDivisionError:
            percent = 0
        if not 1 <= percent <= 10_000:
            raise EditRejectedError("Type a percentage from 1 to 10,000, or a ratio such as 4/3.")
        _bind_to_selection(actions, lambda rows: operations.stretch_rows(rows, percent / 100, grid.beat))()

    prompt = partial(
        Prompt,
        "Stretch in time",
        "The new length, as a percentage of the old or a ratio such as 4/3:",
        "75",
        "Stretch",
        stretch_by,
    )
    verdict = session.findings.verdict
    return [
        create_shape_command("Mirror east and west", "M", operations.mirror_rows),
        create_shape_command(
            "Mirror north and south", "Shift+M", lambda rows: operations.mirror_rows(rows, 90)
        ),
        create_shape_command("Rotate 90°", "O", lambda rows: operations.move_rows(rows, 0, 90, "Rotate")),
        create_shape_command("Reverse in time", "V", lambda rows: operations.reverse_rows(rows, grid.beat)),
        create_shape_command(
            "Twice as fast", "]", lambda rows: operations.stretch_rows(rows, 0.5, grid.beat)
        ),
        create_shape_command("Twice as slow", "[", lambda rows: operations.stretch_rows(rows, 2, grid.beat)),
        Command(
            "Attacks", "Stretch by…", lambda: actions.show_dialog(prompt()), "Ctrl+T", bool(session.selection)
        ),
        create_shape_command("Split up repeats", "Ctrl+K", operations.split_repeats),
        nudge("Nudge earlier", "Left", -grid.step, 0, apart=True),
        nudge("Nudge later", "Right", grid.step, 0),
        nudge("Nudge a bar earlier", "Ctrl+Left", -4 * grid.beat, 0),
        nudge("Nudge a bar later", "Ctrl+Right", 4 * grid.beat, 0),
        nudge("Turn anticlockwise", "Up", 0, -grid.turn),
        nudge("Turn clockwise", "Down", 0, grid.turn),
        Command(
            "Attacks",
            "Go to the hardest moment",
            actions.show_hardest,
            "G",
            session.hardest_moment is not None,
            apart=True,
        ),
        Command("Attacks", "Accept the fix", session.accept_fix, "Shift+G", bool(verdict and verdict.delay)),
    ]


def _list_tool_commands(actions: RoundActions) -> list[Command]:
    session = actions.session
    return [
        Command(
            "Tools",
            tool,
            partial(setattr, session, "tool", tool),
            str(key),
            icon=icon,
            checked=session.tool == tool,
        )
        for key, (tool, icon) in enumerate(TOOLS.items(), 1)
    ]


def _list_playback_commands(actions: RoundActions) -> list[Command]:
    session = actions.session
    transport = actions.session.transport

    def step(direction: int) -> None:
        transport.seek(
            (session.grid.snap_time(transport.seconds) + direction * session.grid.step) * TICKS_PER_SECOND
        )

    def change_speed(direction: int) -> None:
        transport.speed = SPEEDS[min(max(SPEEDS.index(transport.speed) + direction, 0), len(SPEEDS) - 1)]

    # With nothing selected, the arrows have nothing to nudge and move the playhead.
    return [
        Command(
            "Play",
            "Play or pause",
            actions.toggle_playback,
            "Space",
            icon="pause" if transport.is_playing else "play",
            apart=True,
        ),
        Command(
            "Play",
            "Take control",
            actions.take_control,
            "T",
            icon="gamepad",
            checked=transport.is_user_controlled,
        ),
        Command(
            "Play", "Record", actions.toggle_recording, "R", icon="circle", checked=transport.is_recording
        ),
        Command(
            "Play",
            "Loop the selection, or on and off",
            session.toggle_loop,
            "L",
            icon="repeat",
            checked=transport.is_looping,
        ),
        Command("Play", "To the start", partial(transport.seek, 0), "Home", icon="backward_step", apart=True),
        Command("Play", "To the end", partial(transport.seek, transport.schedule.last_tick), "End"),
        Command("Play", "A step back", partial(step, -1), ", Left", repeats=True),
        Command("Play", "A step on", partial(step, 1), ". Right", repeats=True),
        Command("Play", "Play slower", partial(change_speed, -1), "Ctrl+Down", apart=True),
        Command("Play", "Play faster", partial(change_speed, 1), "Ctrl+Up"),
    ]


def _list_view_commands(actions: RoundActions) -> list[Command]:
    axes = actions.axes
    transport = actions.session.transport
    anchor_time = (
        transport.seconds
        if axes.start_seconds <= transport.seconds <= axes.end_seconds
        else axes.start_seconds + axes.span_seconds / 2
    )
    return [
        Command("View", "Zoom in", partial(axes.zoom, 1.4, anchor_time), "= Plus Add", repeats=True),
        Command("View", "Zoom out", partial(axes.zoom, 1 / 1.4, anchor_time), "- Subtract", repeats=True),
        Command(
            "View",
            "Show the whole round",
            partial(axes.fit, 0, transport.schedule.last_tick / TICKS_PER_SECOND),
            "F",
        ),
    ]
