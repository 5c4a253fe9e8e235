"""A crossword that is being woven from a list of words. `weave.py` searches among these."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from bot.games.crossword.cells import CENTRE, has_name
from bot.games.crossword.grid import (
    ACROSS,
    CROSSWISE,
    Cell,
    Direction,
    Grid,
    Run,
    row_and_column,
    run_through,
)
from bot.games.crossword.referee import Referee
from bot.games.crossword.spots import lone_fits
from bot.games.tiles import holds, without

#: In choosing a word's place, a tile that is saved counts 1. These count against it.
_COST_OF_WASTE = 3
_COST_PER_CELL_FROM_CENTRE = 0.1


@dataclass
class Task:
    """What all the weavings of one search share."""

    #: Tiles that stay where they are.
    grid: Grid
    hand: str
    words: tuple[str, ...]
    referee: Referee
    random: Random
    #: Work is counted rather than timed, so that the same request always gets the same answer.
    steps_left: int
    _openings: dict[str, list[Run]] = field(default_factory=dict)

    def openings(self, word: str) -> list[Run]:
        """Where the word may go on an empty grid."""
        if word not in self._openings:
            outline = self.referee.outline
            self.steps_left -= len(outline.cells) ** 2 if outline else 0
            fits = lone_fits({}, word, Direction if outline else [ACROSS], outline)
            self._openings[word] = [each.run for each in fits]
        return self._openings[word]

    def counts(self, word: str) -> bool:
        """Whether a word may be made. An honour game may list words that the referee rejects."""
        return word in self.words or word in self.referee


class _Place(NamedTuple):
    run: Run
    #: The letters of the word that are on the grid already.
    shared: str
    side_runs: list[Run]


class Weaving:
    """A crossword in progress.

    A crossing saves a tile. If the hand isn't short of that letter, the tile is wasted.
    """

    def __init__(self, task: Task, laid: Iterable[Run] = ()) -> None:
        self._task = task
        self.grid = dict(task.grid)
        self.hand = task.hand
        self.laid: list[Run] = []
        self.left_out = list(task.words)
        #: Cells that must stay empty, or a laid word would become another.
        self._ends: set[Cell] = set()
        #: By letter: each tile, with a direction in which a word might pass through it.
        self._anchors: defaultdict[str, list[tuple[Cell, Direction]]] = defaultdict(list)
        self._anchors_used: set[tuple[Cell, Direction]] = set()
        for cell, letter in task.grid.items():
            self._anchors[letter] += [(cell, way) for way in Direction]
        task.steps_left -= 2 * len(task.grid)
        for run in laid:
            self._add(run)

    def lay(self, word: str, *, may_waste: bool) -> bool:
        """Lay one of the words that are left out, at its best place. False if it has none."""
        self._task.steps_left -= 5 + len(self.left_out) // 4
        if not self.grid:
            return self._open_with(word)
        short = without("".join(self.left_out), self.hand)
        places = list(self._places(word, word if may_waste else short))
        self._task.steps_left -= 10 * len(places)
        for place in sorted(places, key=lambda each: -self._merit(each, short)):
            if not may_waste and without(place.shared, short):
                return False
            if self._is_allowed(place.run):
                self._add(place.run)
                for run in place.side_runs:
                    if run.word in self.left_out:
                        self._add(run)
                return True
        return False

    def lay_again(self, word: str) -> None:
        """Lay another copy of a word, if it fits."""
        self.left_out.append(word)
        if not self.lay(word, may_waste=True):
            self.left_out.pop()

    def _open_with(self, word: str) -> bool:
        openings = self._task.openings(word) if holds(self.hand, word) else []
        if openings:
            self._add(self._task.random.choice(openings))
        return bool(openings)

    def _add(self, run: Run) -> None:
        self._task.steps_left -= 3 * len(run.word)
        for cell, letter in zip(run.cells, run.word, strict=True):
            self._anchors_used.add((cell, run.direction))
            if cell not in self.grid:
                self.grid[cell] = letter
                self.hand = self.hand.replace(letter, "", 1)
                self._anchors[letter].append((cell, CROSSWISE[run.direction]))
        self._ends.update((run.start - run.direction, run.cells.stop))
        self.laid.append(run)
        self.left_out.remove(run.word)

    def _places(self, word: str, crossable: str) -> Iterator[_Place]:
        """Places through a letter that the hand lacks, or else through any `crossable` one."""
        lacking = without(word, self.hand)
        for offset, letter in enumerate(word):
            for cell, way in self._anchors[letter] if letter in (lacking[:1] or crossable) else ():
                if (cell, way) not in self._anchors_used:
                    self._task.steps_left -= 3 + len(word) // 8
                    if place := self._place(word, cell - offset * way, way, lacking):
                        yield place

    def _place(self, word: str, start: Cell, way: Direction, lacking: str) -> _Place | None:
        """A faster `spots.fit`, for the search's innermost loop."""
        grid, side = self.grid, CROSSWISE[way]
        stop = start + len(word) * way
        if start - way in grid or stop in grid:
            return None
        shared, touching = "", {}
        for cell, letter in zip(range(start, stop, way), word, strict=True):
            if cell in grid:
                if grid[cell] != letter:
                    return None
                shared += letter
            elif cell in self._ends:
                return None
            elif cell - side in grid or cell + side in grid:
                touching[cell] = letter
        if shared == word or without(lacking, shared):
            return None
        self._task.steps_left -= 6 * len(touching)
        after = grid | touching if touching else grid
        side_runs = [run_through(after, cell, side) for cell in touching]
        if all(self._task.counts(run.word) for run in side_runs):
            return _Place(Run(word, start, way), shared, side_runs)
        return None

    def _merit(self, place: _Place, short: str) -> float:
        listed = [run.word for run in place.side_runs if run.word in self.left_out]
        saved = place.shared + "".join(listed)
        outline = self._task.referee.outline
        straying = outline.strays(place.run.cells) if outline else _off_centre(place.run)
        return (
            len(saved)
            - _COST_OF_WASTE * len(without(saved, short))
            - (len(place.side_runs) - len(listed))
            - straying
            + self._task.random.random()
        )

    def _is_allowed(self, run: Run) -> bool:
        if not has_name(run.start) or not has_name(run.cells[-1]):
            return False
        if not self._task.referee.limits_placements:
            return True
        self._task.steps_left -= 4 * len(self.grid)
        return not self._task.referee.placement_fault(self.grid, self.grid | run.tiles)


def _off_centre(run: Run) -> float:
    row, column = row_and_column(run.cells[len(run.word) // 2])
    centre_row, centre_column = row_and_column(CENTRE)
    return _COST_PER_CELL_FROM_CENTRE * max(abs(row - centre_row), abs(column - centre_column))
