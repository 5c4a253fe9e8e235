"""Which corners are worth having, and which roads lead to them."""

from functools import lru_cache

from bot.games.contract import Seat
from bot.games.settlers.board import Board
from bot.games.settlers.geography import EDGES, EDGES_FROM, HEXES_AT, Corner, Edge
from bot.words.language import Language


@lru_cache(256)
def usefulness(group: str, language: Language) -> float:
    """The mean value of a tile from this letter group: about 1, and more if it has vowels."""
    tiles = [letter for letter in language.tiles if letter in group]
    return sum(_letter_usefulness(letter, language) for letter in tiles) / max(len(tiles), 1)


def _letter_usefulness(letter: str, language: Language) -> float:
    ease = max(1.3 - language.tile_set.awkwardness[letter] / 10, 0)
    return ease + 0.5 if letter in language.alphabet.vowels else ease


def site_value(board: Board, seat: Seat, corner: Corner, language: Language) -> float:
    """A corner's pips, discounted for resources that the player already produces plenty of."""
    island, income = board.island, [0] * len(board.island.groups)
    for at in (at for own in board.corners_of(seat) if own != corner for at in HEXES_AT[own]):
        if (resource := island.terrain[at]) is not None:
            income[resource] += island.pips(at)
    value = 0.5 * len(island.harbours_at(corner))
    for at in HEXES_AT[corner]:
        if (resource := island.terrain[at]) is not None:
            novelty = 1.5 if not income[resource] else 1 - min(income[resource], 12) / 30
            value += island.pips(at) * usefulness(island.groups[resource], language) * novelty
            income[resource] += island.pips(at)
    return value


def road_value(board: Board, seat: Seat, edge: Edge, language: Language) -> float:
    """The value of the best site that a road leads to, discounted for each further road needed."""

    def beyond(corner: Corner, steps: int) -> float:
        if corner in board.buildings or board.has_road_at(seat, corner):
            return 0
        here = 2 + site_value(board, seat, corner, language) if board.is_clear(corner) else 0
        further = (n for way, n in EDGES_FROM[corner] if steps and way not in board.roads)
        return max([here, *(0.45 * beyond(following, steps - 1) for following in further)])

    return max(beyond(corner, 2) for corner in EDGES[edge])
