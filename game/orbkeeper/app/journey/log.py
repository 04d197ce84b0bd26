"""The journey log, with one chapter per page. Any goal of the current chapter can be selected here."""

from functools import partial

from orbkeeper.graphics import palette
from orbkeeper.journey.rules import Journey
from orbkeeper.journey.schema import Chapter, Goal, Reward
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.goal_display import draw_reward, format_goal_progress
from orbkeeper.screens.navigator import CutsceneName
from orbkeeper.screens.screen import Screen
from orbkeeper.ui import theme
from orbkeeper.ui.actions import InputEvent
from orbkeeper.ui.menu import Paginator
from orbkeeper.ui.name_formatting import insert_player_name
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon

GOALS_PER_PAGE = 6
Page = tuple[Chapter, tuple[Goal, ...]]


def _build_pages(journey: Journey) -> list[Page]:
    """Future chapters are hidden. A long chapter takes several pages."""
    begun_chapters = [
        (chapter, journey.get_reachable_goals(chapter))
        for chapter in journey.chapters
        if journey.has_begun(chapter)
    ]
    return [
        (chapter, goals[start : start + GOALS_PER_PAGE])
        for chapter, goals in begun_chapters
        for start in range(0, len(goals), GOALS_PER_PAGE)
    ]


class JourneyScreen(Screen):
    def __init__(self, game: GameContext) -> None:
        super().__init__(game)
        self._paginator = Paginator()
        self._home = game.screens.scene
        if journey := game.session.journey:
            pages = _build_pages(journey)
            self._paginator.page = next(
                (index for index, page in enumerate(pages) if journey.current_goal in page[1]), len(pages)
            )

    def update(self, delta_time: float) -> None:
        if not ((journey := self.game.session.journey) and journey.chapters):
            self.go_back()

    def draw(self, ui: Overlay) -> None:
        if not (journey := self.game.session.journey) or not (pages := _build_pages(journey)):
            return
        chapter, goals = pages[self._paginator.paginate(len(pages), 1)[0]]
        width = 300 + 160 * ui.text_scale
        row_height = min(ui.row_height + 3, 27)
        story = insert_player_name(chapter.story, self.game.session.save.name)
        lines = ui.wrap_text(story, width - 28, max_lines=3)
        story_height = max(len(lines), 2) * ui.get_line_height() + 5
        height = 36 + story_height + (max(len(page[1]) for page in pages) + 2) * (row_height + 2)
        title = f"Chapter {journey.chapters.index(chapter) + 1} of {len(journey.chapters)}: {chapter.name}"
        bounds = ui.draw_panel(Rect.from_centre(320, 186, width, height), title)
        ui.draw_paragraph(lines, bounds, color=palette.SAND, align="centre")
        for index, goal in enumerate(goals):
            self._draw_goal(
                ui,
                bounds._replace(top=bounds.top + story_height).get_row(index, row_height, 2),
                journey,
                chapter,
                goal,
            )
        self._draw_reward(ui, bounds.get_row(-2, row_height, 2), journey, chapter)
        pager_rect, back, scenes = bounds.get_row(-1, row_height).split_columns(1.1, 0.9, 2, gap=6)
        self.menu.add_button(ui, back, "Back", self.go_back, Icon.LEFT)
        self._paginator.add_buttons(ui, self.menu, pager_rect)
        self._draw_cutscene_buttons(ui, scenes, journey)

    def _draw_cutscene_buttons(self, ui: Overlay, rect: Rect, journey: Journey) -> None:
        names: list[CutsceneName] = ["opening"] if journey.spec.opening else []
        if journey.spec.ending and "ending" in journey.save.journey.scenes:
            names.append("ending")
        for name, button_rect in zip(reversed(names), reversed(rect.split_columns(1, 1)), strict=False):
            self.menu.add_button(
                ui,
                button_rect,
                name.title(),
                partial(self.game.navigator.play_cutscene, name, self._restore_screen),
                Icon.PLAY,
            )

    def _restore_screen(self) -> None:
        self.game.screens.replace_screens(self._home, self)

    def _draw_goal(self, ui: Overlay, rect: Rect, journey: Journey, chapter: Chapter, goal: Goal) -> None:
        if is_met := journey.is_met(goal) or journey.is_complete(chapter):
            ui.draw_frame(theme.PLATE, rect)
            content_rect = rect.inset(8)
        else:
            content_rect = self.menu.add_row(
                ui, rect, f"Goal {goal.id}", partial(self.game.navigator.open_goal, goal)
            )
        progress_text = "" if is_met else format_goal_progress(journey, goal, self.game.settings.scientific)
        ui.draw_fitted_sprite(
            self.game.mode_labels[goal.mode_id].emblem,
            content_rect.left + 9,
            content_rect.y,
            min(20, rect.height - 5),
        )
        width = content_rect.width - 50 - ui.measure_text(progress_text, theme.LABEL)
        color = palette.SILVER if is_met else palette.WHITE
        ui.draw_text(goal.name, content_rect.left + 24, content_rect.y - 0.5, theme.LABEL, color, width=width)
        ui.draw_text(
            progress_text,
            content_rect.right - 20,
            content_rect.y - 0.5,
            theme.LABEL,
            palette.LEMON,
            align="right",
        )
        ui.draw_icon(Icon.TICK if is_met else Icon.PLAY, content_rect.right - 7, content_rect.y)

    def _draw_reward(self, ui: Overlay, rect: Rect, journey: Journey, chapter: Chapter) -> None:
        if chapter.reward != Reward():
            label = "Won:" if journey.is_complete(chapter) else "To be won:"
            ui.draw_text(label, rect.left + 8, rect.y, color=palette.SILVER)
            label_width = ui.measure_text(label) + 14
            draw_reward(
                ui,
                rect.left + label_width,
                rect.y,
                chapter.reward,
                self.game.settings.scientific,
                rect.width - label_width,
            )

    def handle_event(self, event: InputEvent) -> None:
        self._paginator.handle_event(event)
        super().handle_event(event)
