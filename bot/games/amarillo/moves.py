"""Amarillo's options, moves and events."""

from msgspec import Struct

from bot.games.contract import Seat, Tagged
from bot.games.fields import Letter, Tiles
from bot.games.groups import Group, GroupsOption

#: Tiles are taken from a source: 0 is the harvest, and the banana trees are numbered from 1.
HARVEST = 0


class Options(Struct, frozen=True, omit_defaults=True):
    groups: GroupsOption = "1"


class Take(Tagged, frozen=True):
    source: int
    group: Group
    #: None sends everything to the compost.
    line: int | None = None
    #: Tiles to compost, in this order. The others go into the line.
    compost: Tiles = ""
    #: Go ahead even if the line would fill up without making a word.
    anyway: bool = False


class Place(Tagged, frozen=True):
    """Score the top full line."""

    letter: Letter
    column: int


Move = Take | Place


class RoundBegan(Tagged, frozen=True):
    number: int


class Took(Tagged, frozen=True):
    seat: Seat
    source: int
    tiles: str
    line: int | None
    composted: str


class Placed(Tagged, frozen=True):
    seat: Seat
    letter: str
    row: int
    column: int
    points: int


Event = RoundBegan | Took | Placed
