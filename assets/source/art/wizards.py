"""The four wizards, posed from the parts in their wardrobe, with their smoke and shadow."""

from collections.abc import Iterator
from math import cos, sin, tau

import numpy as np

from orbkeeper.graphics.palette import DUSK, INK
from source.art.defenders.paint import (
    create_centred_canvas,
    create_coordinate_grids,
    create_stroke_mask,
    draw_pixel,
    fill_by_key,
    parse_pixel_art,
    shade_by_keys,
    shift_mask,
    stamp_picture,
)
from source.art.defenders.wardrobe import ARCHMAGE, FIRE, LIGHTNING, MANA, Wizard
from source.art.pixels import Picture, add_outline, build_sheet, create_blank_picture, paste_picture

WIDTH, HEIGHT = 32, 40
FLOOR = 39
MIDDLE = 14

# Laid over a head from column 6, row 3.
FACES = {
    "calm": ".",
    "blink": """
        ........
        .pp..pp.
        .kk..kk.
    """,
    "shout": """
        .k....k.
        .wk..kk.
        ........
        ........
        ........
        ...kkk..
        ...krk..
    """,
    "startled": """
        www.www.
        wkwpwkw.
        www.www.
        ........
        ........
        ...kk...
        ...kk...
        ...rx...
    """,
    "behind": """
        ........
        .kw..kw.
        .kw..kw.
        ........
        ........
        ...kk...
    """,
}
HAND = """
    pp
    pq
"""
BROOM = """
    e.ea..........................
    .eeeaa........................
    aeaeeear.....................a
    .aeeaaaraaaaaaaaaaaaaaaaaaaaao
    eaaaaoox......................
    .aoaoo........................
    a.oo..........................
"""
RIDING = (
    """
    ..........33222221..
    43.....3332222222211
    .433333222222222221.
    ..42222222122222221.
    .442211112222222211.
    ....4411122222222221
    .......4444112222221
    ............44444441
    .............uub....
    ............uuuub...
    """,
    """
    ..........33222221..
    ...333..332222222211
    .43222332222222221..
    442212222122222221..
    ..4..41112222222211.
    ......41122222222221
    .......4444112222221
    ............44444441
    ............uub.....
    ...........uuub.....
    """,
)


def shear_picture(part: Picture, by: float) -> Picture:
    """Return `part` sheared so that its top row moves `by` pixels right, with three columns of padding on
    each side.
    """
    result = create_blank_picture(part.shape[1] + 6, part.shape[0])
    for y in range(len(part)):
        paste_picture(result, part[y : y + 1], 3 + round(by * (1 - y / (len(part) - 1)) ** 2), y)
    return result


def draw_head(frame: Picture, wizard: Wizard, face: str, x: int, y: int, lift: int, sway: int) -> None:
    head = parse_pixel_art(wizard.head)
    paste_picture(head, parse_pixel_art(FACES[face]), 6, 3)
    if face == "behind":
        # In flight, beards and hair stream back.
        flying = create_blank_picture(head.shape[1] + 12, len(head))
        for row in range(len(head)):
            trail = max(0, row - 9)
            paste_picture(flying, head[row : row + 1], 12 - trail, row - trail // (2 + lift))
        stamp_picture(frame, flying, x - 21, y)
    else:
        stamp_picture(frame, head, x - 9, y)
    hat = shear_picture(parse_pixel_art(wizard.hat), sway)
    stamp_picture(frame, hat, x - hat.shape[1] // 2, max(1, y + 2 - len(hat) - lift))


def draw_arm(frame: Picture, wizard: Wizard, shoulder: tuple[int, int], hand: tuple[int, int]) -> None:
    arm = create_blank_picture(WIDTH, HEIGHT)
    sleeve = create_stroke_mask(arm, [shoulder, hand], 3)
    shadow, base, light, trim = tuple(wizard.cloth)
    fill_by_key(arm, sleeve, base)
    fill_by_key(arm, sleeve & ~shift_mask(sleeve, 0, -1), shadow)
    fill_by_key(arm, sleeve & ~shift_mask(sleeve, 0, 1), light)
    fill_by_key(
        arm,
        sleeve & (np.hypot(*create_coordinate_grids(WIDTH, HEIGHT, hand[0] + 0.5, hand[1] + 0.5)) < 2.4),
        trim,
    )
    stamp_picture(frame, arm, 0, 0)


def draw_staff(frame: Picture, wizard: Wizard, x: int, y: int, foot: int, power: int) -> None:
    """A staff with its gem at x, y, shining with a `power` from 0 to 4."""
    staff = create_blank_picture(WIDTH, HEIGHT)
    shaft = create_stroke_mask(staff, [(x, y + 4), (foot, min(y + 25, FLOOR - 1))])
    fill_by_key(staff, shaft, "a")
    fill_by_key(staff, shaft & (create_coordinate_grids(WIDTH, HEIGHT)[1] > y + 16), "o")
    paste_picture(
        staff, parse_pixel_art(wizard.staff, wizard.magic[1:] if power else wizard.magic), x - 3, y - 3
    )
    stamp_picture(frame, staff, 0, 0)
    if power > 1:
        across, down = create_coordinate_grids(WIDTH, HEIGHT, x + 0.5, y + 0.5)
        star = (np.abs(across) ** 0.7 + np.abs(down) ** 0.7) ** (1 / 0.7) / (power + 1.6)
        shade_by_keys(frame, star < 1, 1.25 - star, wizard.magic)
    for mote in range(power):
        turn = tau * (mote / power + power * 0.19)
        draw_pixel(frame, min(x + 0.5 + 6 * cos(turn), WIDTH - 1), y + 0.5 + 6 * sin(turn), wizard.magic[3])


def draw_standing_pose(
    wizard: Wizard,
    face: str = "calm",
    *,
    bob: int = 0,
    lean: int = 0,
    sway: int = 0,
    raised: int = 0,
    thrust: int = 0,
    power: int = 0,
    lift: int = 0,
) -> Picture:
    frame = create_blank_picture(WIDTH, HEIGHT)
    robe = shear_picture(parse_pixel_art(wizard.robe), lean)
    # The hem stays on the ground while the shoulders sink.
    robe = np.delete(robe, range(4, 4 + bob), axis=0)
    collar = FLOOR - len(robe)
    gem = 15 - raised - 3 * (wizard is ARCHMAGE)
    hand = (25 + min(thrust, 0), collar + 3 - raised // 2 - bob)
    draw_arm(frame, wizard, (MIDDLE + 3 + lean, collar + 3), hand)
    if face == "startled" or power > 2:
        draw_arm(frame, wizard, (MIDDLE - 4, collar + 4), (3, collar))
        stamp_picture(frame, parse_pixel_art(HAND), 2, collar - 2)
    stamp_picture(frame, robe, MIDDLE - robe.shape[1] // 2, collar)
    draw_head(frame, wizard, face, MIDDLE + lean, collar - (8 if wizard is ARCHMAGE else 9), lift, sway)
    draw_staff(frame, wizard, 26 + min(thrust, 1), gem, 26 - max(thrust, 0), power)
    stamp_picture(frame, parse_pixel_art(HAND), hand[0], hand[1] - 1)
    return frame


def draw_fleeing_pose(wizard: Wizard, beat: int) -> Picture:
    frame = create_blank_picture(WIDTH, HEIGHT)
    y = 23 + (0, -1, -1, 0)[beat]
    broom = parse_pixel_art(BROOM)
    if beat % 2:
        broom[:, :4] = broom[::-1, :4]
    stamp_picture(frame, broom, 1, y + 6)
    # Doubling two rows sits the rider up, clear of the broom.
    robe = parse_pixel_art(RIDING[beat % 2], wizard.cloth)
    stamp_picture(frame, np.insert(robe, [3, 5], robe[[3, 5]], axis=0), 3, y)
    draw_arm(frame, wizard, (20, y + 3), (26, y + 7))
    draw_head(frame, wizard, "behind", 19, y - 9, beat % 2, -2 - beat % 2)
    stamp_picture(frame, parse_pixel_art(HAND), 26, y + 7)
    return frame


def draw_poses(wizard: Wizard) -> Picture:
    idle = [
        draw_standing_pose(wizard),
        draw_standing_pose(wizard, sway=-1),
        draw_standing_pose(wizard, bob=1, sway=-1),
        draw_standing_pose(wizard, "blink", bob=1),
    ]
    wind_up = [
        draw_standing_pose(wizard, raised=2 * n + 1, power=n + 1, lean=-(n // 2), sway=-n // 2)
        for n in range(4)
    ]
    cast = [
        draw_standing_pose(wizard, "shout", lean=2, sway=-3, raised=1, thrust=4, power=4, bob=1),
        draw_standing_pose(wizard, "shout", lean=2, sway=2, raised=-2, thrust=5, power=3, bob=2),
        draw_standing_pose(wizard, "shout", lean=1, sway=1, raised=-1, thrust=3, power=2, bob=1),
        draw_standing_pose(wizard, thrust=1, power=1),
    ]
    hit = [
        draw_standing_pose(wizard, "startled", lean=-1, lift=2, raised=2, bob=1),
        draw_standing_pose(wizard, "startled", lean=-1, lift=6, raised=4, sway=-2, bob=2),
        draw_standing_pose(wizard, "startled", lean=-1, lift=5, raised=3, sway=2, bob=2),
        draw_standing_pose(wizard, "startled", lift=1, raised=1, sway=1, bob=1),
    ]
    return build_sheet([idle, wind_up, cast, hit, [draw_fleeing_pose(wizard, beat) for beat in range(4)]])


def draw_puff(step: int) -> Picture:
    frame, x, y = create_centred_canvas(40)
    spread, size = ((3, 4.5), (8, 7), (10.5, 7.5), (12.5, 4.8), (14.5, 2.9), (16, 1.4))[step]
    balls = [(sin(n * tau / 7 + 0.3) * spread * 0.9, -cos(n * tau / 7 + 0.3) * spread, n) for n in range(7)]
    if step < 3:
        balls.append((0, 0, 2))
    else:
        # Each lump frays into a wisp, or the last frames would look like a ring of pearls.
        balls += [(a * 0.72 - b * 0.2, b * 0.72 + a * 0.2, 3 * n) for a, b, n in balls if n % 3 != 1]
    for across, down, n in sorted(balls, key=lambda ball: ball[1]):
        radius = size * (0.8 + 0.13 * (n % 3))
        dx, dy = (x - across) / radius / (1 + step * 0.05), (y - down + step * 0.3 - 1) / radius
        ball = np.hypot(dx, dy) < 1
        shade_by_keys(frame, ball, 1.2 - np.hypot(dx + 0.35, dy + 0.4) * 0.7 - step * 0.07, "tmvw")
    frame = add_outline(frame, DUSK)
    if step:
        for n in range(4):
            turn = n * tau / 4 + 0.9
            far = 8 + step * 2
            paste_picture(
                frame,
                parse_pixel_art(".K.\nKwK\n.K." if step < 5 else "K"),
                *(round(19 + far * f(turn)) for f in (cos, sin)),
            )
    return frame


def draw_shadow() -> Picture:
    picture = create_blank_picture(20, 8)
    x, y = create_coordinate_grids(20, 8, 10, 4)
    far = np.hypot(x / 10, y / 4)
    picture[far < 1] = (*INK, 80)
    picture[far < 0.72] = (*INK, 135)
    return picture


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    for name, wizard in {"fire": FIRE, "mana": MANA, "lightning": LIGHTNING, "beam": ARCHMAGE}.items():
        yield f"wizard-{name}", draw_poses(wizard)
    yield "defenders/puff", build_sheet([[draw_puff(step) for step in range(6)]])
    yield "shadow", draw_shadow()
