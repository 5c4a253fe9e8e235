"""The shapes that the bot can draw and measure, and how well a crossword fits one."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from math import cos, sin, sqrt, tau

from bot.games.crossword.cells import CENTRE
from bot.games.crossword.grid import Cell, cell_at, neighbours
from bot.text import in_context

#: Set by `benchmarks/shapes.py`: grids that were built with no regard to the shape seldom reach it.
PASS_MARK = 0.8
#: The share of a silhouette's cells that its tiles fill. Crosswords can't be packed much tighter.
_DENSITY = 0.55

#: Corners, in a square from (0, 0) at the top left to (100, 100).
Polygon = tuple[tuple[float, float], ...]


def _oval(x: float, y: float, across: float, down: float, tilt: float = 0) -> Polygon:
    """An oval's corners. `tilt` is in turns, clockwise."""
    points = ((across * cos(tau * n / 32), down * sin(tau * n / 32)) for n in range(32))
    c, s = cos(tau * tilt), sin(tau * tilt)
    return tuple((x + dx * c - dy * s, y + dx * s + dy * c) for dx, dy in points)


def _path(*numbers: float) -> Polygon:
    return tuple(zip(numbers[::2], numbers[1::2], strict=True))


SILHOUETTES: dict[str, tuple[Polygon, ...]] = {
    "house": (
        _path(50, 0, 100, 50, 0, 50),
        _path(14, 45, 86, 45, 86, 100, 60, 100, 60, 72, 40, 72, 40, 100, 14, 100),
    ),
    "flower": (
        *(_oval(50 + 19 * sin(tau * n / 5), 31 - 18 * cos(tau * n / 5), 13, 13) for n in range(5)),
        _oval(50, 31, 14, 14),
        _path(44, 40, 56, 40, 56, 100, 44, 100),
        _oval(29, 81, 22, 8, 0.07),
        _oval(71, 81, 22, 8, -0.07),
    ),
    "bird": (
        _oval(50, 54, 31, 20, -0.06),
        _oval(74, 27, 15, 15),
        _path(58, 36, 66, 24, 88, 32, 78, 54),
        _path(85, 19, 100, 27, 85, 35),
        _path(0, 28, 40, 46, 30, 70, 12, 56),
        _path(45, 68, 55, 68, 54, 88, 66, 90, 66, 96, 38, 96, 38, 90, 46, 88),
    ),
    "cat": (
        _oval(36, 29, 23, 18),
        _path(14, 0, 34, 13, 38, 13, 58, 0, 58, 28, 14, 28),
        _oval(40, 72, 26, 28),
        _path(24, 40, 50, 40, 64, 100, 16, 100),
        _path(50, 87, 78, 87, 83, 81, 81, 54, 88, 46, 95, 52, 96, 86, 86, 100, 50, 100),
    ),
    "fish": (
        _oval(62, 50, 38, 22),
        _path(0, 22, 36, 50, 0, 78, 9, 50),
        _path(44, 14, 74, 32, 48, 36),
        _path(50, 84, 70, 68, 52, 66),
    ),
    "rabbit": (
        _oval(42, 74, 30, 24),
        _oval(75, 50, 20, 14, 0.04),
        _oval(57, 21, 7, 22, -0.05),
        _oval(77, 20, 7, 21, 0.02),
        _oval(10, 78, 10, 10),
        _path(24, 88, 58, 56, 76, 60, 72, 88, 84, 93, 84, 100, 24, 100),
    ),
    "elephant": (
        _oval(39, 42, 37, 25),
        _oval(73, 34, 20, 20),
        _path(84, 22, 97, 38, 100, 80, 88, 80, 84, 50),
        _path(4, 46, 26, 46, 24, 90, 6, 90),
        _path(48, 46, 70, 46, 68, 90, 50, 90),
    ),
}  # fmt: skip

#: What each silhouette is called. Its key is what is stored.
SILHOUETTE_NAMES = {
    "house": in_context("shape", "house"),
    "flower": in_context("shape", "flower"),
    "bird": in_context("shape", "bird"),
    "cat": in_context("shape", "cat"),
    "fish": in_context("shape", "fish"),
    "rabbit": in_context("shape", "rabbit"),
    "elephant": in_context("shape", "elephant"),
}


@dataclass(frozen=True)
class Outline:
    """A silhouette, laid over the centre of the grid in a square of `span` cells a side."""

    name: str
    span: int
    corner: Cell
    cells: frozenset[Cell]

    def strays(self, cells: Collection[Cell]) -> int:
        """How many of the cells lie outside the silhouette."""
        return sum(cell not in self.cells for cell in cells)

    def bare(self, cells: Collection[Cell]) -> frozenset[Cell]:
        """The silhouette's cells with no tile on or beside them."""
        return self.cells.difference(cells, *map(neighbours, cells))

    def fit(self, cells: Collection[Cell]) -> float:
        """The share of the tiles that are inside, times the share of the shape that isn't bare."""
        if not cells:
            return 0
        inside = 1 - self.strays(cells) / len(cells)
        return inside * (1 - len(self.bare(cells)) / len(self.cells))


def outline_for(name: str, tiles: int) -> Outline:
    share = len(_outline(name, 20).cells) / 20**2
    return _outline(name, max(round(sqrt(tiles / _DENSITY / share)), 5))


@cache
def _outline(name: str, span: int) -> Outline:
    """The cells inside a silhouette: those in which it covers four of nine points."""
    points = [100 * (step + 0.5) / (3 * span) for step in range(3 * span)]
    covered = []
    for y in points:
        stretches = [each for polygon in SILHOUETTES[name] for each in _stretches(polygon, y)]
        covered.append([any(left <= x <= right for left, right in stretches) for x in points])
    corner = CENTRE - cell_at(span // 2, span // 2)
    cells = frozenset(
        corner + cell_at(row, column)
        for row in range(span)
        for column in range(span)
        if sum(sum(line[3 * column : 3 * column + 3]) for line in covered[3 * row : 3 * row + 3])
        >= 4
    )
    return Outline(name, span, corner, cells)


def _stretches(polygon: Polygon, y: float) -> list[tuple[float, float]]:
    """The ranges of x in which the horizontal line at `y` is inside the polygon."""
    crossings = sorted(
        x1 + (x2 - x1) * (y - y1) / (y2 - y1)
        for (x1, y1), (x2, y2) in pairwise((*polygon, polygon[0]))
        if (y1 <= y) != (y2 <= y)
    )
    return list(zip(crossings[::2], crossings[1::2], strict=True))
