"""Everything that a player can do in a crossword game."""

from typing import Annotated

from bot.games.contract import Seat, Tagged
from bot.games.crossword.claims import LONGEST_THEME, Claim, Note
from bot.games.crossword.grid import Cell, Direction
from bot.games.fields import (
    FITS_A_GRID,
    MOST_GRID_TILES,
    Letter,
    WordOrBlank,
    Words,
    letters,
    one_line,
)
from bot.text import msg

_Cells = Annotated[tuple[Cell, ...], FITS_A_GRID]
_TilesOnCells = Annotated[dict[Cell, Letter], FITS_A_GRID]
#: Tiles can be added to a word, so one on a grid may be longer than any that can be typed.
_GridWord = Annotated[
    str, letters(1, MOST_GRID_TILES, msg("Name a word on the grid, in capitals."))
]


class Pressed(Tagged, frozen=True, kw_only=True):
    """The base of moves that would do something unintended if their button were out of date."""

    #: `Board.edition` when the button was drawn. The move is refused if that has changed since.
    seen: int | None = None


class Lay(Tagged, frozen=True):
    """Lay words wherever they fit best. One word may be given its first cell or its direction."""

    words: Words
    start: Cell | None = None
    direction: Direction | None = None
    #: The last thing typed, if it was read as an instruction but may be a word, as in `cat down`.
    #: If the hand can join it to the crossword along with `words`, that is done instead.
    or_word: WordOrBlank = ""
    #: Peel too, if this completes the crossword.
    then_peel: bool = False


class Place(Tagged, frozen=True):
    """Put tiles on exact cells."""

    tiles: _TilesOnCells


class Shift(Tagged, frozen=True):
    """Pick up any tiles and put down any, whatever they then spell.

    What is lifted and not laid goes to the hand. What is laid and not lifted comes from it.
    """

    lifted: _TilesOnCells
    laid: _TilesOnCells
    #: Whether it continues the word that the last `Shift` began. One Undo then takes back both.
    continues: bool = False


class Rework(Tagged, frozen=True):
    """Lift and lay in one move, leaving the grid in one piece with no new non-word."""

    lifted: _TilesOnCells
    laid: _TilesOnCells


class Arrange(Tagged, frozen=True):
    """Take up the whole grid, and lay these words as one crossword."""

    words: Words


class Slide(Tagged, frozen=True):
    """Move a word, a tile, or whatever is loose. The rules work out the `Shift` that does it.

    A word in a stranded block takes the block with it. With no `to`, it goes where it joins up.
    """

    #: With `at`, one of its cells. `at` alone is a tile, and neither means all that is loose.
    word: _GridWord | None = None
    at: Cell | None = None
    #: Where its first letter goes.
    to: Cell | None = None
    direction: Direction | None = None


class OtherSpot(Pressed, frozen=True):
    """Take what was just laid or moved to its next legal spot."""


class LiftWord(Pressed, frozen=True):
    """Take back a word, by default the latest. `at` is one of its cells, if it is there twice."""

    word: _GridWord | None = None
    at: Cell | None = None


class LiftTiles(Pressed, frozen=True):
    cells: _Cells


class Clear(Pressed, frozen=True):
    pass


class Undo(Pressed, frozen=True):
    pass


class SortHand(Tagged, frozen=True):
    pass


class ShuffleHand(Tagged, frozen=True):
    pass


class SetAutoPeel(Tagged, frozen=True):
    #: None flips the switch.
    on: bool | None = None


class Peel(Tagged, frozen=True):
    pass


class Dump(Pressed, frozen=True):
    letter: Letter


class Bananas(Tagged, frozen=True):
    pass


class Explain(Tagged, frozen=True):
    claim: Claim
    text: Note


class Challenge(Tagged, frozen=True):
    #: None means whichever rival makes that claim.
    owner: Seat | None
    claim: Claim


class Accept(Tagged, frozen=True):
    """Let the crossword under review stand."""

    #: The review that the button was drawn for. None means the current one.
    number: int | None = None


class ChangeTheme(Tagged, frozen=True):
    theme: Annotated[str, one_line(LONGEST_THEME)]


class Define(Tagged, frozen=True):
    word: _GridWord
    meaning: Note


class Take(Tagged, frozen=True):
    """Take a tile from the stash."""

    letter: Letter


class PutBack(Tagged, frozen=True):
    letter: Letter


class PassTile(Tagged, frozen=True):
    letter: Letter
    to: Seat


class AppealShape(Tagged, frozen=True):
    pass


GridMove = (
    Lay | Place | Shift | Slide | Rework | Arrange | OtherSpot | LiftWord | LiftTiles | Clear | Undo
)
HandMove = SortHand | ShuffleHand | SetAutoPeel
#: The moves that make no sense in a puzzle, which has no bunch.
BunchMove = Peel | Dump | Bananas | SetAutoPeel
JudgingMove = Explain | Challenge | Accept
ConstraintMove = ChangeTheme | Define | Take | PutBack | PassTile | AppealShape
Move = GridMove | HandMove | Peel | Dump | Bananas | JudgingMove | ConstraintMove
