"""What people judge: that a word fits the theme, two words are related, or a grid is a shape."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, NamedTuple

from msgspec import Struct

from bot.games.contract import Seat
from bot.games.crossword.grid import Cell, Grid
from bot.games.fields import MOST_GRID_TILES, one_line
from bot.games.validation import Format, LetterFormat
from bot.text import Text, msg

#: The claim that a grid looks like its shape. It is stored, and `claim_name` words it.
SHAPE = "the shape"


def _claim_format(letters: str) -> Format:
    run = f"[{letters}]{{1,{MOST_GRID_TILES}}}"
    pattern = re.compile(f"{SHAPE}|{run}( × {run})?")
    return Format(pattern.fullmatch, msg("Name one word, two words that cross, or the shape."))


#: A word, two words as `crossing` names them, or `SHAPE`.
Claim = Annotated[str, LetterFormat(_claim_format)]

#: The limit on a theme, and on a shape's name.
LONGEST_THEME = 40
LONGEST_NOTE = 150
#: An explanation, or the meaning of a made-up word.
Note = Annotated[str, one_line(LONGEST_NOTE)]

#: A vote on a shape still counts while the grid shares this much with the grid that was voted on.
_SAME_SHAPE = 0.8
#: A note is kept after its word is lifted, in case it is laid again. Past this many, the oldest go.
_MOST_NOTES = 150


def crossing(one: str, other: str) -> Claim:
    """The claim that two words that cross are related."""
    return " × ".join(sorted((one, other)))


def words_in(claim: Claim) -> list[str]:
    return [] if claim == SHAPE else claim.split(" × ")


def claim_name(claim: Claim) -> Text:
    return msg("the shape") if claim == SHAPE else claim


class Case(NamedTuple):
    """A claim, with where it lies in a grid and what it depends on."""

    claim: Claim
    #: The tiles to mark if it is voted down.
    cells: tuple[Cell, ...] = ()
    #: Two phrases that are close in meaning if the claim is true, for the adviser to compare.
    link: tuple[str, str] | None = None


class Notes(Struct, frozen=True, omit_defaults=True):
    """One grid's theme, its owner's definitions and explanations, and the table's rulings."""

    theme: str = ""
    meanings: dict[str, str] = {}
    #: In a shared grid, who gave each meaning.
    authors: dict[str, Seat] = {}
    explanations: dict[Claim, str] = {}
    #: In a shared grid, who gave each explanation.
    explainers: dict[Claim, Seat] = {}
    #: True where the table let a claim stand, and False where it voted it down.
    rulings: dict[Claim, bool] = {}
    #: The grid's cells when the table last voted on its shape.
    shape_seen: tuple[Cell, ...] = ()

    def ruling(self, claim: Claim, grid: Grid) -> bool | None:
        """Whether the claim stood. None with no vote, or if the shape has changed much since."""
        if claim == SHAPE and not _is_same_shape(self.shape_seen, tuple(grid)):
            return None
        return self.rulings.get(claim)

    def sense(self, word: str) -> str:
        """A made-up word's definition, or else the word itself."""
        return self.meanings.get(word, word)


@lru_cache(256)
def _is_same_shape(one: tuple[Cell, ...], other: tuple[Cell, ...]) -> bool:
    """Whether two sets of cells mostly overlap, wherever on the table each lies."""
    overlaps = Counter(a - b for a in one for b in other)
    shared = max(overlaps.values(), default=0)
    return shared >= _SAME_SHAPE * (len(one) + len(other) - shared)


def with_note(notes: Mapping[str, str], key: str, text: str) -> dict[str, str]:
    """A copy with this note as its newest."""
    others = [note for note in notes.items() if note[0] != key]
    return dict([*others, (key, text)][-_MOST_NOTES:])


class Dispute(Struct, frozen=True):
    """A claim that the table is voting on: challenged, or appealed by its owner."""

    number: int
    raised_by: Seat
    #: Whose grid it is in. In a shared grid, whoever raised it.
    owner: Seat
    claim: Claim
    appeal: bool = False
    #: The owner has given an explanation since the vote opened. Only the first restarts the vote.
    answered: bool = False
    #: For a shape: the cells of the grid when the vote was called.
    cells: tuple[Cell, ...] = ()


class Review(Struct, frozen=True):
    """Play has stopped at Bananas, for the others to look over the caller's grid."""

    number: int
    caller: Seat
    closes_at: float
    accepted: tuple[Seat, ...] = ()
