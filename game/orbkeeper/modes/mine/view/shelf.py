"""A panel's column of buttons, each over its description."""

from collections.abc import Callable
from typing import NamedTuple

from orbkeeper.graphics import palette
from orbkeeper.modes.mine.view.offers import Offer
from orbkeeper.ui import shop, theme
from orbkeeper.ui.menu import Menu, Paginator
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.shop import Mark, TextColors
from orbkeeper.ui.theme import Frame, Style

BOOST_WIDTH = 54
_COUNT = Style("bold", 8.5)
_FIGURE = Style("bold", 10)


class Choice(NamedTuple):
    """One button. Its offer is computed only if it is on the visible page."""

    name: str
    offer: Callable[[], Offer]
    press: Callable[[], object]


class Row(NamedTuple):
    frame: Frame
    main: Choice
    boost: Choice | None = None


class Shelf:
    def __init__(self) -> None:
        self.pages = Paginator()

    def draw(
        self, ui: Overlay, menu: Menu, bounds: Rect, rows: list[Row], inks: TextColors, name: str
    ) -> Rect:
        """Draw the current page, and return the unused part of `bounds`."""
        button_height = round(11 + 22 * ui.text_scale)
        line_height = 10.5 * ui.text_scale
        step = button_height + 2 * line_height + 3
        page_size = max(int((bounds.height + 3) // step), 1)
        if len(rows) > page_size:
            page_size = max(int((bounds.height - 18) // step), 1)
        visible_indexes = self.pages.paginate(len(rows), page_size)
        for slot, index in enumerate(visible_indexes):
            box = Rect(bounds.left, round(bounds.top + slot * step), bounds.width, button_height)
            description = self._draw_row(ui, menu, box, rows[index])
            for number, text in enumerate(
                ui.wrap_text(description, bounds.width - 4, theme.SMALL, max_lines=2)
            ):
                y = box.bottom + 1 + (number + 0.5) * line_height
                ui.draw_text(text, box.left + 2, y, theme.SMALL, inks.secondary, width=bounds.width - 3)
        shop.add_page_buttons(
            ui,
            menu,
            self.pages,
            bounds.get_row(-1, 18).inset(36),
            rows[0].frame if rows else shop.RED,
            inks,
            name,
        )
        used_height = bounds.height if self.pages.page_count > 1 else len(visible_indexes) * step
        return Rect(bounds.left, bounds.top + used_height, bounds.width, bounds.height - used_height)

    def _draw_row(self, ui: Overlay, menu: Menu, box: Rect, row: Row) -> str:
        """Draw the row and return its description: the boost's while the boost has focus."""
        main = box._replace(width=box.width - BOOST_WIDTH - 1) if row.boost else box
        offer = _draw_button(ui, menu, main, row.frame, row.main)
        ui.draw_cached(_draw_face, main, offer._replace(progress=0))
        if not row.boost:
            return offer.description
        side = Rect(main.right + 1, box.top, BOOST_WIDTH, box.height)
        boost = _draw_button(ui, menu, side, row.frame, row.boost)
        ui.draw_cached(_draw_boost, side, boost._replace(progress=0))
        return boost.description if menu.focus == row.boost.name else offer.description


def _draw_button(ui: Overlay, menu: Menu, box: Rect, frame: Frame, choice: Choice) -> Offer:
    offer = choice.offer()
    shop.add_button(ui, menu, box, frame, choice.name, choice.press, offer.is_available, silent=True)
    if offer.progress:
        ui.fill_rect(Rect(box.left + 6, box.bottom - 4, (box.width - 12) * offer.progress, 2), palette.GOLD)
    return offer


def _get_line_positions(ui: Overlay, box: Rect) -> tuple[float, float]:
    return box.y - 6 * ui.text_scale - 0.5, box.y + 6 * ui.text_scale - 0.5


def _draw_text_pair(
    ui: Overlay, box: Rect, y: float, left: str, style: Style, right: str, is_available: bool
) -> None:
    """Draw two texts on one line. If they do not fit, divide the width in proportion."""
    left_width, right_width = ui.measure_text(left, style), ui.measure_text(right, theme.SMALL)
    fraction = min((box.width - 3 * bool(left and right)) / max(left_width + right_width, 1), 1)
    color = palette.WHITE if is_available else palette.SILVER
    ui.draw_text(left, box.left, y, style, color, width=left_width * fraction + 0.5)
    if right:
        ui.draw_text(
            right, box.right, y, theme.SMALL, color, align="right", width=right_width * fraction + 0.5
        )


def _draw_face(ui: Overlay, box: Rect, offer: Offer) -> None:
    sheet, column = offer.icon
    ui.draw_sprite(sheet, box.left + 17, box.y - 0.5, column, alpha=1 if offer.is_available else 0.7)
    if offer.owned:
        style = Style("bold", _COUNT.size / ui.text_scale**0.5)
        width = min(ui.measure_text(offer.owned, style), 26)
        ui.fill_rect(Rect(box.left + 3, box.bottom - 15, width + 4, 10), palette.INK, 0.85)
        ui.draw_text(offer.owned, box.left + 5, box.bottom - 10, style, palette.LEMON, width=26)
    upper, lower = _get_line_positions(ui, box)
    bounds = Rect(box.left + 32, box.top, box.width - 37, box.height)
    _draw_text_pair(ui, bounds, upper, offer.name, theme.LABEL, offer.wait_text, offer.is_available)
    if offer.price:
        ui.draw_sprite(shop.MARKS, bounds.left + 4, lower, Mark.DIAMOND, scale=0.75)
        _draw_text_pair(
            ui,
            Rect(bounds.left + 10, 0, bounds.width - 10, 0),
            lower,
            offer.price,
            _FIGURE,
            offer.gain,
            offer.is_available,
        )
    else:
        _draw_text_pair(ui, bounds, lower, offer.gain, _FIGURE, "", True)


def _draw_boost(ui: Overlay, box: Rect, offer: Offer) -> None:
    upper, lower = _get_line_positions(ui, box)
    ui.draw_sprite(
        shop.MARKS, box.left + 8, upper, Mark.BOOST, scale=0.75, alpha=1 if offer.is_available else 0.55
    )
    bounds = Rect(box.left + 14, box.top, box.width - 18, box.height)
    _draw_text_pair(
        ui,
        bounds,
        upper,
        offer.name,
        _FIGURE,
        offer.wait_text or (offer.gain if offer.price else ""),
        offer.is_available,
    )
    if offer.price:
        ui.draw_sprite(shop.MARKS, box.left + 8, lower, Mark.DIAMOND, scale=0.75)
        _draw_text_pair(ui, bounds, lower, offer.price, _FIGURE, "", offer.is_available)
