"""The story, the instructions, and the intro of a new cliff."""

import math
from collections.abc import Callable

from orbkeeper.graphics import palette
from orbkeeper.modes.climb.schema import Cliff
from orbkeeper.modes.climb.screens.cards import draw_thumbnail
from orbkeeper.modes.climb.simulation.rules import Climb
from orbkeeper.modes.climb.view import art
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.popups import PressCallback
from orbkeeper.screens.screen import Screen
from orbkeeper.screens.tutorial.input_pictures import draw_input_picture, get_direction_pictures
from orbkeeper.ui import theme
from orbkeeper.ui.name_formatting import insert_player_name
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon
from orbkeeper.ui.vista import VistaTime, draw_standing_sprite, draw_vista

STORY = (
    "The way home lies over the mountain, {name}, and the wizards are shaking it to bits. "
    "Reach the top of a cliff, and a new fissure of Nebulite opens by your wreck.\n"
    "You will not be alone up there. They say that someone with horns hides at the very edge, "
    "and helps those who say hello."
)


class BriefingPage(Screen):
    """With `on_continue` it is a step before the first climb.

    Without it, the player opened it from the menu.
    """

    def __init__(
        self, game: GameContext, get_preview: Callable[[], Climb], on_continue: PressCallback | None = None
    ) -> None:
        """`get_preview` returns the unstarted climb of the selected cliff, as last reloaded."""
        super().__init__(game)
        self._get_preview = get_preview
        self._on_continue = on_continue

    def draw_page_panel(self, ui: Overlay, title: str, height: float, continue_label: str) -> Rect:
        """Draw a panel with `height` pixels above its buttons, and return its content rectangle."""
        width, height = 400 + 120 * ui.text_scale, height + ui.row_height + 44
        bounds = ui.draw_panel(Rect(320 - width / 2, max(150 - height / 2, 14), width, height), title)
        row = bounds.get_row(-1, ui.row_height + 2)
        if self._on_continue:
            self.menu.add_button(
                ui,
                Rect(row.right - 130, row.top, 130, row.height),
                continue_label,
                self._on_continue,
                Icon.PLAY,
            )
        self.menu.add_button(ui, row._replace(width=100), "Back", self.go_back, Icon.LEFT)
        return bounds


class StoryScreen(BriefingPage):
    def draw(self, ui: Overlay) -> None:
        width = 252 + 120 * ui.text_scale
        time = self.game.time
        paragraphs = [
            ui.wrap_text(insert_player_name(paragraph, self.game.session.save.name), width)
            for paragraph in STORY.split("\n")
        ]
        heights = [max(len(lines) * ui.get_line_height(), 62) for lines in paragraphs]
        bounds = self.draw_page_panel(ui, "Over the mountain", sum(heights) + 8, "Next")
        cliff_rect = Rect(bounds.left, bounds.top + 2, 112, heights[0])
        bush_rect = Rect(bounds.left, cliff_rect.bottom + 4, cliff_rect.width, heights[1])
        ui.draw_frame(theme.FIELD, cliff_rect)
        draw_thumbnail(ui, cliff_rect.inset(2, 2), self._get_preview().cliff, 0.5)
        ui.draw_sprite(art.CLIMBER, cliff_rect.right - 28, cliff_rect.y, time * 9, art.ClimberPose.CLIMB)
        draw_standing_sprite(
            ui,
            art.GOAT,
            bush_rect.x + 8,
            draw_vista(ui, bush_rect, VistaTime.DAY, -150) + 1,
            time * 3,
            art.GoatPose.HIDE,
        )
        for lines, image_rect in zip(paragraphs, (cliff_rect, bush_rect), strict=True):
            ui.draw_paragraph(
                lines,
                Rect(image_rect.right + 12, image_rect.y - len(lines) * ui.get_line_height() / 2, width, 0),
            )


class InstructionsScreen(BriefingPage):
    def draw(self, ui: Overlay) -> None:
        game = self.game
        preview = self._get_preview()
        spec = preview.spec
        cliff = preview.cliff
        points = spec.points
        controls_height = 16 + 14 * ui.text_scale
        goal = "Climb as far as you can" if cliff.endless else f"Dodge {cliff.dodge} to reach the top"
        cards = [
            ("Dodge the rocks. Dust warns of each one.", f"+{points.dodge}"),
            ("Catch a helmet: it takes one hit for you.", f"+{points.helmet}"),
            ("With no helmet, a hit ends the climb.", f"−{points.hit}"),
            (insert_player_name(goal + ", {name}!", game.session.save.name), ""),
        ]
        texts = [ui.wrap_text(text, 86 + 30 * ui.text_scale, theme.SMALL, max_lines=6) for text, _ in cards]
        text_height = max(map(len, texts)) * ui.get_line_height(theme.SMALL)
        bounds = self.draw_page_panel(ui, "How to climb", controls_height + 104 + text_height, "Climb!")
        self._draw_controls(ui, bounds.get_row(0, controls_height, 0))
        views = Rect(bounds.left, bounds.top + controls_height + 2, bounds.width, 96).split_columns(
            1, 1, 1, 1
        )
        self._draw_illustrations(ui, views)
        for view, lines, (_, points_label) in zip(views, texts, cards, strict=True):
            ui.draw_paragraph(lines, view._replace(top=view.bottom + 3), theme.SMALL, align="centre")
            if points_label:
                width = min(ui.measure_text(points_label, theme.LABEL) + 14, view.width - 8)
                tag_rect = Rect(view.left + 4, view.top + 4, width, ui.get_line_height(theme.LABEL) + 4)
                color = palette.PEACH if points_label.startswith("−") else palette.LIME
                ui.draw_frame(theme.PLATE, tag_rect)
                ui.draw_text(
                    points_label, tag_rect.x, tag_rect.y, theme.LABEL, color, align="centre", width=width - 8
                )

    def _draw_illustrations(self, ui: Overlay, views: list[Rect]) -> None:
        (dodge, catch, hit, top) = views
        time = self.game.time
        pose = art.ClimberPose
        for view, climber_pose in ((dodge, pose.SIDLE), (catch, pose.CLIMB), (hit, pose.STRUCK)):
            ui.draw_frame(theme.FIELD, view)
            draw_thumbnail(ui, view.inset(2, 2), self._get_preview().cliff)
            ui.draw_sprite(
                art.CLIMBER, view.right - 46 - 12 * (view is dodge), view.bottom - 27, time * 8, climber_pose
            )
        fall_progress = (time * 0.7 % 1) ** 2
        ui.draw_sprite(art.ROCKS[11], dodge.right - 22, dodge.top + 16 + 64 * fall_progress, time * 20)
        ui.draw_sprite(art.HELMET, catch.right - 46 + 6 * math.sin(time * 2), catch.top + 30, time * 8)
        ui.draw_sprite(art.ROCKS[11], hit.right - 38, hit.top + 38, time * 20)
        ground_y = draw_vista(ui, top, VistaTime.DAWN)
        draw_standing_sprite(ui, art.FLAG, top.x + 20, ground_y, time * 8)
        draw_standing_sprite(ui, theme.HERO, top.x - 10, ground_y, time * 5, theme.HeroPose.CHEER)

    def _draw_controls(self, ui: Overlay, row: Rect) -> None:
        ui.draw_frame(theme.PLATE, row.inset(0, 1))
        row = row.inset(10)
        ui.draw_text("Move left and right.", row.left, row.y, theme.LABEL)
        x = row.right - 14
        if self.game.input_state.is_using_gamepad:
            for input_picture in reversed(get_direction_pictures(self.game, "first", "left", "right")):
                draw_input_picture(ui, input_picture, x, row.y, self.game.time)
                x -= 24
            return
        for icon in (Icon.GAMEPAD, Icon.MOUSE):
            ui.draw_icon(icon, x, row.y)
            x -= 20
        for hand in ("second", "first"):
            for direction in ("right", "left"):
                x -= (
                    ui.draw_keycap(
                        self.game.bindings.get_short_label(f"{hand}_{direction}"), x + 4, row.y, "right"
                    )
                    + 1
                )
            x -= 6


class CliffScreen(Screen):
    def __init__(
        self,
        game: GameContext,
        get_cliff: Callable[[], Cliff],
        *,
        on_continue: PressCallback,
        on_back: PressCallback,
    ) -> None:
        """`get_cliff` is called each frame, so that a content reload is shown."""
        super().__init__(game)
        self._get_cliff = get_cliff
        self._on_continue = on_continue
        self._on_back = on_back

    def draw(self, ui: Overlay) -> None:
        cliff = self._get_cliff()
        lines = ui.wrap_text(insert_player_name(cliff.intro, self.game.session.save.name), 290, max_lines=9)
        text_height = len(lines) * ui.get_line_height()
        bounds = ui.draw_panel(
            Rect.from_centre(320, 160, 436, max(text_height, 72) + ui.row_height + 44), cliff.name
        )
        view = bounds._replace(width=112, height=min(max(text_height, 72), 112))
        ui.draw_frame(theme.FIELD, view)
        draw_thumbnail(ui, view.inset(2, 2), cliff, 0.4)
        ui.draw_sprite(art.CLIMBER, view.right - 26, view.y, self.game.time * 9, art.ClimberPose.CLIMB)
        ui.draw_paragraph(lines, Rect(view.right + 10, max(view.y - text_height / 2, bounds.top), 290, 0))
        back_rect, climb_rect = bounds.get_row(-1, ui.row_height + 2).inset(40).split_columns(1, 1.3)
        self.menu.add_button(ui, climb_rect, "Climb!", self._on_continue, Icon.PLAY)
        self.menu.add_button(ui, back_rect, "Cliffs", self.go_back, Icon.HOME)

    def go_back(self) -> None:
        self._on_back()
