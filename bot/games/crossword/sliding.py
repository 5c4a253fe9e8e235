"""Moving a word, a tile or a stranded block that is already on the grid."""

from dataclasses import replace

from bot.games.contract import Refusal
from bot.games.crossword import joining
from bot.games.crossword.cells import cell_name
from bot.games.crossword.grid import (
    Cell,
    Direction,
    Grid,
    Run,
    letters,
    loose,
    own_cells,
    parts,
    tiles_not_in,
    without_cells,
)
from bot.games.crossword.referee import Referee
from bot.games.crossword.spots import Fit, best_first, joined_fits
from bot.games.tiles import without
from bot.text import Text, msg


def fits_for(
    grid: Grid, hand: str, run: Run, direction: Direction | None, referee: Referee
) -> list[Fit]:
    """Where the word or tile can go so that it joins up, best first. There is at least one."""
    if block := _block_of(grid, run):
        fits = joining.joining_fits(grid, block, run, referee)
    else:
        fits = _word_fits(grid, hand, run, referee)
    if len(run.word) > 1:
        fits = [each for each in fits if direction in (None, each.run.direction)]
        if not fits and direction not in (None, run.direction):
            return [fit_at(grid, hand, run, run.start, direction)]
    if not fits:
        raise Refusal(
            msg(
                "I found nowhere else that {what} joins up. Name a place for it, such as H8 "
                "down, or lift it.",
                what=_name(run),
            )
        )
    return fits


def loose_fits(grid: Grid, referee: Referee) -> list[Fit]:
    """The fits of the largest loose part that has any."""
    for part in parts(grid)[1:]:
        if fits := joining.fits_of_part(grid, part, referee):
            return fits
    raise Refusal(
        msg(
            "I found nowhere that the loose tiles join up as they are. "
            "Type a word that uses them, or lift them."
        )
    )


def loose_handle(grid: Grid) -> Run:
    """The word or tile that stands for the largest loose part."""
    if not loose(tuple(grid)):
        raise Refusal(msg("Nothing is loose. Name a word to move, or a tile's cell."))
    return joining.handle_of(grid, parts(grid)[1])


def fit_at(grid: Grid, hand: str, run: Run, start: Cell, direction: Direction | None) -> Fit:
    """The word or tile at exactly this place, whatever it spells there."""
    to = Run(run.word, start, direction if direction and len(run.word) > 1 else run.direction)
    if to == run:
        raise Refusal(msg("That is where {what} is now.", what=_name(run)))
    if block := _block_of(grid, run):
        tiles = joining.carried(block, run, to)
        return Fit(to, tiles_not_in(tiles, without_cells(grid, block)) or tiles, lifted=block)
    # A tile that another word uses stays behind, unless the word can't do without it.
    lifted = {cell: grid[cell] for cell in own_cells(grid, run)}
    for cell, letter in run.tiles.items():
        needed = letters(tiles_not_in(to.tiles, without_cells(grid, lifted)))
        is_in_the_way = to.tiles.get(cell, letter) != letter
        is_lacking = cell not in to.cells and letter in without(needed, hand + letters(lifted))
        if is_in_the_way or is_lacking:
            lifted[cell] = letter
    return Fit(to, tiles_not_in(to.tiles, without_cells(grid, lifted)), lifted=lifted)


def _block_of(grid: Grid, run: Run) -> dict[Cell, str]:
    """The tiles that move as one with `run`. Empty for a word in the main grid."""
    if len(run.word) == 1:
        return run.tiles
    stranded = (part for part in parts(grid)[1:] if run.start in part)
    return {cell: grid[cell] for cell in sorted(next(stranded, ()))}


def _word_fits(grid: Grid, hand: str, run: Run, referee: Referee) -> list[Fit]:
    """Where a word can move. It leaves the tiles that other words use, and the hand fills in."""
    own = {cell: grid[cell] for cell in own_cells(grid, run)}
    if not own:
        raise Refusal(
            msg(
                "Other words use every tile of {word}. Move one of those, or a tile.", word=run.word
            )
        )
    rest = without_cells(grid, own)
    joined = joined_fits(rest, letters(own) + hand, run.word, referee)
    fits = [replace(each, lifted=own) for each in joined if each.run != run]

    def disruption(each: Fit) -> tuple[int, ...]:
        after = each.on(grid)
        breaks_a_rule = referee.placement_fault(rest, after) is not None
        return len(parts(after)), breaks_a_rule, len(without(letters(own), letters(each.tiles)))

    return sorted(best_first(rest, letters(own), fits, referee.outline), key=disruption)


def _name(run: Run) -> Text:
    if len(run.word) > 1:
        return run.word
    return msg("the {letter} from {cell}", letter=run.word, cell=cell_name(run.start))
