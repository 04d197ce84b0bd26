"""The map of the wizards' tower, where the Trials open."""

import math
from functools import partial

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.modes.trials.progress import count_cleared_stages, get_best_score, list_seen_games
from orbkeeper.modes.trials.schema import MODE, TrialsFile
from orbkeeper.modes.trials.screens.play import PlayScene
from orbkeeper.modes.trials.screens.practice import PracticeScene, is_best_score_slowed
from orbkeeper.modes.trials.screens.timing import TimingScene
from orbkeeper.modes.trials.screens.tutorial import TrialsTutorial
from orbkeeper.modes.trials.simulation.courses import EndlessCourse, StageCourse
from orbkeeper.modes.trials.view.art import ICONS, Emblem
from orbkeeper.modes.trials.view.tower import TowerMap
from orbkeeper.screens import goal_banner
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.popups import HOME_LABEL, HOME_WIDGET_NAME, TREE_ENTRY, PressCallback, draw_entry
from orbkeeper.screens.screen import Scene
from orbkeeper.ui import theme
from orbkeeper.ui.actions import InputEvent, Pointer
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon

_MENU_RECT = Rect(20, 92, 224, 262)
# How near a stage's door the mouse must be, in pixels.
_DOOR_HIT_RADIUS = 36


class TowerScene(Scene):
    def __init__(self, game: GameContext, spec: TrialsFile) -> None:
        super().__init__(game)
        self.spec = spec
        self._map = TowerMap()
        self._selected_index = min(self._cleared_count, len(spec.stages) - 1)
        self.menu.focus = f"Stage {self._selected_index + 1}"
        self.tutorial = TrialsTutorial(game, self.menu)

    @property
    def toast_rect(self) -> Rect:
        return super().toast_rect._replace(top=40)

    @property
    def _cleared_count(self) -> int:
        return count_cleared_stages(self.game.session.save, self.spec)

    def on_content_changed(self) -> None:
        if spec := self.game.content.snapshot.get(TrialsFile):
            self.spec = spec
            self._selected_index = min(self._selected_index, len(spec.stages) - 1)
        else:
            self.game.navigator.open_mode(MODE)

    def update(self, delta_time: float) -> None:
        self.game.audio.play_music("trials-map")
        indexes_by_widget = {f"Stage {index + 1}": index for index in range(len(self.spec.stages))}
        self._selected_index = indexes_by_widget.get(self.menu.focus or "", self._selected_index)
        self.tutorial.update(delta_time)

    def _start_stage(self, index: int) -> None:
        if index <= self._cleared_count:
            self.tutorial.mark_learned("enter")
            self.game.screens.replace_screens(
                PlayScene(self.game, StageCourse(self.spec, self.spec.stages[index]))
            )
        else:
            self.game.audio.play("deny")
            self.game.notifications.show_notification(
                f"Beat the boss of {self.spec.stages[index - 1].name} first.", Icon.LOCK
            )

    def draw_world(self, canvas: Canvas) -> None:
        cleared_count = self._cleared_count
        self._map.draw(
            canvas,
            self.game.time,
            len(self.spec.stages),
            cleared_count + 1,
            cleared_count,
            self._selected_index,
        )

    def get_goal_rect(self, ui: Overlay) -> Rect | None:
        return goal_banner.get_edge_rect(ui, "bottom", 1)

    def draw(self, ui: Overlay) -> None:
        game = self.game
        stages = self.spec.stages
        save = self.game.session.save
        for y, text, size in ((30, "Wizards'", 26), (62, "Trials", 36)):
            ui.draw_outlined_text(text, _MENU_RECT.x, y, size, palette.GOLD)
        height = min(34, 136 / len(stages) - 2)
        # The first is lowest, as in the tower.
        for row, index in enumerate(reversed(range(len(stages)))):
            self._draw_stage(ui, _MENU_RECT.get_row(row, height, 2), index)
        bounds = _MENU_RECT._replace(top=_MENU_RECT.get_row(len(stages), height, 2).top + 8)
        rows: list[tuple[str, Emblem | None, str, PressCallback]] = [
            ("Timing", Emblem.TIMING, "", lambda: game.screens.push_screen(TimingScene(game)))
        ]
        if games := list_seen_games(save):
            endless = EndlessCourse(self.spec, self._cleared_count)
            best = get_best_score(save, endless)
            rows[:0] = [
                (
                    "Practice",
                    Emblem.STAR,
                    f"{len(games)} met",
                    lambda: game.screens.push_screen(PracticeScene(game, self.spec)),
                ),
                (
                    "Endless",
                    Emblem.ENDLESS,
                    f"Best {best}" if best else "",
                    lambda: game.screens.replace_screens(PlayScene(game, endless)),
                ),
            ]
        rows.append((HOME_LABEL, None, "", self.go_back))
        for row, (label, emblem, detail, on_press) in enumerate(rows):
            content_rect = self.menu.add_row(
                ui, bounds.get_row(row, 26, 2), label if emblem else HOME_WIDGET_NAME, on_press
            )
            ui.draw_sprite(
                ICONS if emblem else theme.ICONS, content_rect.left + 8, content_rect.y, emblem or Icon.HOME
            )
            ui.draw_text(label, content_rect.left + 24, content_rect.y, theme.LABEL)
            ui.draw_text(detail, content_rect.right, content_rect.y, color=palette.SAND, align="right")
            if emblem is Emblem.ENDLESS and is_best_score_slowed(game, endless):
                ui.draw_icon(Icon.SNAIL, content_rect.right - ui.measure_text(detail) - 12, content_rect.y)
        width = 60 + 76 * ui.text_scale
        draw_entry(ui, self, Rect(634 - width, 6, width, ui.row_height + 3), TREE_ENTRY)
        self.tutorial.draw(ui)

    def _draw_stage(self, ui: Overlay, rect: Rect, index: int) -> None:
        stage = self.spec.stages[index]
        is_unlocked = index <= self._cleared_count
        content_rect = self.menu.add_row(ui, rect, f"Stage {index + 1}", partial(self._start_stage, index))
        best = self.game.session.save.get_record(MODE, stage.ids).best
        if best:
            ui.draw_fitted_sprite(
                theme.MEDAL,
                content_rect.left + 8,
                content_rect.y,
                min(22, rect.height),
                1 if best.hits else 2,
            )
        else:
            ui.draw_icon(Icon.PLAY if is_unlocked else Icon.LOCK, content_rect.left + 8, content_rect.y)
        color = palette.WHITE if is_unlocked else palette.MIST
        ui.draw_text(
            stage.name,
            content_rect.left + 24,
            content_rect.y,
            theme.HEADING,
            color,
            width=content_rect.width - 42,
        )
        if best and best.speed < 100:
            ui.draw_icon(Icon.SNAIL, content_rect.right - 8, content_rect.y)

    def handle_event(self, event: InputEvent) -> None:
        super().handle_event(event)
        if isinstance(event, Pointer) and event.kind == "press" and not self.menu.find_widget_at(event):
            for index in range(len(self.spec.stages)):
                if math.dist(self._map.get_door_position(index), (event.x, event.y)) < _DOOR_HIT_RADIUS:
                    self.menu.focus = f"Stage {index + 1}"
                    self._start_stage(index)
                    break

    def go_back(self) -> None:
        self.game.navigator.open_home()
