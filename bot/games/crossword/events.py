"""What happens in a crossword game. Events are public, so none names a tile in a hand."""

from bot.games.contract import Seat, Tagged
from bot.games.crossword.claims import Claim
from bot.games.crossword.grid import Cell


class Split(Tagged, frozen=True):
    #: 0 if the hands differ in size.
    tiles_each: int


class Built(Tagged, frozen=True):
    """A grid changed. These events alone are enough to replay it, as a spectator saw it."""

    seat: Seat
    laid: dict[Cell, str]
    lifted: dict[Cell, str]
    #: The runs that the laid tiles are in.
    words: tuple[str, ...]
    #: The tiles were moved freely, and may spell nothing. Then `words` is empty.
    slid: bool = False


class Peeled(Tagged, frozen=True):
    seat: Seat


class Dumped(Tagged, frozen=True):
    seat: Seat


class WentRotten(Tagged, frozen=True):
    seat: Seat
    non_words: tuple[str, ...]


class Won(Tagged, frozen=True):
    seat: Seat
    #: False if they won because every rival went rotten.
    called: bool


class Explained(Tagged, frozen=True):
    seat: Seat
    claim: Claim
    text: str


class Disputed(Tagged, frozen=True):
    seat: Seat
    owner: Seat
    claim: Claim
    appeal: bool = False


class Judged(Tagged, frozen=True):
    owner: Seat
    claim: Claim
    stands: bool


class ReviewOpened(Tagged, frozen=True):
    seat: Seat


class PlayResumed(Tagged, frozen=True):
    pass


class ChoseTheme(Tagged, frozen=True):
    seat: Seat
    theme: str


class Defined(Tagged, frozen=True):
    seat: Seat
    word: str
    meaning: str


class Stashed(Tagged, frozen=True):
    """A tile was taken from the stash or put back. The stash is public, so the tile is named."""

    seat: Seat
    letter: str
    taken: bool


class Passed(Tagged, frozen=True):
    seat: Seat
    to: Seat


JudgingEvent = Explained | Disputed | Judged | ReviewOpened | PlayResumed
ConstraintEvent = ChoseTheme | Defined | Stashed | Passed
Event = Split | Built | Peeled | Dumped | WentRotten | Won | JudgingEvent | ConstraintEvent
