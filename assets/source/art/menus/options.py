"""A picture for each setting, in their order on the screen."""

from collections.abc import Iterator

from source.art.menus.glyphs import GLYPHS
from source.art.menus.icons import draw_icon
from source.art.pixels import Picture, build_sheet

MUSIC = """
    ....LLLLLLLG
    ....LGGGGGGt
    ....Lt....Lt
    ....Lt....Lt
    ....Lt....Lt
    ....Lt....Lt
    .LLLGt.LLLGt
    LWGGGtLWGGGt
    LGGGttLGGGtt
    .ttt...ttt..
"""

EFFECTS = """
    .....WS....I.
    ....WSM..I..Y
    ...WSSM...Y.Y
    WWWSSSM.I.Y.Y
    SSOSSSM.Y.Y.Y
    SSOSSSM.Y.Y.Y
    MMOMSSO.B.Y.B
    ...MMSO...B.B
    ....MMO..B..B
    .....OO....B.
"""

NUMBERS = """
    ..........LLG
    ..........L.G
    ..........LGG
    .WS..WWS....G
    WWS.W..SS.GGt
    .WS.W..SS....
    .WS.W..SS....
    .WS.W..SS....
    .WS.S..SM....
    SSMM.MMM.....
"""

SHAKE = """
    .....sss......
    .W..sssstt..W.
    W..ssstttww..S
    W.sssttttwww.S
    W.sstttwtwwu.S
    W.stttttwwuu.S
    W..ttwwwwuu..S
    .S..wwuuuu..S.
"""

FLASH = """
    .....WLLLG
    ....WLLLG.
    ...WLLLG..
    ..WLLLG...
    .WLLLLLLLG
    .GGGLLLLG.
    ....LLLG..
    ...LLLG...
    ...LLG....
    ..LLG.....
    ..LG......
"""

TEXT = """
    ...WW.........
    ...WWS........
    ..WWSS........
    ..WS.SS...LLG.
    ..WS.SS.....GG
    .WWWWSS...LGGG
    .WS...SS.LG.GG
    .WS...SM.LG.Gt
    WSSM.SSMM.GGtt
"""

SCREEN = """
    WWWWWWWWWWWWWS
    WLLLBBBBBBLLLM
    WLBBBBWWBBBBLM
    WLYYYYYYYYYYLM
    WYYYYSWYYYYYYM
    WLYYOOSSYYYYLM
    WLeeeeeeeeeeLM
    WLLLffffffLLLM
    SMMMMMMMMMMMMO
    ......MO......
    ....SSSMMO....
"""


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    grids = (MUSIC, EFFECTS, GLYPHS["snail"], GLYPHS["link"], NUMBERS, SHAKE, FLASH, TEXT, SCREEN)
    yield "ui/options", build_sheet([[draw_icon(text) for text in (*grids, GLYPHS["reload"])]])
