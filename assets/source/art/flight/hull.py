"""The mended skyship's deck and side, bow to the east. Spells cross its middle, so that lies in shade."""

import numpy as np

from source.art.defenders.court import CENTRE, RUNES
from source.art.defenders.paint import (
    HEIGHT,
    WIDTH,
    create_coordinate_grids,
    darken,
    dilate_mask,
    fill_by_key,
    generate_noise,
    generate_white_noise,
    get_opaque_mask,
    parse_pixel_art,
    recolor,
    rotate_coordinates,
    shade_by_keys,
    shift_mask,
    stamp_picture,
)
from source.art.defenders.wreck import PORTHOLE, WINDOW
from source.art.pixels import Field, Picture, create_blank_picture, paste_picture

STERN, BOW = 92, 574
# Where the raised deck at the stern ends, and how high it stands.
POOP, RISE = 150, 16


def compute_half_beam(x: Field) -> Field:
    """Half the deck's width."""
    fore = 1 - np.clip((x - 340) / (BOW - 340), 0, 1) ** 2.5
    aft = 1 - 0.42 * np.clip((300 - x) / (300 - STERN), 0, 1) ** 2.2
    return np.where((x > STERN) & (x < BOW), 90 * fore * aft, -1.0)


def get_rail_position(x: float, side: int) -> tuple[float, float]:
    """A point of the far rail, at side -1, or of the near one."""
    return x, CENTRE[1] + side * float(compute_half_beam(np.array(float(x)))) - RISE * (x < POOP)


def _draw_side(ship: Picture) -> None:
    x, y = create_coordinate_grids(WIDTH, HEIGHT, 0, CENTRE[1])
    below = y - compute_half_beam(x)
    depth = np.interp(x, [STERN, 130, 200, 420, 520, BOW], [26, 38, 42, 42, 38, 20])
    side = (compute_half_beam(x) > 0) & (below > 0) & (below < depth)
    down = below / depth * 42
    plank = np.floor(down / 5)
    run = x / 46 + plank * 0.37
    shade_by_keys(ship, side, 0.95 - down / 46 + (generate_white_noise(run, plank, 2) - 0.5) * 0.3, "buo")
    darken(ship, side & ((down % 5 > 3.9) | (run % 1 < 0.022)))
    fill_by_key(ship, side & (below > 5) & (below < 14), "N")
    fill_by_key(ship, side & (below > 6) & (below < 8), "B")
    fill_by_key(ship, side & ((np.abs(below - 4.5) < 0.6) | (np.abs(below - 14.5) < 0.6)), "a")
    fill_by_key(ship, side & (below > depth - 2), "b")
    # The breach of the wreck, under new planks.
    patch = side & (np.abs(x - 488 + plank % 2 * 4) < 15) & (plank >= 3) & (plank < 7)
    shade_by_keys(ship, patch, 0.9 - (down % 5 > 3.9) * 0.8, "uoa")
    fill_by_key(
        ship, patch & (np.abs(np.abs(x - 488 + plank % 2 * 4) - 12.5) < 0.5) & (down % 5 // 1 == 1), "v"
    )
    for across in range(168, 540, 38):
        paste_picture(ship, parse_pixel_art(PORTHOLE), across - 2, round(get_rail_position(across, 1)[1]) + 8)


def _draw_planks(picture: Picture, inside: Field, lift: int, letters: str) -> None:
    """A deck within its rail. `inside` is how far each pixel is from the edge."""
    x, y = create_coordinate_grids(WIDTH, HEIGHT, 0, CENTRE[1] - lift)
    deck = inside > 0
    # The planks bend a little with the hull.
    across = y * (0.72 + 0.28 * 90 / np.maximum(compute_half_beam(x), 36)) / 8
    plank = np.floor(across)
    run = x / 74 + generate_white_noise(plank, 0, 1) * 3
    luck, grain = generate_white_noise(run, plank, 3), generate_noise(x / 16 + plank * 9, y / 1.2, 4)
    shade_by_keys(picture, deck, 0.5 + (luck - 0.5) * 0.35 + (grain - 0.5) * 0.72, letters)
    seam = (plank != np.roll(plank, -1, 0)) | (np.floor(run) != np.roll(np.floor(run), -1, 1))
    fill_by_key(
        picture, deck & shift_mask(seam, 0, 1) & (generate_noise(x / 13, plank, 6) > 0.56), letters[2]
    )
    fill_by_key(picture, deck & seam, letters[0])
    nails = (np.abs(run % 1 - 0.045) < 0.007) & (np.abs(np.abs(across % 1 - 0.45) - 0.2) < 0.07)
    fill_by_key(picture, deck & nails, letters[0])
    # The far bulwark shows its inner face.
    wall = deck & (y < 0) & (inside < 13)
    darken(picture, deck & (y < 0) & (inside < 17))
    fill_by_key(picture, wall, "u")
    fill_by_key(picture, wall & ((inside < 6) | (inside > 12)), "b")
    fill_by_key(picture, wall & (x % 16 < 3), "o")
    fill_by_key(picture, deck & (y > 0) & (inside < 5.5), "b")
    fill_by_key(picture, deck & (inside < 4.2), "a")
    fill_by_key(
        picture, deck & (inside < 4.2) & ((inside > 3.1) == (y < 0)) & ((inside > 3.1) | (inside < 1.1)), "o"
    )
    fill_by_key(picture, deck & (inside < 4.2) & ~shift_mask(deck & (inside < 4.2), 0, 1), "e")


def _draw_poop(ship: Picture) -> None:
    x, y = create_coordinate_grids(WIDTH, HEIGHT, 0, CENTRE[1] - RISE)
    aft = (x > STERN) & (x < POOP)
    below = y - compute_half_beam(x)
    darken(ship, (x < POOP + 9) & (x > POOP) & (np.abs(y - RISE + 3) < compute_half_beam(x) - 4))
    castle = create_blank_picture(WIDTH, HEIGHT)
    wall = aft & (below > 0) & (below < RISE + 3)
    shade_by_keys(castle, wall, 0.8 - (below % 5 > 4) * 0.5 - (x > POOP - 3) * 0.4, "buo")
    _draw_planks(castle, np.where(aft, compute_half_beam(x) - np.abs(y), -1), RISE, "uoa")
    for edge in (STERN + 2, POOP - 2):
        rail = (
            (np.abs(x - edge) < 2)
            & (np.abs(y) < compute_half_beam(x) - 1)
            & ((edge < 100) | (np.abs(y - 8) > 14))
        )
        darken(castle, shift_mask(rail, 2, 1))
        shade_by_keys(castle, rail, 0.5 - (x - edge) / 3, "oae")
    for across in range(STERN + 6, POOP - 8, 11):
        paste_picture(castle, parse_pixel_art(WINDOW), across, round(get_rail_position(across + 2, 1)[1]) + 7)
    stamp_picture(ship, castle, 0, 0)


def _draw_compass(ship: Picture) -> None:
    """The court's rose and runes, painted again on the planks, so that bearings read as they do there."""
    x, y = create_coordinate_grids(WIDTH, HEIGHT, *CENTRE)
    far = np.hypot(x, y)
    for point in range(8):
        ahead, aside = rotate_coordinates(x, y, point * 45)
        tip = (75, 88, 118, 88)[point % 4]
        needle = np.abs(aside) < np.interp(ahead, [57, 64, tip], [2, 5, 0.3], 0, 0)
        fill_by_key(ship, dilate_mask(needle), "k")
        fill_by_key(ship, needle, "N")
        fill_by_key(ship, needle & ((aside > 0) == (point > 3)), "s")
    recolor(ship, far + generate_white_noise(x, y, 2) * 5 < 42, "nbu", "ndN")
    recolor(ship, far + generate_white_noise(x, y, 2) * 5 < 30, "ndN", "dNN")
    fill_by_key(ship, (far > 40) & (far < 57), "k")
    fill_by_key(ship, (far > 41) & (far < 55.5), "n")
    for edge in (41.5, 55):
        shade_by_keys(ship, np.abs(far - edge) < 0.7, 0.4 - (x + y) / 130, "uo")
    for index in range(24):
        turn = np.radians(index * 15)
        rune = parse_pixel_art(RUNES[index * 3 % len(RUNES)], "N" if index % 3 else "B")
        paste_picture(ship, rune, round(317.5 + 48 * np.sin(turn)), round(177.5 - 48 * np.cos(turn)))


def draw_hull() -> Picture:
    ship = create_blank_picture(WIDTH, HEIGHT)
    x, y = create_coordinate_grids(WIDTH, HEIGHT, 0, CENTRE[1])
    _draw_side(ship)
    slope = np.clip(np.abs(np.gradient(compute_half_beam(x), axis=1)), 0, 1)
    _draw_planks(ship, (compute_half_beam(x) - np.abs(y)) / np.hypot(1, slope), 0, "buo")
    _draw_poop(ship)
    return ship


def cast_shade(ship: Picture) -> None:
    """The balloon's shadow, over all that a spell can cross."""
    x, y = create_coordinate_grids(WIDTH, HEIGHT, *CENTRE)
    checks = (np.floor(x) + np.floor(y)) % 2
    shade = np.hypot(x / 166, y / 190) + checks * 0.035 < 1.02
    recolor(ship, shade & get_opaque_mask(ship), "buoaeBN", "nbuuoNN")
    _draw_compass(ship)
