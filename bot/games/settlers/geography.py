"""The island's 19 hexes, 54 corners and 72 edges. Each is numbered in reading order, from 0."""

from math import atan2

Hex = int
Corner = int
Edge = int
#: x is in halves of a hex's width, and y, downwards, in halves of a hex's side.
Point = tuple[int, int]

_CORNER_OFFSETS = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))

HEXES: list[Point] = [
    (2 * column + abs(row) - 4, 3 * row) for row in range(-2, 3) for column in range(5 - abs(row))
]
CORNERS: list[Point] = sorted(
    {(x + dx, y + dy) for x, y in HEXES for dx, dy in _CORNER_OFFSETS},
    key=lambda point: ((point[1] + 9) // 3, point[0]),
)
CORNERS_OF_HEX = [
    tuple(CORNERS.index((x + dx, y + dy)) for dx, dy in _CORNER_OFFSETS) for x, y in HEXES
]


def middle(one: Corner, other: Corner) -> tuple[float, float]:
    (x1, y1), (x2, y2) = CORNERS[one], CORNERS[other]
    return (x1 + x2) / 2, (y1 + y2) / 2


EDGES: list[tuple[Corner, Corner]] = sorted(
    {
        (min(ring[n - 1], ring[n]), max(ring[n - 1], ring[n]))
        for ring in CORNERS_OF_HEX
        for n in range(6)
    },
    key=lambda ends: middle(*ends)[::-1],
)
HEXES_AT = [
    tuple(each for each, ring in enumerate(CORNERS_OF_HEX) if corner in ring)
    for corner in range(len(CORNERS))
]
#: For each corner: the edges that leave it, with the corner that each leads to.
EDGES_FROM = [
    tuple((edge, sum(ends) - corner) for edge, ends in enumerate(EDGES) if corner in ends)
    for corner in range(len(CORNERS))
]


def hexes_beside(edge: Edge) -> set[Hex]:
    one, other = EDGES[edge]
    return set(HEXES_AT[one]) & set(HEXES_AT[other])


ADJACENT_HEXES = [tuple(pair) for edge in range(len(EDGES)) if len(pair := hexes_beside(edge)) == 2]

_COAST = sorted(
    (edge for edge in range(len(EDGES)) if len(hexes_beside(edge)) == 1),
    key=lambda edge: atan2(*middle(*EDGES[edge])[::-1]),
)
#: Spaced as on the usual board, and turned so that none is at the far left or right of a picture.
HARBOUR_EDGES = [_COAST[place] for place in (2, 5, 8, 12, 15, 18, 22, 25, 28)]
