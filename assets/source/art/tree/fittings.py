"""The frames, marks and lines that the tree is drawn with, and its button's emblem."""

from collections.abc import Iterator

import numpy as np

from source.art.pixels import Mask, Picture, build_sheet, create_blank_picture, fill_mask, paste_picture
from source.art.shop.kit import KEY, apply_lighting, stack_pictures, to_picture

# Each branch's tones, from light to dark.
RAMPS = ("PFRV", "lefp", "IYBN", "Kovm")
TRIM = (42, 42)

LOCK = ".SSM.\nS...O\nS...O\nSSSMO\nSMkMO\nMMkOO\nMOOOO"
PLUS = "..WL..\n..LG..\nWLLGLL\nLGGGGF\n..LG..\n..GF.."
TICK = ".....WW\n....WWS\nWW.WWS.\nSWWWS..\n.SWS..."
STAR = "....W....\n...WLG...\nWWWLLGGGG\n.LLLLGGF.\n..LLGGF..\n..LGFGF..\n.LGF.FGF."
EMBLEM = """
    .....KWo.....
    .....Kov.....
    .KWo.ovm.KWo.
    .Kov..s..Kov.
    .ovm..t..ovm.
    ..s...t...s..
    ..stttsttww..
    ......t......
    .....stw.....
    ....sttww....
"""


def create_plaque_mask(side: int, cut: int, size: int = 30) -> Mask:
    """A square with its corners cut off."""
    ys, xs = abs(np.indices((size, size)) + 0.5 - size / 2)
    mask: Mask = (np.maximum(xs, ys) < side / 2) & (xs + ys < side - cut)
    return mask


def draw_frame(state: int, ramp: str) -> Picture:
    """Corners are cut deeper the farther a node is from being owned."""
    cut = (6, 4, 4, 1)[state]
    rim = ("MOa", ramp[1:], "LGF", ramp[:3])[state]
    picture = create_blank_picture(30, 30)
    fill_mask(picture, create_plaque_mask(30, cut + 1), KEY["k"])
    paste_picture(picture, apply_lighting(create_plaque_mask(28, cut), rim), 0, 0)
    face = create_plaque_mask(24, max(cut - 1, 0))
    fill_mask(picture, face, KEY[("n", "d", "a", ramp[3])[state]])
    ys, xs = np.mgrid[: face.shape[0], : face.shape[1]]
    # The middle stays dull, so that an icon of the branch's own colour still reads.
    reach = np.hypot(xs - 14.5, ys - 14.5) + (xs + ys) % 2 * 1.5
    fill_mask(picture, reach < 10.5, KEY[("d", "a", "O", ramp[3])[state]])
    if state == 3:
        fill_mask(picture, face & (reach > 12.5), KEY[ramp[2]])
    fill_mask(picture, face & ~(np.roll(face, 1, 0) & np.roll(face, 1, 1)), KEY["k" if state < 3 else "n"])
    return picture


def draw_trims() -> list[Picture]:
    ys, xs = abs(np.indices(TRIM) + 0.5 - 21)
    far = np.maximum(xs, ys)
    ring = create_plaque_mask(34, 2, 42) & ~create_plaque_mask(28, 1, 42) | (far > 15) & (
        np.minimum(xs, ys) + far < 20.5
    )
    halo = create_blank_picture(*TRIM)
    fill_mask(halo, create_plaque_mask(34, 3, 42), KEY["W"])
    brackets = (far > 17) & (far < 19) & (np.minimum(xs, ys) > 11)
    return [
        stack_pictures((LOCK, 30, 28), size=TRIM),
        create_blank_picture(*TRIM),
        stack_pictures((PLUS, 31, 5), size=TRIM),
        stack_pictures((TICK, 29, 30), size=TRIM),
        stack_pictures((apply_lighting(ring, "WLG"), 0, 0), (STAR, 29, 30), size=TRIM),
        halo,
        stack_pictures((apply_lighting(brackets, "WWS"), 0, 0), size=TRIM),
    ]


def draw_strip(rows: list[str]) -> Picture:
    clear = ["." * 8] * ((8 - len(rows)) // 2)
    return np.tile(to_picture("\n".join(clear + [row * (8 // len(row)) for row in rows] + clear)), (1, 65, 1))


def draw_lines() -> Iterator[Picture]:
    """Dotted, dashed, beaded and solid."""
    for light, body, dark, _ in map(tuple, RAMPS):
        yield draw_strip(["MMkk", "OOkk"])
        yield draw_strip(["k", body * 5 + "kkk", dark * 5 + "kkk", "k"])
        yield draw_strip(["k", "WWLLFFFF", "LLGGRRRR", "k"])
        yield draw_strip([".", "k", light, body, dark, "k"])
    yield draw_strip(["I", "W", "W", "W", "W", "W", "W", "I"])


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    yield "tree/ui/frames", build_sheet([[draw_frame(state, ramp) for state in range(4)] for ramp in RAMPS])
    yield "tree/ui/trims", build_sheet([draw_trims()])
    yield "tree/ui/lines", build_sheet([[line] for line in draw_lines()])
    plain, ready = [(EMBLEM, 2, 4)], [(EMBLEM, 1, 6), (PLUS, 11, 1)]
    yield "tree/ui/emblem", build_sheet([[stack_pictures(*parts, size=(18, 18)) for parts in (plain, ready)]])
