"""The forms. A form covers the panel, so it repeats what the player needs from there."""

from bot.games.groups import by_group, of_group
from bot.games.settlers import names
from bot.games.settlers.island import Resource
from bot.games.settlers.pieces import Item
from bot.games.settlers.view import View
from bot.games.tiles import spaced
from bot.screens.blocks import Control, Field, Form
from bot.screens.markup import lines, small
from bot.screens.presenter import Scene
from bot.screens.settlers import discarding, wording
from bot.text import in_context, msg, plural

_TILES_HINT = msg("Letters, or a resource. Type ore for any ore tile, and O R E for those three.")
_PRICES = {
    Item.ROAD: msg("4 letters, from 2 groups or more"),
    Item.SETTLEMENT: msg("6 or 7 letters, from 3 groups or more"),
    Item.CITY: msg("8 letters or more, from 4 groups or more"),
    Item.CARD: msg("A verb of 5 letters"),
}


def purchase(view: View, control: Control, item: Item) -> Form:
    field = Field("word", _PRICES[item])
    return Form(names.ITEMS[item], control, (field,), wording.own_hand(view))


def discard(scene: Scene[View], control: Control, choice: str) -> Form:
    view = scene.view
    tiles = discarding.picked_or_suggested(view, choice, scene.language)
    so_far = by_group(view.board.island.groups, tiles)
    label = plural("{count} tile", "{count} tiles", view.own.owes)
    field = Field("tiles", label, value=spaced(so_far), hint=_TILES_HINT)
    return Form(in_context("half a hand", "Discard"), control, (field,), wording.own_hand(view))


def supply(view: View, control: Control) -> Form:
    rates = view.board.rates(view.current)
    prices = wording.with_commas(names.amount(rates[each], each) for each in Resource)
    groups, hand = view.board.island.groups, view.own.hand
    likeliest = max(Resource, key=lambda each: len(of_group(groups, hand, each)) - rates[each])
    field = Field(
        "tiles", msg("You give"), names.amount(rates[likeliest], likeliest), hint=_TILES_HINT
    )
    text = lines(
        wording.own_hand(view),
        msg("One tile costs {prices}.", prices=prices),
        small(wording.piles(view)),
    )
    return Form(in_context("to trade with", "Supply"), control, (field,), text)


def offer(scene: Scene[View], control: Control, countered: int | None) -> Form:
    """The form for an offer. A counter-offer starts as offer number `countered`, reversed."""
    view = scene.view
    give = want = maker = ""
    for each in view.offers:
        if each.number == countered:
            give, want = spaced(each.want), spaced(each.give)
            # It is in English if it is a stand-in, since that is how `find_player` reads one.
            maker = str(scene.name(each.by))
    fields = (
        Field("give", msg("You give"), "A T", value=give),
        Field("want", msg("You want"), names.RESOURCES[Resource.ORE], value=want, hint=_TILES_HINT),
        Field(
            "player",
            in_context("whose tiles", "From"),
            in_context("to trade with", "Everyone"),
            required=False,
            value=maker,
        ),
    )
    hands = (
        msg(
            "**{name}:** {tiles}",
            name=scene.name(seat),
            tiles=wording.grouped(view, view.settlers[seat].hand),
        )
        for seat in view.partners
    )
    return Form(msg("Offer a trade"), control, fields, lines(wording.own_hand(view), *hands))
