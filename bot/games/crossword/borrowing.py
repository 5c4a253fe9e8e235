"""Laying a word that the hand can't make, with tiles that the grid can spare."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, combinations, islice, product

from bot.games.crossword.cells import has_name
from bot.games.crossword.grid import (
    Cell,
    Grid,
    Run,
    letters,
    neighbours,
    non_words,
    parts,
    runs,
    runs_through,
    tiles_not_in,
)
from bot.games.crossword.referee import Referee
from bot.games.crossword.side_effects import Borrowed
from bot.games.crossword.spots import Fit, obscurity, sprawl
from bot.games.tiles import holds, without

#: How many choices of tiles to borrow are tried: for one place, and in all.
_TRIES_PER_PLACE = 100
_MOST_TRIES = 1000
#: Nobody presses Other spot more often than this.
_MOST_FITS = 20


def borrowing_fits(grid: Grid, hand: str, places: Iterable[Run], referee: Referee) -> list[Fit]:
    """Ways to lay one word at any of these places, best first.

    Every borrowed tile goes into the word. The word joins the main grid, which stays in one piece,
    and no word is spoiled.
    """
    if not grid:
        return []
    lender = _Lender(grid, hand, referee)
    by_need = sorted(set(places), key=lambda run: (len(lender.lacking(run)), run))
    fits = islice(filter(None, map(lender.fit, by_need)), _MOST_FITS)

    def order(each: Fit) -> tuple[object, ...]:
        from_hand = len(each.tiles) - len(each.lifted)
        from_main = len(lender.main.intersection(each.lifted))
        words = [run.word for run in runs(each.on(grid))]
        obscure = obscurity(words, referee.lexicon.language)
        return -from_hand, from_main, obscure, len(words), sprawl(grid, each), each.run

    return sorted(fits, key=order)


def swapping_fits(grid: Grid, hand: str, word: str, referee: Referee) -> list[Fit]:
    """Ways to make the word by exchanging one tile of another, as when a J turns ROT into JOT."""
    fits = []
    for old in runs(grid):
        run = Run(word, old.start, old.direction)
        new = tiles_not_in(run.tiles, grid)
        if len(old.word) == len(word) and len(new) == 1 and holds(hand, letters(new)):
            each = Fit(run, new, lifted={cell: grid[cell] for cell in new})
            made = (other.word for other in runs_through(each.on(grid), new))
            if all(other in referee for other in made):
                fits.append(each)
    return fits


def what_was_borrowed(grid: Grid, lifted: Grid) -> Borrowed:
    """Which words the lifted tiles came from. `grid` is as it was before."""
    sources: dict[str, str] = {}
    for cell, letter in sorted(lifted.items()):
        word = max((run.word for run in runs_through(grid, [cell])), key=len, default="")
        sources[word] = sources.get(word, "") + letter
    return Borrowed(sources)


class _Lender:
    def __init__(self, grid: Grid, hand: str, referee: Referee) -> None:
        self.grid, self.hand, self.referee = grid, hand, referee
        self.main = parts(grid)[0]
        self.tries_left = _MOST_TRIES
        self._non_words = [set(run.cells) for run in non_words(grid, referee)]
        #: For each tile, the letters that would be cut off from the main grid without it.
        self._cut_off = {cell: self._letters_cut_off(cell) for cell in grid}

    def lacking(self, run: Run) -> str:
        """The letters that must come from elsewhere on the grid."""
        in_the_way = letters(self._in_the_way(run))
        return without(letters(tiles_not_in(run.tiles, self.grid)), self.hand + in_the_way)

    def fit(self, run: Run) -> Fit | None:
        new, in_the_way = tiles_not_in(run.tiles, self.grid), self._in_the_way(run)
        if not self.tries_left or not all(map(has_name, new)):
            return None
        if not holds(letters(new), letters(in_the_way)):
            return None
        for cells in islice(self._choices(run), min(_TRIES_PER_PLACE, self.tries_left)):
            self.tries_left -= 1
            lifted = in_the_way | {cell: self.grid[cell] for cell in cells}
            each = Fit(run, new, lifted=lifted)
            if lifted and self._is_sound(each):
                return each
        return None

    def _in_the_way(self, run: Run) -> dict[Cell, str]:
        cells = (run.start - run.direction, *tiles_not_in(run.tiles, self.grid), run.cells.stop)
        return {cell: self.grid[cell] for cell in cells if cell in self.grid}

    def _letters_cut_off(self, cell: Cell) -> str:
        smaller_parts = parts(self.main - {cell})[1:] if cell in self.main else []
        return "".join(self.grid[each] for part in smaller_parts for each in part)

    def _choices(self, run: Run) -> Iterator[tuple[Cell, ...]]:
        """Cells that hold the lacking letters: loose tiles first, and then the nearest tips."""
        beside = {cell for own in run.cells for cell in neighbours(own)}
        taken = {run.start - run.direction, *run.cells, run.cells.stop}
        spare = sorted(
            (
                cell
                for cell, letter in self.grid.items()
                if cell not in taken and holds(run.word, letter + self._cut_off[cell])
            ),
            key=lambda cell: (
                cell in self.main,
                len(self._cut_off[cell]),
                cell not in beside,
                cell,
            ),
        )
        for_each_letter = [
            islice(
                combinations([cell for cell in spare if self.grid[cell] == letter], count),
                _TRIES_PER_PLACE,
            )
            for letter, count in Counter(self.lacking(run)).items()
        ]
        return (tuple(chain(*choice)) for choice in product(*for_each_letter))

    def _is_sound(self, each: Fit) -> bool:
        after, word = each.on(self.grid), each.run.word
        near = [cell for own in each.lifted for cell in neighbours(own) if cell in after]
        for run in runs_through(after, [*each.tiles, *near]):
            is_remnant = each.tiles.keys().isdisjoint(run.cells) and any(
                cells.issuperset(run.cells) for cells in self._non_words
            )
            if run.word in self.referee.lexicon.filtered:
                return False
            if run != each.run and run.word not in self.referee and not is_remnant:
                return False
        [joined] = [part for part in parts(after) if each.run.start in part]
        kept = self.main.difference(each.lifted)
        return bool(kept) and joined >= kept and _count(after, word) > _count(self.grid, word)


def _count(grid: Grid, word: str) -> int:
    return sum(run.word == word for run in runs(grid))
