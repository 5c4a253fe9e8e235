"""The panel's controls for what is already on the grid.

Each names its word and one of its cells. So it keeps its id while team-mates build elsewhere, and
is refused if its word has gone.
"""

from collections.abc import Iterable

from bot.games.crossword import moves
from bot.games.crossword.cells import cell_name, place_name
from bot.games.crossword.grid import Cell, Run, own_cells, parts, runs
from bot.games.crossword.joining import handle_of
from bot.games.crossword.moving import JOIN_UP
from bot.games.crossword.view import BoardView, View
from bot.games.text import counted
from bot.games.tiles import spaced
from bot.screens.blocks import MOST_MENU_OPTIONS, Button, Menu
from bot.screens.presenter import Scene


def join_up_button(scene: Scene[View], board: BoardView) -> Button | None:
    """In a team it is for one loose part, since a team-mate may be working on another."""
    if not (strays := _loose_handles(board)):
        return None
    move = _slide(board, strays[0]) if scene.view.options.collaboration else JOIN_UP
    button = scene.move("Join up", move).primary()
    return button if button.control.fits else None


def move_menu(scene: Scene[View], board: BoardView) -> Menu:
    if not board.grid:
        return Menu("Move…", ())
    main, *strays = parts(board.grid)
    sizes = {cell: len(part) for part in strays for cell in part}
    blocks = [
        scene.move(
            f"Move {run.word}",
            _slide(board, run),
            f"{cell_name(run.start)} · not joined · {counted(sizes[run.start], 'tile')}",
        )
        for run in _loose_handles(board)
    ]
    words = [
        scene.move(f"Move {run.word}", _slide(board, run), place_name(run.start, run.direction))
        for run in _free_words(board)
        if run.start in main
    ]
    other = scene.button("One tile, or to a place of my own…", "slide")
    return _menu("Move…", [*blocks, *words], other)


def lift_menu(scene: Scene[View], board: BoardView, seen: int) -> Menu:
    if not board.grid:
        return Menu("Lift…", ())
    words = []
    for run in _free_words(board):
        freed = spaced(board.grid[cell] for cell in own_cells(board.grid, run))
        detail = f"{place_name(run.start, run.direction)} · frees {freed}"
        words.append(scene.move(run.word, moves.LiftWord(run.word, _cell_of(board, run)), detail))
    if scene.view.options.collaboration:
        clear = scene.button("Clear the grid", "clear")
    else:
        clear = scene.move("Clear the grid", moves.Clear(seen=seen))
    return _menu("Lift…", words, scene.button("One tile, or another word…", "lift"), clear)


def _menu(placeholder: str, words: Iterable[Button], *others: Button) -> Menu:
    """A run of tiles can be too long for an id. The form reaches whatever is left out."""
    fitting = [each for each in words if each.control.fits]
    return Menu(placeholder, [*fitting[: MOST_MENU_OPTIONS - len(others)], *others])


def _free_words(board: BoardView) -> list[Run]:
    """Those with a tile that no other word uses and none that is face down, the faulty first."""
    free = (run for run in runs(board.grid) if run.word.isalpha() and own_cells(board.grid, run))
    return sorted(free, key=lambda run: (run not in board.non_words, run.word))


def _loose_handles(board: BoardView) -> list[Run]:
    handles = (handle_of(board.grid, part) for part in parts(board.grid)[1:])
    return [run for run in handles if run.word.isalpha()]


def _slide(board: BoardView, run: Run) -> moves.Slide:
    return moves.Slide(run.word, _cell_of(board, run))


def _cell_of(board: BoardView, run: Run) -> Cell:
    """Its first cell that isn't also in another copy of the same word."""
    twins = [other for other in runs(board.grid) if other.word == run.word and other != run]
    own = (cell for cell in run.cells if not any(cell in twin.cells for twin in twins))
    return next(own, run.start)
