"""The game's 32 colours, in hue-shifted ramps that run from dark to light."""

Color = tuple[int, int, int]

INK: Color = (18, 14, 35)
NIGHT: Color = (31, 26, 58)
DUSK: Color = (46, 42, 84)
SLATE: Color = (69, 68, 112)
STONE: Color = (100, 102, 140)
MIST: Color = (142, 147, 176)
SILVER: Color = (191, 198, 214)
WHITE: Color = (246, 244, 238)

BARK: Color = (58, 32, 48)
UMBER: Color = (95, 53, 55)
WOOD: Color = (143, 86, 59)
TAN: Color = (194, 138, 83)
SAND: Color = (232, 196, 138)

WINE: Color = (110, 31, 62)
RED: Color = (184, 50, 63)
FLAME: Color = (238, 106, 52)
GOLD: Color = (251, 176, 64)
LEMON: Color = (255, 240, 138)

PINE: Color = (23, 56, 63)
FERN: Color = (36, 92, 74)
LEAF: Color = (74, 143, 78)
LIME: Color = (154, 203, 90)

NAVY: Color = (30, 58, 120)
BLUE: Color = (47, 108, 196)
SKY: Color = (79, 180, 238)
ICE: Color = (168, 240, 244)

PLUM: Color = (68, 36, 107)
VIOLET: Color = (122, 61, 176)
ORCHID: Color = (192, 96, 216)
PINK: Color = (247, 168, 224)

ROSE: Color = (184, 106, 114)
PEACH: Color = (242, 168, 136)

ALL: dict[str, Color] = {name: color for name, color in globals().items() if name.isupper()}
