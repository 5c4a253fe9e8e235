"""The names of cells, such as H8, and places as people type them.

A name never changes. So that a grid can grow past A1 without minus signs, names wrap like an
odometer: left of column A come ZZ, ZY and so on, and above row 1 come 0, 99, 98 and so on.
"""

import re
from string import ascii_uppercase

from bot.games.contract import Refusal
from bot.games.crossword.grid import ACROSS, DOWN, Cell, Direction, cell_at, row_and_column
from bot.games.text import plain

#: The index of row 0 and of column A. It is large enough that no named cell has a negative index.
_ORIGIN = 100
_COLUMN_NAMES = [first + last for first in ("Z", "", "A", "B") for last in ascii_uppercase]
COLUMNS = dict(enumerate(_COLUMN_NAMES, start=_ORIGIN - 26))
ROWS = {_ORIGIN + number: str(number % 100) for number in range(-39, 61)}
_COLUMN_CALLED = {name: column for column, name in COLUMNS.items()}
_ROW_CALLED = {name: row for row, name in ROWS.items()}

#: M13. A first word lies over it, which keeps most games within A to Z and 1 to 26.
CENTRE = cell_at(_ROW_CALLED["13"], _COLUMN_CALLED["M"])

_DIRECTIONS = {
    **dict.fromkeys(["ACROSS", "ACR", "AC", "A", "RIGHT", "R", "H", "HOR", "HORIZ"], ACROSS),
    **dict.fromkeys(["HORIZONTAL", "HORIZONTALLY", "RIGHTWARDS", "SIDEWAYS"], ACROSS),
    **dict.fromkeys(["DOWN", "DN", "D", "V", "VERT", "VERTICAL", "VERTICALLY"], DOWN),
    **dict.fromkeys(["DOWNWARD", "DOWNWARDS"], DOWN),
}
_ARROWS = str.maketrans(dict.fromkeys("→➡>", " RIGHT ") | dict.fromkeys("↓⬇", " DOWN "))
#: AT is a column too, when a row follows it.
_FILLER = re.compile(r"\b(FROM|TO|GOING|CELL|ROW|COLUMN|AT(?=\s+[A-Z]+\W*\d))\b")


def has_name(cell: Cell) -> bool:
    row, column = row_and_column(cell)
    return row in ROWS and column in COLUMNS


def cell_name(cell: Cell) -> str:
    row, column = row_and_column(cell)
    return COLUMNS[column] + ROWS[row]


def place_name(cell: Cell, direction: Direction) -> str:
    return f"{cell_name(cell)} {direction.name.lower()}"


def direction_called(text: str) -> Direction | None:
    """The direction that `down`, `d` or an arrow names. None for any other text."""
    return _DIRECTIONS.get(plain(text).translate(_ARROWS).strip(" .!"))


def read_place(text: str) -> tuple[Cell | None, Direction | None]:
    """Read `H8 down`, `8h d`, `down h-8`, `h8`, `across` and the like. A blank means anywhere."""
    text = _FILLER.sub(" ", plain(text).translate(_ARROWS))
    match re.findall(r"[0-9]+|[^\W\d_]+", text):
        case []:
            return None, None
        case [way] if way in _DIRECTIONS:
            return None, _DIRECTIONS[way]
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
        if column in _COLUMN_CALLED and row in _ROW_CALLED and way in ("", *_DIRECTIONS):
            return cell_at(_ROW_CALLED[row], _COLUMN_CALLED[column]), _DIRECTIONS.get(way)
    raise Refusal("I can't read that place. Name a cell and a direction, such as H8 down.")
