"""The golem and the Bailiff, facing right: four steps, a wind-up and a blow."""

from source.art.defenders.paint import parse_pixel_art, stamp_picture
from source.art.outpost.forms import draw_lump, draw_rod
from source.art.pixels import Picture, create_blank_picture, paste_picture

GOLEM_HEAD = """
    .ILLvvm..
    Lwvvvvmmt
    vvkkkmkkk
    vmklgmlgk
    vmmmmmmts
    .mtkfkfs.
    ..ttsss..
"""
RUNE = "..f..\n.fgf.\nfglgf\n.fgf.\nf.f..\n...f."
HAT = """
    ...OOVVVVUU...
    ...OVVVVVUU...
    ...OVVVVUUU...
    ...OVVVVUUU...
    ...llgwlgaa...
    O..ggglggao..U
    OOOVVVVVVVUUUU
"""
FACE = """
    wwvppppppppqv.
    wvmpkkppgggqvm
    wwvpwkpgCkgqv.
    wvmppppfgggqvm
    wwvpppffrqqgv.
    wvwwwwwrrwwwvw
    .vpwwvpkkqvvg.
    ..qpppppppqq..
    ...qqpppqqq...
"""
STAMP = """
    .....eeaa.....
    ....eeaaao....
    ....eaaaoo....
    .....aaoo.....
    ......ao......
    ......ao......
    ......ao......
    .....eaoo.....
    ...lllgggaa...
    eeeeeeaaaaaaoo
    eaaaaaaaaoooou
    aaoowowwowooou
    aooooooooouuuu
    llgggggggaaaoo
    ffffrrrrrrrrxx
    frrrrrrrrrxxxx
"""
BILL = "ewwwwe\n.wttw.\n.wwww.\n.wttv.\n.wwrv.\n.wrrv.\nevvvva"


def golem(pose: int) -> Picture:
    frame = create_blank_picture(38, 38)
    stride, bob, lean = (2, 0, -2, 0, 0, 1)[pose], (1, 0, 1, 0, -1, 3)[pose], (0, 0, 0, 0, -2, 2)[pose]
    fists = {4: ((10, 7), (25, 6)), 5: ((24, 31), (31, 29))}.get(
        pose, ((8 + stride, 27 + bob), (29 - stride, 26 + bob))
    )
    draw_rod(frame, [(26 + lean, 18 + bob), fists[1]], 4, "st")
    draw_lump(frame, *fists[1], 4, 4, "stmv", 3)
    draw_lump(frame, 22 + stride, 32 - (pose == 1) * 2, 3, 4, "dstm", 4)
    draw_lump(frame, 15 - stride, 32 - (pose == 3) * 2, 3, 4, "stmv", 4)
    draw_lump(frame, 18 + lean, 22 + bob, 9, 8, "tmvvw", 2.8)
    paste_picture(frame, parse_pixel_art(RUNE), 18 + lean, 22 + bob)
    draw_rod(frame, [(10 + lean, 19 + bob), fists[0]], 4, "tm")
    draw_lump(frame, 10 + lean, 18 + bob, 4.5, 4, "tmvw", 2.5)
    paste_picture(frame, parse_pixel_art(".IIL.\nILLLF\nL.F.."), 7 + lean, 14 + bob)
    stamp_picture(frame, parse_pixel_art(GOLEM_HEAD), 16 + lean * 2, 11 + bob + (pose == 5))
    draw_lump(frame, *fists[0], 4, 4, "tmvw", 3)
    paste_picture(frame, parse_pixel_art("f.\n.g\nf."), fists[0][0] - 1, fists[0][1] - 1)
    return frame


def bailiff(pose: int) -> Picture:
    frame = create_blank_picture(64, 60)
    stride, bob, lean = (3, 0, -3, 0, 0, 2)[pose], (1, 0, 1, 0, -1, 4)[pose], (0, 1, 0, -1, -3, 3)[pose]
    for x, lift in ((37 + stride, pose == 1), (26 - stride, pose == 3)):
        draw_rod(frame, [(x, 48), (x, 54 - 2 * lift)], 4, "vw")
        stamp_picture(frame, parse_pixel_art("ssdd...\nsdlgdd.\ndddddnn"), x - 2, 55 - 2 * lift)
    x, y = 31 + lean, 37 + bob
    draw_lump(frame, x - 7, y + 6, 11, 10, "bxxr")
    draw_lump(frame, x, y, 16, 14, "xxrrff")
    draw_lump(frame, x + 4, y + 3, 9, 10, "oaggl")
    for down in range(-2, 11, 4):
        paste_picture(frame, parse_pixel_art("wu\nuu"), x + 5, y + down)
    paste_picture(frame, parse_pixel_art("w......\n.w...w.\n..www.."), x - 3, y + 4)
    draw_lump(frame, x + 1, y - 10, 12, 4, "mvww")
    for across in (-8, -3, 7):
        paste_picture(frame, parse_pixel_art("k"), x + across, y - 10)
    stamp_picture(frame, parse_pixel_art(FACE), x - 5, y - 20)
    stamp_picture(frame, parse_pixel_art(HAT), x - 5, y - 27)
    stamp_picture(frame, parse_pixel_art("wwv\nwvv\n.B."), x + 2, y - 10)
    draw_rod(frame, [(x - 11, y - 5), (x - 16, y + 2)], 6, "rf")
    stamp_picture(frame, parse_pixel_art(BILL), x - 21, y + 4)
    draw_lump(frame, x - 17, y + 4, 3, 2.5, "mvw")
    across, down = {4: (46, 6), 5: (54, 46)}.get(pose, (54, 27 + 2 * bob))
    draw_rod(frame, [(x + 13, y - 6), (across - 2, down)], 6, "xr")
    stamp_picture(frame, parse_pixel_art(STAMP), across - 7, down - 4)
    draw_lump(frame, across - 1, down + 1, 3.2, 2.5, "mvw")
    return frame
