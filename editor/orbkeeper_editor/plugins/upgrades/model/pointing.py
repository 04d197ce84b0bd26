"""Hit testing of the tree's links."""

from itertools import pairwise

import numpy as np

from orbkeeper.upgrades.layout import Layout, Link, Point


class LinkFinder:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        steps = [(*a, *b, n) for n, link in enumerate(layout.links) for a, b in pairwise(link.route)]
        table = np.array(steps, float).reshape(-1, 5)
        self._lows, self._highs = (
            np.minimum(table[:, :2], table[:, 2:4]),
            np.maximum(table[:, :2], table[:, 2:4]),
        )
        self._owners = table[:, 4].astype(int)

    def find_link(self, point: Point, radius: float) -> Link | None:
        """Return the link within `radius` of `point`.

        Where links overlap, return the one whose child is nearest.
        """
        near = ((self._lows - radius <= point) & (point <= self._highs + radius)).all(1)
        links = (self.layout.links[index] for index in self._owners[near].tolist())
        return min(links, key=lambda link: np.abs(np.subtract(link.route[-1], point)).sum(), default=None)
