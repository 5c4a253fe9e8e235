"""The forms. A form covers the panel, so it repeats what the player needs from there."""

from bot.games.groups import by_group, of_group
from bot.games.settlers.island import Resource
from bot.games.settlers.pieces import Item
from bot.games.settlers.prices import PRICES
from bot.games.settlers.view import View
from bot.games.tiles import spaced
from bot.screens.blocks import Control, Field, Form
from bot.screens.markup import lines, small
from bot.screens.presenter import Scene
from bot.screens.settlers import discarding, wording

_TILES_HINT = "Letters, or a resource. Type ore for any ore tile, and O R E for those three."


def purchase(view: View, control: Control, item: Item) -> Form:
    field = Field("word", str(PRICES[item]).capitalize())
    return Form(item.title(), control, (field,), wording.own_hand(view))


def discard(scene: Scene[View], control: Control, choice: str) -> Form:
    view = scene.view
    tiles = discarding.picked_or_suggested(view, choice, scene.language)
    so_far = by_group(view.board.island.groups, tiles)
    field = Field("tiles", f"{view.own.owes} tiles", value=spaced(so_far), hint=_TILES_HINT)
    return Form("Discard", control, (field,), wording.own_hand(view))


def supply(view: View, control: Control) -> Form:
    rates = view.board.rates(view.current)
    prices = ", ".join(f"{rates[each]} {each}" for each in Resource)
    groups, hand = view.board.island.groups, view.own.hand
    likeliest = max(Resource, key=lambda each: len(of_group(groups, hand, each)) - rates[each])
    field = Field("tiles", "You give", f"{rates[likeliest]} {likeliest}", hint=_TILES_HINT)
    text = lines(wording.own_hand(view), f"One tile costs {prices}.", small(wording.piles(view)))
    return Form("Supply", control, (field,), text)


def offer(scene: Scene[View], control: Control, countered: int | None) -> Form:
    """The form for an offer. A counter-offer starts as offer number `countered`, reversed."""
    view = scene.view
    give = want = maker = ""
    for each in view.offers:
        if each.number == countered:
            give, want, maker = spaced(each.want), spaced(each.give), scene.names[each.by]
    fields = (
        Field("give", "You give", "A T", value=give),
        Field("want", "You want", "ore", value=want, hint=_TILES_HINT),
        Field("player", "From", "Everyone", required=False, value=maker),
    )
    hands = (
        f"**{scene.name(seat)}:** {wording.grouped(view, view.settlers[seat].hand)}"
        for seat in view.partners
    )
    return Form("Offer a trade", control, fields, lines(wording.own_hand(view), *hands))
