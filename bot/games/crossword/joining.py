"""Where a tile or a block of tiles can join the rest of a grid."""

from collections.abc import Collection

from bot.games.crossword.cells import has_name
from bot.games.crossword.grid import (
    CROSSWISE,
    Cell,
    Direction,
    Grid,
    Run,
    cell_at,
    neighbours,
    parts,
    row_and_column,
    runs,
    runs_through,
    without_cells,
    words_of,
)
from bot.games.crossword.referee import Referee
from bot.games.crossword.spots import Fit, misfit, obscurity, sprawl


def handle_of(grid: Grid, cells: Collection[Cell]) -> Run:
    """The word by which a block is placed and named: its longest, or else its only tile."""
    block = {cell: grid[cell] for cell in sorted(cells)}
    only_tile = Run(block[min(block)], min(block), Direction.ACROSS)
    return max(runs(block), key=lambda run: len(run.word), default=only_tile)


def carried(block: Grid, handle: Run, to: Run) -> dict[Cell, str]:
    """The block, moved so that `handle` lies at `to`.

    To turn it, rows and columns change places, which keeps every word reading forwards.
    """
    if to.direction is handle.direction:
        return {cell - handle.start + to.start: letter for cell, letter in block.items()}
    top, left = row_and_column(handle.start)
    places = (row_and_column(cell) for cell in block)
    turned = (to.start + cell_at(column - left, row - top) for row, column in places)
    return dict(zip(turned, block.values(), strict=True))


def joining_fits(grid: Grid, block: Grid, handle: Run, referee: Referee) -> list[Fit]:
    """Where the block, kept whole, joins the main grid and makes only words. Best first.

    It may cross the grid at a letter that both have, which frees that tile.
    """
    rest = without_cells(grid, block)
    if not rest:
        return []
    targets = {near for cell in parts(rest)[0] for near in (cell, *neighbours(cell))}
    own_words = words_of(block)
    ways = [handle.direction, CROSSWISE[handle.direction]] if own_words else [handle.direction]
    fits = []
    for way in ways:
        shape = carried(block, handle, Run(handle.word, 0, way))
        for start in {target - offset for target in targets for offset in shape}:
            new = {
                start + offset: c for offset, c in shape.items() if rest.get(start + offset) != c
            }
            run = Run(handle.word, start, way)
            if not new or run == handle or not rest.keys().isdisjoint(new):
                continue
            touching = [cell for cell in new if not rest.keys().isdisjoint(neighbours(cell))]
            made = [each.word for each in runs_through(rest | new, touching)]
            made = [word for word in made if word not in own_words]
            if all(word in referee for word in made) and all(map(has_name, new)):
                fits.append(Fit(run, new, tuple(made), dict(block)))

    def order(each: Fit) -> tuple[object, ...]:
        return (
            referee.placement_fault(rest, each.on(grid)) is not None,
            -len(each.tiles),
            misfit(rest, each, referee.outline),
            obscurity(each.side_words, referee.lexicon.language),
            len(each.side_words),
            sprawl(rest, each),
            each.run,
        )

    return sorted(fits, key=order)


def with_all_joined(grid: Grid, referee: Referee) -> dict[Cell, str]:
    """Join up each loose part that will go, at its best place."""
    for part in parts(grid)[1:]:
        # An earlier part may have landed against this one, and so joined it too.
        if part in parts(grid)[1:] and (fits := fits_of_part(grid, part, referee)):
            grid = fits[0].on(grid)
    return dict(grid)


def fits_of_part(grid: Grid, part: set[Cell], referee: Referee) -> list[Fit]:
    block = {cell: grid[cell] for cell in sorted(part)}
    return joining_fits(grid, block, handle_of(grid, part), referee)
