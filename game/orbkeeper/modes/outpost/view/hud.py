"""The Outpost's HUD. It stays in the margin, where nothing is built."""

import math

from orbkeeper.graphics import palette
from orbkeeper.graphics.palette import Color
from orbkeeper.modes.outpost import field
from orbkeeper.modes.outpost.simulation import building
from orbkeeper.modes.outpost.simulation.rules import Outpost
from orbkeeper.modes.outpost.simulation.state import Job
from orbkeeper.persistence.amounts import format_amount
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.ui import shop, theme
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import format_clock_time

MARKS = theme.OUTPOST_MARKS
NEBULITE, SCRAP, HEART, AMMO, WRECK, SUN, MOON = range(7)


def draw_bar(ui: Overlay, box: Rect, fraction: float, color: Color) -> None:
    ui.fill_rect(box, palette.INK)
    ui.fill_rect(
        Rect(
            box.left + 1, box.top + 1, math.ceil((box.width - 2) * min(max(fraction, 0), 1)), box.height - 2
        ),
        color,
    )


def draw_hud(ui: Overlay, outpost: Outpost, scientific: bool, slowed: bool = False) -> None:
    """`slowed` is whether the latest night was held below full speed."""
    _draw_night_panel(ui, outpost, slowed)
    amounts = [(MARKS, NEBULITE, outpost.save.nebulite), (MARKS, SCRAP, outpost.base.scrap)]
    if outpost.phase == "day" and len(outpost.base.extractors) < len(outpost.base.fissures):
        amounts.insert(0, (shop.MARKS, shop.Mark.DIAMOND, outpost.save.diamonds))
    right = 636.0
    for sheet, column, amount in reversed(amounts):
        text = format_amount(amount, scientific)
        width = min(max(ui.measure_text(text, theme.LABEL) + 27, 42), 68)
        box = Rect(right - width, 4, width, ui.row_height - 2)
        ui.draw_frame(theme.PLATE, box)
        ui.draw_sprite(sheet, box.left + 11, box.y, column)
        ui.draw_text(text, box.right - 6, box.y, theme.LABEL, align="right", width=width - 25)
        right = box.left - 2
    if outpost.phase != "day":
        _draw_combat_bars(ui, outpost)


def _draw_combat_bars(ui: Overlay, outpost: Outpost) -> None:
    box = Rect(250, 4, 140, ui.row_height - 2)
    wreck = outpost.base.wreck
    ui.draw_frame(theme.ALERT if outpost.clock - wreck.hurt_at < 45 else theme.PLATE, box)
    ui.draw_sprite(MARKS, box.left + 12, box.y, WRECK)
    fraction = wreck.health / wreck.max_health
    draw_bar(
        ui,
        Rect(box.left + 23, box.y - 4, box.width - 30, 8),
        fraction,
        palette.LIME if fraction > 0.35 else palette.FLAME,
    )
    if bosses := [creature for creature in outpost.horde.creatures if creature.kind.boss]:
        fraction = sum(creature.health for creature in bosses) / sum(
            creature.max_health for creature in bosses
        )
        draw_bar(ui, Rect(230, box.bottom + 2, 180, 6), fraction, palette.ORCHID)
        ui.draw_text(
            bosses[0].kind.name,
            320,
            box.bottom + 9 + 6 * ui.text_scale,
            theme.SMALL,
            palette.PINK,
            align="centre",
            width=180,
        )


def _draw_night_panel(ui: Overlay, outpost: Outpost, slowed: bool) -> None:
    plan = outpost.plan
    day = outpost.phase == "day"
    title = f"Day {plan.number}" if day else f"Night {plan.number}: {plan.name}"
    remaining_text = (
        "" if day else format_clock_time(math.ceil(max(plan.ticks - outpost.tick, 0) / TICKS_PER_SECOND))
    )
    clock_width = 18 * slowed if day else 30 * ui.text_scale
    box = Rect(4, 4, min(ui.measure_text(title, theme.LABEL) + clock_width + 32, 240), ui.row_height - 2)
    ui.draw_frame(theme.PLATE, box)
    ui.draw_sprite(MARKS, box.left + 12, box.y, SUN if day else MOON)
    ui.draw_text(title, box.left + 23, box.y, theme.LABEL, palette.GOLD, width=box.width - clock_width - 29)
    ui.draw_text(remaining_text, box.right - 7, box.y, theme.LABEL, align="right")
    if day and slowed:
        ui.draw_icon(theme.Icon.SNAIL, box.right - 13, box.y)
    if not day:
        ui.fill_rect(
            Rect(box.left + 3, box.bottom - 3, (box.width - 6) * min(outpost.tick / plan.ticks, 1), 1),
            palette.GOLD,
        )


def draw_vitals(ui: Overlay, outpost: Outpost, box: Rect) -> None:
    hero = outpost.hero
    ui.draw_frame(theme.PLATE, box)
    rows = [(HEART, hero.health / outpost.max_health, palette.RED)]
    if any(
        node and node.weapon and node.weapon.ammo for node in (outpost.loadout.melee, outpost.loadout.ranged)
    ):
        rows.append((AMMO, hero.ammo / (outpost.max_ammo or 1), palette.SKY))
    for index, (mark, fraction, color) in enumerate(rows):
        y = box.y + 11 * (index - (len(rows) - 1) / 2)
        ui.draw_sprite(MARKS, box.left + 10, y, mark, scale=0.75)
        draw_bar(ui, Rect(box.left + 18, y - 3, box.width - 24, 6), fraction, color)
    if hero.respawn_at is not None and outpost.phase == "night":
        seconds = math.ceil((hero.respawn_at - outpost.clock) / TICKS_PER_SECOND)
        ui.draw_text(f"Back in {seconds}", 320, 120, theme.LARGE_NUMBER, palette.GOLD, align="centre")


def draw_job(ui: Overlay, outpost: Outpost, job: Job, remove_key: str, scientific: bool) -> None:
    """Draw a label by the build preview, with the action and its cost, or the refusal reason."""
    piece = outpost.base.get_piece(job.cell)
    (x, y) = field.get_cell_center(job.cell)
    verbs = {
        "place": "",
        "upgrade": "Upgrade",
        "repair": "Repair",
        "extractor": (
            f"Buy an extractor: +{format_amount(int(outpost.night_yield), scientific)} Nebulite a night"
        ),
        "nothing": "",
    }
    text = job.refusal_reason or verbs[job.action]
    cost = format_amount(job.cost, scientific, round_up=True) if job.cost else ""
    if job.action == "extractor" and job.refusal_reason:
        text = f"Extractor: {text.lower()}"
    if piece and piece.node and not job.refusal_reason:
        if text:
            text += "   "
        refund_text = format_amount(building.compute_refund(outpost, piece), scientific)
        text += f"{remove_key}: remove (+{refund_text})"
    if not text and not cost:
        return
    cost_width = ui.measure_text(cost, theme.SMALL) + 15 if cost else 0
    width = ui.measure_text(text, theme.SMALL) + cost_width + (10 if text else 6)
    box = Rect.from_centre(
        min(max(x, width / 2), 640 - width / 2), y - 15 - 6 * ui.text_scale, width, 4 + 10 * ui.text_scale
    )
    ui.fill_rect(box, palette.INK, 0.8)
    if cost:
        sheet, column = (shop.MARKS, shop.Mark.DIAMOND) if job.action == "extractor" else (MARKS, SCRAP)
        ui.draw_sprite(sheet, box.left + 8, box.y, column, scale=0.75)
        ui.draw_text(cost, box.left + 15, box.y, theme.SMALL)
    ui.draw_text(
        text,
        box.right - 4,
        box.y,
        theme.SMALL,
        palette.PEACH if job.refusal_reason else palette.WHITE,
        align="right",
    )
