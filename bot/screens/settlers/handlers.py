"""Moves that start from typed text, or from tiles picked one by one."""

from bot.games.contract import Refusal
from bot.games.settlers import moves, trading
from bot.games.settlers.island import Resource
from bot.games.settlers.moves import MOST_TILES_TRADED
from bot.games.settlers.pieces import Item, Stage, require_turn
from bot.games.settlers.view import View
from bot.games.text import read_word
from bot.screens.blocks import Form
from bot.screens.markup import small
from bot.screens.players import find_player
from bot.screens.presenter import Scene
from bot.screens.replies import Data, Panel, Reply
from bot.screens.request import Handlers, Request
from bot.screens.settlers import appraisal, discarding, forms, typed
from bot.screens.settlers.choices import choice
from bot.screens.settlers.controls import building_move
from bot.tables.draft import not_seated


async def seated_scene(request: Request) -> Scene[View]:
    scene = await request.scene_of(View, "Settlers of Banan")
    if scene.view.seat is None:
        raise (not_seated(await request.table(), request.user_id))
    return scene


async def seated_view(request: Request) -> View:
    return (await seated_scene(request)).view


async def build(request: Request, item: Item, text: str | None, spot: int | None) -> Reply:
    """With no spot, the word is checked and the panel numbers the places for it."""
    scene = await seated_scene(request)
    word = read_word(text, scene.language) if text else ""
    if item is Item.CARD or spot is not None:
        return await request.play(building_move(item, (spot or 0) - 1, word))
    view = scene.view
    if view.seat == view.current and view.free_spots:
        return Panel(await request.table())
    require_turn(view.seat == view.current, view.stage, Stage.ACT)
    appraisal.require_purchase(scene, item, word)
    return await request.choose(choice(view, "build", item, word))


async def discard(request: Request, text: str) -> Reply:
    """With too many tiles or too few, the panel keeps them, and offers to put the number right."""
    scene = await seated_scene(request)
    view = scene.view
    if not view.own.owes:
        raise Refusal("You have nothing to discard.")
    tiles = typed.to_give(scene, typed.read_tiles(text, scene.language))
    if discarding.miscount(view, tiles):
        return await request.choose(discarding.choice_of(view, tiles))
    return await request.play(moves.Discard(tiles))


async def discard_picked(request: Request) -> Reply:
    tiles = discarding.picked(await seated_view(request), request.control.argument)
    if tiles is None:
        raise Refusal("The game has moved on since that was shown, so I did nothing.")
    return await request.play(moves.Discard(tiles))


async def exchange(request: Request, text: str, pile: Resource | None) -> Reply:
    """With no pile, the tiles are checked and the panel lists the piles."""
    scene = await seated_scene(request)
    view = scene.view
    require_turn(view.seat == view.current, view.stage, Stage.ACT)
    text, typed_pile = typed.split_wanted_pile(text, scene.language)
    rates = view.board.rates(view.current)
    tiles = _traded(typed.to_give(scene, typed.read_tiles(text, scene.language), rates))
    pile = typed_pile if pile is None else pile
    if pile is not None:
        return await request.play(moves.Exchange(tiles, pile))
    trading.supply_terms(view.board, view.current, tiles)
    return await request.choose(choice(view, "supply", tiles))


async def offer(request: Request, give: str, want: str, player: str | None) -> Reply:
    scene, table = await seated_scene(request), await request.table()
    view = scene.view
    everyone = (player or "").strip().lower() in ("", "all", "anyone", "everyone")
    to = None if everyone else find_player(table, player or "")
    given, wanted = typed.read_tiles(give, scene.language), typed.read_tiles(want, scene.language)
    hands = [view.settlers[seat].hand for seat in (view.partners if to is None else [to])]
    move = moves.MakeOffer(typed.to_give(scene, given), typed.to_get(scene, wanted, hands), to)
    panel = await request.play(move)
    if given.resources or wanted.resources:
        note = "Players trade named tiles, so I picked them. To pick others, offer their letters."
        return Panel(panel.table, (small(note),))
    return panel


async def rob(request: Request, where: str, player: str | None) -> Reply:
    at = typed.read_hex(await seated_view(request), where)
    victim = find_player(await request.table(), player) if player else None
    return await request.play(moves.Rob(at, victim))


async def answer_offer(
    request: Request, answer: str, player: str | None, getting: str | None
) -> Reply:
    """`answer` is accept, decline or withdraw. The other two pick one offer out of several."""
    scene = await seated_scene(request)
    view = scene.view
    maker = find_player(await request.table(), player) if player else None
    expected = typed.read_tiles(getting, scene.language) if getting else None
    offers = [
        each
        for each in view.offers
        if (each.by == view.seat if answer == "withdraw" else view.seat in each.to)
        and maker in (None, each.by)
        and (expected is None or expected.describes(each.give, view.board.island.groups))
    ]
    if len(offers) != 1:
        raise Refusal("Name whose offer you mean." if offers else "There is no such offer.")
    move = moves.AcceptOffer if answer == "accept" else moves.DeclineOffer
    return await request.play(move(offers[0].number))


async def form(request: Request) -> Reply:
    """Show the form that the control names, or act on what was typed into it."""
    unfinished, control = request.screens.unfinished, request.control
    if not request.fields:
        return unfinished.refilled(request.user_id, await _blank_form(request))
    unfinished.forget_typed(control.table_id, request.user_id)
    try:
        return await _act_on_form(request)
    except Refusal:
        unfinished.keep_typed(request.user_id, control, request.fields)
        raise


async def _blank_form(request: Request) -> Form:
    scene, control = await seated_scene(request), request.control
    what, _, number = control.argument.partition(" ")
    match what:
        case "discard":
            so_far = request.screens.unfinished.choice(control.table_id, request.user_id)
            return forms.discard(scene, control, so_far)
        case "supply":
            return forms.supply(scene.view, control)
        case "offer":
            return forms.offer(scene, control, number)
    return forms.purchase(scene.view, control, Item(what))


async def _act_on_form(request: Request) -> Reply:
    what, fields = request.control.argument.partition(" ")[0], request.fields
    match what:
        case "discard":
            return await discard(request, fields["tiles"])
        case "supply":
            return await exchange(request, fields["tiles"], None)
        case "offer":
            return await offer(request, fields["give"], fields["want"], fields.get("player"))
    return await build(request, Item(what), fields["word"], None)


async def appraise_word(request: Request) -> Reply:
    """The live board asks this as each tile is added to a word."""
    return Data(appraisal.appraise(await seated_scene(request), request.control.argument))


async def appraise_exchange(request: Request) -> Reply:
    """The live board asks this as a trade with the supply is put together."""
    pile, _, text = request.control.argument.partition(" ")
    scene = await seated_scene(request)
    return Data(appraisal.appraise_exchange(scene, text, Resource(int(pile))))


async def explain_purchase(request: Request) -> Reply:
    """Why a word doesn't buy an item. As a refusal, it comes with the way to appeal."""
    item, _, text = request.control.argument.partition(" ")
    scene = await seated_scene(request)
    word = read_word(text, scene.language)
    appraisal.require_purchase(scene, Item(item), word)
    require_turn(scene.view.seat == scene.view.current, scene.view.stage, Stage.ACT)
    return f"{word} buys a {item}."


def _traded(tiles: str) -> str:
    if len(tiles) > MOST_TILES_TRADED:
        raise Refusal(f"Name from 1 to {MOST_TILES_TRADED} tiles, such as: A A T.")
    return tiles


HANDLERS: Handlers = {
    "settlers": form,
    discarding.DISCARD: discard_picked,
    "settlers-word": appraise_word,
    "settlers-supply": appraise_exchange,
    "settlers-why": explain_purchase,
}
