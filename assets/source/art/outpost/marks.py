"""The small signs on the Outpost's panels."""

from collections.abc import Iterator

from source.art.outpost.forms import draw_badge
from source.art.pixels import Picture, build_sheet

NEBULITE = """
    .....K......
    ....KwO.....
    ...KwKOV....
    ...KKKOV....
    ...KKOOV..K.
    K..KKOVV.KOV
    KO.KOOVV.KOU
    KOVKOOVUKOVU
    .OVOOOVUOVU.
    .OVVOVVUVVU.
    ..VUOVUUVU..
    ....VVUU....
"""
SCRAP = """
    .....wv.....
    ..wv.vv.vm..
    .wvvvvvmmmt.
    .vvvmmmmmtt.
    ..vmtkksmt..
    wvvmk..kmttt
    vmmmk..kvtss
    ..mmskkvts..
    .vmmmmmttss.
    .mmtttttsss.
    ..tt.ts.ss..
    .....ss.....
"""
HEART = """
    ..ff....rr..
    .fpff..frrr.
    fpwpffrrrrrx
    fppffrrrrrrx
    ffffrrrrrrrx
    rfrrrrrrrrxx
    .rrrrrrrrxx.
    ..rrrrrrxx..
    ...rrrrxx...
    ....rrxx....
    .....xx.....
"""
AMMO = """
    ..C......C..
    .CwS....CwS.
    .CSB.C..CSB.
    .CSBCwS.CSB.
    .SSBCSB.SSB.
    .lgoCSB.lgo.
    .ggoSSB.ggo.
    .gaolgo.gao.
    .gaoggo.gao.
    .aougao.aou.
    ....gao.....
    ....aou.....
"""
WRECK = """
    S..fffrr....
    BSeeeeeeaa..
    Bfffrrrrrrx.
    N.eeaaaaoo..
    ....a..a....
    BB..a..a...e
    eeeeeeeeeeea
    aaaaaaaaaao.
    .ooooooouu..
    ..uuuuubb...
"""
SUN = """
    .....gg.....
    .g...gg...g.
    ..g......g..
    ....lllg....
    ...lwwllg...
    gg.lwlllg.ff
    gg.llllgg.ff
    ...gllggf...
    ....gggf....
    ..g......f..
    .g...ff...f.
    .....ff.....
"""
MOON = """
    ....wwC.....
    ..wwwC......
    .wwwC....l..
    .wwC....lwl.
    wwwC.....l..
    wwCC........
    wwCC........
    wCCCS......S
    .CCCCS....SS
    .CCCSSSSSSB.
    ..SSSSSSBB..
    ....SBBB....
"""
ARROW = """
    ......w.....
    ......wl....
    ......wll...
    wwwwwwwlll..
    wllllllllll.
    llllllllllgg
    gggggggggga.
    aaaaaaggga..
    ......gga...
    ......ga....
    ......a.....
"""


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    marks = (NEBULITE, SCRAP, HEART, AMMO, WRECK, SUN, MOON, ARROW)
    yield "outpost/marks", build_sheet([[draw_badge(text, 14) for text in marks]])
