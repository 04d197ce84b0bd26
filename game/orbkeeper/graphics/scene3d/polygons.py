"""Triangulates a planar polygon, convex or concave, and preserves its winding."""

from collections.abc import Sequence

TriangleIndices = tuple[int, int, int]


def triangulate(points: Sequence[Sequence[float]]) -> list[TriangleIndices]:
    """Indices into `points`, which are in 3D. A convex polygon gives a fan from its first point."""
    if len(points) == 3:
        return [(0, 1, 2)]
    nx = ny = nz = 0.0
    for (ax, ay, az), (bx, by, bz) in zip(points, [*points[1:], points[0]], strict=True):
        nx, ny, nz = nx + ay * bz - az * by, ny + az * bx - ax * bz, nz + ax * by - ay * bx
    _, facing, u, v = max((abs(nx), nx, 1, 2), (abs(ny), ny, 2, 0), (abs(nz), nz, 0, 1))
    projected = [(point[u], point[v] if facing > 0 else -point[v]) for point in points]

    def get_signed_area(a: int, b: int, c: int) -> float:
        (ax, ay), (bx, by), (cx, cy) = projected[a], projected[b], projected[c]
        return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)

    def is_ear(a: int, b: int, c: int) -> bool:
        return get_signed_area(a, b, c) > 0 and not any(
            get_signed_area(a, b, p) >= 0 and get_signed_area(b, c, p) >= 0 and get_signed_area(c, a, p) >= 0
            for p in remaining
            if projected[p] not in (projected[a], projected[b], projected[c])
        )

    remaining = list(range(len(points)))
    triangles = []
    while len(remaining) > 3:
        ears = (
            index
            for index in range(1, len(remaining))
            if is_ear(remaining[index - 1], remaining[index], remaining[(index + 1) % len(remaining)])
        )
        # A polygon that crosses itself may have no ear.
        tip = next(ears, 1)
        triangles.append((remaining[tip - 1], remaining[tip], remaining[(tip + 1) % len(remaining)]))
        del remaining[tip]
    return [*triangles, (remaining[0], remaining[1], remaining[2])]
