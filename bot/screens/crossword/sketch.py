"""A crossword as sentences and as a diagram, for screen readers and the text-only view."""

from bot.games.crossword.cells import COLUMNS, ROWS, cell_name, place_name
from bot.games.crossword.grid import box_around, cell_at, runs
from bot.games.crossword.silhouettes import PASS_MARK
from bot.games.crossword.view import BoardView
from bot.games.text import counted
from bot.games.tiles import spaced
from bot.screens.markup import escape, lines

_LARGEST_TEXT_GRID = 1800


def faults(board: BoardView) -> str:
    bad = ", ".join(run.word for run in board.non_words)
    struck = ", ".join(each.claim for each in board.claims if each.stands is False)
    loose = counted(len(board.loose), "tile") if board.loose else ""
    hidden = counted(len(board.hidden), "tile") if board.hidden else ""
    found = {
        "Doesn't count": bad,
        "Voted down": struck,
        "Not joined": loose,
        "Hidden, as a word that isn't allowed": hidden,
    }
    return " ".join(f"{fault}: {what}." for fault, what in found.items() if what)


def constraint_summary(board: BoardView) -> str:
    """One line with the grid's theme and its progress on each constraint."""
    theme = [f"Theme: **{escape(board.theme)}**"] if board.theme else []
    mark = [f"Pass mark {PASS_MARK:.0%}"] if board.outline else []
    return " · ".join([*theme, *(gauge.text for gauge in board.gauges), *mark])


def in_words(board: BoardView) -> str:
    words = runs(board.grid)
    used = {cell for run in words for cell in run.cells}
    parts = [f"{run.word} at {place_name(run.start, run.direction)}" for run in words]
    parts += [f"{board.grid[c]} at {cell_name(c)}" for c in sorted(board.grid.keys() - used)]
    return f"{', '.join(parts) or 'The grid is empty'}. {faults(board)}".strip()


def in_text(board: BoardView) -> str:
    sketch = _sketch(board) if board.grid or board.outline else ""
    return lines(sketch if len(sketch) <= _LARGEST_TEXT_GRID else None, in_words(board))


def _sketch(board: BoardView) -> str:
    """The grid as a monospaced diagram. A plus sign marks an empty cell of the outline."""
    marks = dict.fromkeys(board.outline.cells if board.outline else (), "+") | dict(board.grid)
    rows, columns = box_around(marks)
    names = [COLUMNS[column].rjust(2) for column in columns]
    heading = [f"   {spaced(name[line] for name in names)}".rstrip() for line in (0, 1)]
    body = [
        f"{ROWS[row]:>2} {spaced(marks.get(cell_at(row, column), '.') for column in columns)}"
        for row in rows
    ]
    return lines("```", *heading, *body, "```")
