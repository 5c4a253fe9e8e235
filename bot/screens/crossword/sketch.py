"""A crossword as sentences and as a diagram, for screen readers and the text-only view."""

from collections.abc import Iterable

from bot.games.crossword.cells import COLUMNS, ROWS, cell_name, place_name
from bot.games.crossword.claims import claim_name
from bot.games.crossword.grid import box_around, cell_at, runs
from bot.games.crossword.silhouettes import PASS_MARK
from bot.games.crossword.themes import theme_name
from bot.games.crossword.view import BoardView
from bot.games.text import as_written
from bot.games.tiles import spaced
from bot.screens.markup import bold, dotted, lines
from bot.text import Message, Text, joined, labelled, markup, msg, plural, sentences
from bot.text.formats import percent

_LARGEST_TEXT_GRID = 1800


def faults(board: BoardView) -> Message:
    bad = joined(", ", (run.word for run in board.non_words))
    struck = joined(", ", (claim_name(each.claim) for each in board.claims if each.stands is False))
    loose, hidden = len(board.loose), len(board.hidden)
    return sentences(
        msg("Doesn't count: {words}.", words=bad) if bad else None,
        msg("Voted down: {claims}.", claims=struck) if struck else None,
        plural("Not joined: {count} tile.", "Not joined: {count} tiles.", loose) if loose else None,
        _hidden(hidden) if hidden else None,
    )


def constraint_summary(board: BoardView) -> Message:
    """One line with the grid's theme and its progress on each constraint."""
    return dotted(
        msg("Theme: **{theme}**", theme=theme_name(board.theme)) if board.theme else None,
        *(gauge.text for gauge in board.gauges),
        msg("Pass mark {share}", share=percent(PASS_MARK)) if board.outline else None,
    )


def meanings(board: BoardView, words: Iterable[str]) -> Message:
    """A line for each of these words that has been defined."""
    defined = (word for word in dict.fromkeys(words) if word in board.meanings)
    return lines(*(labelled(bold(word), as_written(board.meanings[word])) for word in defined))


def in_words(board: BoardView) -> Message:
    words = runs(board.grid)
    used = {cell for run in words for cell in run.cells}
    places: list[tuple[str, Text]] = [
        (run.word, place_name(run.start, run.direction)) for run in words
    ]
    places += [(board.grid[cell], cell_name(cell)) for cell in sorted(board.grid.keys() - used)]
    parts = joined(", ", (msg("{word} at {place}", word=word, place=at) for word, at in places))
    return sentences(
        markup("{parts}.", parts=parts) if parts else msg("The grid is empty."), faults(board)
    )


def in_text(board: BoardView) -> Message:
    return lines(diagram(board), in_words(board))


def diagram(board: BoardView) -> Text:
    """Blank if the grid is empty, or too large for a message."""
    sketch = _sketch(board) if board.grid or board.outline else ""
    return markup(sketch) if 0 < len(sketch) <= _LARGEST_TEXT_GRID else ""


def _hidden(tiles: int) -> Message:
    return plural(
        "Hidden, as a word that isn't allowed: {count} tile.",
        "Hidden, as a word that isn't allowed: {count} tiles.",
        tiles,
    )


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
    return "\n".join(["```", *filter(None, heading), *body, "```"])
