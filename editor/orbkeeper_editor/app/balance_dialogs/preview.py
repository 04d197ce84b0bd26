"""The tables of an import's preview."""

from collections.abc import Iterator, Sequence
from decimal import Context, Decimal

from imgui_bundle import imgui

from orbkeeper.graphics import palette
from orbkeeper.graphics.palette import Color
from orbkeeper_editor.balance.context import PLAYERS
from orbkeeper_editor.balance.export.changes import Effect
from orbkeeper_editor.balance.importer.plan import Choices, Entry, Plan, Remark, Side
from orbkeeper_editor.balance.importer.report import describe_conflict
from orbkeeper_editor.balance.tables import format_figure, make_printable
from orbkeeper_editor.widgets import controls, theme

MAX_LISTED_ROWS = 300
MAX_NUMBER_LENGTH = 13
_FEW_DIGITS = Context(prec=5)
_FLAGS = imgui.TableFlags_.row_bg | imgui.TableFlags_.pad_outer_x
# Column weights, shared by the tables so that they align.
_ENTRY_COLUMNS = {"Cell": 7, "Input": 27, "File": 26}


def draw_plan(plan: Plan, choices: Choices) -> Choices:
    """Return the conflict resolutions selected in this frame."""
    _draw_remarks("circle_xmark", "Faults, to mend in the sheet", plan.errors, theme.ERROR)
    selected = _draw_conflicts(plan, choices)
    changes = [entry for entry in plan.changes if entry not in plan.conflicts]
    _draw_heading("pen", "Other changes" if plan.conflicts else "Changes", changes, theme.SUCCESS)
    for entry in _iterate_table_rows(
        "changes", changes, {**_ENTRY_COLUMNS, "Now": 12, "Becomes": 14, "Change": 14}
    ):
        _draw_entry(entry)
        old, new = entry.input.value, entry.value
        _draw_amount(entry, old, theme.MUTED)
        _draw_amount(entry, new)
        _draw_cell(
            f"{new / old - 1:+.1%}".replace(".0%", "%") if old and abs(new / old) < 100 else "", theme.MUTED
        )
    _draw_heading(
        "lock", "Kept: changed here since the export, but not in the sheet", plan.retained, palette.SILVER
    )
    for entry in _iterate_table_rows("kept", plan.retained, {**_ENTRY_COLUMNS, "Exported": 12, "Stays": 28}):
        _draw_entry(entry)
        _draw_amount(entry, entry.exported, theme.MUTED)
        _draw_amount(entry, entry.input.value)
    _draw_remarks("circle_info", "Notes", plan.notes, palette.SILVER)
    return selected


def _draw_conflicts(plan: Plan, choices: Choices) -> Choices:
    selected: dict[tuple[str, str], Side] = {}
    conflicts = list(plan.conflicts)
    title = "Conflicts: choose a side for each"
    _draw_heading("triangle_exclamation", title, conflicts, theme.WARNING)
    labels: dict[Side, str] = {"yaml": "Keep all the editor's", "sheet": "Take all the sheet's"}
    for side, label in labels.items() if len(conflicts) > 1 else ():
        imgui.same_line()
        if imgui.small_button(label):
            selected = {entry.key: side for entry in conflicts if side == "yaml" or not entry.is_missing}
    for entry in _iterate_table_rows(
        "conflicts", conflicts, {**_ENTRY_COLUMNS, "Exported": 12, "In the editor": 14, "In the sheet": 14}
    ):
        imgui.push_style_var(imgui.StyleVar_.frame_padding, imgui.ImVec2(0, 0))
        _draw_entry(entry)
        _draw_amount(entry, entry.exported, theme.MUTED)
        # Without a border, an unselected button is invisible against the row's colour.
        imgui.push_style_var(imgui.StyleVar_.frame_border_size, 1.0)
        imgui.push_style_color(imgui.Col_.border, theme.to_rgba(palette.SILVER))
        imgui.push_style_color(imgui.Col_.check_mark, theme.to_rgba(palette.GOLD))
        for side, number in zip(labels, (entry.input.value, entry.value), strict=True):
            imgui.table_next_column()
            if entry.is_missing and side == "sheet":
                imgui.text_disabled(_format_amount(entry, number))
                continue
            text = "Leave out" if entry.is_missing else _format_amount(entry, number)
            text = controls.truncate_text(text, imgui.get_content_region_avail().x - 22)
            if imgui.radio_button(f"{text}###{side} {entry.cell}", choices.get(entry.key) == side):
                selected[entry.key] = side
            controls.set_item_tooltip(str(number) if "~" in text or "…" in text else "")
        imgui.pop_style_color(2)
        imgui.pop_style_var(2)
    for entry in [entry for entry in conflicts if not entry.is_certain][:MAX_LISTED_ROWS]:
        controls.draw_wrapped_text(
            make_printable(f"{_strip_sheet_name(entry.cell)}: {entry.input.path} {describe_conflict(entry)}"),
            theme.WARNING,
        )
    return selected


def draw_effects(effects: list[Effect]) -> None:
    by_player: dict[tuple[str, str], dict[str, Effect]] = {}
    for effect in effects:
        if effect.player:
            by_player.setdefault((effect.file, effect.label), {})[effect.player] = effect
    for effect in [candidate for candidate in effects if not candidate.player][:MAX_LISTED_ROWS]:
        if effect.kind == "effect":
            controls.draw_wrapped_text(f"{make_printable(effect.label)}: {_format_effect(effect)}")
        else:
            color = theme.WARNING if effect.kind == "new warning" else theme.SUCCESS
            controls.draw_wrapped_text(f"{effect.kind.capitalize()}, in {effect.file}: {effect.label}", color)
    columns = {"Milestone or figure": 25, **{f"{player.capitalize()} player": 25 for player in PLAYERS}}
    for (_, label), figures in _iterate_table_rows("effects", list(by_player.items()), columns):
        _draw_cell(label[:1].upper() + label[1:])
        for player in PLAYERS:
            _draw_cell(*((_format_effect(figures[player]),) if player in figures else ("–", palette.STONE)))


def _format_amount(entry: Entry, number: Decimal | None) -> str:
    """Include the unit if it is a symbol.

    A long number is rounded, since truncation would hide its magnitude.
    """
    if number is None:
        return ""
    unit = entry.input.unit
    text = f"{number:,}".lower()
    if len(text) > MAX_NUMBER_LENGTH:
        rounded = _FEW_DIGITS.normalize(number)
        text = f"{rounded:g}" if rounded == number else f"~{rounded:g}"
    if unit == "×":
        return f"×{text}"
    separator = " " if unit.isalpha() else ""
    return f"{text}{separator}{unit}" if len(unit) < 4 else text


def _draw_amount(entry: Entry, number: Decimal | None, color: Color = palette.WHITE) -> None:
    text = _format_amount(entry, number)
    _draw_cell(text, color, help=str(number) if "~" in text else "")


def _format_effect(effect: Effect) -> str:
    return f"{format_figure(effect.old)}  {theme.get_icon('arrow_right')}  {format_figure(effect.new)}"


def _draw_remarks(icon: str, title: str, remarks: list[Remark], color: Color) -> None:
    _draw_heading(icon, title, remarks, color)
    for remark in _iterate_table_rows(title, remarks, {"Cell": 7, "What": 93}):
        _draw_cell(_strip_sheet_name(remark.cell), palette.SAND)
        imgui.table_next_column()
        controls.draw_wrapped_text(make_printable(remark.message))


def _draw_heading(icon: str, title: str, listed: Sequence[object], color: Color) -> None:
    if listed:
        with theme.use_font("bold"):
            imgui.text_colored(theme.to_rgba(color), f"{theme.get_icon(icon)} {title} ({len(listed):,})")


def _iterate_table_rows[T](name: str, items: Sequence[T], columns: dict[str, int]) -> Iterator[T]:
    if not items or not imgui.begin_table(name, len(columns), _FLAGS):
        return
    for header, weight in columns.items():
        imgui.table_setup_column(header, imgui.TableColumnFlags_.width_stretch, weight)
    imgui.table_headers_row()
    for item in items[:MAX_LISTED_ROWS]:
        imgui.table_next_row()
        yield item
    imgui.end_table()
    if len(items) > MAX_LISTED_ROWS:
        imgui.text_disabled(f"And {len(items) - MAX_LISTED_ROWS:,} more.")
    imgui.dummy((0, 4))


def _draw_entry(entry: Entry) -> None:
    _draw_cell(_strip_sheet_name(entry.cell), palette.SAND)
    _draw_cell(entry.input.label, help=f"{entry.input.path}\n{entry.input.description}")
    _draw_cell(entry.input.file, theme.MUTED)


def _strip_sheet_name(cell: str) -> str:
    """There is only one sheet, and the dialog names it."""
    return cell.rpartition("!")[2]


def _draw_cell(text: str, color: Color = palette.WHITE, help: str = "") -> None:
    imgui.table_next_column()
    available_width = imgui.get_content_region_avail().x
    fits = imgui.calc_text_size(text := make_printable(text)).x <= available_width
    imgui.text_colored(theme.to_rgba(color), text if fits else controls.truncate_text(text, available_width))
    controls.set_item_tooltip("\n".join(filter(None, ["" if fits else text, help])))
