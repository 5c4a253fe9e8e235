"""One player's conga lines, grid and compost, and what they are worth."""

from collections.abc import Container
from itertools import permutations
from typing import Literal, NamedTuple

from msgspec import Struct

from bot.words.lexicon import Lexicon, load_everyday
from bot.words.sayability import load_sayability

SIZE = 5
COLUMNS = "ABCDE"
EMPTY = "."
#: The points that a tile costs in each slot of the compost.
COMPOST_SLOTS = (1, 1, 2, 2, 2, 3, 3)
NO_GIBBERISH_BONUS = 10


class Term(NamedTuple):
    """One item of a player's score for a round, such as a word or the compost's cost."""

    kind: Literal["alone", "across", "down", "compost", "first", "floor", "bonus"]
    letters: str
    points: int
    is_word: bool = False


class Mat(Struct, frozen=True, omit_defaults=True):
    #: Line n holds n + 1 tiles, in order of arrival. A full line is rearranged into its word.
    lines: tuple[str, ...] = ("",) * SIZE
    rows: tuple[str, ...] = (EMPTY * SIZE,) * SIZE
    compost: str = ""
    score: int = 0
    #: What has been scored so far in the latest round of scoring.
    terms: tuple[Term, ...] = ()

    def room(self, line: int) -> int:
        """How many more tiles fit in a conga line."""
        return line + 1 - len(self.lines[line])

    @property
    def open_lines(self) -> list[int]:
        return [line for line in range(SIZE) if self.room(line)]

    @property
    def line_to_score(self) -> int | None:
        return next((line for line in range(SIZE) if not self.room(line)), None)

    @property
    def full_rows(self) -> int:
        return sum(EMPTY not in row for row in self.rows)

    @property
    def fullest_row(self) -> int:
        """How many tiles the fullest row of the grid holds."""
        return max(SIZE - row.count(EMPTY) for row in self.rows)

    @property
    def ends_the_game(self) -> bool:
        """Whether a row is full, or will be once the full lines are scored."""
        return any(
            row.count(EMPTY) <= (0 if self.room(line) else 1) for line, row in enumerate(self.rows)
        )

    @property
    def tiles(self) -> str:
        return "".join((*self.lines, *self.rows, self.compost)).replace(EMPTY, "")


def anagram_of(tiles: str, words: Lexicon) -> str | None:
    """The most familiar word that uses all the tiles, or None. A single tile always counts."""
    if len(tiles) == 1:
        return tiles
    found = [order for order in map("".join, permutations(tiles)) if order in words]
    everyday = [word for word in found if word in load_everyday(words.language)]
    oddness = load_sayability(words.language).oddness
    return everyday[0] if everyday else min(found, key=oddness, default=None)


def compost_cost(compost: str, words: Container[str]) -> int:
    """The points that a compost loses: none if it is a word. Tiles with no slot are ignored."""
    compost = compost[: len(COMPOST_SLOTS)]
    return 0 if len(compost) > 1 and compost in words else sum(COMPOST_SLOTS[: len(compost)])


def with_tile(rows: tuple[str, ...], row: int, column: int, letter: str) -> tuple[str, ...]:
    changed = rows[row][:column] + letter + rows[row][column + 1 :]
    return (*rows[:row], changed, *rows[row + 1 :])


def column_of(rows: tuple[str, ...], column: int) -> str:
    return "".join(row[column] for row in rows)


def runs_in(rows: tuple[str, ...]) -> list[str]:
    """Every unbroken run of two or more tiles, across or down."""
    lines = (*rows, *(column_of(rows, column) for column in range(SIZE)))
    return [run for line in lines for run in line.split(EMPTY) if len(run) > 1]


def terms_for(
    rows: tuple[str, ...], row: int, column: int, words: Container[str]
) -> tuple[Term, ...]:
    """The score for the tile that has just been put on this cell."""
    across, down = _run_at(rows[row], column), _run_at(column_of(rows, column), row)
    terms = [_run_term("across", across, words), _run_term("down", down, words)]
    return tuple(term for term in terms if len(term.letters) > 1) or (Term("alone", across, 1),)


def _run_term(kind: Literal["across", "down"], run: str, words: Container[str]) -> Term:
    """A point for each tile, doubled if the run is a word."""
    if run in words:
        return Term(kind, run, 2 * len(run), is_word=True)
    return Term(kind, run, len(run))


def _run_at(line: str, at: int) -> str:
    return line[:at].rpartition(EMPTY)[2] + line[at:].partition(EMPTY)[0]
