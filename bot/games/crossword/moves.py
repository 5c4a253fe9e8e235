"""Everything that a player can do in a crossword game."""

from bot.games.contract import Seat, Tagged
from bot.games.crossword.claims import Claim
from bot.games.crossword.grid import Cell, Direction


class Pressed(Tagged, frozen=True, kw_only=True):
    """A move whose meaning depends on the board that its button was drawn for."""

    #: That board's edition. The move is refused if the board has changed since.
    seen: int | None = None


class Lay(Tagged, frozen=True):
    """Lay words wherever they fit best. One word may be given its first cell or its direction."""

    words: tuple[str, ...]
    start: Cell | None = None
    direction: Direction | None = None


class Place(Tagged, frozen=True):
    """Put tiles on exact cells."""

    tiles: dict[Cell, str]


class Rework(Tagged, frozen=True):
    """Lift and lay in one go, in a grid that others may have changed. It must do no harm."""

    lifted: dict[Cell, str]
    laid: dict[Cell, str]


class Arrange(Tagged, frozen=True):
    """Take up the whole grid, and lay these words as one crossword."""

    words: tuple[str, ...]


class OtherSpot(Pressed, frozen=True):
    """Move the word just laid to its next legal spot."""


class LiftWord(Pressed, frozen=True):
    """Take back a word, by default the latest. `at` is a cell of it, to tell twins apart."""

    word: str | None = None
    at: Cell | None = None


class LiftTiles(Pressed, frozen=True):
    cells: tuple[Cell, ...]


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
    letter: str


class Bananas(Tagged, frozen=True):
    pass


class Explain(Tagged, frozen=True):
    claim: Claim
    text: str


class Challenge(Tagged, frozen=True):
    #: None means whichever rival makes that claim.
    owner: Seat | None
    claim: Claim


class Accept(Tagged, frozen=True):
    """Let the crossword under review stand."""

    #: Which review its button was drawn for.
    number: int | None = None


class ChangeTheme(Tagged, frozen=True):
    theme: str


class Define(Tagged, frozen=True):
    word: str
    meaning: str


class Take(Tagged, frozen=True):
    """From the stash."""

    letter: str


class PutBack(Tagged, frozen=True):
    letter: str


class PassTile(Tagged, frozen=True):
    letter: str
    to: Seat


class AppealShape(Tagged, frozen=True):
    pass


GridMove = Lay | Place | Rework | Arrange | OtherSpot | LiftWord | LiftTiles | Clear | Undo
HandMove = SortHand | ShuffleHand | SetAutoPeel
JudgingMove = Explain | Challenge | Accept
ConstraintMove = ChangeTheme | Define | Take | PutBack | PassTile | AppealShape
Move = GridMove | HandMove | Peel | Dump | Bananas | JudgingMove | ConstraintMove
