"""The geometry of a crossword: cells, runs and connected parts."""

from collections.abc import Collection, Container, Iterable, Mapping
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

#: A cell is `row * STRIDE + column`, so that a step is an addition and a grid is plain JSON.
Cell = int
Grid = Mapping[Cell, str]
STRIDE = 1000

#: Results are cached by grid, because a move changes one grid and each view then reads them all.
_GRIDS_REMEMBERED = 1000


class Direction(IntEnum):
    """The step from one letter of a word to the next."""

    ACROSS = 1
    DOWN = STRIDE


ACROSS, DOWN = Direction
CROSSWISE = {ACROSS: DOWN, DOWN: ACROSS}


class Run(NamedTuple):
    """Letters in a line."""

    word: str
    start: Cell
    direction: Direction

    @property
    def cells(self) -> range:
        return range(self.start, self.start + len(self.word) * self.direction, self.direction)

    @property
    def tiles(self) -> dict[Cell, str]:
        return dict(zip(self.cells, self.word, strict=True))


class Box(NamedTuple):
    rows: range
    columns: range


def cell_at(row: int, column: int) -> Cell:
    return row * STRIDE + column


def row_and_column(cell: Cell) -> tuple[int, int]:
    return divmod(cell, STRIDE)


def neighbours(cell: Cell) -> tuple[Cell, ...]:
    return (cell - 1, cell + 1, cell - STRIDE, cell + STRIDE)


def box_around(cells: Collection[Cell], margin: int = 0) -> Box:
    columns = [cell % STRIDE for cell in cells]
    return Box(
        range(min(cells) // STRIDE - margin, max(cells) // STRIDE + margin + 1),
        range(min(columns) - margin, max(columns) + margin + 1),
    )


def letters(grid: Grid) -> str:
    return "".join(grid.values())


def without_cells(grid: Grid, cells: Container[Cell]) -> dict[Cell, str]:
    return {cell: letter for cell, letter in grid.items() if cell not in cells}


def tiles_not_in(tiles: Grid, grid: Grid) -> dict[Cell, str]:
    """The tiles whose cell, on `grid`, is empty or has another letter."""
    return {cell: letter for cell, letter in tiles.items() if grid.get(cell) != letter}


def as_text(grid: Grid) -> list[str]:
    """One string a row, with a dot for an empty cell."""
    if not grid:
        return []
    rows, columns = box_around(grid)
    return ["".join(grid.get(cell_at(row, column), ".") for column in columns) for row in rows]


def run_through(grid: Grid, cell: Cell, direction: Direction) -> Run:
    """The whole line of tiles that includes `cell`, even if that is one tile."""
    while cell - direction in grid:
        cell -= direction
    start, word = cell, ""
    while cell in grid:
        word += grid[cell]
        cell += direction
    return Run(word, start, direction)


def runs(grid: Grid) -> list[Run]:
    """Every run of two or more tiles, in reading order."""
    return list(_runs(tuple(grid), letters(grid)))


@lru_cache(_GRIDS_REMEMBERED)
def _runs(cells: tuple[Cell, ...], tiles: str) -> list[Run]:
    grid = dict(zip(cells, tiles, strict=True))
    return [
        run_through(grid, cell, direction)
        for cell in sorted(grid)
        for direction in (ACROSS, DOWN)
        if cell + direction in grid and cell - direction not in grid
    ]


def words_of(grid: Grid) -> list[str]:
    """The grid's words in reading order, without repeats."""
    return list(dict.fromkeys(run.word for run in runs(grid)))


def runs_through(grid: Grid, cells: Iterable[Cell]) -> list[Run]:
    """The runs of two or more that include any of `cells`."""
    found: list[Run] = []
    for cell in cells:
        for direction in (ACROSS, DOWN):
            if (cell - direction in grid or cell + direction in grid) and not any(
                run.direction is direction and cell in run.cells for run in found
            ):
                found.append(run_through(grid, cell, direction))
    return found


def own_cells(grid: Grid, run: Run) -> list[Cell]:
    """The cells of a run that no other word uses."""
    side = CROSSWISE[run.direction]
    return [cell for cell in run.cells if cell - side not in grid and cell + side not in grid]


def parts(cells: Iterable[Cell]) -> list[set[Cell]]:
    """The groups of tiles that are joined edge to edge, largest first."""
    unseen = set(cells)
    found = []
    while unseen:
        part = [min(unseen)]
        unseen.remove(part[0])
        for cell in part:
            for neighbour in neighbours(cell):
                if neighbour in unseen:
                    unseen.remove(neighbour)
                    part.append(neighbour)
        found.append(set(part))
    return sorted(found, key=len, reverse=True)


@lru_cache(_GRIDS_REMEMBERED)
def loose(cells: tuple[Cell, ...]) -> frozenset[Cell]:
    """The cells that aren't joined to the grid's largest part."""
    return frozenset().union(*parts(cells)[1:])


def non_words(grid: Grid, lexicon: Container[str]) -> list[Run]:
    return [run for run in runs(grid) if run.word not in lexicon]


def largest_valid_part(grid: Grid, lexicon: Container[str]) -> int:
    """The most tiles in one group of real words that cross one another."""
    groups: list[set[Cell]] = []
    for cells in (set(run.cells) for run in runs(grid) if run.word in lexicon):
        merged = cells.union(*(group for group in groups if group & cells))
        groups = [*(group for group in groups if not group & cells), merged]
    return max(map(len, groups), default=0)
