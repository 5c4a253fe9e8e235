"""The events of a match, which are all public."""

from bot.games.banapples.cards import Card
from bot.games.contract import Seat, Tagged


class Dealt(Tagged, frozen=True):
    round: int


class Played(Tagged, frozen=True):
    seat: Seat
    card: Card
    #: Whose canopy the card went to.
    canopy: Seat


class ThirdTreeOpened(Tagged, frozen=True):
    pass


class SaidStuck(Tagged, frozen=True):
    seat: Seat


class Shifted(Tagged, frozen=True):
    pass


class RoundEnded(Tagged, frozen=True):
    round: int
    #: Who emptied their seed pile. None if the round was scored as it stood.
    out: Seat | None


class Won(Tagged, frozen=True):
    seats: tuple[Seat, ...]
    points: int


Event = Dealt | Played | ThirdTreeOpened | SaidStuck | Shifted | RoundEnded | Won
