"""Amarillo's computer player, which rates every move and plans its grid around words."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache, reduce
from itertools import combinations, permutations
from operator import and_
from random import Random

from bot.games.amarillo.conga import receive
from bot.games.amarillo.mat import EMPTY, SIZE, Mat, column_of, compost_cost
from bot.games.amarillo.moves import Move, Place, Take
from bot.games.amarillo.scoring import Placement
from bot.games.amarillo.view import View
from bot.games.tiles import in_order, without
from bot.players.contract import Level, Step
from bot.words.language import Language
from bot.words.lexicon import Lexicon, load_basic, load_everyday, load_lexicon

#: Roughly the points that a full line earns, counting what its tile adds to later scores.
WORTH_OF_A_LINE = 4.0
#: The -1 tile costs a point, but its holder starts the next round.
COST_OF_MINUS_ONE = 0.7
#: Every order of composting is tried for up to this many tiles.
_LONGEST_COMPOST_ORDERED = 4


@dataclass(frozen=True)
class Skill:
    vocabulary: Callable[[Language], Lexicon] = load_everyday
    #: A random error of up to this many points is added to the value of each move.
    noise: float = 0.0
    #: The weight given to a row or column that could still become a word.
    open_word_weight: float = 1.0
    seconds: float = 8.0

    def decide(self, view: View, random: Random, lexicon: Lexicon) -> list[Step[Move]]:
        assert view.seat is not None
        mat, words = view.mats[view.seat], self.words(lexicon)
        weighed = self._placements(view, words) if view.placements else _takes(view, mat, words)
        ranked = sorted(weighed, key=lambda each: -each[1] - random.random() * (self.noise + 0.01))
        move = next((move for move, _ in ranked if not _spoils(view, mat, move, lexicon)), None)
        if move is None:
            return []
        seconds = self.seconds * random.uniform(0.6, 1.4)
        return [Step(move, seconds / 2 if isinstance(move, Place) else seconds)]

    def words(self, lexicon: Lexicon) -> Lexicon:
        """The words that it plans with, at a table with this dictionary."""
        return lexicon.restrict(self.vocabulary(lexicon.language))

    def worth_of_placement(self, placement: Placement, words: Lexicon) -> float:
        rows = placement.rows
        lines = rows[placement.row], column_of(rows, placement.move.column)
        prospects = sum(min(_words_fitting(line, words), 20) ** 0.25 for line in lines)
        return placement.points + self.open_word_weight * prospects

    def _placements(self, view: View, words: Lexicon) -> Iterator[tuple[Move, float]]:
        for placement in view.placements:
            yield placement.move, self.worth_of_placement(placement, words)


LEVELS = {
    Level.EASY: Skill(load_basic, noise=2.0, open_word_weight=0.0, seconds=10.0),
    Level.MEDIUM: Skill(),
    Level.HARD: Skill(load_lexicon, seconds=6.0),
}


def worth_of_line(mat: Mat, line: int, words: Lexicon) -> float:
    """Roughly the points that a conga line will earn. Nothing, if it can't become a word."""
    if not mat.room(line):
        return WORTH_OF_A_LINE
    return _line_values(words, line + 1).get(in_order(mat.lines[line]), 0)


def _spoils(view: View, mat: Mat, move: Move, lexicon: Lexicon) -> bool:
    """Whether the move fills a line that makes no word here, as when this table bans the word."""
    if isinstance(move, Place):
        return False
    tiles = view.offers[move.source, move.group]
    return bool(receive(mat, tiles, move.line, move.compost, lexicon).spoiled)


def _takes(view: View, mat: Mat, words: Lexicon) -> Iterator[tuple[Move, float]]:
    for (source, group), tiles in view.offers.items():
        minus_one_cost = COST_OF_MINUS_ONE if view.gives_minus_one(source) else 0.0
        for line in (None, *mat.open_lines):
            if line is None:
                ways = [(0.0, tiles)]
            else:
                ways = _ways_to_fill(mat.lines[line], line + 1, tiles, words)
            for gain, rest in ways:
                cost, order = _cheapest_composting(mat.compost, rest, words)
                yield Take(source, group, line, order), gain - cost - minus_one_cost


@lru_cache(8000)
def _ways_to_fill(line: str, length: int, tiles: str, words: Lexicon) -> list[tuple[float, str]]:
    """Each way to add some of `tiles` that can still lead to a word: its gain, and the rest."""
    values, ways = _line_values(words, length), []
    before = values.get(in_order(line), 0)
    for count in range(1, min(length - len(line), len(tiles)) + 1):
        for kept in dict.fromkeys(combinations(tiles, count)):
            if (after := values.get(in_order(line + "".join(kept)))) is not None:
                ways.append((after - before, without(tiles, kept)))
    return ways


@cache
def _line_values(words: Lexicon, length: int) -> dict[str, float]:
    """The worth of each set of tiles that can become a word of this length."""
    tile_set = words.language.tiles
    of_length = (word for word in words.up_to(SIZE) if len(word) == length)
    full = set(map(in_order, of_length) if length > 1 else tile_set)
    values = dict.fromkeys(full, WORTH_OF_A_LINE)
    longer, frequency = full, Counter(tile_set)
    for _ in range(length - 1):
        shorter: dict[str, float] = {}
        for tiles in sorted(longer):
            for letter in set(tiles):
                part = tiles.replace(letter, "", 1)
                shorter[part] = shorter.get(part, 0) + values[tiles] * frequency[letter] / 144
        # With several tiles on offer, even a modest share of the set is likely to turn up.
        values |= {
            part: 0.75 * min(2 * worth, WORTH_OF_A_LINE * len(part) / length)
            for part, worth in shorter.items()
        }
        longer = set(shorter)
    return values


@lru_cache(8000)
def _cheapest_composting(compost: str, tiles: str, words: Lexicon) -> tuple[int, str]:
    """The least that composting these tiles could cost, and the order that costs that."""
    before = compost_cost(compost, words)
    few = len(tiles) <= _LONGEST_COMPOST_ORDERED
    orders = map("".join, permutations(tiles)) if few else [tiles]
    return min((compost_cost(compost + order, words) - before, order) for order in orders)


@lru_cache(2000)
def _words_fitting(row: str, words: Lexicon) -> int:
    """How many five-letter words a partly filled row could become."""
    every, having = _words_by_letter(words)
    fitting = (having.get(place, 0) for place in enumerate(row) if place[1] != EMPTY)
    return reduce(and_, fitting, every).bit_count()


@cache
def _words_by_letter(words: Lexicon) -> tuple[int, dict[tuple[int, str], int]]:
    """Sets of five-letter words, as bits: all of them, and those with each letter in each place."""
    full = [word for word in words.up_to(SIZE) if len(word) == SIZE]
    having: dict[tuple[int, str], int] = defaultdict(int)
    for bit, word in enumerate(full):
        for place in enumerate(word):
            having[place] |= 1 << bit
    return (1 << len(full)) - 1, having
