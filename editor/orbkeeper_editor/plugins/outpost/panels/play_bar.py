"""The bar below the Tree and Outpost tabs that sets the starting state for F5."""

from imgui_bundle import imgui

from orbkeeper.graphics import palette
from orbkeeper.modes.outpost.schema import OutpostFile
from orbkeeper.persistence.save import MAX_NIGHT
from orbkeeper.upgrades.schema import TreeFile
from orbkeeper_editor.documents.edits import EditRejectedError
from orbkeeper_editor.plugins.outpost.model.start import Owning, Start
from orbkeeper_editor.widgets import controls, theme
from orbkeeper_editor.widgets.context import EditorContext

HEIGHT = 39
PLAY_HELP = "Saves, and plays the Outpost afresh, as the bar below says."
_MAX_AMOUNT = 10**9
_OWNING_HELP = (
    "Nodes are selected in the Tree tab, and come with all that they need.\n"
    "With their parents only, you also get the Nebulite to buy them."
)


def play_outpost(context: EditorContext) -> None:
    tree = context.workspace.overview.get_root_spec("tree")
    if not (isinstance(tree, TreeFile) and context.workspace.overview.get_root_spec("outpost")):
        raise EditRejectedError("The Outpost needs a tree.yaml and an outpost.yaml, both with no errors.")
    context.game.play_mode("outpost", context.get_shared_state(Start).create_save(tree))


def _draw_number_input(label: str, value: int, width: float, low: int, high: int) -> int:
    imgui.same_line(0, 12)
    imgui.text_colored(theme.to_rgba(palette.SILVER), label)
    imgui.same_line()
    imgui.set_next_item_width(width)
    flags = imgui.InputTextFlags_.auto_select_all | imgui.InputTextFlags_.chars_decimal
    changed, text = imgui.input_text(f"##start {label}", str(value), flags)
    return min(max(int(text), low), high) if changed and text.isdecimal() and len(text) < 30 else value


def draw_play_bar(context: EditorContext) -> None:
    start = context.get_shared_state(Start)
    outpost = context.workspace.overview.get_root_spec("outpost")
    options = list(Owning)
    with controls.begin_panel("start", 0, HEIGHT, imgui.WindowFlags_.no_scrollbar):
        if controls.draw_button(f"{theme.get_icon('play')} Play from here", f"{PLAY_HELP}  (F5)"):
            context.defer(context.play_in_game)
        start.night = _draw_number_input("Night", start.night, 42, 1, MAX_NIGHT)
        start.nebulite = _draw_number_input("Nebulite", start.nebulite, 72, 0, _MAX_AMOUNT)
        default_scrap = outpost.scrap if isinstance(outpost, OutpostFile) else 0
        scrap = _draw_number_input(
            "Scrap", default_scrap if start.scrap is None else start.scrap, 54, 0, _MAX_AMOUNT
        )
        start.scrap = None if scrap == default_scrap else scrap
        imgui.same_line(0, 12)
        imgui.text_colored(theme.to_rgba(palette.SILVER), "Owning")
        imgui.same_line()
        labels = [option.value for option in options]
        labels[0] += f" ({len(start.nodes):,})"
        width = min(imgui.get_content_region_avail().x, 216)
        start.owning = options[
            controls.draw_combo("owning", labels, options.index(start.owning), width, _OWNING_HELP)
        ]
