"""Why a player can't buy or trade now. Each function gives a clause, or None if they can."""

from bot.games.groups import of_group
from bot.games.settlers.island import Resource
from bot.games.settlers.pieces import PIECES, Card, Item, Stage
from bot.games.settlers.prices import PRICES, groups_in
from bot.games.settlers.view import View
from bot.screens.settlers import wording
from bot.text import Message, msg, plural

_NOWHERE = {
    Item.ROAD: msg("no free edge leads on from your roads"),
    Item.SETTLEMENT: msg("your roads reach no corner that is two edges from every building"),
    Item.CITY: msg("you have no settlement to replace"),
}


def why_cannot_place(view: View, item: Item) -> Message | None:
    """Why the current player can't have the item, whatever their hand."""
    if item is Item.CARD:
        return None if view.deck else msg("the deck is empty")
    if not view.board.pieces_left(view.current, item):
        return msg("all {count} of yours are on the board", count=PIECES[item])
    return None if view.board.spots(view.current, item) else _NOWHERE[item]


def why_cannot_pay(view: View, item: Item) -> Message | None:
    hand, price = view.own.hand, PRICES[item]
    if len(hand) < price.lengths[0]:
        return msg(
            "it takes {needed} tiles, and you hold {held}", needed=price.lengths[0], held=len(hand)
        )
    if (held := groups_in(hand, view.board.island.groups)) < price.groups:
        return plural(
            "it takes {needed} groups, and your tiles are from {count} group",
            "it takes {needed} groups, and your tiles are from {count} groups",
            held,
            needed=price.groups,
        )
    return None


def why_cannot_exchange(view: View) -> Message | None:
    """Why the current player can't trade with the supply."""
    groups, rates = view.board.island.groups, view.board.rates(view.current)
    if any(len(of_group(groups, view.own.hand, each)) >= rates[each] for each in Resource):
        return None
    return msg("it takes {rates}", rates=wording.supply_rates(view, view.current))


def why_cannot_offer(view: View) -> Message | None:
    if view.stage in (Stage.SETTLE, Stage.PAVE, Stage.ROLL):
        return msg("trading opens after the roll")
    if view.stage is not Stage.ACT:
        return msg("the robber or the free roads come first")
    return None if view.own.hand else msg("you have no tiles")


def why_cannot_play_card(view: View) -> Message | None:
    """Why the current player can't play a card. None if they hold only Victory Points, or none."""
    if view.playable or set(view.own_cards) <= {Card.VICTORY_POINT}:
        return None
    return msg("one is played a turn, and not in the turn that it was bought")
