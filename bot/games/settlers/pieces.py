"""Roads, buildings, cards and offers, and the stages of a turn."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from bot.games.contract import Refusal, Seat
from bot.text import msg


class Item(StrEnum):
    ROAD = "road"
    SETTLEMENT = "settlement"
    CITY = "city"
    CARD = "card"


class Card(StrEnum):
    KNIGHT = "Knight"
    VICTORY_POINT = "Victory Point"
    ROAD_BUILDING = "Road Building"
    YEAR_OF_PLENTY = "Year of Plenty"
    MONOPOLY = "Monopoly"


class Title(StrEnum):
    LONGEST_ROAD = "Longest Road"
    LARGEST_ARMY = "Largest Army"


PIECES = {Item.ROAD: 15, Item.SETTLEMENT: 5, Item.CITY: 4}
DECK = [
    *[Card.KNIGHT] * 14,
    *[Card.VICTORY_POINT] * 5,
    *[Card.ROAD_BUILDING, Card.YEAR_OF_PLENTY, Card.MONOPOLY] * 2,
]


class Road(NamedTuple):
    owner: Seat
    #: Empty for a free road.
    word: str = ""


class Building(NamedTuple):
    owner: Seat
    word: str = ""
    city: bool = False


class Offer(Struct, frozen=True):
    number: int
    by: Seat
    #: The seats that may still accept the offer.
    to: tuple[Seat, ...]
    give: str
    want: str


class Stage(StrEnum):
    #: The two halves of an opening placement.
    SETTLE = "settle"
    PAVE = "pave"
    ROLL = "roll"
    DISCARD = "discard"
    ROB = "rob"
    FREE_ROADS = "free roads"
    #: Trading and building.
    ACT = "act"
    OVER = "over"


_WRONG_STAGE = {
    Stage.SETTLE: msg("Place your settlement first."),
    Stage.PAVE: msg("Place the road for your settlement first."),
    Stage.ROLL: msg("Roll first."),
    Stage.DISCARD: msg("Wait until the discards are done."),
    Stage.ROB: msg("Move the robber first."),
    Stage.FREE_ROADS: msg("Place your free roads first."),
    Stage.ACT: msg("You have rolled already. Trade, build, or end your turn."),
    Stage.OVER: msg("This game is over."),
}


def require_turn(is_current: bool, stage: Stage, *allowed: Stage) -> None:
    """Refuse unless it is the player's turn, and it has reached one of the allowed stages."""
    if not is_current and stage is not Stage.OVER:
        raise Refusal(msg("It isn't your turn."))
    if stage not in allowed:
        raise Refusal(_WRONG_STAGE[stage])
