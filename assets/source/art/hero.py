"""The sky-thief, posed from typed parts. The letters are those of `paint.KEY`."""

from collections.abc import Iterator

from source.art.defenders.paint import parse_pixel_art, stamp_picture
from source.art.pixels import Picture, add_outline, build_sheet, create_blank_picture, paste_picture

HEAD = """
    ......aa..a...
    ...oaaaooao...
    ..oaaoooooou..
    .oaoolggulggu.
    ooubbgwCgwCSg.
    .bbbbgCSgCSBo.
    ouuouogouogou.
    .uooouoouuooou
    .uoupuppppupu.
    .upqppppppppp.
    ..qqppppppppp.
    ..uuppppppppp.
    ....qpppppppq.
    .....qqpppq...
"""
FACES = {
    "grin": """
        .wk..wk
        .wk..wk
        q.x....
        ...xxx.
    """,
    "blink": """
        .......
        .kk..kk
        q.x....
        ...xxx.
    """,
    "gasp": """
        www.www
        wkw.wkw
        .......
        ...xx..
        ...xx..
    """,
    "laugh": """
        .kk..kk
        .......
        q.xwwwx
        ...xrx.
    """,
}
BODY = """
    .rffffrrrx
    rrfrrrrxx.
    .xxxxxxxN.
    .SBBNweNN.
    .SBBNweBN.
    .BBBNevBN.
    .uouuglub.
"""
SCARVES = (
    """
    .......
    ff...ff
    rrfffrr
    .xrrrx.
    ...x...
    """,
    """
    .......
    .fff..f
    frrrfrr
    rx.xrx.
    """,
    """
    ..ff...
    .frrfff
    frxxrrr
    r....x.
    """,
    """
    f......
    rf..fff
    xrffrrr
    .xrrx..
    """,
)
LEGS = {
    "stand": """
        ...eeeaaao....
        ...eea.aao....
        ...eaa.aoo....
        ...oou.ouu....
        ...ouu.uub....
        ...oouu.uuub..
    """,
    "stride": """
        ...aeeeeaa....
        ..aaao.eeeea..
        uoaao...aeaou.
        uuo.......oouo
        ub........ouu.
    """,
    "pass": """
        ...aaeeeaa....
        ....aoeeea....
        ..uuooeea.....
        ..ub..oou.....
        ......ouu.....
        ......oouu....
    """,
    "other": """
        ...eeeeaao....
        ..eeea.aaaao..
        ooeaa...oaouu.
        ouu.......uuuu
        ou........uub.
    """,
    "tuck": """
        ...eeeaaao....
        ..eeaa.aaao...
        ..oou....ouu..
        .oouu....uuub.
    """,
}
# Each pair of arms is laid over the shoulders, with its top left corner at x 2, eight rows above the collar.
ARMS = {
    "hips": (10, """
        ....SB........N...
        ...SB.........BN..
        ...SB.........BN..
        ....pp.......pq...
        ....qp............
    """),
    "forward": (10, """
        ....SB........NBpp
        ...SB..........Nqp
        ..pp..............
        ..qp..............
    """),
    "back": (10, """
        .....SB...........
        ......SBBpp...N...
        .......NNqp...Nq..
    """),
    "guard": (5, """
        .................pp
        .pp..............pq
        .pq.............BN.
        ..SB...........BN..
        ...SB.........BN...
        ....B..............
    """),
    "up": (1, """
        .................pp
        pp...............pq
        pq...............BN
        SB...............BN
        SB...............BN
        .SB.............BN.
        .SB.............BN.
        ..SB...........BN..
        ...SB.........BN...
        ....B..............
    """),
}  # fmt: skip


def draw_pose(
    face: str, arms: str, legs: str, scarf: int, bob: int = 0, lean: int = 0, jump: int = 0
) -> Picture:
    frame = create_blank_picture(24, 32)
    collar = 18 + bob - jump
    paste_picture(frame, parse_pixel_art(SCARVES[scarf]), 1, collar - 2)
    paste_picture(frame, parse_pixel_art(LEGS[legs]), 5, 25 - jump + min(bob, 0))
    paste_picture(frame, parse_pixel_art(BODY), 7, collar)
    drop, text = ARMS[arms]
    paste_picture(frame, parse_pixel_art(text), 2, collar - 8 + drop)
    frame = add_outline(frame)
    head = parse_pixel_art(HEAD)
    paste_picture(head, parse_pixel_art(FACES[face]), 5, 9)
    stamp_picture(frame, head, 4 + lean, collar - 14)
    # The scarf goes on again to cover the line under the chin.
    paste_picture(frame, parse_pixel_art(BODY)[:2], 7, collar)
    return frame


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    idle = [draw_pose("blink" if n == 3 else "grin", "hips", "stand", n, bob=n // 2) for n in range(4)]
    run = [
        draw_pose("grin", "forward", "stride", 0, lean=1, jump=1),
        draw_pose("grin", "hips", "pass", 1, bob=1, lean=1),
        draw_pose("grin", "back", "other", 2, lean=1, jump=1),
        draw_pose("grin", "hips", "pass", 3, bob=1, lean=1),
    ]
    flinch = [
        draw_pose("gasp", "guard", "tuck", 2, lean=-1, jump=2),
        draw_pose("gasp", "guard", "stand", 3, bob=2, lean=-1),
        draw_pose("gasp", "guard", "stand", 0, bob=2),
        draw_pose("blink", "hips", "stand", 1, bob=1),
    ]
    cheer = [
        draw_pose("laugh", "guard", "stand", 0, bob=1),
        draw_pose("laugh", "up", "stand", 1, jump=2),
        draw_pose("laugh", "up", "tuck", 2, jump=3),
        draw_pose("laugh", "up", "stand", 3, jump=1),
    ]
    yield "hero", build_sheet([idle, run, flinch, cheer])
