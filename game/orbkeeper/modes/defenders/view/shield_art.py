"""Warps a flat shield image around the ring, so that its pixels stay square at every bearing."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from orbkeeper.graphics.palette import INK

BANDS = 16
FACE_ROWS = 12
SIDE_ROWS = 3
CAP_COLUMNS = 5
PLANK_COLUMNS = 20

_BAND_ROWS = FACE_ROWS + SIDE_ROWS
_COLUMNS = PLANK_COLUMNS + 2 * CAP_COLUMNS
_RING = 48
_OUTER = _RING + FACE_ROWS / 2
# The face is raised by half the wall's depth, so that face and side together straddle the ring.
_LIFT = SIDE_ROWS / 2
# In degrees. The outline adds about one more.
_OVERHANG = 0.5
_REACH = 60
# Pixels are moved as whole words, which is several times quicker than moving four bytes.
_OUTLINE, _ALPHA = np.array([(*INK, 255), (0, 0, 0, 255)], np.uint8).view(np.uint32).ravel()


class _Face(NamedTuple):
    """Every pixel that the face of a shield can cover, in order of bearing.

    The ring is listed three times, from -540 to 540 degrees, so that any arc is one slice.
    """

    x: NDArray[np.intp]
    y: NDArray[np.intp]
    radius: NDArray[np.float64]
    bearing: NDArray[np.float64]
    # The least and greatest bearing between the top of the wall and its foot.
    min_bearing: NDArray[np.float64]
    max_bearing: NDArray[np.float64]
    # The strip's row for the face, then for each step down the side.
    rows: NDArray[np.intp]


@cache
def _build_face_table() -> _Face:
    y, x = np.mgrid[-_REACH:_REACH, -_REACH:_REACH]
    radius = np.hypot(x + 0.5, y + 0.5 + _LIFT)
    inside = (radius <= _OUTER) & (radius > _OUTER - FACE_ROWS)
    x = np.tile(x[inside], 3)
    y = np.tile(y[inside], 3)
    radius = np.tile(radius[inside], 3)
    laps = np.repeat([-360, 0, 360], inside.sum())
    bearing, top, foot = (
        np.degrees(np.arctan2(x + 0.5, -(y + 0.5 + drop))) + laps for drop in (_LIFT, 0, SIDE_ROWS)
    )
    first = np.rint(bearing * BANDS / 360).astype(np.intp) % BANDS * _BAND_ROWS
    sides = [first + FACE_ROWS + step for step in range(SIDE_ROWS)]
    rows = np.stack([first + (_OUTER - radius).astype(np.intp), *sides], axis=1)
    order = np.argsort(bearing, kind="stable")
    tables = (x, y, radius, bearing, np.minimum(top, foot), np.maximum(top, foot), rows)
    return _Face(*(table[order] for table in tables))


def warp_shield_image(
    strip: NDArray[np.uint8], arc: float, bearing: int
) -> tuple[NDArray[np.uint8], int, int]:
    """Return the RGBA image of a shield's wall, and the x, y (down) of its top left corner from the orb's
    centre.

    The wall spans `arc` degrees, centred on `bearing` degrees clockwise from up. `strip` is the unrolled
    wall, in RGBA, 30 by 240 pixels; any other size is scaled to that.

    Its columns run clockwise: 5 of end cap, 20 of planks, 5 of end cap. The planks repeat outward from the
    middle of the wall. Its rows are 16 bands of 15. Band n is the wall as lit at bearing n * 22.5. A band is
    12 rows of the face, outer edge first, then 3 rows of the side that shows below the face.

    The outline is added here.
    """
    face = _build_face_table()
    middle = (bearing + 180) % 360 - 180
    half = min(arc, 360) / 2 + _OVERHANG
    start, stop = np.searchsorted(face.bearing, (middle - half, middle + half))
    # Both the top and the foot must be within the arc, or the wall would seem to cover more than it does.
    margin = half - np.maximum(middle - face.min_bearing[start:stop], face.max_bearing[start:stop] - middle)
    within_arc = np.flatnonzero(margin >= 0)
    if not within_arc.size or not strip.size:
        return _create_empty_image()
    indexes = within_arc + start

    along = np.radians(face.bearing[indexes] - middle) * _RING
    to_end = (np.radians(margin[within_arc]) * face.radius[indexes]).astype(np.intp)
    cap = np.where(along < 0, to_end, _COLUMNS - 1 - to_end)
    plank = CAP_COLUMNS + np.floor(along).astype(np.intp) % PLANK_COLUMNS
    column = np.where(to_end < CAP_COLUMNS, cap, plank)
    colors = _pack_pixels(strip).take(face.rows.take(indexes, axis=0).T * _COLUMNS + column)

    x, y = face.x[indexes], face.y[indexes]
    left, top = int(x.min()) - 1, int(y.min()) - 1
    width, height = int(x.max()) - left + 2, int(y.max()) - top + SIDE_ROWS + 2
    offsets = (y - top) * width + x - left
    image = np.zeros(height * width, np.uint32)
    for drop in range(SIDE_ROWS, -1, -1):
        is_opaque = colors[drop] & _ALPHA > 0
        image[offsets[is_opaque] + drop * width] = colors[drop][is_opaque]
    return _add_outline(image.reshape(height, width), left, top)


def _create_empty_image() -> tuple[NDArray[np.uint8], int, int]:
    return np.zeros((1, 1, 4), np.uint8), 0, 0


def _pack_pixels(strip: NDArray[np.uint8]) -> NDArray[np.uint32]:
    """Return the strip at its standard size, as one uint32 per pixel."""
    for axis, size in enumerate((BANDS * _BAND_ROWS, _COLUMNS)):
        if strip.shape[axis] != size:
            strip = strip.take(np.arange(size) * strip.shape[axis] // size, axis=axis)
    return np.ascontiguousarray(strip).view(np.uint32)


def _add_outline(image: NDArray[np.uint32], left: int, top: int) -> tuple[NDArray[np.uint8], int, int]:
    covered = image > 0
    dilated = covered.copy()
    dilated[1:] |= covered[:-1]
    dilated[:-1] |= covered[1:]
    dilated[:, 1:] |= covered[:, :-1]
    dilated[:, :-1] |= covered[:, 1:]
    image[dilated & ~covered] = _OUTLINE
    # Clear pixels in the strip, such as rounded corners, can leave an empty margin.
    rows, columns = np.flatnonzero(dilated.any(axis=1)), np.flatnonzero(dilated.any(axis=0))
    if not rows.size:
        return _create_empty_image()
    cropped = image[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1].copy()
    return cropped.view(np.uint8).reshape(*cropped.shape, 4), left + int(columns[0]), top + int(rows[0])
