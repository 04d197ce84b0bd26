"""Cut stones, each with a glint that crosses it in six frames."""

from collections.abc import Iterator

import numpy as np

from source.art.pixels import Picture, build_sheet
from source.art.shop.kit import (
    centre_picture,
    draw_faceted_star,
    overlay_pictures,
    recolor_picture,
    stack_pictures,
    to_picture,
)

BRILLIANT = """
    ......WWWWWWWWWWWWWI......
    .....WIWWWWWWWWWIIIYI.....
    ....WIIIWWWWWWIIIIYYYI....
    ...WWIIWSIIIIIIIYWIYYIB...
    ..WWWIWWSSIIWWIYYWWIYIYB..
    .WWKWWWWSSIWWWWYYWWIIYYBB.
    WWKKIWWWISWWLWWWYWIIIYoYBB
    WWWWWWWWWWWWWWWWWIIIIIIIYY
    .YIIIIBYYYYIWWWIBBBYIYBBN.
    ..YIIIWBYYYIWWWIBBYIIBBN..
    ...YIIWWYYYIWWWIBBYIYBN...
    ....YIKWBYYIWWWIBYIIBN....
    .....YIWWYYIWWIIBYLYN.....
    ......YIWBYIWWIBYIYN......
    .......YWWYIWWIBYIB.......
    ........YWYIWWIBIB........
    .........IWYWIBIY.........
    ..........IYWIBY..........
    ...........IWIY...........
    ............WY............
"""

EMERALD = """
    ...WWWWWWll...
    ..Wllllllllf..
    .Wlllllllleff.
    Wllleeeeeefffp
    WlleWWWlllpffp
    WlleWllllepffp
    lllelllleepffp
    lllellleeepffp
    lllelleeelpffp
    lllelleellpffp
    lleeleellepffp
    leeeeelleepefp
    leeeelleeepefp
    leeeeeeeeepefp
    leefppppppeefp
    .effffffeeeep.
    ..effffffffp..
    ...pppppppp...
"""

RUBY = """
    ...PPPF....PFFR...
    ..PWWPFF..PPFRRR..
    .PWWPFFFRPPFFRRRV.
    PPWPKKKRRFKRRRRRVV
    PPPKWKRRRRRRRRVVVV
    FFFKKRRRRRRRRRVRVV
    FFFKRRRRRRRFRRVRRV
    RFFFRRRRRRFRRVVRVV
    .RRRFRRRRFRRVVVVV.
    ..RRRFRRRRRVRRVb..
    ...RRVFRRRVRRRb...
    ....RVRFRVVVRb....
    .....VRRFVVVb.....
    ......RRRVVb......
    .......RRVb.......
    ........Rb........
"""

AMETHYST = """
    .........W..........
    ........WKo.........
    .......WKKov........
    ......WKKKovv.......
    ......KWWWvvm.......
    ......KKoovvm....Ko.
    ......KKoovvm...KKov
    WKK...KKoovvm..KKovv
    KWKo..KKoovvm.KWWvvm
    KKWov.KoooovmkKoovm.
    oKoovvkoooovkKoovvm.
    .KKoovkKooovkKoovm..
    .oKoovvkoovkKoovvm..
    ..oKoovkoovkooovm...
    ..ooovvvkvvkoovmm...
    ...oovvmkvmkovvm....
    ...MMSMOOMMOOOaOa...
    ..MOOOOaOOOaaaaadd..
    ...aaaaddaaddddd....
"""

SMALL_TWINKLE = ".W.\nWWW\n.W."
TWINKLE = "..W..\n..W..\nWWWWW\n..W..\n..W.."


def draw_glint_frames(stone: Picture | str, side: int, ramp: str, spark: tuple[int, int]) -> list[Picture]:
    """At rest, three frames of a crossing band, then a twinkle. `ramp` lists tones from dark to light."""
    plain = to_picture(stone)
    bright = recolor_picture(plain, ramp[:-1], ramp[2:] + ramp[-1])
    ys, xs = np.indices(plain.shape[:2])
    across = (xs + ys * 0.7) / (xs.max() + ys.max() * 0.7)
    bands = [np.where((abs(across - at) < 0.075)[..., None], bright, plain) for at in (0.28, 0.48, 0.68)]
    rest, *crossed = (centre_picture(layer, (side, side)) for layer in (plain, *bands))
    x, y = spark
    twinkles = (TWINKLE, x - 2, y - 2), (SMALL_TWINKLE, x - 1, y - 1)
    # The outline goes round the twinkle too, or on white it would look like a chip in the stone.
    return [
        rest,
        *crossed,
        *(
            overlay_pictures(stack_pictures(layer, size=(side, side)), (rest, 0, 0), layer)
            for layer in twinkles
        ),
    ]


def draw_star_stone() -> Picture:
    return draw_faceted_star((20, 19), 10, 10.6, 11.2, 5.4)


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    yield "shop/cut-diamond", build_sheet([draw_glint_frames(BRILLIANT, 28, "NBYIW", (22, 6))])
    rows = [
        draw_glint_frames(EMERALD, 22, "pfelIW", (16, 5)),
        draw_glint_frames(RUBY, 22, "bVRFPW", (17, 5)),
        draw_glint_frames(draw_star_stone(), 22, "FGLW", (17, 8)),
        draw_glint_frames(AMETHYST, 22, "mvoKW", (13, 4)),
    ]
    yield "shop/gems", build_sheet(rows)
