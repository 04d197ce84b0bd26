"""The crew's work cycles, and the portraits cut from them."""

from collections.abc import Iterator

from source.art.defenders.paint import KEY
from source.art.mine.diggers import creeper, drill, mole, villager
from source.art.mine.monsters import dragon, warden, wither
from source.art.pixels import Picture, add_outline, build_sheet, create_blank_picture, paste_picture

FRAMES = 8
# Each look's painter, and the step, left and top of its portrait.
LOOKS = (
    (villager, 1, 3, 4),
    (creeper, 3, 4, 4),
    (warden, 0, 5, 3),
    (wither, 0, 5, 2),
    (dragon, 1, 33, 6),
    (mole, 0, 3, 1),
    (drill, 0, 19, 12),
)


def draw_portrait(frame: Picture, left: int, top: int) -> Picture:
    cut = frame[top : top + 22, left : left + 22].copy()
    # The old line is taken off, or it would be doubled by the one that closes the cut edges.
    line = (cut[..., :3] == KEY["k"]).all(axis=2)
    bare = cut.copy()
    bare[line] = 0
    result = create_blank_picture(24, 24)
    paste_picture(result, bare, 1, 1)
    result = add_outline(result)
    paste_picture(result, cut, 1, 1)
    return result


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    for paint, *_ in LOOKS:
        yield f"mine/crew-{paint.__name__}", build_sheet([[paint(step) for step in range(FRAMES)]])
    yield (
        "mine/crew",
        build_sheet([[draw_portrait(paint(step), left, top) for paint, step, left, top in LOOKS]]),
    )
