"""Why a call took no tiles. Only the caller is told."""

from bot.games.contract import Seat, Tagged

LOCK_OUT_SECONDS = 2


class Beaten(Tagged, frozen=True):
    """The word was in an earlier grid, but its tiles have gone. There is no lock-out for this."""

    word: str
    #: Who took the tiles, and for which word. None if the grid was dealt afresh.
    taker: Seat | None
    taken_for: str


class Unspellable(Tagged, frozen=True):
    word: str
    #: The letters that the grid lacked, and all the tiles that it had.
    missing: str
    tiles: str


class Unknown(Tagged, frozen=True):
    word: str


class Filtered(Tagged, frozen=True):
    pass


Miss = Beaten | Unspellable | Unknown | Filtered
