"""What happens in a crossword game. Events are public, so none names a tile in a hand."""

from bot.games.contract import Seat, Tagged
from bot.games.crossword.grid import Cell


class Split(Tagged, frozen=True):
    tiles_each: int


class Built(Tagged, frozen=True):
    """A grid changed. These events alone are enough to replay it."""

    seat: Seat
    laid: dict[Cell, str]
    lifted: dict[Cell, str]
    #: The runs that the laid tiles are in.
    words: tuple[str, ...]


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


Event = Split | Built | Peeled | Dumped | WentRotten | Won
