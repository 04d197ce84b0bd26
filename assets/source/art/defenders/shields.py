"""The two shields, unrolled as `shield_art.bend` reads them, and their crests."""

from collections.abc import Iterator
from math import cos, radians

import numpy as np

from orbkeeper.modes.defenders.view.shield_art import BANDS, CAP_COLUMNS, FACE_ROWS
from source.art.defenders.paint import KEY, parse_pixel_art, stamp_picture
from source.art.pixels import Picture, build_sheet, create_blank_picture

# Each letter is a material: Metal, Iron, Wood, Grained wood, Joint, Paint, Rivet, Hollow.
WALL = """
    MMMMMIIIIIIIIIIIIIIIIIIIIMMMMM
    MMMMMIIRIIIIRIIIIRIIIIRIIMMMMM
    MRRMHJWWWWJGGGGJWWWWJGGGGHMRRM
    MMMMHJWWWWJGGGGJWWWWJGGGGHMMMM
    MMMMHJWWWWJGGGGJWWWWJGGGGHMMMM
    MMMMHPPPPPPPPPPPPPPPPPPPPHMMMM
    MMMMHPPPPPPPPPPPPPPPPPPPPHMMMM
    MMMMHPPPPPPPPPPPPPPPPPPPPHMMMM
    MMMMHJWWWWJGGGGJWWWWJGGGGHMMMM
    MRRMHJWWWWJGGGGJWWWWJGGGGHMRRM
    MMMMHJWWWWJGGGGJWWWWJGGGGHMMMM
    MMMMMIIIIIIIIIIIIIIIIIIIIMMMMM
"""
SIDE = """
    11111sssssssssssssssssssss1111
    22222buuuubuuuubuuuubuuuu22222
    22222bbbbbbbbbbbbbbbbbbbb22222
"""
LIGHT_BEARING = 315

SUN = """
    ll......ll......gg
    llllllllllgggggggf
    lgxxxxxxxxxxxxxxgo
    lgxfffrrlgrrrrrxgo
    lgxfgrrrlgrrrgrxgo
    lgxfrgrrrrrrgrrxgo
    lgxrrrrlllgrrrrxgo
    lgxrrrlwwllgrrrxgo
    lgxllrlwlllgrggxgo
    lgxggrllllggrggxgo
    lgxrrrgllggfrrrxgo
    .ggrrrrgggfrrrxgo.
    .lgxrgrrrrrrgrxgo.
    .ggxgrrrggrrxggfo.
    ..ggxrrrggrxxgfo..
    ...ggxrrrrxxgfo...
    ....ggfxxxxgfo....
    .....fggxxgfo.....
    .......fgfo.......
    ........fo........
"""
MOON = """
    ww......ww......CC
    wwwwwwwwwwCCCCCCCS
    wCNNNNNNNNNNNNNNSt
    wCNSSSBBBBBBBBBNSt
    wCNSBBBwwwCBBBBNSt
    wCNSBwwwCNNNBBBNSt
    wCNBBwwCNBBBwBBNSt
    wCNBwwwNBBBwlwBNSt
    wCNBwwwNBBBBwBBNSt
    wCNBwwwCBBBBBBBNSt
    wCNBCwwwBBBBBCBNSt
    .CCBBwwwwCBCwCNSt.
    .wCNBNCwwwwwCNNSt.
    .CCNBBNCCCCNNNSSt.
    ..CCNBBNNNNNNSSt..
    ...CCNBBBBNNSSt...
    ....CCSNNNNSSt....
    .....SCSNNSSt.....
    .......SSSt.......
    ........St........
"""


def draw_band(bearing: float, metal: str, paint: str) -> Picture:
    """The wall at one bearing. Edges that face the upper left go up their ramp, and the others go down."""
    ramps = {
        "M": metal,
        "I": "tmmvw",
        "W": "oaaee",
        "G": "ooaaa",
        "J": "uuuuu",
        "P": paint,
        "R": "vwwww",
        "H": metal[0] * 5,
    }
    outward = cos(radians(bearing - LIGHT_BEARING))
    clockwise = cos(radians(bearing + 90 - LIGHT_BEARING))
    rows = WALL.split()
    face = create_blank_picture(len(rows[0]), FACE_ROWS)
    for y, row in enumerate(rows):
        for x, material in enumerate(row):
            lean = outward * {0: 1.7, 1: -0.4, FACE_ROWS - 1: -1.3}.get(y, 0)
            if material == "M":
                lean += clockwise * {0: -1.6, len(row) - 1: 1.6}.get(x, 0)
            elif material in "WG":
                lean = clockwise * 1.1 * ((row[x + 1] in "JH") - (row[x - 1] == "J")) - 0.2
            elif material == "P":
                lean = outward * 0.9 * (6 - y)
            face[y, x] = (*KEY[ramps[material][min(4, max(0, round(2 + lean)))]], 255)
    # Rounded corners make each cap read as a fitting rather than a cut.
    face[[0, 0, -1, -1], [0, -1, 0, -1]] = 0
    side = parse_pixel_art(SIDE, metal[1] + metal[0])
    side[0, -CAP_COLUMNS] = side[0, -1]
    return np.concatenate([face, side])


def draw_strip(metal: str, paint: str) -> Picture:
    return build_sheet([[draw_band(index * 360 / BANDS, metal, paint)] for index in range(BANDS)])


def draw_crest(text: str) -> Picture:
    frame = create_blank_picture(20, 22)
    stamp_picture(frame, parse_pixel_art(text), 1, 1)
    return frame


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    yield "defenders/shield-sun", draw_strip("uoglw", "xxrff")
    yield "defenders/shield-moon", draw_strip("NBSCw", "NNBSS")
    yield "defenders/crest", build_sheet([[draw_crest(SUN), draw_crest(MOON)]])
