"""The light on the mountain and the sky behind it, from the evening of the crash to a bright day."""

from typing import NamedTuple

from orbkeeper.graphics import palette as p
from orbkeeper.graphics.canvas import HEIGHT, WIDTH, Canvas
from orbkeeper.graphics.scene3d.lighting import Light
from orbkeeper.graphics.sprites import SpriteSheet


class TimeOfDay(NamedTuple):
    name: str
    light: Light


# In the models, rock is STONE or SLATE, snow is WHITE, and cloud is SILVER.
EVENING = TimeOfDay(
    "evening",
    Light(
        (p.DUSK, p.PLUM, p.VIOLET, p.ROSE, p.PEACH), p.ROSE, 30, 150, sun=(-0.8, 0.52, 0.28),
        tones=(
            (p.STONE, (p.DUSK, p.SLATE, p.ROSE, p.PEACH)),
            (p.SLATE, (p.NIGHT, p.DUSK, p.SLATE, p.ROSE)),
            (p.WHITE, (p.MIST, p.SILVER, p.WHITE, p.PINK)),
            (p.DUSK, (p.NIGHT, p.NIGHT, p.DUSK, p.SLATE)),
            (p.MIST, (p.SLATE, p.STONE, p.MIST, p.SILVER)),
            (p.SILVER, (p.VIOLET, p.ROSE, p.PEACH, p.SAND)),
        ),
    ),
)  # fmt: skip
DAWN = TimeOfDay(
    "dawn",
    Light(
        (p.BLUE, p.SKY, p.ICE, p.PINK, p.PEACH), p.PEACH, 30, 150, sun=(-0.78, 0.55, 0.3),
        tones=(
            (p.STONE, (p.SLATE, p.STONE, p.ROSE, p.PEACH)),
            (p.SLATE, (p.DUSK, p.SLATE, p.STONE, p.ROSE)),
            (p.DUSK, (p.DUSK, p.SLATE, p.STONE, p.MIST)),
            (p.WHITE, (p.MIST, p.SILVER, p.WHITE, p.WHITE)),
            (p.SILVER, (p.MIST, p.PINK, p.SAND, p.WHITE)),
        ),
    ),
)  # fmt: skip
DAY = TimeOfDay(
    "day",
    Light(
        (p.BLUE, p.SKY, p.SKY, p.ICE), p.ICE, 30, 150, sun=(-0.7, 0.62, 0.35),
        tones=(
            (p.STONE, (p.SLATE, p.STONE, p.MIST, p.SAND)),
            (p.SLATE, (p.DUSK, p.SLATE, p.STONE, p.MIST)),
            (p.DUSK, (p.DUSK, p.SLATE, p.STONE, p.MIST)),
            (p.WHITE, (p.MIST, p.SILVER, p.WHITE, p.WHITE)),
            (p.SILVER, (p.SKY, p.SKY, p.ICE, p.WHITE)),
        ),
    ),
)  # fmt: skip
# Each cloud's initial x, y and speed.
_CLOUDS = ((410, 84, 2.2), (140, 112, 3), (720, 104, 1.6))


def get_time_of_day(repair_fraction: float) -> TimeOfDay:
    return EVENING if repair_fraction < 0.45 else DAWN if repair_fraction < 0.95 else DAY


def draw_sky(canvas: Canvas, time_of_day: TimeOfDay, time: float) -> None:
    """Down to the sea of cloud, whose horizon is 168 pixels from the top."""
    canvas.draw_layer(SpriteSheet(f"home/{time_of_day.name}"))
    for index, (x, y, speed) in enumerate(_CLOUDS):
        canvas.draw_sprite(
            SpriteSheet(f"home/{time_of_day.name}-clouds", 1, 3),
            (x + time * speed) % (WIDTH + 180) - 90,
            y,
            row=index,
        )
    draw_cloud_bank(canvas, time_of_day, 0, 264, time * 2)


def draw_cloud_bank(canvas: Canvas, time_of_day: TimeOfDay, row: int, top: float, scroll: float) -> None:
    """A drifting bank of cloud, 96 pixels deep. Row 1 is the nearer."""
    if top < HEIGHT:
        for x in (-WIDTH / 2, WIDTH / 2):
            canvas.draw_sprite(
                SpriteSheet(f"home/{time_of_day.name}-banks", 1, 2),
                x + round(scroll) % WIDTH,
                top + 48,
                row=row,
            )


def draw_evening(canvas: Canvas, time: float) -> None:
    """The sea of cloud alone, for screens that come before there is a mountain to show."""
    draw_sky(canvas, EVENING, time)
    draw_cloud_bank(canvas, EVENING, 1, 296, time * 5)
