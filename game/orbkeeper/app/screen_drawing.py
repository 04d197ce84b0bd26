"""Draws the screen stack, and the banner, toasts and notifications above it."""

from orbkeeper.app.menus.diagnostics import DiagnosticsScene
from orbkeeper.app.save_status import LABEL_HEIGHT, draw_save_status, get_save_status
from orbkeeper.app.toast_updates import should_defer_toasts
from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import HEIGHT, WIDTH, Canvas
from orbkeeper.screens import goal_banner
from orbkeeper.screens.context import GameContext
from orbkeeper.ui.notifications import draw_diagnostic
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import ease_out

SCREEN_EASE_SECONDS = 0.16


def draw_world(game: GameContext, canvas: Canvas) -> None:
    game.screens.scene.draw_world(canvas)
    if (fade_alpha := 1 - game.screens.fade_progress) > 0:
        canvas.draw_rect(0, 0, WIDTH, HEIGHT, palette.INK, fade_alpha)


def draw_overlay(game: GameContext, ui: Overlay) -> None:
    ui.text_scale = game.settings.text_size / 100
    top_screen = game.screens.last_drawn_screen = game.screens.top_screen
    ui.alpha = fade_progress = game.screens.fade_progress
    game.screens.scene.draw_hud(ui)
    # The first frame is not eased in, so that it is fully visible when -v reports "ready".
    ease_progress = (
        ease_out((game.time - top_screen.open_time) / SCREEN_EASE_SECONDS) if top_screen.open_time else 1.0
    )
    ui.alpha = min(fade_progress, ease_progress)
    ui.y_offset = 8 * (1 - ease_progress)
    top_screen.menu.begin_frame()
    top_screen.draw(ui)
    if goal_rect := top_screen.get_goal_rect(ui):
        goal_banner.draw_goal(ui, game, top_screen, goal_rect)
    top_screen.menu.end_frame()
    ui.alpha = 1.0
    ui.y_offset = 0.0
    save_status = get_save_status(game.session)
    if (diagnostics := game.content.diagnostics) and not isinstance(top_screen, DiagnosticsScene):
        diagnostic_rect = Rect(142, LABEL_HEIGHT + 1 if save_status else 4, 356, 0)
        draw_diagnostic(ui, diagnostics[0], game.content.directory, diagnostic_rect, len(diagnostics) - 1)
    if not should_defer_toasts(game):
        game.toasts.draw(ui, game.screens.scene.toast_rect)
    game.notifications.draw(ui)
    if save_status:
        draw_save_status(
            ui, save_status, top_screen.save_status_anchor or game.screens.scene.save_status_anchor or (0, 0)
        )
