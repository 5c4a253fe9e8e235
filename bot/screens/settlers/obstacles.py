"""Why a player can't buy or trade now. Each function gives None if they can."""

from bot.games.groups import of_group
from bot.games.settlers.island import Resource
from bot.games.settlers.pieces import PIECES, Card, Item, Stage
from bot.games.settlers.prices import PRICES, groups_in
from bot.games.settlers.view import View
from bot.games.text import counted
from bot.screens.settlers import wording

_NOWHERE = {
    Item.ROAD: "no free edge leads on from your roads",
    Item.SETTLEMENT: "your roads reach no corner that is two edges from every building",
    Item.CITY: "you have no settlement to replace",
}


def to_placing(view: View, item: Item) -> str | None:
    """For the current player, whatever their hand."""
    if item is Item.CARD:
        return None if view.deck else "the deck is empty"
    if not view.board.pieces_left(view.current, item):
        return f"all {PIECES[item]} of yours are on the board"
    return None if view.board.spots(view.current, item) else _NOWHERE[item]


def to_paying(view: View, item: Item) -> str | None:
    hand, price = view.own.hand, PRICES[item]
    if len(hand) < price.lengths[0]:
        return f"it takes {price.lengths[0]} tiles, and you hold {len(hand)}"
    if (held := groups_in(hand, view.board.island.groups)) < price.groups:
        return f"it takes {price.groups} groups, and your tiles are from {counted(held, 'group')}"
    return None


def to_exchanging(view: View) -> str | None:
    """For the current player."""
    groups, rates = view.board.island.groups, view.board.rates(view.current)
    if any(len(of_group(groups, view.own.hand, each)) >= rates[each] for each in Resource):
        return None
    return f"it takes {wording.supply_rates(view, view.current)}"


def to_offering(view: View) -> str | None:
    if view.stage in (Stage.SETTLE, Stage.PAVE, Stage.ROLL):
        return "trading opens after the roll"
    if view.stage is not Stage.ACT:
        return "the robber or the free roads come first"
    return None if view.own.hand else "you have no tiles"


def to_playing_a_card(view: View) -> str | None:
    """For the current player. None also if they hold no card that is ever played."""
    if view.playable or set(view.own_cards) <= {Card.VICTORY_POINT}:
        return None
    return "one is played a turn, and not in the turn that it was bought"
