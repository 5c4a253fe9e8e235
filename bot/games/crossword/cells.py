"""The names of cells, such as H8, and places as people type them.

A name never changes. So that a grid can grow past A1 without minus signs, names wrap like an
odometer: left of column A come ZZ, ZY and so on, and above row 1 come 0, 99, 98 and so on.
"""

import re
from functools import cache, lru_cache
from string import ascii_uppercase

from bot.games.contract import Refusal
from bot.games.crossword.grid import ACROSS, DOWN, Cell, Direction, cell_at, row_and_column
from bot.games.text import plain, ways_to_type
from bot.text import IN_ENGLISH, Locale, Message, msg, typed
from bot.words.language import ENGLISH, Language

#: The index of row 0 and of column A. It is large enough that no named cell has a negative index.
_ORIGIN = 100
_COLUMN_NAMES = [first + last for first in ("Z", "", "A", "B") for last in ascii_uppercase]
COLUMNS = dict(enumerate(_COLUMN_NAMES, start=_ORIGIN - 26))
ROWS = {_ORIGIN + number: str(number % 100) for number in range(-39, 61)}
_COLUMN_CALLED = {name: column for column, name in COLUMNS.items()}
_ROW_CALLED = {name: row for row, name in ROWS.items()}

#: M13. A first word lies over it, which keeps most games within A to Z and 1 to 26.
CENTRE = cell_at(_ROW_CALLED["13"], _COLUMN_CALLED["M"])

# Translators: the first is the usual way. Any other may be a phrase, such as "to the right".
_ACROSS = typed(
    "across, acr, ac, a, right, r, h, hor, horiz, horizontal, horizontally, rightwards, sideways"
)
# Translators: the first is the usual way. Any other may be a phrase, such as "to the bottom".
_DOWN = typed("down, dn, d, v, vert, vertical, vertically, downward, downwards")
DIRECTION_KEYWORDS = {ACROSS: _ACROSS, DOWN: _DOWN}
# Translators: words that add nothing to a place, as in "at cell H8".
_FILLER = typed("at, from, to, going, cell, row, column")
_ARROWS = str.maketrans(dict.fromkeys("→➡>", " RIGHT ") | dict.fromkeys("↓⬇", " DOWN "))


def has_name(cell: Cell) -> bool:
    row, column = row_and_column(cell)
    return row in ROWS and column in COLUMNS


def cell_name(cell: Cell) -> str:
    row, column = row_and_column(cell)
    return COLUMNS[column] + ROWS[row]


@lru_cache(2048)
def place_name(cell: Cell, direction: Direction) -> Message:
    """As in "H8 down". `read_place` reads it back, in any language."""
    if direction is ACROSS:
        return msg("{cell} across", cell=cell_name(cell))
    return msg("{cell} down", cell=cell_name(cell))


def direction_called(text: str, locale: Locale = IN_ENGLISH) -> Direction | None:
    """The direction that `down`, `d` or an arrow names. None for any other text."""
    return _directions(locale).get(plain(text).translate(_ARROWS).strip(" .!"))


def with_arrows(text: str, locale: Locale, language: Language = ENGLISH) -> str:
    """`plain` text, with an arrow for each direction of several words, such as VERS LE BAS."""
    text = plain(text, language)
    for name, direction in _directions(locale, language).items():
        if not name.isalpha():
            phrase = r"\W+".join(re.findall(r"\w+", name))
            text = re.sub(rf"\b{phrase}\b", "→" if direction is ACROSS else "↓", text)
    return text


def read_place(text: str, locale: Locale = IN_ENGLISH) -> tuple[Cell | None, Direction | None]:
    """Read `H8 down`, `8h d`, `down h-8`, `h8`, `across` and the like. A blank means anywhere."""
    text = _without_filler(with_arrows(text, locale).translate(_ARROWS), locale)
    directions = _directions(locale)
    match re.findall(r"[0-9]+|[^\W\d_]+", text):
        case []:
            return None, None
        case [way] if way in directions:
            return None, directions[way]
        case [row, word] if row.isdigit():
            readings = [(word[:cut], row, word[cut:]) for cut in (len(word), 1, 2)]
        case [column, row]:
            readings = [(column, row, "")]
        case [row, column, way] if row.isdigit():
            readings = [(column, row, way)]
        case [first, row, last] if row.isdigit():
            readings = [(first, row, last), (last, row, first)]
        case [way, column, row]:
            readings = [(column, row, way)]
        case _:
            readings = []
    for column, row, way in readings:
        row = row.lstrip("0") or "0"
        if column in _COLUMN_CALLED and row in _ROW_CALLED and way in ("", *directions):
            return cell_at(_ROW_CALLED[row], _COLUMN_CALLED[column]), directions.get(way)
    raise Refusal(msg("I can't read that place. Name a cell and a direction, such as H8 down."))


@cache
def _directions(locale: Locale, language: Language = ENGLISH) -> dict[str, Direction]:
    """Each name of a direction, longest first."""
    names = {
        name: direction
        for direction, keyword in DIRECTION_KEYWORDS.items()
        for name in ways_to_type(keyword, locale, language)
    }
    return {name: names[name] for name in sorted(names, key=len, reverse=True)}


def _without_filler(text: str, locale: Locale) -> str:
    """A word that is a column too, such as AT, is filler only before a whole cell."""
    filler = ways_to_type(_FILLER, locale)
    never_columns = filler.difference(_COLUMN_CALLED)
    text = re.sub(r"\w+", lambda word: "" if word[0] in never_columns else word[0], text)
    before_a_cell = r"\b\w+(?=\s+[A-Z]+\W*\d)"
    return re.sub(before_a_cell, lambda word: "" if word[0] in filler else word[0], text)
