"""Who made the game, and what it is made with."""

import math

from orbkeeper.graphics import palette
from orbkeeper.screens.screen import Screen
from orbkeeper.ui import theme
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon
from orbkeeper.ui.vista import VistaTime, draw_standing_sprite, draw_vista

CREDITS = (
    ("Made by", "The Orbkeeper developers. The art, music and code were made for the game."),
    (
        "Built with",
        "Python, Arcade, pyglet, Pymunk, NumPy, Pillow, Pydantic, PyYAML, Click, Rich, soundfile, filelock"
        " and platformdirs. The editor adds Dear ImGui Bundle, PyOpenGL, openpyxl and defusedxml.",
    ),
    (
        "Lettering",
        "Alegreya Sans by Juan Pablo del Peral, and Cinzel by Natanael Gama,"
        " both under the SIL Open Font License 1.1.",
    ),
)


class CreditsScreen(Screen):
    def draw(self, ui: Overlay) -> None:
        title_width = 74 * ui.text_scale
        sections = [(title, ui.wrap_text(text, 496 - title_width, theme.SMALL)) for title, text in CREDITS]
        line_height = ui.get_line_height(theme.SMALL)
        text_height = sum(len(lines) * line_height + 7 for _, lines in sections)
        image_height = min(284 - ui.row_height - text_height, 132)
        bounds = ui.draw_panel(
            Rect.from_centre(320, 186, 520, image_height + text_height + ui.row_height + 44), "Credits"
        )
        self._draw_chase(ui, bounds._replace(height=image_height))
        top = bounds.top + image_height + 8
        for title, lines in sections:
            style = theme.HEADING._replace(size=10)
            ui.draw_text(
                title,
                bounds.left + title_width - 8,
                top + line_height / 2,
                style,
                palette.GOLD,
                align="right",
            )
            top = (
                ui.draw_paragraph(
                    lines, Rect(bounds.left + title_width, top, bounds.width - title_width, 0), theme.SMALL
                )
                + 7
            )
        self.menu.add_button(
            ui, bounds.get_row(-1, ui.row_height).split_columns(1, 1, 1)[1], "Back", self.go_back, Icon.LEFT
        )

    def _draw_chase(self, ui: Overlay, rect: Rect) -> None:
        ground_y = draw_vista(ui, rect, VistaTime.DUSK)
        time = self.game.time
        for index, wizard in enumerate(theme.WIZARDS.values()):
            x = rect.x - 170 + 44 * index + 6 * math.sin(time + index)
            bob = 3 * math.sin(time * 3 + index * 2)
            draw_standing_sprite(ui, wizard, x, ground_y - 5 + bob, time * 8 + index, theme.WizardPose.FLEE)
        draw_standing_sprite(ui, theme.HERO, rect.x + 80, ground_y, time * 10, theme.HeroPose.RUN)
        draw_standing_sprite(ui, theme.ORB, rect.x + 108, ground_y + 2 * math.sin(time * 5), time * 8)
        ui.draw_sprite(
            theme.LOGO, rect.x, rect.top + (rect.height - 48) / 2, scale=1 if rect.height > 116 else 0.5
        )
