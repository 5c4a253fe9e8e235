"""Why a call took no tiles. Only the caller is told."""

from bot.games.contract import Seat, Tagged

LOCK_OUT_SECONDS = 2


class Beaten(Tagged, frozen=True):
    """The word was in an earlier grid, but its tiles have gone. There is no lock-out for this."""

    word: str
    #: Who took them, and with what. None if the grid was dealt afresh.
    taker: Seat | None
    taken_for: str


class Unspellable(Tagged, frozen=True):
    word: str
    #: What the grid lacked, and what it had.
    missing: str
    tiles: str


class Unknown(Tagged, frozen=True):
    word: str


class Filtered(Tagged, frozen=True):
    pass


Miss = Beaten | Unspellable | Unknown | Filtered
