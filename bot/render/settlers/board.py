"""The board, under the five piles, with any spots that a player is choosing from."""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import Literal, NamedTuple

from bot.games.groups import Groups
from bot.games.settlers.board import Board
from bot.games.settlers.geography import CORNERS, EDGES, HEXES, middle
from bot.games.settlers.island import Resource
from bot.games.settlers.view import LOW_PILE
from bot.render.canvas import Area, Canvas
from bot.render.groups import draw_chip, draw_tiles
from bot.render.palette import Sprite
from bot.render.settlers import pieces
from bot.render.settlers.colours import PALETTE, SAND
from bot.render.settlers.island import HEIGHT, draw_island, pixel
from bot.render.theme import BANANA, CHALK, CORAL, FELT, MIST, TABLE, WIDTH

_PILES = 156
_GAP = 8
_HAND_TILE = 70


class Spots(NamedTuple):
    kind: Literal["corner", "edge", "hex"]
    which: tuple[int, ...]

    def label(self, spot: int) -> str:
        """A number from 1, or for a hex a letter, since hexes already show a number."""
        return ascii_uppercase[spot] if self.kind == "hex" else str(spot + 1)


def draw_board(
    board: Board, piles: Sequence[int], spots: Spots | None = None, hand: str = ""
) -> bytes:
    per_row = (WIDTH - 2 * _GAP) // _HAND_TILE
    rows = [hand[start : start + per_row] for start in range(0, len(hand), per_row)]
    canvas = Canvas(_PILES + HEIGHT + (len(rows) * _HAND_TILE + 4 * _GAP if hand else 0), PALETTE)
    _draw_piles(canvas, board.island.groups, piles)
    draw_island(canvas, board.island, _PILES)

    def put(sprite: Sprite, point: tuple[float, float], dx: int = 0, dy: int = 0) -> None:
        x, y = pixel(point)
        canvas.centre(sprite, x + dx, _PILES + y + dy, SAND)

    for edge, road in board.roads.items():
        start, end = sorted(EDGES[edge], key=CORNERS.__getitem__)
        (x1, y1), (x2, y2) = CORNERS[start], CORNERS[end]
        lean = _lean(start in board.buildings, end in board.buildings)
        degrees = -90 if x1 == x2 else 30 if y2 < y1 else -30
        put(pieces.road(road.owner, road.word, degrees, lean), middle(*EDGES[edge]))
    for corner, building in board.buildings.items():
        put(pieces.building(building.owner, building.city), CORNERS[corner])
    put(pieces.robber(), HEXES[board.robber], -46, 0)
    for spot in spots.which if spots else ():
        assert spots is not None
        if spots.kind == "hex":
            put(pieces.spot(spots.label(spot)), HEXES[spot], 0, -44)
        else:
            put(
                pieces.spot(spots.label(spot)),
                middle(*EDGES[spot]) if spots.kind == "edge" else CORNERS[spot],
            )
    for number, tiles in enumerate(rows):
        x, y = (
            (WIDTH - len(rows[0]) * _HAND_TILE) // 2,
            _PILES + HEIGHT + 2 * _GAP + number * _HAND_TILE,
        )
        draw_tiles(canvas, board.island.groups, tiles, x, y, _HAND_TILE, TABLE)
    return canvas.png()


def _lean(built_at_start: bool, built_at_end: bool) -> int:
    """Which way a road's word shifts, to keep clear of a building at one end."""
    if built_at_start == built_at_end:
        return 0
    return 1 if built_at_start else -1


def _draw_piles(canvas: Canvas, groups: Groups, piles: Sequence[int]) -> None:
    width = (WIDTH - 6 * _GAP) // 5
    for resource, count in zip(Resource, piles, strict=True):
        card = Area(_GAP + 1 + resource * (width + _GAP), _GAP, width, _PILES - 2 * _GAP)
        centre, low = card.x + width // 2, count <= LOW_PILE
        canvas.card(card, FELT, radius=16)
        draw_chip(canvas, resource, card.x + 16, card.y + 12, 54, FELT)
        canvas.text(
            f"{count}!" if low else str(count),
            card.x + 122,
            card.y + 38,
            52,
            CORAL if low else BANANA,
            FELT,
            "centre",
        )
        canvas.text(str(resource).title(), centre, card.y + 86, 28, CHALK, FELT, "centre")
        canvas.text(
            groups[resource], centre, card.y + 118, 26, MIST, FELT, "centre", room=width - 12
        )
