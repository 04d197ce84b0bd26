"""A token for each microgame, for the practice shelf."""

from collections.abc import Iterator

from orbkeeper.modes.trials.view.art import TOKEN_GAME_IDS
from source.art.defenders.paint import parse_pixel_art
from source.art.pixels import Picture, add_outline, build_sheet, create_blank_picture, paste_picture

GRIDS = {
    "count": """
        O....O..O....O
        OO...OVVO...OV
        OVO..VlVlU.OVU
        OVVOOVVVVVOVVU
        VVVVVVwVwVVVVU
        VUVVUVVVVUVVUU
        V.UV.UVVU.VU.U
        ...U..UU..U...
    """,
    "follow": """
        .......SB...
        ......SBBN..
        .....SBBN...
        ....SBBlN...
        ....SBBBBN..
        ...SBlBBBN..
        ...llgggga..
        SSSBBBBBBBNN
        .BBNNNNNNNN.
        ....CwCS....
        ....CCSB....
        .....SB.....
    """,
    "match": """
        OOOOOOO......
        OVVVVVU......
        OVVlVkwwwwwwv
        OVlllkwwwwwwv
        OVVlVkwrwwrwv
        OVVVVkrfrrrrv
        OVVVVkrrrrrxv
        OVVVVkwrrrxwv
        OUUUUkwwrxwwv
        ......wwwwwwv
        ......vvvvvvm
    """,
    "repeat": """
        .....vvm.....
        ....vmmmt....
        ....vmCmt....
        .vm.vCwCt....
        vmmtvmCmt.vm.
        vKmtvmCmtvmmt
        vKKtvmmmtvlmt
        vmmtvmmttvllt
        mmtsmmttsmmts
        ILLILLLILLILF
    """,
    "draw": """
        ......l......
        ..l...lg..g..
        ..ll.llg.gg..
        ...lllrllg...
        ...llwrwlg...
        lllllwrwlgggf
        ...llwrwlg...
        ...lllwllg...
        ..llglrlggf..
        ..l...gg..f..
        ......f......
    """,
    "find": """
        ......lllg...
        .....llllgg..
        .....lllklgff
        .....llllggfr
        l.....llgg...
        ll.llllllgg..
        llllwwlllggg.
        .lllgwwllgga.
        .glllgggggaa.
        SCCggggggaCSS
        .SSBBSSBBSSB.
    """,
    "grab": """
        .........l...
        ........lwl..
        ......llwwwlg
        .......llwlg.
        ......eal.g..
        .....eao.....
        ....eao......
        ...eao.......
        ..eao........
        .wvo.........
        wvm..........
    """,
    "shoot": """
        ....wwww.v...
        ..wwSSS.wwv..
        .wSSwww.SSwv.
        .wSwww.wwwSv.
        wSwwwww.wwwSv
        wSwwwSS.wwwSv
        wSwwwS.SwwvSm
        wSwww.wwwvvSm
        .wSwww.vvvSm.
        .wwSSv.vSSmm.
        ..vvvS.Smmm..
        ....v.mmm....
    """,
    "balance": """
        ......lg......
        .lllllgggggga.
        ..v...lg...v..
        .v.v..lg..v.v.
        .v.v..lg..v.v.
        v...v.lg.v...v
        lllgg.lg.lllgg
        .gga..lg..gga.
        ......lg......
        ....lllgga....
        ...gggggaaa...
    """,
    "connect": """
        gl..........
        gfwwwwwv....
        gfIIIIIIvv..
        gfLLLLIIILv.
        gfmmmmLIILm.
        fr....wIILm.
        ......wIILm.
        .....lggggfr
        .....gfffffr
        .......IL...
        .......IL...
        ........L...
    """,
    "escape": """
        vvvvvvvv.l.vm
        v........l..t
        v.vvvvm..l..t
        v.v...lllg..t
        v.v.v.l.vvvmt
        v...v.l.....t
        vvvvm.lllg..t
        v........g..t
        v.vvvvvm.g..t
        v....lllgg..t
        mttt.g.ttttts
    """,
    "reflect": """
        ........lw...
        ........lw...
        ........lw..g
        ........lw.Cg
        ........lwCSa
        ........wCSa.
        llllllllCSa..
        wwwwwwwCSa...
        ......CSa....
        .....CSao....
        .....ga.o....
        ......oouuu..
    """,
    "echo": """
        .wwI....wwI..
        .wkIIIIIwkL..
        .IIIIIIIIILL.
        IIIIIIIIIILLF
        IFIIIIIIILFLF
        .LFFFFFFFFLF.
        .ILeeeeeeLLF.
        ILLeeeeeaLLLF
        ILFLeeeaLFLLF
        IIL.LFFF.ILLF
    """,
    "forge": """
        ...l.....l....
        .....l.g....g.
        .....lllg.....
        .....gffr.....
        wwvvvvvvvvvvvm
        .vmmmmmmmmmmmt
        ...ttmmmmmtts.
        .....vmmmt....
        .....vmmmt....
        ...vvmmmmmtt..
        ...ttttttsss..
    """,
    "march": """
        ....frr....
        ...frrxx...
        ....wvm....
        ..wwvvvmm..
        .wwvvvvvmt.
        .wvvvvvvmt.
        .wkkkkkkkt.
        .vvvvkvmmt.
        .vvkvkvkmt.
        .vvvvkmmmt.
        lggggggggaa
    """,
    "skip": """
        ....eeeaa....
        ..ee.....aa..
        .e.........a.
        e...........a
        e...........a
        e...........o
        .e.........o.
        .lg.......lg.
        .fr.......fr.
        .fr.......fr.
        .fr.......fr.
        .rx.......rx.
    """,
    "dodge": """
        ..........SC.
        .fpr..frr.CwS
        fpprrfrrrx.S.
        fprrrrrrrx...
        frrrrrrrrx...
        .rrrrrrrx....
        ..rrrrrx...C.
        ...rrrx...CwS
        ....rx.....S.
    """,
    "freeze": """
        ....IIIIIL....
        ..IILLLLLLLF..
        .ILLllkllgLLF.
        ILLlwlkklggLLF
        LLllllkklgggFF
        LLllllkkggffFF
        .LLgggkkgffFF.
        ..FLLggkffFF..
        ....FFFFFF....
    """,
    "leap": """
        ....wwww......
        ..ww....w.....
        .w.......w.w..
        .w........ww..
        w........www..
        ..............
        vvm........vvm
        mmt........mmt
        mttCS.CCS.Cmtt
        ttsSBSSBBSStts
        ttsBBBBNBBBtts
    """,
    "switch": """
        ....wC..Cw...
        ..SCCSBwCSS..
        vvvvvvvvvvvvm
        .aooaooaoouu.
        .aooaooaoouu.
        .mmmmmmmmmtt.
        ..aoaooaouu..
        ..vmt...vmt..
        ..mkt...mkt..
        eattsaeattsae
    """,
    "range": """
        ....frrr....
        ..ffwwwwrr..
        .fwwwwwwwvr.
        .fwwfrrrwvx.
        fwwfwwwwrvvx
        fwwrwllwrvvx
        rwwrwlgvxvvx
        rwwrwwvvxvvx
        .rwwrrxxvvx.
        .rvvvvvvvvx.
        ..rxvvvvxx..
        ....xxxx....
    """,
    "tanks": """
        ....IIIL......
        ...IILLLFvvvvw
        ...ILLLLFttttm
        .IIIIIIIILLL..
        IILLLLLLLLLFF.
        .mmmmmmmmmmt..
        mkvkkvkkvkkvt.
        mktkktkktkkts.
        .ttttttttsss..
    """,
    "tower_run": """
        frrrrrrrrrrrrx
        .a...v..v...u.
        .a...llgg...u.
        .a..lwllgg..u.
        .a.llggggga.u.
        .a.llglwgga.u.
        .a.lgglaaga.u.
        .a..ggggaa..u.
        .a...gaaa...u.
        aoo........ouu
    """,
}


def draw_token(text: str) -> Picture:
    glyph, picture = parse_pixel_art(text), create_blank_picture(16, 16)
    paste_picture(picture, glyph, (16 - glyph.shape[1]) // 2, (16 - glyph.shape[0]) // 2)
    return add_outline(picture)


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    yield "trials/tokens", build_sheet([[draw_token(GRIDS[name]) for name in TOKEN_GAME_IDS]])
