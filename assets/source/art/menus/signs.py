"""Marks and icons for the main menu."""

from collections.abc import Iterator

from orbkeeper.graphics import palette as p
from source.art.pixels import Picture, add_outline, parse_grid

KEY = {
    "w": p.WHITE, "l": p.LEMON, "g": p.GOLD, "f": p.FLAME, "r": p.RED, "k": p.BARK,
    "s": p.SAND, "t": p.TAN, "v": p.SILVER, "b": p.BLUE, "e": p.LEAF,
}  # fmt: skip

MARKER = """
...wwlll...
.wwlllllgg.
.wllkkkggg.
wlllkkkgggf
wlllkkkgggf
llllkkkgggf
llllgkggggf
lllgggggggf
.lggkkkggf.
.gggkkkgff.
..gggggff..
...gggff...
....gff....
.....f.....
"""
POINTER = """
w....
wl...
wll..
wllg.
llggf
lggf.
ggf..
gf...
f....
"""
MAP = """
wws......wwss.
wssstt.twsrsrt
wsesttttsssrst
weeettttssrsrt
wssstttkssssst
wssskttsksbbst
wskstkttssbbbt
wksstttttsssst
wsssttttssssst
.sstttttt..stt
....ttt.......
"""
QUILL = """
.........wwww
.......wwwwvv
.....wwwwvwv.
....wwwwvwvv.
...wwwwvwvv..
...wwwvwvv...
..wwwvvvv....
..wwvvv......
..wtv........
..t..........
.g...........
gg...........
"""


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    for name, rows in (("marker", MARKER), ("pointer", POINTER), ("map", MAP), ("quill", QUILL)):
        yield f"home/{name}", add_outline(parse_grid(rows, KEY))
