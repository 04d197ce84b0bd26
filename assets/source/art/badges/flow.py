"""Badges for diamonds a second, and for the boosts that raise the rate."""

from collections.abc import Iterator

from source.art.badges.wealth import CHIP, STONE
from source.art.pixels import Picture
from source.art.shop.icons import DIAMOND
from source.art.shop.kit import centre_picture, stack_pictures

TAP = """
    ......FFFRRV....
    ........Gt......
    LG.....LGGt.....
    LGLLLLLLGGGLLG..
    LGGGGGGGGGGGGGt.
    GtttttttttttLGt.
    tw..........LGt.
    ...........LGGtw
"""

DROP = """
    ...I...
    ..WIY..
    ..WIY..
    .WIIYY.
    WWIIYYB
    IWIYYYB
    YIYYYBB
    .YBBBB.
"""

FALLS = """
    ..llle...........lle..
    .lleeelIIWIIIYYllleef.
    .eefeeIWWIIWIIYYeefff.
    .SMfMOIWIYIWIYYBMfOad.
    SMMMOOIWYYIIYYYBMMOaad
    SMOOOaIIYYWIYIYBMOOaad
    MOOaaaIYYYWYYIYBaaaddd
    .aSMMOIYWYIYYWYBMMOad.
    .SMMOOIYWYYYYWYBMOOad.
    SMMOOaIYIYYWYIYBOOaadd
    MMOOaaIYYYYWYYYBaaaddd
    MOaaadIWYYYIYYYBMMOad.
    .aMMOaIWYIYYYIYBMOaad.
    .MMOWWIIYWYYYWYWWOaadd
    MMOWWWWIWWWIWWWWWIaadd
    IIYIWWWWWIWWWWIWIIYYYB
    IYYYYIIIYYIIIYYYYYYYBB
    .BYYYYYYYYYYYYYWIYYBB.
    ...BBBBYYWIYYYBBBBB...
    .......BBBBBBBB.......
"""

BROOK = """
    ..........IIYB....l...
    .........IIYB....lef..
    ....uw...IYYB....lef..
    ....wu....IWYB..lleff.
    ....wu.....IIYB..eff..
    ..l.e.......IYYBlleffp
    ..l.e.l....IIYYB..u...
    ...lee...IIIYWYBllee..
    ..llleeIIYYYYYBBeeeef.
    .lleeIIYYWWYYBBeeeef..
    .leeIIYYYYYBBeeeSSMf..
    ..eIIYWWYYBeeeeSMMOa..
    ..eIYYYYYYYBBeeMOOaaf.
    .leeIYYYYYYYYBBBeeeff.
    lleeeIIYYWWWYYYYBBff..
    .eeffeeIYYYYYYYYYYBB..
    ...ff.eIYYYYYYYWWYYYB.
    ......IIYWWYYYYYYYYYB.
    ....IIIYYYYYYYYYYYBB..
    ...BBBBBBBBBBBBBBB....
"""

WAVE = """
    .......WWWWWW.........
    .....WWWWWWWWWWW......
    ....WWIIIIWWWIWWW.....
    ...WIIYYYIIWIYIWWW....
    ..WIYYYYYYYIBBWIWW....
    ..IYYYYBBBBN..W.WI....
    .IIYYYBBBNN.....W.....
    .IYYIYBBNN............
    .IYIYBBBN.............
    IYYIYBBNN.............
    IYYIYBBNN.............
    IYYIYBBBN.............
    IYYYIYBBNN............
    YYYYIYBBBNN........WW.
    YYBYYIYBBBBNN....WWIIW
    YYBBYYIYYBBBBBWWWIIYYB
    YYYBBYYIIYYYYIIIYYYYBB
    BYYYBBBYYYYYYYYYYBBBBN
    BBBYYYBBBBBBBBBBBBBNNN
    .NBBBBBBBBNNNNNNNNNNN.
"""

CHEVRON = """
    ........WL........
    ......WWLLGG......
    ....WWLLLLGGGG....
    ..WWLLLLGGGGGGGG..
    WWLLLLGGFFFFGGGGGF
    LLLLGGFF....FFGGGF
    LLGGFF........FFGF
    GGFF............FF
"""

ROCKET = """
    ..............FFFFR
    ............FFPFRRV
    ..........WWFFFRRRV
    .........WWWWFRRRVV
    ........WWaaaSRRRV.
    .......WWaIIYaSRVV.
    ..FFFFWWWaIYBaSMV..
    .FFRRWWWWaYBBaSM...
    FFRRVWWWWSaaaSM....
    FV..WWWWSSSSSM.....
    ....WWFRSSSMM......
    ....OFRVSSMM.......
    ....FRVSMMRV.......
    ....RVOaMRRV.......
    .........RRV.......
    .........RV........
    ........RV.........
"""

EXHAUST = """
    ....FGG..
    ..FFGLLL.
    .FGGLWWLG
    ..FGLWWLG
    .FGLLLLGF
    .FGLGGGF.
    FGGFFGF..
    FFR..F...
"""


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    yield "badges/trickle", stack_pictures((TAP, 3, 3), (DROP, 13, 14))
    yield "badges/stream", centre_picture(BROOK)
    yield "badges/river", centre_picture(FALLS)
    yield "badges/flood", stack_pictures((WAVE, 1, 3), (STONE, 13, 12), (CHIP, 20, 2))
    yield "badges/boost", stack_pictures((CHEVRON, 3, 1), (CHEVRON, 3, 8), (DIAMOND, 7, 15))
    yield "badges/overdrive", stack_pictures((EXHAUST, 1, 15), (ROCKET, 4, 2))
