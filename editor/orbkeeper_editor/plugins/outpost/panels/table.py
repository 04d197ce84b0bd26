"""The Outpost's lists, with the numbers that are most often tuned."""

from imgui_bundle import imgui

from orbkeeper.graphics import palette
from orbkeeper_editor.plugins.outpost.model.session import ENEMIES, FISSURES, NIGHTS
from orbkeeper_editor.plugins.outpost.panels.tab_model import OutpostTabModel
from orbkeeper_editor.plugins.outpost.panels.waves import draw_creature
from orbkeeper_editor.widgets.commands import Command
from orbkeeper_editor.widgets.lists import Lists
from orbkeeper_editor.widgets.table_view import use_compact_style

ROW_HEIGHT = 20
COLUMNS = 5
# Each has a row, with some of its numbers. The form has them all.
GROUPS = {"hero": ("health", "speed"), "extractors": ("health", "rate"), "endless": ("more", "tougher")}


def format_compact(amount: float) -> str:
    return f"{amount:,.0f}" if amount < 10**6 else f"{amount:.1e}".replace("e+0", "e").replace("e+", "e")


def draw_table(model: OutpostTabModel, commands: dict[str, Command]) -> None:
    spec = model.session.spec
    with use_compact_style(ROW_HEIGHT):
        table = Lists(model, COLUMNS, 125)
        table.draw_header("Nights", commands["New night"], ("Seconds", "Tough", "Rich", "Threat", "Yield"))
        for index, (night, tally) in enumerate(zip(spec.nights, model.tallies.nights, strict=False)):
            table.draw_row(
                (*NIGHTS, index), f"{index + 1}  {night.name}", ("seconds", "toughness", "richness")
            )
            table.draw_text(3, format_compact(tally.threat), palette.PEACH)
            table.draw_text(4, format_compact(tally.nebulite), palette.PINK)
        keys = ("health", "armour", "speed", "damage", "scrap")
        table.draw_header("Enemies", commands["New enemy"], [key.capitalize() for key in keys])
        for index, enemy in enumerate(spec.enemies):
            origin = imgui.get_cursor_screen_pos()
            table.draw_row((*ENEMIES, index), enemy.name, keys, ROW_HEIGHT + 6)
            draw_creature(
                model, enemy, origin.x + ROW_HEIGHT / 2 + 1, origin.y + ROW_HEIGHT / 2 - 1, ROW_HEIGHT
            )
        table.draw_header("Fissures", commands["New fissure"], ("", "Cost", "Tile"))
        for index, fissure in enumerate(spec.extractors.fissures):
            table.draw_row((*FISSURES, index), fissure.name)
            table.draw_cell(0, (*FISSURES, index, "cost"), 2)
            table.draw_text(2, f"{fissure.at[0]}, {fissure.at[1]}", palette.SILVER)
        table.draw_header("The camp", None)
        table.draw_labelled_cells([("wreck",), ("scrap",)])
        for key, number_keys in GROUPS.items():
            table.draw_row((key,), key.capitalize())
            table.draw_labelled_cells([(key, number_key) for number_key in number_keys])
