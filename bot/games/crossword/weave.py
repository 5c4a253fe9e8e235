"""Lay a given list of words as one crossword."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random

from bot.games.crossword.grid import ACROSS, Cell, Direction, Grid, Run, letters
from bot.games.crossword.referee import Referee
from bot.games.crossword.spots import Fit, crossing_runs, fit, lone_fits, misfit, sprawl
from bot.games.tiles import holds, without

#: The search gives up after weighing this many spots, which takes up to a second.
EFFORT = 150_000
#: A spot for a very long word takes longer to weigh, so it counts as several.
_LETTERS_PER_EFFORT = 8
#: The search restarts after this many dead ends, since an early mistake is slow to back out of.
_DEAD_ENDS_PER_START = 12
#: When there is an outline to fill, the search picks the best of this many crosswords.
_WEAVINGS_COMPARED = 40


def weave(grid: Grid, hand: str, words: Sequence[str], referee: Referee) -> dict[Cell, str] | None:
    """The grid with every word joined to it, or None if no way was found.

    A crossing saves a tile. So the search crosses words at the letters that the hand is short of,
    and otherwise as seldom as it can, which lays the most tiles.
    """
    weavings = _Search(referee).weavings(grid, hand, list(words))
    if (outline := referee.outline) is None:
        return next(weavings, None)
    compared = islice(weavings, _WEAVINGS_COMPARED)
    best = max(compared, key=lambda woven: (len(woven), outline.fit(woven)), default=None)
    return best or weave(grid, hand, words, replace(referee, outline=None))


class _Search:
    def __init__(self, referee: Referee) -> None:
        self.referee = referee
        self.random = Random(0)
        self.effort = EFFORT
        self.dead_ends = 0
        self.restarts = 0

    def weavings(self, grid: Grid, hand: str, words: list[str]) -> Iterator[dict[Cell, str]]:
        while self.effort > 0:
            self.dead_ends = 0
            if woven := self.lay(dict(grid), hand, words, frozenset()):
                yield woven
            elif self.dead_ends < _DEAD_ENDS_PER_START:
                return
            self.restarts += 1
            self.random.shuffle(words)

    def lay(
        self, grid: dict[Cell, str], hand: str, words: list[str], ends: frozenset[Cell]
    ) -> dict[Cell, str] | None:
        """`ends` holds the cells that must stay empty, or a laid word would become another."""
        if not words:
            return grid
        for each in self._choices(grid, hand, words, ends):
            run = each.run
            rest = list(words)
            for word in (run.word, *each.side_words):
                if word in rest:
                    rest.remove(word)
            closed = {run.start - run.direction, run.cells.stop}
            after = grid | each.tiles
            if self.referee.placement_fault(grid, after):
                self.effort -= len(after)
                continue
            woven = self.lay(after, without(hand, each.tiles.values()), rest, ends | closed)
            if woven or self._should_stop():
                return woven
        self.dead_ends += 1
        return None

    def _should_stop(self) -> bool:
        return self.effort <= 0 or self.dead_ends >= _DEAD_ENDS_PER_START * (1 + self.restarts // 8)

    def _openings(self, word: str) -> list[Run]:
        outline = self.referee.outline
        self.effort -= 4 * len(outline.cells) if outline else 0
        return [
            each.run for each in lone_fits({}, word, Direction if outline else [ACROSS], outline)
        ]

    def _choices(self, grid: Grid, hand: str, words: list[str], ends: frozenset[Cell]) -> list[Fit]:
        short = Counter("".join(words)) - Counter(hand)
        fits = []
        for word in dict.fromkeys(words):
            for run in set(crossing_runs(grid, word)) if grid else self._openings(word):
                self.effort -= max(len(word) // _LETTERS_PER_EFFORT, 1)
                each = fit(grid, run)
                if (
                    each
                    and holds(hand, letters(each.tiles))
                    and all(side in self.referee for side in each.side_words)
                    and ends.isdisjoint(each.tiles)
                ):
                    fits.append(each)
            # Once some fit saves a tile that is in short supply, the other words needn't be tried.
            if len(fits) > 8 and any(_saving(each, short) > 0 for each in fits):
                break

        def order(each: Fit) -> tuple[object, ...]:
            unasked = sum(side not in words for side in each.side_words)
            first = words.index(each.run.word)
            tie_break = self.random.random() if self.restarts else 0
            strays = misfit(grid, each, outline)[:1]
            return (
                -_saving(each, short),
                unasked,
                first,
                strays,
                tie_break,
                sprawl(grid, each),
                each.run,
            )

        outline = self.referee.outline
        effort_per_fit = 4 + len(grid) // 4 if outline else 4
        self.effort -= effort_per_fit * len(fits)
        return sorted(sorted(fits, key=lambda each: each.run), key=order)


def _saving(each: Fit, short: Counter[str]) -> int:
    """How many of a fit's crossings are on letters that the hand is short of, less the others."""
    shared = Counter(without(each.run.word, each.tiles.values()))
    return (shared & short).total() - (shared - short).total()
