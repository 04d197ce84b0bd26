"""The Climb's lists, with the numbers that are most often tuned."""

from imgui_bundle import imgui

from orbkeeper.graphics import palette
from orbkeeper.modes.climb.schema import RockKind
from orbkeeper.modes.climb.view import art
from orbkeeper_editor.plugins.climb.model.runs import compute_rock_probabilities
from orbkeeper_editor.plugins.climb.model.session import CLIFFS, ROCKS
from orbkeeper_editor.plugins.climb.panels.tab_model import ClimbTabModel
from orbkeeper_editor.widgets.commands import Command
from orbkeeper_editor.widgets.lists import Lists
from orbkeeper_editor.widgets.table_view import use_compact_style

ROW_HEIGHT = 24
# Each has a row, with one of its numbers. The form has them all.
GROUPS = {"points": "dodge", "climber": "speed", "goat": "guides"}


def draw_rock(model: ClimbTabModel, rock: RockKind, x: float, y: float, zoom: float) -> None:
    """Draw the game's sprite, centered at `x` and `y`."""
    sheet = art.ROCKS[art.find_nearest_radius(float(rock.size))]
    model.context.icons.draw_frame(sheet, art.ROCK_ROWS[rock.shape], x, y, zoom)


def draw_table(model: ClimbTabModel, commands: dict[str, Command]) -> None:
    spec = model.session.spec
    with use_compact_style(ROW_HEIGHT):
        table = Lists(model, 3, 140)
        table.draw_header("Cliffs", commands["New cliff"], ("Dodge", "Every", "At top"))
        for index, cliff in enumerate(spec.cliffs):
            table.draw_row((*CLIFFS, index), f"{index + 1}  {cliff.name}", ("dodge", "every", "every_at_top"))
        imgui.spacing()
        table.draw_header("Rocks", commands["New rock"], ("Size", "Chance", "Share"))
        for index, (rock, fraction) in enumerate(
            zip(spec.rocks, compute_rock_probabilities(spec), strict=True)
        ):
            origin = imgui.get_cursor_screen_pos()
            table.draw_row((*ROCKS, index), rock.name, ("size", "chance"), ROW_HEIGHT + 4)
            table.draw_text(2, f"{fraction:.0%}", palette.SILVER)
            draw_rock(model, rock, origin.x + ROW_HEIGHT / 2, origin.y + ROW_HEIGHT / 2 - 1, 0.5)
        imgui.spacing()
        table.draw_header("Every cliff", None)
        for key, number_key in GROUPS.items():
            table.draw_row((key,), key.capitalize())
            table.draw_cell(1, (key, number_key), 2)
            table.draw_text(0, number_key)
