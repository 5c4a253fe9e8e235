"""The baseline for `benchmarks.arrange`: a depth-first search that restarts at dead ends."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from bot.games.crossword.grid import ACROSS, Cell, Grid, letters
from bot.games.crossword.referee import Referee
from bot.games.crossword.spots import Fit, crossing_runs, fit, lone_fits, sprawl
from bot.games.tiles import holds, without

_EFFORT = 150_000
_DEAD_ENDS_PER_START = 12


def weave(tiles: str, words: Sequence[str], referee: Referee) -> Grid:
    """A crossword of all the words, or an empty one."""
    search, order = _Search(referee), list(words)
    while search.effort > 0:
        search.dead_ends = 0
        woven = search.lay({}, tiles, order, frozenset())
        if woven or search.dead_ends < _DEAD_ENDS_PER_START:
            return woven
        search.restarts += 1
        search.random.shuffle(order)
    return {}


class _Search:
    def __init__(self, referee: Referee) -> None:
        self.referee, self.random = referee, Random(0)
        self.effort, self.dead_ends, self.restarts = _EFFORT, 0, 0

    def lay(self, grid: Grid, hand: str, words: list[str], ends: frozenset[Cell]) -> Grid:
        if not words:
            return grid
        for each in self._choices(grid, hand, words, ends):
            run, rest = each.run, list(words)
            for word in (run.word, *each.side_words):
                if word in rest:
                    rest.remove(word)
            closed = ends | {run.start - run.direction, run.cells.stop}
            woven = self.lay(each.on(grid), without(hand, each.tiles.values()), rest, closed)
            allowed = _DEAD_ENDS_PER_START * (1 + self.restarts // 8)
            if woven or self.effort <= 0 or self.dead_ends >= allowed:
                return woven
        self.dead_ends += 1
        return {}

    def _choices(self, grid: Grid, hand: str, words: list[str], ends: frozenset[Cell]) -> list[Fit]:
        short = Counter("".join(words)) - Counter(hand)

        def saving(each: Fit) -> int:
            shared = Counter(without(each.run.word, each.tiles.values()))
            return (shared & short).total() - (shared - short).total()

        def order(each: Fit) -> tuple[object, ...]:
            unasked = sum(side not in words for side in each.side_words)
            tie_break = self.random.random() if self.restarts else 0
            first = words.index(each.run.word)
            return -saving(each), unasked, first, tie_break, sprawl(grid, each), each.run

        fits = []
        for word in dict.fromkeys(words):
            openings = () if grid else lone_fits({}, word, [ACROSS], None)
            for run in {*crossing_runs(grid, word), *(each.run for each in openings)}:
                self.effort -= max(len(word) // 8, 1)
                if (
                    (each := fit(grid, run))
                    and holds(hand, letters(each.tiles))
                    and all(side in self.referee for side in each.side_words)
                    and ends.isdisjoint(each.tiles)
                ):
                    fits.append(each)
            if len(fits) > 8 and any(saving(each) > 0 for each in fits):
                break
        self.effort -= 4 * len(fits)
        return sorted(sorted(fits, key=lambda each: each.run), key=order)
