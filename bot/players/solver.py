"""The crossword solver.

It lays words greedily, awkward letters first. When tiles are left over it takes up a few words at
the crossword's tips and tries again, keeping each attempt that is no worse. The grid is valid and
connected throughout, so the search can stop at any moment, and can start from a player's grid.

`Requirements` add a limit on the words, an outline to fill, or other limits on placements.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from bot.games.crossword.cells import CENTRE, has_name
from bot.games.crossword.constraints.base import Constraint
from bot.games.crossword.grid import (
    ACROSS,
    CROSSWISE,
    Cell,
    Direction,
    Grid,
    Run,
    letters,
    neighbours,
    own_cells,
    parts,
    row_and_column,
    runs,
    runs_through,
)
from bot.games.crossword.silhouettes import Outline
from bot.games.crossword.spots import lone_fits
from bot.games.tiles import without
from bot.players.vocabulary import Vocabulary
from bot.words.tile_set import TileSet

#: Attempts at rebuilding before `solve` gives up. This bounds its time, and keeps it repeatable.
MOST_REBUILDS = 2000

_WORDS_WEIGHED = 3
_WORDS_SCANNED = 24
#: The cost of missing an outline: this, times the shortfall in fit, times the tiles in the grid.
#: It is in the same units as `TileSet.cost`.
_MISFIT_COST = 8
_CENTRE_ROW, _CENTRE_COLUMN = row_and_column(CENTRE)


class Layout(NamedTuple):
    """A valid crossword, and the tiles that aren't in it."""

    grid: dict[Cell, str]
    hand: str


class Requirements(NamedTuple):
    most_words: int | None = None
    outline: Outline | None = None
    #: How well the crossword must fit the outline.
    fit: float = 0
    #: Constraints whose `placement_fault` every step must pass.
    constraints: tuple[Constraint, ...] = ()

    def allows(self, grid: Grid, tiles: Grid) -> bool:
        return not any(each.placement_fault(grid, {**grid, **tiles}) for each in self.constraints)

    def cost(self, layout: Layout, tile_set: TileSet) -> float:
        """Zero for a crossword that is complete and meets the requirements."""
        shortfall = max(self.fit - self.outline.fit(layout.grid), 0) if self.outline else 0
        return tile_set.cost(layout.hand) + _MISFIT_COST * len(layout.grid) * shortfall


ANY_CROSSWORD = Requirements()


class _Anchor(NamedTuple):
    """A tile that a new word can cross, and the free cells before and after it."""

    cell: Cell
    direction: Direction
    before: int
    after: int


def solve(
    hand: str,
    vocabulary: Vocabulary,
    random: Random,
    grid: Grid | None = None,
    rebuilds: int = MOST_REBUILDS,
    requirements: Requirements = ANY_CROSSWORD,
) -> Layout:
    """Add the hand to a valid, connected grid. Complete if the layout's hand is empty."""
    solver = Solver(vocabulary, random, requirements)
    best = current = solver.grow(Layout(dict(grid or {}), hand))
    lowest = cost = requirements.cost(best, solver.tile_set)
    for attempt in range(rebuilds):
        if not lowest:
            break
        # Rebuild more as failures mount, and now and then take a step back to get out of a rut.
        words = random.randint(1, min(2 + attempt // 8, 6))
        trial = solver.grow(solver.prune(current, words))
        trial_cost = requirements.cost(trial, solver.tile_set)
        if trial_cost <= cost + random.expovariate(0.4):
            current, cost = trial, trial_cost
        if trial_cost < lowest:
            best, lowest = trial, trial_cost
    return best


class Solver:
    def __init__(self, vocabulary: Vocabulary, random: Random, requirements: Requirements) -> None:
        self.vocabulary = vocabulary
        self.index = vocabulary.index
        self.longest = vocabulary.longest
        self.tile_set = vocabulary.language.tile_set
        self.vowels = vocabulary.language.alphabet.vowels
        self.random = random
        self.most_words = requirements.most_words
        self.outline = requirements.outline
        self.requirements = requirements

    def grow(self, layout: Layout) -> Layout:
        """Lay as many tiles as possible. Any outline is filled before a tile goes outside it."""
        return self._grow(self._grow(layout, self.outline) if self.outline else layout, None)

    def _grow(self, layout: Layout, within: Outline | None) -> Layout:
        grid, hand = dict(layout.grid), layout.hand
        while hand:
            spare = self.most_words is None or len(runs(grid)) < self.most_words
            if not grid:
                tiles = self._first_word(hand)
            elif not (spare and (tiles := self._crossing_word(grid, hand, within))):
                tiles = self._single_tile(grid, hand, within)
            if not tiles:
                break
            grid |= tiles
            hand = without(hand, tiles.values())
        return Layout(grid, hand)

    def prune(self, layout: Layout, words: int, *, shortest_first: bool = False) -> Layout:
        """Take up to `words` words or word endings, without breaking what stays."""
        grid, hand = layout
        for _ in range(words):
            candidates = runs(grid)
            if len(candidates) < 2:
                return Layout({}, hand + letters(grid))
            self.random.shuffle(candidates)
            if (outline := self.outline) and self.random.random() < 0.5:
                candidates.sort(key=lambda run: not outline.strays(run.cells))
            elif shortest_first or (self.most_words and self.random.random() < 0.3):
                candidates.sort(key=lambda run: len(run.word))
            if "Q" in hand and "U" not in hand and self.random.random() < 0.5:
                candidates.sort(key=lambda run: "U" not in run.word)
            for cells in (cells for run in candidates for cells in self._liftable(grid, run)):
                rest = {cell: letter for cell, letter in grid.items() if cell not in cells}
                edges = [n for cell in cells for n in neighbours(cell) if n in rest]
                if self._all_words(rest, edges) and (len(set(edges)) == 1 or len(parts(rest)) == 1):
                    grid, hand = rest, hand + "".join(grid[cell] for cell in cells)
                    break
            else:
                return Layout({}, hand + letters(grid))
        return Layout(grid, hand)

    def _liftable(self, grid: Grid, run: Run) -> Iterator[list[Cell]]:
        own = own_cells(grid, run)
        if own:
            yield own
        for end in (run.start, run.cells[-1]):
            if own != [end] and (end in own or len(run.word) == 2):
                yield [end]

    def _all_words(self, grid: Grid, cells: list[Cell]) -> bool:
        return all(run.word in self.vocabulary for run in runs_through(grid, cells))

    def _first_word(self, hand: str) -> Grid:
        found = self.index.spellable(Counter(hand))
        found = found & self.index.containing(self.tile_set.hardest(hand)) or found
        longest = self.outline.span if self.outline else self.longest
        fitting = (word for word in self.index.words(found) if len(word) <= longest)
        fitting = (word for word in fitting if self.requirements.allows({}, _centred(word)))
        if not (words := list(islice(fitting, _WORDS_SCANNED))):
            return {}
        word = max(words, key=lambda word: self._merit(hand, word))
        if self.outline:
            return self.random.choice(lone_fits({}, word, Direction, self.outline)).tiles
        return _centred(word)

    def _crossing_word(self, grid: Grid, hand: str, within: Outline | None) -> Grid:
        anchors = _anchors(grid, self.longest, within)
        cost = _filling(self.outline, grid) if self.outline else _distance
        counts = Counter(hand)
        hardest = self.index.containing(self.tile_set.hardest(hand))
        choices = []
        for letter in self.random.sample(list(anchors), len(anchors)):
            counts[letter] += 1
            found = self.index.spellable(counts) & self.index.containing(letter)
            counts[letter] -= 1
            if within:
                room = max(each.before + 1 + each.after for each in anchors[letter])
                found &= self.index.up_to(room)
            for words in dict.fromkeys((found & hardest, found)):
                scanned = islice(self.index.words(words), _WORDS_SCANNED)
                placed = (self._through(word, letter, anchors[letter], cost) for word in scanned)
                if self.requirements.constraints:
                    placed = (r for r in placed if r and self.requirements.allows(grid, r.tiles))
                if fitting := list(islice(filter(None, placed), _WORDS_WEIGHED)):
                    choices += [(run, run.word.replace(letter, "", 1)) for run in fitting]
                    break
            if len(choices) > 30:
                break
        if not choices:
            return {}
        run, _ = max(choices, key=lambda each: self._merit(hand, each[1]) - cost(each[0]))
        return {cell: letter for cell, letter in run.tiles.items() if cell not in grid}

    def _through(
        self, word: str, letter: str, anchors: list[_Anchor], cost: Callable[[Run], float]
    ) -> Run | None:
        """The word laid through whichever of the anchors costs least."""
        fitting = [
            Run(word, cell - offset * direction, direction)
            for offset, own in enumerate(word)
            if own == letter
            for cell, direction, before, after in anchors
            if offset <= before and len(word) - offset - 1 <= after
        ]
        return min(fitting, key=cost, default=None)

    def _single_tile(self, grid: dict[Cell, str], hand: str, within: Outline | None) -> Grid:
        """One tile that lengthens a word, or makes words both ways."""
        free = {n for cell in grid for n in neighbours(cell)} - grid.keys()
        edge = sorted(free & within.cells if within else free)
        self.random.shuffle(edge)
        for letter in sorted(sorted(set(hand)), key=self.tile_set.cost, reverse=True):
            for cell in edge:
                grid[cell] = letter
                fits = self._all_words(grid, [cell]) and (
                    self.most_words is None or len(runs(grid)) <= self.most_words
                )
                del grid[cell]
                if fits and has_name(cell) and self.requirements.allows(grid, {cell: letter}):
                    return {cell: letter}
        return {}

    def _merit(self, hand: str, used: str) -> float:
        """Higher for using awkward tiles, and for leaving a workable mix of vowels."""
        left = len(hand) - len(used)
        if not left:
            return 1000
        vowels = sum(hand.count(vowel) - used.count(vowel) for vowel in self.vowels)
        imbalance = abs(vowels - self.tile_set.vowel_share * left)
        stranded = max(hand.count("Q") - used.count("Q") - hand.count("U") + used.count("U"), 0)
        return self.tile_set.cost(used) - 4 * imbalance - 15 * stranded + 8 * self.random.random()


def _centred(word: str) -> Grid:
    return Run(word, CENTRE - len(word) // 2, ACROSS).tiles


def _distance(run: Run) -> float:
    """A cost for straying from the centre, which keeps the grid compact."""
    row, column = row_and_column(run.start + len(run.word) // 2 * run.direction)
    return ((row - _CENTRE_ROW) ** 2 + (column - _CENTRE_COLUMN) ** 2) / 6


def _filling(outline: Outline, grid: Grid) -> Callable[[Run], float]:
    """A cost for leaving the outline, less a reward for reaching its bare parts."""
    bare = outline.bare(grid)

    def cost(run: Run) -> float:
        reached = bare.intersection(n for cell in run.cells for n in neighbours(cell))
        return 10 * outline.strays(run.cells) - 2 * len(reached)

    return cost


def _anchors(grid: Grid, longest: int, within: Outline | None) -> dict[str, list[_Anchor]]:
    def room(cell: Cell, step: int, side: int) -> int:
        """How many tiles can follow `cell` without touching another."""
        for count in range(longest - 1):
            cell += step
            if cell + step in grid or cell - side in grid or cell + side in grid:
                return count
            if within and cell not in within.cells:
                return count
        return longest - 1 if has_name(cell) else 0

    found = defaultdict(list)
    for direction, side in CROSSWISE.items():
        step = int(direction)
        for cell, letter in grid.items():
            if cell - step not in grid and cell + step not in grid:
                before, after = room(cell, -step, side), room(cell, step, side)
                if before or after:
                    found[letter].append(_Anchor(cell, direction, before, after))
    return found
