"""Round select."""

import math
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from orbkeeper.graphics import palette
from orbkeeper.graphics.sprites import SpriteSheet
from orbkeeper.modes.defenders.round_file import RoundFile, find_required_finale, get_round_number
from orbkeeper.modes.defenders.schema import MODE, SKIES, Round
from orbkeeper.modes.defenders.screens.play import PlayScene, find_next_round_to_win, get_round_record
from orbkeeper.modes.defenders.screens.practice import PracticeScene
from orbkeeper.modes.defenders.screens.replay_scene import WatchScene
from orbkeeper.modes.defenders.simulation.solver.witness import build_witness_replay
from orbkeeper.modes.defenders.view import art
from orbkeeper.modes.defenders.view.hud import draw_timeline
from orbkeeper.persistence.save import Record
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.replay_scene import open_replay_file
from orbkeeper.screens.screen import Screen
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.simulation.replay import Replay, format_hit_count
from orbkeeper.ui import theme
from orbkeeper.ui.actions import InputEvent
from orbkeeper.ui.menu import Paginator
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon, format_clock_time
from orbkeeper.ui.vista import VistaTime, draw_vista

CARDS_PER_PAGE = 3


class RoundsScreen(Screen):
    def __init__(self, game: GameContext) -> None:
        super().__init__(game)
        self._paginator = Paginator()
        # It opens on the round to win next.
        number = get_round_number(game.content.snapshot, find_next_round_to_win(game)) or 1
        self._paginator.page = (number - 1) // CARDS_PER_PAGE
        self.menu.focus = f"Play {number}"
        self._solving_path: Path | None = None
        self._solver_future: Future[Replay | None] | None = None

    def draw(self, ui: Overlay) -> None:
        rounds = self.game.content.snapshot.get_all(RoundFile)
        bounds = ui.draw_panel(Rect(24, 24, 592, 326), "Rounds")
        cards = bounds._replace(top=bounds.top + 2, height=bounds.height - 34).split_columns(
            *[1] * CARDS_PER_PAGE, gap=6
        )
        # The last page is filled up from the one before.
        end = self._paginator.paginate(len(rounds), CARDS_PER_PAGE).stop
        for card, index in zip(cards, range(max(end - CARDS_PER_PAGE, 0), end), strict=False):
            self._draw_card(ui, card, index + 1, rounds[index])
        pages, back, _ = bounds.get_row(-1, 26).split_columns(1, 1, 1, gap=6)
        self.menu.add_button(ui, back.inset(24), "Back", self.go_back, Icon.LEFT)
        self._paginator.add_buttons(ui, self.menu, pages.inset(14))

    def _draw_card(self, ui: Overlay, card: Rect, number: int, round: RoundFile) -> None:
        game = self.game
        record = get_round_record(self.game, round)
        ui.draw_frame(theme.PLATE, card)
        bounds = card.inset(8, 8)
        line_height = ui.get_line_height()
        duration_text = format_clock_time(math.ceil(round.schedule.last_tick / TICKS_PER_SECOND))
        caption = f"Round {number}"
        if _is_encore(game, round):
            caption += ", an encore"
        ui.draw_text(caption, bounds.left, bounds.top + line_height * 0.45, theme.SMALL, palette.SILVER)
        ui.draw_text(
            duration_text,
            bounds.right,
            bounds.top + line_height * 0.45,
            theme.SMALL,
            palette.SILVER,
            align="right",
        )
        ui.draw_text(
            round.round.name,
            bounds.left,
            bounds.top + line_height * 1.5,
            theme.HEADING,
            palette.GOLD,
            width=bounds.width,
        )
        top = bounds.top + 2 * line_height + 4
        record_rect = Rect(bounds.left, bounds.get_row(-2, ui.row_height).top - 34, bounds.width, 32)
        score_rect = Rect(bounds.left, record_rect.top - 40, bounds.width, 38)
        _draw_round_preview(
            ui, Rect(bounds.left, top, bounds.width, score_rect.top - top - 2), round, game.time, number
        )
        draw_timeline(ui, round.schedule, score_rect)
        if not (prerequisite := game.session.find_unmet_prerequisite(MODE, round.round)):
            _draw_record(ui, record_rect, record)
            self._draw_buttons(ui, bounds, number, round, record)
        else:
            ui.draw_sprite(theme.ICONS, bounds.x, record_rect.y + 4, Icon.LOCK, scale=1.5)
            text = (
                f"Win {prerequisite.name} to open it."
                if isinstance(prerequisite, Round)
                else "The journey leads here."
            )
            ui.draw_paragraph(
                ui.wrap_text(text, bounds.width), bounds._replace(top=record_rect.bottom + 6), align="centre"
            )

    def _draw_buttons(self, ui: Overlay, bounds: Rect, number: int, round: RoundFile, record: Record) -> None:
        game = self.game
        play, practise = bounds.get_row(-2, ui.row_height).split_columns(1, 1, gap=3)
        watch = bounds.get_row(-1, ui.row_height)
        self.menu.add_button(
            ui,
            play,
            "Play",
            lambda: PlayScene(game, round).show_with_intro(),
            Icon.PLAY,
            name=f"Play {number}",
        )
        self.menu.add_button(
            ui,
            practise,
            "Practise",
            lambda: game.screens.push_screen(PracticeScene(game, round)),
            name=f"Practise {number}",
        )
        if record.best and record.best.replay:
            best_rect, watch = watch.split_columns(1, 1, gap=3)
            open_best_replay = partial(
                open_replay_file, game, game.session.replays.find_path(record.best.replay)
            )
            self.menu.add_button(ui, best_rect, "Best", open_best_replay, Icon.SCROLL, name=f"Best {number}")
        label = "Working…" if self._solving_path == round.path else "Perfect run"
        self.menu.add_button(ui, watch, label, partial(self._start_solver, round), name=f"Perfect {number}")

    def _start_solver(self, round: RoundFile) -> None:
        self._solving_path = round.path
        self._solver_future = self.game.worker.submit(build_witness_replay, round.schedule)

    def update(self, delta_time: float) -> None:
        if self._solver_future and self._solver_future.done():
            future = self._solver_future
            self._solver_future = None
            self._solving_path = None
            if error := future.exception():
                self.game.notifications.show_notification(f"The perfect run could not be worked out: {error}")
            elif replay := future.result():
                self.game.screens.push_screen(WatchScene(self.game, replay, heading="Perfect run"))
            else:
                self.game.notifications.show_notification(
                    "Nobody could play this round without a hit.", Icon.SCROLL
                )

    def handle_event(self, event: InputEvent) -> None:
        self._paginator.handle_event(event)
        super().handle_event(event)


def _is_encore(game: GameContext, round: RoundFile) -> bool:
    journey = game.session.journey
    in_story = journey and journey.find_unlocking_chapter(round.round)
    return bool(find_required_finale(game.content.snapshot, round.round)) and not in_story


def _draw_round_preview(ui: Overlay, rect: Rect, round: RoundFile, time: float, number: int) -> None:
    """Draw the round's shields facing its wizards, under a crop of its sky."""
    ui.draw_frame(theme.FIELD, rect)
    view = rect.inset(2, 2)
    floor_y = view.bottom - 7
    is_skyship = round.round.arena == "skyship"
    if is_skyship:
        ui.draw_cropped(SpriteSheet(round.round.sky), view, 0, 120 - view.height)
        for rope in (3, 62):
            ui.fill_rect(Rect(view.left + rope, view.top, 1, view.height - 8), palette.BARK)
        ui.draw_sprite(art.BELLY, view.left + 46, view.top + 11)
        ui.draw_sprite(art.PROW, view.left + 40, view.bottom - 12)
    else:
        floor_y = draw_vista(ui, rect, VistaTime.DUSK, (number - 1) * 131 % 300 - 130)
        if round.round.sky != SKIES["summit"]:
            sky = view._replace(height=view.height - 9)
            ui.draw_cropped(
                SpriteSheet(round.round.sky), sky, (number - 1) * 171 % (640 - sky.width), 205 - sky.height
            )
    ui.draw_sprite(theme.HERO, view.left + 14, floor_y - 14, time * 4)
    # Crests grow and shrink with the shields.
    scale = min(max((float(round.round.shields.arc) / 60) ** 0.5, 0.7), 1.6)
    for shield in reversed(range(round.round.shields.count)):
        x, y = view.left + 25 + (10 + 13 * shield) * scale, floor_y - 10 * scale - 5 * shield
        ui.draw_sprite(art.CREST, x, y, shield, scale=scale)
    wizard_looks = dict.fromkeys(
        "beam" if attack.kind == "beam" else attack.look for attack in round.schedule.attacks[:200]
    )
    for index, look in enumerate(list(wizard_looks)[: min(number + 1, 4)]):
        x, y = view.right - 17 - 23 * index, floor_y - 17 - 4 * is_skyship
        if is_skyship:
            ui.draw_sprite(art.MOUNT, x + 1, y + 18, time * 6 + index, scale=0.75)
        ui.draw_sprite(theme.WIZARDS[look], x, y, time * 4 + index, flip=True)


def _draw_record(ui: Overlay, rect: Rect, record: Record) -> None:
    best = record.best
    ui.draw_sprite(theme.MEDAL, rect.left + 12, rect.y - 2, 0 if not best else 1 if best.hits else 2)
    icons = []
    if best and best.speed < 100:
        icons.append(Icon.SNAIL)
    if best and best.assisted:
        icons.append(Icon.LINK)
    for index, icon in enumerate(icons):
        ui.draw_icon(icon, rect.right - 8 - 17 * index, rect.y)
    if best:
        text = f"Best: {format_hit_count(best.hits)}"
    else:
        text = (
            f"Held for {format_clock_time(record.longest_seconds)}" if record.attempts else "Not yet played"
        )
    color = palette.WHITE if record.attempts else palette.MIST
    ui.draw_text(text, rect.left + 30, rect.y, theme.LABEL, color, width=rect.width - 32 - 17 * len(icons))
