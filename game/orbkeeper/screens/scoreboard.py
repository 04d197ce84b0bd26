"""A table of high scores."""

from collections.abc import Sequence

from orbkeeper.graphics import palette
from orbkeeper.graphics.sprites import SpriteSheet
from orbkeeper.persistence.save import Score
from orbkeeper.persistence.scores import MAX_SCORE_COUNT
from orbkeeper.ui import theme
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon
from orbkeeper.ui.vista import VistaTime, draw_standing_sprite, draw_vista

# A sprite sheet, a column of it, and the badge's description.
ScoreBadge = tuple[SpriteSheet, int, str]
_SLOW_BADGE: ScoreBadge = (theme.ICONS, Icon.SNAIL, "below full speed")
_PODIUM = SpriteSheet("ui/podium")
# Each step's x offset from the podium's centre, and its height.
_PODIUM_STEPS = ((0, 24), (-30, 17), (30, 12))
_IMAGE_WIDTH = 104


def _build_rows(scores: Sequence[Score], new_score: Score | None) -> list[tuple[str, Score]]:
    rows = [(str(rank), score) for rank, score in enumerate(scores[:MAX_SCORE_COUNT], 1)]
    if new_score and not any(score is new_score for score in scores):
        rows[MAX_SCORE_COUNT - 1 :] = [("–", new_score)]
    return rows


def _get_row_layout(ui: Overlay, score_count: int) -> tuple[int, float]:
    """Return the row count and row height.

    A short table has a row per podium step, and is as tall as its image.
    """
    count = max(score_count, len(_PODIUM_STEPS))
    return count, max(8 + 6 * ui.text_scale, 66 / count)


def measure_height(ui: Overlay, scores: Sequence[Score], new_score: Score | None = None) -> float:
    row_count, row_height = _get_row_layout(ui, len(_build_rows(scores, new_score)))
    return row_count * row_height + 14 + 6 * ui.text_scale


def _draw_defeat(ui: Overlay, rect: Rect) -> None:
    draw_standing_sprite(
        ui, theme.HERO, rect.x, draw_vista(ui, rect, VistaTime.NIGHT), 0, theme.HeroPose.FLINCH
    )


def _draw_podium(
    ui: Overlay, rect: Rect, scores: Sequence[Score], new_score: Score | None, time: float
) -> None:
    """The hero stands on the step for the rank of `new_score`, or on the top step if there is none."""
    ground_y = draw_vista(ui, rect, VistaTime.DAWN)
    draw_standing_sprite(ui, _PODIUM, rect.x, ground_y)
    rank = next(
        (score_index for score_index, score in enumerate(scores) if score is new_score or not new_score),
        MAX_SCORE_COUNT,
    )
    for index, (offset_x, step_height) in enumerate(_PODIUM_STEPS):
        ui.draw_text(
            str(index + 1),
            rect.x + offset_x,
            ground_y - step_height / 2 + 3,
            ui.get_fixed_style(8),
            align="centre",
        )
    offset_x, step_height = _PODIUM_STEPS[rank] if rank < len(_PODIUM_STEPS) else (15, -2)
    pose = theme.HeroPose.IDLE if rank else theme.HeroPose.CHEER
    draw_standing_sprite(ui, theme.HERO, rect.x + offset_x, ground_y - step_height, time * 5, pose)


def draw_scores(
    ui: Overlay,
    rect: Rect,
    scores: Sequence[Score],
    won_badge: ScoreBadge | None,
    assisted_badge: ScoreBadge | None,
    new_score: Score | None,
    time: float,
    *,
    is_defeat: bool = False,
) -> None:
    """A `new_score` that is too low for the table replaces its last row.

    There is no podium if `is_defeat`, or if the new or else the best score is a loss without points.
    """
    rows = _build_rows(scores, new_score)
    row_count, row_height = _get_row_layout(ui, len(rows))
    style = theme.BODY if row_count < 5 else theme.SMALL
    table_height = row_count * row_height + 6
    image_rect = rect._replace(width=_IMAGE_WIDTH, height=table_height)
    featured_score = new_score or next(iter(scores), None)
    if is_defeat or (featured_score and not featured_score.won and featured_score.points <= 0):
        _draw_defeat(ui, image_rect)
    else:
        _draw_podium(ui, image_rect, scores, new_score, time)
    rect = Rect(rect.left + _IMAGE_WIDTH + 3, rect.top, rect.width - _IMAGE_WIDTH - 3, table_height)
    ui.draw_frame(theme.FIELD, rect)
    points_width = max((ui.measure_text(f"{score.points:,}", style) for _, score in rows), default=0)
    used_badges: dict[ScoreBadge, None] = {}
    for index in range(row_count):
        row = Rect(rect.left + 3, rect.top + 3 + index * row_height, rect.width - 6, row_height)
        if index >= len(rows):
            ui.draw_text(str(index + 1), row.left + 24, row.y, style, palette.STONE, align="right")
            ui.draw_text("Yours for the taking", row.left + 30, row.y, style, palette.STONE)
            continue
        rank_label, score = rows[index]
        color = palette.LEMON if score is new_score else palette.WHITE
        if score is new_score:
            ui.fill_rect(row, palette.UMBER)
            ui.draw_fitted_sprite(theme.ICONS, row.left + 7, row.y, 12, Icon.RIGHT)
        ui.draw_text(rank_label, row.left + 24, row.y, style, palette.SAND, align="right")
        ui.draw_text(f"{score.points:,}", row.right - 4, row.y, style, color, align="right")
        x = row.right - points_width - 10
        for badge, earned in (
            (won_badge, score.won),
            (assisted_badge, score.assisted),
            (_SLOW_BADGE, score.speed < 100),
        ):
            if badge and earned:
                ui.draw_fitted_sprite(badge[0], x - 6, row.y, 12, badge[1])
                used_badges[badge] = None
                x = x - 14
        ui.draw_text(score.name, row.left + 30, row.y, style, color, width=x - row.left - 32)
    x, y = rect.left + 4, rect.bottom + 4 + 3 * ui.text_scale
    for sheet, column, description in used_badges:
        ui.draw_fitted_sprite(sheet, x + 6, y, 12, column)
        width = min(ui.measure_text(description, style) + 1, rect.width / len(used_badges) - 24)
        ui.draw_text(description, x + 15, y, style, palette.SILVER, width=width)
        x += width + 24
