"""The panel beside the tree: the selected node, several of them, a link, or the pricing rule."""

from dataclasses import replace
from functools import partial

from imgui_bundle import imgui

from orbkeeper.content.diagnostics import KeyPath, quote_for_message
from orbkeeper.graphics import palette
from orbkeeper.modes.trials.schema import TrialsFile
from orbkeeper.upgrades.schema import Node
from orbkeeper.upgrades.view import COLORS
from orbkeeper_editor.documents.table_session import list_id_keys
from orbkeeper_editor.plugins.upgrades.model.variants import REWARD_KEYS, get_initial_gear
from orbkeeper_editor.plugins.upgrades.panels.tab_model import TreeTabModel
from orbkeeper_editor.widgets import controls, theme
from orbkeeper_editor.widgets.commands import Command, draw_command_button
from orbkeeper_editor.widgets.stats import ROW_HEIGHT, defer_change, draw_choice, draw_section, draw_stats
from orbkeeper_editor.widgets.table_view import use_compact_style, use_form_style

ICON_SIZE = 48
LABEL_WIDTH = 58


def draw_inspector(model: TreeTabModel, commands: dict[str, Command]) -> None:
    session = model.session
    with use_form_style():
        if path := session.selection:
            _draw_node(model, path)
        elif session.selected_ids:
            _draw_multi_selection(model, commands)
        elif link := model.board.link:
            child, parent = (
                quote_for_message(session.spec.nodes_by_id[id].name) for id in (link.child, link.parent)
            )
            controls.draw_section_title("Link")
            controls.draw_wrapped_text(f"{child} requires {parent}.")
            _draw_commands(model, [commands["Delete"]])
        else:
            _draw_pricing(model)


def _draw_commands(model: TreeTabModel, commands: list[Command]) -> None:
    imgui.spacing()
    for command in commands:
        imgui.push_id("inspector")
        if draw_command_button(command, command.label):
            model.context.run_command(command)
        imgui.pop_id()


def _draw_label(text: str) -> None:
    controls.draw_field_label(text)
    imgui.same_line(imgui.get_style().window_padding.x + LABEL_WIDTH)


def _draw_node(model: TreeTabModel, path: KeyPath) -> None:
    node = model.session.get_value(path)
    subject = model.create_form_subject(path)
    _draw_title(model, path, node)
    for message in model.board.warnings.get(node.id, []):
        controls.draw_wrapped_text(f"{theme.get_icon('triangle_exclamation')} {message}", theme.WARNING)
    model.form.label_width = LABEL_WIDTH
    model.form.draw(Node, subject, ["name", "about", *list_id_keys(node), "branch", "at"])
    # The form may just have changed it.
    node = model.session.get_value(path)
    _draw_parents(model, node)
    _draw_blueprint(model, (*path, "blueprint"), node.blueprint)
    _draw_price(model, path, node)
    imgui.separator()
    # The rewards that the node has come first, then the others.
    for key in sorted(REWARD_KEYS, key=lambda key: getattr(node, key) is None):
        is_weapon_invalid = key == "weapon" and node.branch not in ("melee", "ranged")
        disabled_reason = "A weapon belongs on the melee or ranged branch." if is_weapon_invalid else ""
        if draw_section(model, (*path, key), get_initial_gear(key, node.branch), disabled_reason):
            _draw_reward(model, (*path, key), node)


def _draw_title(model: TreeTabModel, path: KeyPath, node: Node) -> None:
    tree = model.session.spec
    origin = imgui.get_cursor_screen_pos()
    imgui.push_style_color(imgui.Col_.button, theme.to_imgui_color(palette.DUSK))
    if imgui.button("###icon", (ICON_SIZE + 6, ICON_SIZE + 6)):
        model.context.pick_sprite(node.icon, partial(defer_change, model, (*path, "icon")))
    imgui.pop_style_color()
    controls.set_item_tooltip(f"{node.icon}\nClick to choose another icon.")
    model.context.icons.draw(node.icon, origin.x + 3, origin.y + 3, ICON_SIZE)
    imgui.same_line(0, 8)
    imgui.begin_group()
    available_width = imgui.get_content_region_avail().x
    with theme.use_font("bold"):
        imgui.text_colored(
            theme.to_rgba(COLORS[node.branch]), controls.truncate_text(node.name, available_width)
        )
    price = tree.prices[node.id]
    imgui.text_colored(theme.to_rgba(palette.PINK), f"{price:,} Nebulite" if price else "Free")
    total = f"{tree.get_total_price(node.id):,} to reach, at depth {tree.depths[node.id]}"
    imgui.text_colored(theme.to_rgba(theme.MUTED), controls.truncate_text(total, available_width))
    controls.set_item_tooltip(f"{total}: its price, and that of every node that it needs.")
    imgui.end_group()


def _draw_parents(model: TreeTabModel, node: Node) -> None:
    session = model.session
    with use_compact_style(ROW_HEIGHT):
        _draw_label("Requires")
        left = imgui.get_cursor_pos_x()
        if not node.requires:
            imgui.text_colored(theme.to_rgba(theme.MUTED), "nothing: it is a root")
        for index, id in enumerate(dict.fromkeys(node.requires)):
            name = controls.escape_label(controls.truncate_text(session.spec.nodes_by_id[id].name, 160))
            if index:
                imgui.same_line()
                if imgui.get_content_region_avail().x < imgui.calc_text_size(name).x + 26:
                    imgui.new_line()
                    imgui.set_cursor_pos_x(left)
            if controls.draw_button(f"{name} {theme.get_icon('xmark')}###unlink {id}", "Remove this link"):
                model.context.defer(partial(session.unlink, id, node.id))


def _draw_blueprint(model: TreeTabModel, path: KeyPath, blueprint: str | None) -> None:
    trials = model.context.workspace.overview.get_root_spec("trials")
    stages = trials.stages if isinstance(trials, TrialsFile) else ()
    options: dict[str | None, str] = {None: "none needed"}
    # A stage's old id still gives it.
    options |= {blueprint if blueprint in stage.ids else stage.id: stage.name for stage in stages}
    options.setdefault(blueprint, f"{blueprint} (no such stage)")
    with use_compact_style(ROW_HEIGHT):
        _draw_label("Blueprint")
        draw_choice(model, path, imgui.get_content_region_avail().x, options)


def _draw_price(model: TreeTabModel, path: KeyPath, node: Node) -> None:
    tree = model.session.spec
    with use_compact_style(ROW_HEIGHT):
        _draw_label("Price")
        rule = tree.compute_rule_price(node)
        by_rule = node.price is None
        if imgui.radio_button(f"Rule: {rule:,}###rule", by_rule) and not by_rule:
            defer_change(model, (*path, "price"), None)
        imgui.same_line(0, 10)
        if imgui.radio_button("Own###own price", not by_rule) and by_rule:
            defer_change(model, (*path, "price"), tree.prices[node.id])
        if not by_rule:
            imgui.same_line(0, 6)
            model.cells.draw((*path, "price"), max(imgui.get_content_region_avail().x, 40), "form ")
    if by_rule and tree.prices[node.id] > rule:
        controls.draw_wrapped_text("Raised, to cost more than its parent.", theme.MUTED)


def _draw_reward(model: TreeTabModel, path: KeyPath, node: Node) -> None:
    reward = model.session.get_value(path)
    if per_second := getattr(reward, "per_second", None):
        right = imgui.get_cursor_screen_pos().x + imgui.get_content_region_avail().x
        text = f"{per_second:,.1f} damage a second"
        controls.draw_right_aligned(
            right, imgui.get_item_rect_min().y + 2, text, theme.to_imgui_color(theme.MUTED)
        )
    if path[-1] == "structure":
        subject = model.create_form_subject(path[:-1]).get_child("structure")
        model.form.draw(
            type(reward), replace(subject, validated_values=[{"name": reward.name or node.name}]), ["name"]
        )
    draw_stats(model, path)
    if path[-1] == "structure":
        for key in ("attack", "explodes"):
            if draw_section(model, (*path, key), get_initial_gear(key, node.branch)):
                _draw_reward(model, (*path, key), node)
        imgui.separator()


def _draw_multi_selection(model: TreeTabModel, commands: dict[str, Command]) -> None:
    tree = model.session.spec
    selected = model.session.selected_ids
    with theme.use_font("bold"):
        controls.draw_wrapped_text(controls.format_count(len(selected), "node"), palette.GOLD)
    controls.draw_wrapped_text(f"{sum(tree.prices[id] for id in selected):,} Nebulite together", palette.PINK)
    controls.draw_wrapped_text(
        f"They align with {quote_for_message(tree.nodes_by_id[selected[0]].name)}, which was selected first.",
        theme.MUTED,
    )
    _draw_commands(model, [commands[keys] for keys in ("H", "V", "Shift+H", "Shift+V", "Ctrl+D", "Delete")])


def _draw_pricing(model: TreeTabModel) -> None:
    tree = model.session.spec
    with theme.use_font("bold"):
        controls.draw_wrapped_text("The pricing rule", palette.GOLD)
    controls.draw_wrapped_text(type(tree.pricing).__doc__ or "", theme.MUTED)
    imgui.spacing()
    draw_stats(model, ("pricing",))
    imgui.separator()
    right = imgui.get_cursor_screen_pos().x + imgui.get_content_region_avail().x
    lines = [("Branch", theme.MUTED, ("Nodes", "Dearest", "In all"))]
    for branch, color in COLORS.items():
        prices = [tree.prices[node.id] for node in tree.nodes if node.branch == branch]
        figures = (len(prices), max(prices, default=0), sum(prices))
        count, max_price, total = (f"{figure:,}" if figure < 10**8 else f"{figure:.1e}" for figure in figures)
        lines.append((branch.capitalize(), color, (count, max_price, total)))
    for index, (name, color, texts) in enumerate(lines):
        y = imgui.get_cursor_screen_pos().y
        imgui.text_colored(theme.to_rgba(color), name)
        for back, text in zip((150, 75, 0), texts, strict=True):
            controls.draw_right_aligned(
                right - back, y, text, theme.to_imgui_color(palette.WHITE if index else theme.MUTED)
            )
    imgui.separator()
    imgui.spacing()
    for keys, description in model.gestures["The tree"]:
        imgui.text_colored(theme.to_rgba(palette.SAND), keys)
        imgui.same_line(104)
        controls.draw_wrapped_text(description, theme.MUTED)
