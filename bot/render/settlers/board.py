"""The board, with any spots that a player is choosing from."""

from string import ascii_uppercase
from typing import Literal, NamedTuple

from bot.games.settlers.board import Board
from bot.games.settlers.geography import CORNERS, EDGES, HEXES, middle
from bot.games.settlers.pieces import Item
from bot.render.canvas import Canvas
from bot.render.palette import Sprite
from bot.render.settlers import pieces
from bot.render.settlers.colours import PALETTE, SAND
from bot.render.settlers.island import HEIGHT, draw_island, pixel
from bot.text import Locale

SpotKind = Literal["corner", "edge", "hex"]


class Spots(NamedTuple):
    kind: SpotKind
    which: tuple[int, ...]

    @classmethod
    def for_item(cls, item: Item, which: tuple[int, ...]) -> "Spots":
        return cls("edge" if item is Item.ROAD else "corner", which)

    def label(self, spot: int) -> str:
        """A number from 1, or for a hex a letter, since hexes already show a number."""
        return ascii_uppercase[spot] if self.kind == "hex" else str(spot + 1)


def draw_board(locale: Locale, board: Board, *marked: Spots | None) -> bytes:
    canvas = Canvas(locale, HEIGHT, PALETTE)
    draw_island(canvas, board.island)

    def put(sprite: Sprite, point: tuple[float, float], dx: int = 0, dy: int = 0) -> None:
        x, y = pixel(point)
        canvas.centre(sprite, x + dx, y + dy, SAND)

    for edge, road in board.roads.items():
        start, end = sorted(EDGES[edge], key=CORNERS.__getitem__)
        (x1, y1), (x2, y2) = CORNERS[start], CORNERS[end]
        lean = int(start in board.buildings) - int(end in board.buildings)
        degrees = -90 if x1 == x2 else 30 if y2 < y1 else -30
        put(pieces.road(road.owner, road.word, degrees, lean), middle(*EDGES[edge]))
    for corner, building in board.buildings.items():
        put(pieces.building(building.owner, building.city), CORNERS[corner])
    put(pieces.robber(), HEXES[board.robber], -46, 0)
    for spots in filter(None, marked):
        for spot in spots.which:
            marker = pieces.spot(spots.label(spot))
            if spots.kind == "hex":
                put(marker, HEXES[spot], 0, -44)
            else:
                put(marker, middle(*EDGES[spot]) if spots.kind == "edge" else CORNERS[spot])
    return canvas.png()
