"""The dimensions that the cliff images are drawn to."""

# A face, which is centred on the screen and tiles upwards.
FACE_WIDTH, FACE_HEIGHT = 480, 540
# It is drawn in this many bands, and the summit sits on the top of one.
BANDS = 4
# Shelves that jut from its sides, one in each band.
PERCHES = ((38, 80), (442, 212), (40, 348), (440, 484))
# From the top of a summit image: the ground's y, and the y at which the face begins.
SUMMIT_GROUND = 84
SUMMIT_SEAM = 118
