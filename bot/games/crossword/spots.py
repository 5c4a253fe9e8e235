"""Where one word can go on a grid, best place first."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field

from bot.games.crossword.cells import CENTRE, has_name
from bot.games.crossword.grid import (
    ACROSS,
    CROSSWISE,
    DOWN,
    Cell,
    Direction,
    Grid,
    Run,
    box_around,
    cell_at,
    letters,
    neighbours,
    parts,
    row_and_column,
    run_through,
    without_cells,
)
from bot.games.crossword.silhouettes import Outline
from bot.games.tiles import holds
from bot.words.language import Language
from bot.words.lexicon import load_everyday

_LONE_SPOTS_EACH_WAY = 6


@dataclass(frozen=True)
class Fit:
    """A way to lay a word that agrees with the tiles already there."""

    run: Run
    #: The tiles that are put down.
    tiles: dict[Cell, str]
    #: The words that those tiles make sideways.
    side_words: tuple[str, ...] = ()
    #: The tiles that are taken off the grid first.
    lifted: dict[Cell, str] = field(default_factory=dict)

    def on(self, grid: Grid) -> dict[Cell, str]:
        return without_cells(grid, self.lifted) | self.tiles

    @property
    def extends(self) -> int:
        """How many letters of the word already stand next to one another."""
        old = [cell for cell in self.run.cells if cell not in self.tiles]
        return sum(cell + self.run.direction in old for cell in old)


def fit(grid: Grid, run: Run) -> Fit | None:
    """How the run fits the grid. None if it clashes, has a tile at either end, or adds nothing."""
    cells = run.cells
    if run.start - run.direction in grid or cells.stop in grid:
        return None
    tiles = {}
    for cell, letter in zip(cells, run.word, strict=True):
        if cell not in grid:
            tiles[cell] = letter
        elif grid[cell] != letter:
            return None
    if not tiles or not has_name(run.start) or not has_name(cells[-1]):
        return None
    side = CROSSWISE[run.direction]
    touching = [cell for cell in tiles if cell - side in grid or cell + side in grid]
    after = {**grid, **tiles} if touching else grid
    return Fit(run, tiles, tuple(run_through(after, cell, side).word for cell in touching))


def crossing_runs(grid: Grid, word: str) -> Iterator[Run]:
    """The word laid through each tile that has one of its letters."""
    for cell, letter in grid.items():
        if letter in word:
            for offset in (offset for offset, own in enumerate(word) if own == letter):
                yield Run(word, cell - offset * ACROSS, ACROSS)
                yield Run(word, cell - offset * DOWN, DOWN)


def _touching_runs(grid: Grid, word: str) -> Iterator[Run]:
    for direction, side in CROSSWISE.items():
        beside = {cell + step for cell in grid for step in (side, -side)} - grid.keys()
        starts = {cell - offset * direction for cell in beside for offset in range(len(word))}
        yield from (Run(word, start, direction) for start in starts)


def joined_fits(grid: Grid, hand: str, word: str, lexicon: Container[str]) -> list[Fit]:
    """Every way to join `word` to the grid from the hand that spells only words sideways."""
    candidates = set(crossing_runs(grid, word))
    if holds(hand, word):
        candidates.update(_touching_runs(grid, word))
    fits = (each for run in candidates if (each := fit(grid, run)))
    held = (each for each in fits if holds(hand, letters(each.tiles)))
    # Side words must be real even in an honour game: nobody wants gibberish that they didn't type.
    return [each for each in held if all(side in lexicon for side in each.side_words)]


def lone_fits(
    grid: Grid, word: str, directions: Iterable[Direction], outline: Outline | None
) -> list[Fit]:
    """Spots that touch no tile: one in each direction, or the few that best fill the outline."""
    found = []
    for way in directions:
        places = {_apart(grid, word, way)}
        if outline:
            inside = (Run(word, cell - len(word) // 2 * way, way) for cell in outline.cells)
            free = [
                run
                for run in inside
                if all(n not in grid for c in run.cells for n in neighbours(c))
            ]
            free.sort(key=lambda run: (-outline.fit([*grid, *run.cells]), run))
            places = set(free[:_LONE_SPOTS_EACH_WAY]) or places
        found += [each for run in sorted(places) if (each := fit(grid, run))]
    return found


def _apart(grid: Grid, word: str, direction: Direction) -> Run:
    """A place for the word that touches nothing: the centre of an empty grid, or else beside it."""
    if not grid:
        return Run(word, CENTRE - len(word) // 2 * direction, direction)
    rows, columns = box_around(grid)
    if direction is ACROSS:
        return Run(word, cell_at(rows.stop + 1, columns.start), direction)
    return Run(word, cell_at(rows.start, columns.stop + 1), direction)


def best_first(grid: Grid, hand: str, fits: list[Fit], outline: Outline | None) -> list[Fit]:
    """Order the fits as a player most likely means them. Part 0 is the main grid."""
    if len(fits) < 2 or not (grid or outline):
        return fits
    part_of = {cell: number for number, part in enumerate(parts(grid)) for cell in part}

    def order(each: Fit) -> tuple[object, ...]:
        touched = {part_of[n] for cell in each.tiles for n in neighbours(cell) if n in part_of}
        return (
            0 not in touched,
            -len(touched),
            len(each.tiles) != len(hand),
            -each.extends,
            misfit(grid, each, outline),
            len(each.side_words),
            min(touched, default=0),
            sprawl(grid, each),
            each.run,
        )

    return sorted(fits, key=order)


def misfit(grid: Grid, each: Fit, outline: Outline | None) -> tuple[int, ...]:
    """A sort key: fits inside the outline come first, and then those that leave less bare."""
    return (outline.strays(each.tiles), len(outline.bare([*grid, *each.tiles]))) if outline else ()


def sprawl(grid: Grid, each: Fit) -> tuple[int, int]:
    """A sort key: lower if the grid stays small and, like a picture, a little wider than tall."""
    rows, columns = box_around([*grid, *each.tiles])
    row, column = row_and_column(each.run.cells[len(each.run.word) // 2])
    off_centre = abs(2 * row - rows[0] - rows[-1]) + abs(2 * column - columns[0] - columns[-1])
    return max(4 * len(rows), 3 * len(columns)), off_centre


def obscurity(words: Iterable[str], language: Language) -> int:
    """How many of the words most people wouldn't know."""
    everyday = load_everyday(language)
    return sum(word not in everyday for word in words)
