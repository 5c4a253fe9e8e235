"""Crossword moves, as people type them."""

import re
from collections.abc import Container

from msgspec.structs import replace

from bot.games.contract import Refusal
from bot.games.crossword import moves
from bot.games.crossword.cells import direction_called, read_place, with_arrows
from bot.games.crossword.claims import SHAPE, Claim, crossing
from bot.games.crossword.view import View
from bot.games.text import means, plain, read_word, read_words, ways_to_type
from bot.screens.crossword import keywords
from bot.text import IN_ENGLISH, Locale, msg
from bot.words.language import ENGLISH, Language


def read_lay(
    text: str, at: str | None, language: Language = ENGLISH, locale: Locale = IN_ENGLISH
) -> moves.Lay:
    """Read `cat`, `cat, tree`, `cat h8 down` or `cat down`. Any of them may end in `peel`."""
    before, last = _without_last(text, language)
    if last not in ways_to_type(keywords.PEEL, locale, language) or not before.strip(",; "):
        return _read_words_and_place(text, at, language, locale)
    lay = _read_words_and_place(before.rstrip(",; "), at, language, locale)
    may_be_word = lay.start is None and lay.direction is None
    return replace(lay, then_peel=True, or_word=last if may_be_word else "")


def _read_words_and_place(
    text: str, at: str | None, language: Language, locale: Locale
) -> moves.Lay:
    """Split typed text into words and a place. After a comma, DOWN is always a word."""
    text, at = _word_and_place(text, at)
    start, direction = read_place(at, locale)
    before, last = _without_last(with_arrows(text, locale, language), language)
    if (
        (way := direction_called(last, locale))
        and direction in (None, way)
        and _is_one_word(before, last, language)
    ):
        may_be_word = start is None and direction is None and last.isalpha()
        return moves.Lay(read_words(before, language), start, way, last if may_be_word else "")
    return moves.Lay(read_words(text, language), start, direction)


def read_lift(
    text: str | None, at: str | None, language: Language = ENGLISH, locale: Locale = IN_ENGLISH
) -> moves.LiftWord | moves.LiftTiles:
    """A word, a cell for one tile, or both for a word that is on the grid twice."""
    text, at = _word_and_place(text or "", at)
    if not at and any(map(str.isdigit, text)):
        text, at = "", text
    cell, direction = read_place(at, locale)
    if cell is not None and not text and direction is None:
        return moves.LiftTiles((cell,))
    return moves.LiftWord(read_word(text, language) if text else None, cell)


def read_slide(
    what: str,
    to: str | None,
    on_grid: Container[str] = (),
    language: Language = ENGLISH,
    locale: Locale = IN_ENGLISH,
) -> moves.Slide:
    """`banana`, `H8`, `q` or `loose`, and perhaps where to: `banana to H8 down`, `banana down`.

    `on_grid` holds the grid's words, since LOOSE and BLOCK could be among them.
    """
    words = with_arrows(what, locale, language).replace(",", " ").split()
    loose = ways_to_type(keywords.LOOSE, locale, language)
    has_article = len(words) > 1 and words[0] in ways_to_type(keywords.THE, locale, language)
    if has_article and (words[1] in loose or words[0] not in on_grid):
        del words[0]
    if all(len(word) == 1 and word.isalpha() for word in words):
        words = ["".join(words)]
    first, *rest = words
    if first in loose and first not in on_grid:
        place = " ".join(word for word in rest if word not in loose)
        return moves.Slide(None, None, *read_place(to or place, locale))
    if not to:
        towards = ways_to_type(keywords.TO, locale, language)
        cut = next((index for index in range(1, len(words) - 1) if words[index] in towards), 1)
        words, to = words[:cut], " ".join(words[cut:])
    match read_lift(" ".join(words), None, language, locale):
        case moves.LiftTiles((cell,)):
            return moves.Slide(None, cell, *read_place(to, locale))
        case moves.LiftWord(str(word), cell):
            return moves.Slide(word, cell, *read_place(to, locale))
    raise Refusal(msg("Name a word, or one tile's cell, or type: loose."))


def read_claim(
    text: str, view: View | None = None, language: Language = ENGLISH, locale: Locale = IN_ENGLISH
) -> Claim:
    """`sun`, `sun x fond`, `fond and sun`, or the shape."""
    if _means_the_shape(text, view, language, locale):
        return SHAPE
    match read_words(text.replace("×", " ").replace("-", " "), language):
        case [word]:
            return word
        case [one, other]:
            return crossing(one, other)
        case [one, link, other] if link in ways_to_type(keywords.CROSSING, locale, language):
            return crossing(one, other)
    raise Refusal(msg("Name one word, or two that cross, such as: sun, fond."))


def _means_the_shape(text: str, view: View | None, language: Language, locale: Locale) -> bool:
    """Whether typed text names the shape.

    `the shape` always does. `shape` and the shape's own name do unless a grid has that word.
    """
    words = re.findall(r"\w+", plain(text, language))
    if means(text, keywords.THE_SHAPE, locale):
        return True
    if view is None or not view.options.shape_name:
        return False
    claims = {each.claim for board in view.boards for each in board.claims}
    if " × ".join(sorted(words)) in claims:
        return False
    articles = ways_to_type(keywords.ARTICLES, locale, language)

    def without_articles(name: str) -> list[str]:
        return [word for word in re.findall(r"\w+", plain(name, language)) if word not in articles]

    own_names = (each.plain(view.options.shape_name) for each in (IN_ENGLISH, locale))
    names = (*ways_to_type(keywords.SHAPE, locale, language), *own_names)
    return without_articles(text) in filter(None, map(without_articles, names))


def _word_and_place(text: str, at: str | None) -> tuple[str, str]:
    """A word and its place, which may also be typed after the word, as in `cat h8 down`."""
    word, _, rest = text.strip().partition(" ")
    if not at and any(map(str.isdigit, rest)) and not rest.strip().isdigit():
        return word, rest
    return text, at or ""


def _without_last(text: str, language: Language) -> tuple[str, str]:
    """The text up to its last space, and what follows that. Both are in capitals."""
    before, _, last = " ".join(plain(text, language).split()).rstrip(" .!").rpartition(" ")
    return before, last


def _is_one_word(before: str, last: str, language: Language) -> bool:
    """Whether `before` is a whole word, and isn't the start of a list or of `c a r`."""
    if not before or before.endswith((",", ";")):
        return False
    is_spelled_out = last.isalpha() and all(len(part) == 1 for part in (*before.split(), last))
    return not is_spelled_out and len(read_words(before, language)) == 1
