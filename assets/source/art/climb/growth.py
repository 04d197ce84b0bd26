"""What grows on the cliffs, or was left there."""

from random import Random

import numpy as np

from source.art.defenders.paint import (
    KEY,
    create_polygon_mask,
    create_stroke_mask,
    fill_by_key,
    parse_pixel_art,
    parse_ramp,
    stamp_picture,
)
from source.art.mine.forms import draw_ball, sample_curve
from source.art.pixels import Picture, add_outline, create_blank_picture, paste_picture
from source.art.scenery.nature import draw_pine

# 1 is the shadow, 2 the rock and 3 its lit edge.
HOLDS = (".333.\n32222\n.1111", "1111.\n.3333", ".33\n321\n.11", "3333..\n122233\n.11111", ".111\n1112\n.33.")
TUFTS = ("..2....\n2.2..2.\n.21.2..\n.1121.2\n..1111.", ".2..2\n.2.2.\n2121.\n.111.", "2...2\n.2.1.\n.111.")
FLOWER = ".1.\n1g1\n.1.\n.F.\nLF.\n.FL"
RUNES = (
    "1.1.1\n1.1.1\n.111.\n..1..\n.1.1.",
    "..1..\n.1.1.\n1...1\n.1.1.\n..1..",
    "1.1.1\n.111.\n..1..\n..1..\n..1..",
    ".111.\n1...1\n1.1.1\n1.11.\n.1...",
    "11111\n.1.1.\n..1..\n.1.1.\n11111",
)
CAIRN = """
    ....vvmt.....
    ...vmmtts....
    ..vvmsvvmt...
    .vmmtsmmtts..
    .mttsdttssd..
    vvmmsvvmmsvmt
    mmttsmmttsmts
"""


def draw_crystals(height: int, tones: str, random: Random) -> Picture:
    """A cluster, toned from shadow to glint."""
    picture = create_blank_picture(height + 6, height + 2)
    for lean, fraction in ((-0.5, 0.62), (0.55, 0.7), (random.uniform(-0.12, 0.12), 1.0)):
        tall, half = height * fraction, max(height * fraction * 0.16, 1.4)
        foot = picture.shape[1] / 2 + lean * height * 0.22
        corners = [(-half * 0.7, 0), (-half, 0.75), (0, 1), (half, 0.75), (half * 0.7, 0), (0, 0)]
        left, shoulder, tip, *right, base = [
            (foot + x + lean * up * tall, height + 1 - up * tall) for x, up in corners
        ]
        part = create_blank_picture(*picture.shape[1::-1])
        fill_by_key(part, create_polygon_mask(part, [tip, *right, base]), tones[0])
        fill_by_key(part, create_polygon_mask(part, [left, shoulder, tip, base]), tones[1])
        fill_by_key(part, create_stroke_mask(part, [shoulder, tip]), tones[2])
        paste_picture(picture, add_outline(part, KEY["n"]), 0, 0)
    return picture


def draw_vine(random: Random, tones: str) -> Picture:
    length = random.randint(14, 30)
    picture = create_blank_picture(11, length)
    for y in range(length):
        x = 5 + round(np.sin(y / 4 + length) * 1.4)
        paste_picture(picture, parse_pixel_art("1", tones), x, y)
        if y % 3 == 0:
            paste_picture(
                picture, parse_pixel_art("22\n21" if y % 2 else "22\n12", tones), x - 2 + 3 * (y % 2), y
            )
    return picture


def draw_bush(width: int, tones: str) -> Picture:
    picture = create_blank_picture(width + 4, width * 2 // 3 + 2)
    foot = picture.shape[0]
    for x, y, size in ((0.5, 0.36, 0.27), (0.24, 0.17, 0.23), (0.76, 0.17, 0.23), (0.5, 0.08, 0.22)):
        draw_ball(
            picture, (2 + x * width, foot - y * width), size * width, size * width * 0.9, tones, line=False
        )
    return add_outline(picture, KEY["n"])


def draw_bunting() -> Picture:
    """A string of flags that sags away from a perch."""
    picture = create_blank_picture(44, 52)
    cord = sample_curve((2, 0), (10, 40), (42, 44), 8)
    fill_by_key(picture, create_stroke_mask(picture, cord), "n")
    for index, (x, y) in enumerate(cord[1:-1]):
        paste_picture(
            picture,
            parse_pixel_art("1112\n1112\n1122\n.12.", ("rx", "BN", "LF")[index % 3]),
            round(x) - 2,
            round(y),
        )
    return picture


def draw_runes(random: Random) -> Picture:
    return np.concatenate(
        [np.pad(parse_pixel_art(rune, "V"), ((0, 2), (0, 0), (0, 0))) for rune in random.sample(RUNES, 3)]
    )


def apply_shade(scene: str, random: Random) -> Picture:
    """Something dull enough for the lane."""
    match scene:
        case "meadow":
            return random.choice(
                [
                    draw_vine(random, "FL"),
                    draw_bush(13, "PPFL"),
                    parse_pixel_art(FLOWER, random.choice("qOt")),
                    parse_pixel_art(random.choice(TUFTS), "FL"),
                ]
            )
        case "windy":
            return parse_pixel_art(random.choice(TUFTS), "dt")
        case "night":
            return draw_crystals(random.randint(6, 11), "UVV", random)
    return draw_crystals(random.randint(6, 11), "PNB", random)


def apply_sunlight(scene: str, random: Random) -> Picture:
    match scene, random.randrange(4):
        case "meadow", 0 | 1:
            return parse_pixel_art(FLOWER, random.choice("wKKSr"))
        case "meadow", 2:
            return draw_bush(random.randint(10, 16), "PFLI")
        case "meadow", _:
            return parse_pixel_art(random.choice(TUFTS), "LI")
        case "night", 0:
            return draw_crystals(random.randint(7, 12), "VOK", random)
        case "aurora", 0:
            return draw_crystals(random.randint(7, 12), "BSC", random)
    return parse_pixel_art(random.choice(TUFTS), {"windy": "uo", "night": "UV", "aurora": "FL"}[scene])


def draw_landmark(scene: str, random: Random) -> Picture:
    if scene == "night":
        return draw_crystals(random.randint(22, 30), "VOK", random)
    light, body, shadow = parse_ramp({"meadow": "LFP", "windy": "wFP", "aurora": "CNn"}[scene])
    tree = draw_pine(random.randint(32, 46), (light, body, shadow))
    picture = create_blank_picture(tree.shape[1] + 2, tree.shape[0] + 1)
    stamp_picture(picture, tree, 1, 1, KEY["n"])
    return picture
