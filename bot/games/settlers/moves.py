"""What a host can choose, and what a player can do."""

from typing import Annotated

from msgspec import Meta, Struct

from bot.games.contract import Seat, Tagged
from bot.games.fields import Tiles, WordOrBlank, letters
from bot.games.groups import GroupsOption
from bot.games.settlers.geography import Corner, Edge, Hex
from bot.games.settlers.island import Resource
from bot.games.settlers.pieces import Card
from bot.games.validation import Format
from bot.text import msg

#: More than a trade ever names, and few enough to fit in a button.
MOST_TILES_TRADED = 24
TOO_MANY_TRADED = msg("Name from 1 to {most} tiles, such as: A A T.", most=MOST_TILES_TRADED)

_OfferedTiles = Annotated[str, letters(0, MOST_TILES_TRADED, TOO_MANY_TRADED)]
_Piles = Annotated[
    tuple[Resource, ...],
    Format(lambda piles: len(piles) <= 2, msg("No card names more than two piles.")),
]


class Options(Struct, frozen=True, omit_defaults=True):
    groups: GroupsOption = "1"
    #: Deal the letter groups to the resources at random.
    shuffled: bool = False
    target: Annotated[int, Meta(ge=5, le=10)] = 10


class Roll(Tagged, frozen=True):
    pass


class Pave(Tagged, frozen=True):
    """Build a road."""

    edge: Edge
    word: WordOrBlank = ""


class Settle(Tagged, frozen=True):
    corner: Corner
    word: WordOrBlank = ""


class Upgrade(Tagged, frozen=True):
    corner: Corner
    word: WordOrBlank


class BuyCard(Tagged, frozen=True):
    word: WordOrBlank


class PlayCard(Tagged, frozen=True):
    card: Card
    #: Two for Year of Plenty, and one for Monopoly.
    piles: _Piles = ()


class Discard(Tagged, frozen=True):
    tiles: Tiles


class Rob(Tagged, frozen=True):
    hex: Hex
    #: May be None when there is at most one rival to rob.
    victim: Seat | None = None


class Exchange(Tagged, frozen=True):
    """Trade with the supply."""

    tiles: Tiles
    pile: Resource


class MakeOffer(Tagged, frozen=True):
    give: _OfferedTiles
    want: _OfferedTiles
    #: None means everyone who could accept it.
    to: Seat | None = None


class AcceptOffer(Tagged, frozen=True):
    number: int


class DeclineOffer(Tagged, frozen=True):
    """Decline an offer, or withdraw one's own."""

    number: int


class EndTurn(Tagged, frozen=True):
    #: The turn that the button was drawn for. None means the current one.
    turn: int | None = None


Purchase = Pave | Settle | Upgrade | BuyCard
Trading = Exchange | MakeOffer | AcceptOffer | DeclineOffer
Move = Roll | Purchase | PlayCard | Discard | Rob | Trading | EndTurn
