"""The game's events, which everyone sees."""

from enum import StrEnum

from bot.games.contract import Seat, Tagged


class Cause(StrEnum):
    PASSES = "passes"
    TIME = "time"
    NO_WORD = "no word"
    TOP_RUNG = "top rung"
    VOTE = "vote"


class Called(Tagged, frozen=True):
    seat: Seat
    word: str


class Grew(Tagged, frozen=True):
    cause: Cause


class Redealt(Tagged, frozen=True):
    cause: Cause


class Ended(Tagged, frozen=True):
    cause: Cause
    winners: tuple[Seat, ...]


Event = Called | Grew | Redealt | Ended
