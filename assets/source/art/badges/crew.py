"""Badges for hiring one of a creature, then many. Faces come from the crew's own art, so that they match."""

from collections.abc import Iterator

from source.art.defenders.paint import parse_pixel_art
from source.art.mine import crew
from source.art.mine.diggers import BUD, FLAMES, LEAF, MINER
from source.art.mine.monsters import HELM, HOOD, JAWS, SNOUT
from source.art.pixels import Picture, create_blank_picture
from source.art.shop.kit import overlay_pictures, recolor_picture, stack_pictures, to_picture

COTTAGE = """
    .....FR..MO.
    ....FFRR.MO.
    ...FFRRRRRO.
    ..FFRRRRRRV.
    .FFRRRRRRRRV
    FRVVVVVVVVVV
    .Wtttttttttw
    .WsLGssuuutw
    .WsGFssuwwtw
    .WsssssuwGtw
    .stttttuwwww
"""

VINE = """
    .le.
    .le.
    ..le
    ..le
    ..le
    .lef
    .lef
    lef.
    lef.
    lef.
    .lef
    .lef
    leef
"""

GOURD = "..L..\n.LGF.\nLGFGR\nGGFGR\n.FRR."

BATTLEMENT = """
    sst..sst......sst..sst
    stw..stw......stw..stw
    stttttttssssssttttttww
    wwwuwwwwtbbbbwwwwuwwwu
    sttwsttwbLbGbbtsttwtww
    tttwtttwbLbGbbwtttwtwu
    wuwwwuwwbGbFbbwwuwwwuu
    twsttwtwbGbFbbttwttwwu
    wuwwwuwubFbRbbwwuwwuuu
"""

PENNANT = "LFFFFRRRR\ntFRRRRV\ntRRVV" + "\nw" * 13

SHROUD = """
    ..SSSMMMMOO
    .SSMSMMOMOO
    SSMSMMOMOOa
    SM.MMO.OOa.
    M..MO..Oa..
    ...O...a...
"""

WISP = """
    ..WWWS..
    .WWSSSM.
    WWkkkkSM
    WklkklkM
    SSkkkkMO
    SSMMMMOO
    SMSMOMOa
    M.MO.O.a
    ..O.....
"""

NEST = """
    t.sst.tsst.ssttst.tt.w
    .sttsstwttsttwwttstww.
    stwwttwsttwwtttwwuwwuu
    .wttuwwwuuttwuuwwwuub.
    ...uuubuuubbuubbubb...
"""

EGG = """
    ..KK..
    .KWKo.
    KWKKov
    KKvKov
    KKKoov
    Kooovm
    .ovvm.
"""


def draw_portrait(name: str) -> Picture:
    column = [paint.__name__ for paint, *_ in crew.LOOKS].index(name)
    return dict(crew.generate_pictures())["mine/crew"][:, column * 24 : (column + 1) * 24]


def village() -> Picture:
    miner = overlay_pictures(
        create_blank_picture(14, 16), (parse_pixel_art(MINER), 0, 3), (parse_pixel_art(FLAMES[0]), 6, 0)
    )
    return stack_pictures((recolor_picture(COTTAGE, "FRV", "YBN"), 11, 1), (COTTAGE, 11, 12), (miner, 0, 7))


def thicket() -> Picture:
    bud, leaf, vine = parse_pixel_art(BUD), parse_pixel_art(LEAF), to_picture(VINE)
    stems = (vine, 10, 10), (vine[:, ::-1], 4, 12), (vine, 16, 12), (leaf, 1, 19), (leaf[:, ::-1], 18, 19)
    return stack_pictures(*stems, (bud, 7, 1), (bud, 1, 9), (bud[:, ::-1], 13, 9), (GOURD, 10, 18))


def garrison() -> Picture:
    helm = parse_pixel_art(HELM)
    return stack_pictures((PENNANT, 11, 1), (helm[:, ::-1], 1, 6), (helm, 13, 6), (BATTLEMENT, 1, 14))


def haunting() -> Picture:
    shade = overlay_pictures(create_blank_picture(13, 17), (SHROUD, 0, 11), (parse_pixel_art(HOOD), 0, 0))
    return stack_pictures((WISP, 15, 1), (WISP, 15, 14), (shade, 1, 4))


def roost() -> Picture:
    head = overlay_pictures(
        create_blank_picture(16, 17),
        ("ooKKs\nvooKs\nvoost\nvooKs\nvoots\nvoost\nvoots\nvoost", 1, 9),
        (parse_pixel_art(SNOUT), 0, 0),
    )
    head = overlay_pictures(head, (parse_pixel_art(JAWS[0]), 6, 9))
    return stack_pictures(
        (head, 1, 1),
        (recolor_picture(EGG, "Kovm", "LGFR"), 9, 13),
        (recolor_picture(EGG, "Kovm", "IYBN"), 16, 12),
        (NEST, 1, 18),
    )


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    crowds = {
        "villager": village,
        "creeper": thicket,
        "warden": garrison,
        "wither": haunting,
        "dragon": roost,
    }
    for name, crowd in crowds.items():
        yield f"badges/{name}", draw_portrait(name)
        yield f"badges/{crowd.__name__}", crowd()
