"""What a host can choose, and what a player can do."""

from typing import Annotated

from msgspec import Meta, Struct

from bot.games.contract import Seat, Tagged
from bot.games.settlers.geography import Corner, Edge, Hex
from bot.games.settlers.island import Resource
from bot.games.settlers.pieces import Card


class Options(Struct, frozen=True, omit_defaults=True):
    groups: str = "1"
    #: Deal the letter groups to the resources at random.
    shuffled: bool = False
    target: Annotated[int, Meta(ge=5, le=10)] = 10


class Roll(Tagged, frozen=True):
    pass


class Pave(Tagged, frozen=True):
    edge: Edge
    word: str = ""


class Settle(Tagged, frozen=True):
    corner: Corner
    word: str = ""


class Upgrade(Tagged, frozen=True):
    corner: Corner
    word: str


class BuyCard(Tagged, frozen=True):
    word: str


class PlayCard(Tagged, frozen=True):
    card: Card
    #: Two for Year of Plenty, and one for Monopoly.
    piles: tuple[Resource, ...] = ()


class Discard(Tagged, frozen=True):
    tiles: str


class Rob(Tagged, frozen=True):
    hex: Hex
    #: May be left out where there is no choice.
    victim: Seat | None = None


class Exchange(Tagged, frozen=True):
    """Trade with the supply."""

    tiles: str
    pile: Resource


class MakeOffer(Tagged, frozen=True):
    give: str
    want: str
    #: None means everyone who could accept it.
    to: Seat | None = None


class AcceptOffer(Tagged, frozen=True):
    number: int


class DeclineOffer(Tagged, frozen=True):
    """From its maker, this withdraws it."""

    number: int


class EndTurn(Tagged, frozen=True):
    #: The turn that its button was drawn for.
    turn: int | None = None


Building = Pave | Settle | Upgrade | BuyCard
Trading = Exchange | MakeOffer | AcceptOffer | DeclineOffer
Move = Roll | Building | PlayCard | Discard | Rob | Trading | EndTurn
