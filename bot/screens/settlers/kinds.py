"""The kinds of control that only Settlers of Banan has."""

from enum import StrEnum

from bot.games.settlers.island import Resource
from bot.games.settlers.pieces import Item
from bot.screens.controls import ControlKind


class FormName(StrEnum):
    ROAD = "road"
    SETTLEMENT = "settlement"
    CITY = "city"
    CARD = "card"
    DISCARD = "discard"
    SUPPLY = "supply"
    OFFER = "offer"


#: A form, and for a counter-offer, the number of the offer that it answers.
FORM = ControlKind[FormName, int | None]("settlers")
#: A choice from `discarding.choice_of`.
DISCARD = ControlKind[str]("settlers-discard")

# Only the live board sends these, each with the tiles that are picked. A pile is its number.
APPRAISE_WORD = ControlKind[str]("settlers-word")
APPRAISE_EXCHANGE = ControlKind[Resource, str]("settlers-supply")
EXPLAIN_PURCHASE = ControlKind[Item, str]("settlers-why")
