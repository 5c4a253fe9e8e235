"""Crossword moves, as people type them."""

from bot.games.crossword import moves
from bot.games.crossword.cells import read_place
from bot.games.text import read_word, read_words


def read_lay(text: str, at: str | None) -> moves.Lay:
    text, at = _word_and_place(text, at)
    return moves.Lay(read_words(text), *read_place(at))


def read_lift(text: str | None, at: str | None) -> moves.LiftWord | moves.LiftTiles:
    """A word, a cell for one tile, or both for a word that is on the grid twice."""
    text, at = _word_and_place(text or "", at)
    if not at and any(map(str.isdigit, text)):
        text, at = "", text
    cell, direction = read_place(at)
    if cell is not None and not text and direction is None:
        return moves.LiftTiles((cell,))
    return moves.LiftWord(read_word(text) if text else None, cell)


def _word_and_place(text: str, at: str | None) -> tuple[str, str]:
    """A place typed after the word, as in `cat h8 down`, is understood too."""
    word, _, rest = text.strip().partition(" ")
    if not at and any(map(str.isdigit, rest)) and not rest.strip().isdigit():
        return word, rest
    return text, at or ""
