"""The panel's controls for what is already on the grid.

Each names its word and one of its cells. So it keeps its id while team-mates build elsewhere, and
is refused if its word has gone.
"""

from collections.abc import Iterable

from bot.games.crossword import moves
from bot.games.crossword.cells import cell_name, place_name
from bot.games.crossword.grid import Cell, Grid, Run, loose, own_cells, parts, runs
from bot.games.crossword.joining import handle_of
from bot.games.crossword.moving import JOIN_UP
from bot.games.crossword.view import BoardView, HandView, View
from bot.games.tiles import in_order, spaced
from bot.screens.blocks import MOST_MENU_OPTIONS, Button, Menu
from bot.screens.crossword import controls
from bot.screens.markup import dotted
from bot.screens.presenter import Scene
from bot.text import Message, msg, plural
from bot.words.language import Language


def join_up_button(scene: Scene[View], board: BoardView) -> Button | None:
    """A button to join loose tiles up. In a team, only one part: the rest may be a team-mate's."""
    if not (strays := _loose_parts(board.grid)):
        return None
    move = _slide(strays[0][0], runs(board.grid)) if scene.view.options.is_team else JOIN_UP
    button = scene.move(msg("Join up"), move).primary()
    return button if button.control.fits else None


def move_and_lift(scene: Scene[View], board: BoardView, seen: int) -> tuple[Menu, Menu]:
    if not board.grid:
        return Menu(msg("Move…"), ()), Menu(msg("Lift…"), ())
    words = _free_words(board)
    return _move_menu(scene, board.grid, words), _lift_menu(scene, board.grid, words, seen)


def menu_letters(hand: HandView, language: Language) -> str:
    """The hand's letters, for a menu. If all won't fit, the easiest to use are left out."""
    easiest_first = sorted(in_order(set(hand.tiles)), key=language.tile_set.cost)
    return in_order(easiest_first[-MOST_MENU_OPTIONS:])


def _move_menu(scene: Scene[View], grid: Grid, words: list[Run]) -> Menu:
    details = {
        run: dotted(
            cell_name(run.start), msg("not joined"), plural("{count} tile", "{count} tiles", size)
        )
        for run, size in _loose_parts(grid)
    }
    strays, every_run = loose(tuple(grid)), runs(grid)
    joined = (run for run in words if run.start not in strays)
    details |= {run: place_name(run.start, run.direction) for run in joined}
    slides = [
        scene.move(msg("Move {what}", what=run.word), _slide(run, every_run), detail)
        for run, detail in details.items()
    ]
    other = controls.SLIDE.button(msg("One tile, or to a place of my own…"), scene.table_id)
    return _menu(msg("Move…"), slides, other)


def _lift_menu(scene: Scene[View], grid: Grid, words: list[Run], seen: int) -> Menu:
    every_run = runs(grid)

    def lift(run: Run) -> Button:
        frees = msg("frees {tiles}", tiles=spaced(grid[cell] for cell in own_cells(grid, run)))
        detail = dotted(place_name(run.start, run.direction), frees)
        return scene.move(run.word, moves.LiftWord(run.word, _cell_of(run, every_run)), detail)

    if scene.view.options.is_team:
        clear = controls.CLEAR.button(msg("Clear the grid"), scene.table_id, None)
    else:
        clear = scene.move(msg("Clear the grid"), moves.Clear(seen=seen))
    other = controls.LIFT.button(msg("One tile, or another word…"), scene.table_id)
    return _menu(msg("Lift…"), map(lift, words), other, clear)


def _menu(placeholder: Message, words: Iterable[Button], *others: Button) -> Menu:
    """A menu without the words that are too long for an id. The form still reaches those."""
    fitting = [each for each in words if each.control.fits]
    return Menu(placeholder, [*fitting[: MOST_MENU_OPTIONS - len(others)], *others])


def _free_words(board: BoardView) -> list[Run]:
    """The words with a tile that no other word uses, and none face down. Faulty ones come first."""
    free = (run for run in runs(board.grid) if run.word.isalpha() and own_cells(board.grid, run))
    return sorted(free, key=lambda run: (run not in board.non_words, run.word))


def _loose_parts(grid: Grid) -> list[tuple[Run, int]]:
    """Each loose part, as the run by which it is moved and its number of tiles."""
    found = ((handle_of(grid, part), len(part)) for part in parts(loose(tuple(grid))))
    return [(run, size) for run, size in found if run.word.isalpha()]


def _slide(run: Run, every_run: list[Run]) -> moves.Slide:
    return moves.Slide(run.word, _cell_of(run, every_run))


def _cell_of(run: Run, every_run: list[Run]) -> Cell:
    """A run's first cell that isn't also in another copy of the same word."""
    twins = [other for other in every_run if other.word == run.word and other != run]
    if not twins:
        return run.start
    own = (cell for cell in run.cells if not any(cell in twin.cells for twin in twins))
    return next(own, run.start)
