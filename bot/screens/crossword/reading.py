"""Crossword moves, as people type them."""

import re
from collections.abc import Container

from msgspec.structs import replace

from bot.games.contract import Refusal
from bot.games.crossword import moves
from bot.games.crossword.cells import direction_called, read_place
from bot.games.crossword.claims import SHAPE, Claim, crossing
from bot.games.crossword.view import View
from bot.games.text import plain, read_word, read_words
from bot.words.language import ENGLISH, Language

_LOOSE_PARTS = ("LOOSE", "STRANDED", "BLOCK", "PART", "PIECE", "TILES", "REST")
_ARTICLES = ("A", "AN", "THE", "MY", "OUR", "YOUR", "HIS", "HER", "THEIR")


def read_lay(text: str, at: str | None, language: Language = ENGLISH) -> moves.Lay:
    """Read `cat`, `cat, tree`, `cat h8 down` or `cat down`. Any of them may end in `peel`."""
    before, last = _without_last(text, language)
    if last != "PEEL" or not before.strip(",; "):
        return _read_words_and_place(text, at, language)
    lay = _read_words_and_place(before.rstrip(",; "), at, language)
    may_be_word = lay.start is None and lay.direction is None
    return replace(lay, then_peel=True, or_word=last if may_be_word else "")


def _read_words_and_place(text: str, at: str | None, language: Language) -> moves.Lay:
    """Split typed text into words and a place. After a comma, DOWN is always a word."""
    text, at = _word_and_place(text, at)
    start, direction = read_place(at)
    before, last = _without_last(text, language)
    if (
        (way := direction_called(last))
        and direction in (None, way)
        and _is_one_word(before, last, language)
    ):
        may_be_word = start is None and direction is None and last.isalpha()
        return moves.Lay(read_words(before, language), start, way, last if may_be_word else "")
    return moves.Lay(read_words(text, language), start, direction)


def read_lift(
    text: str | None, at: str | None, language: Language = ENGLISH
) -> moves.LiftWord | moves.LiftTiles:
    """A word, a cell for one tile, or both for a word that is on the grid twice."""
    text, at = _word_and_place(text or "", at)
    if not at and any(map(str.isdigit, text)):
        text, at = "", text
    cell, direction = read_place(at)
    if cell is not None and not text and direction is None:
        return moves.LiftTiles((cell,))
    return moves.LiftWord(read_word(text, language) if text else None, cell)


def read_slide(
    what: str, to: str | None, on_grid: Container[str] = (), language: Language = ENGLISH
) -> moves.Slide:
    """`banana`, `H8`, `q` or `loose`, and perhaps where to: `banana to H8 down`, `banana down`.

    `on_grid` holds the grid's words, since LOOSE and BLOCK could be among them.
    """
    words = plain(what, language).replace(",", " ").split()
    if words[:1] == ["THE"] and words[1:] and (words[1] in _LOOSE_PARTS or "THE" not in on_grid):
        del words[0]
    if all(len(word) == 1 and word.isalpha() for word in words):
        words = ["".join(words)]
    first, *rest = words
    if first in _LOOSE_PARTS and first not in on_grid:
        place = " ".join(word for word in rest if word not in _LOOSE_PARTS)
        return moves.Slide(None, None, *read_place(to or place))
    if not to:
        cut = words.index("TO", 1) if "TO" in rest else 1
        words, to = words[:cut], " ".join(words[cut:])
    match read_lift(" ".join(words), None, language):
        case moves.LiftTiles((cell,)):
            return moves.Slide(None, cell, *read_place(to))
        case moves.LiftWord(str(word), cell):
            return moves.Slide(word, cell, *read_place(to))
    raise Refusal("Name a word, or one tile's cell, or type: loose.")


def read_claim(text: str, view: View | None = None, language: Language = ENGLISH) -> Claim:
    """`sun`, `sun x fond`, `fond and sun`, or the shape."""
    if _means_the_shape(text, view, language):
        return SHAPE
    match read_words(text.replace("×", " ").replace("-", " "), language):
        case [word]:
            return word
        case [one, other] | [one, "X" | "AND" | "WITH", other]:
            return crossing(one, other)
    raise Refusal("Name one word, or two that cross, such as: sun, fond.")


def _means_the_shape(text: str, view: View | None, language: Language) -> bool:
    """Whether typed text names the shape.

    `the shape` always does. `shape` and the shape's own name do unless a grid has that word.
    """
    words = re.findall(r"\w+", plain(text, language))
    if words == plain(SHAPE).split():
        return True
    if view is None or not view.options.shape_name:
        return False
    claims = {each.claim for board in view.boards for each in board.claims}
    if " × ".join(sorted(words)) in claims:
        return False
    named = [word for word in words if word not in _ARTICLES]
    return named in (["SHAPE"], re.findall(r"\w+", plain(view.options.shape_name, language)))


def _word_and_place(text: str, at: str | None) -> tuple[str, str]:
    """A word and its place, which may also be typed after the word, as in `cat h8 down`."""
    word, _, rest = text.strip().partition(" ")
    if not at and any(map(str.isdigit, rest)) and not rest.strip().isdigit():
        return word, rest
    return text, at or ""


def _without_last(text: str, language: Language) -> tuple[str, str]:
    """The text up to its last space, and what follows that. Both are in capitals."""
    before, _, last = " ".join(plain(text, language).split()).rpartition(" ")
    return before, last.rstrip(".!")


def _is_one_word(before: str, last: str, language: Language) -> bool:
    """Whether `before` is a whole word, and isn't the start of a list or of `c a r`."""
    if not before or before.endswith((",", ";")):
        return False
    is_spelled_out = last.isalpha() and all(len(part) == 1 for part in (*before.split(), last))
    return not is_spelled_out and len(read_words(before, language)) == 1
