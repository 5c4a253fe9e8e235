"""Moves that start from typed text, or from tiles picked one by one."""

from typing import Literal

from bot.games.contract import Refusal
from bot.games.settlers import moves, trading
from bot.games.settlers.island import Resource
from bot.games.settlers.pieces import Item, Stage, require_turn
from bot.games.settlers.view import View
from bot.games.text import read_word
from bot.screens.blocks import Form
from bot.screens.controls import routes
from bot.screens.markup import small
from bot.screens.players import find_player
from bot.screens.presenter import Scene
from bot.screens.replies import Data, Panel, Reply
from bot.screens.request import Handlers, Request
from bot.screens.settlers import appraisal, discarding, forms, kinds, typed
from bot.screens.settlers.choices import choice
from bot.screens.settlers.controls import purchase_move
from bot.screens.settlers.kinds import FormName
from bot.tables.draft import not_seated
from bot.text import msg

Answer = Literal["accept", "decline", "withdraw"]


async def seated_scene(request: Request) -> Scene[View]:
    scene = await request.scene_of(View, msg("Settlers of Banan"))
    if scene.view.seat is None:
        raise not_seated(await request.table(), request.user_id)
    return scene


async def build(request: Request, item: Item, text: str | None, spot: int | None) -> Reply:
    """Buy an item. With no spot, only check the word, and number the spots on the panel."""
    scene = await seated_scene(request)
    word = read_word(text, scene.language) if text else ""
    if item is Item.CARD or spot is not None:
        return await request.play(purchase_move(item, (spot or 0) - 1, word))
    view = scene.view
    if view.seat == view.current and view.free_spots:
        return Panel(await request.table())
    require_turn(view.seat == view.current, view.stage, Stage.ACT)
    appraisal.require_purchase(scene, item, word)
    return await request.choose(choice(view, "build", item, word))


async def discard(request: Request, text: str) -> Reply:
    """Discard typed tiles. If the count is wrong, show them on the panel to be adjusted."""
    scene = await seated_scene(request)
    view = scene.view
    if not view.own.owes:
        raise Refusal(msg("You have nothing to discard."))
    tiles = typed.to_give(scene, typed.read_tiles(text, scene.language, request.locale))
    if discarding.miscount_advice(view, tiles):
        return await request.choose(discarding.choice_of(view, tiles))
    return await request.play(moves.Discard(tiles))


async def discard_picked(request: Request, picked: str) -> Reply:
    tiles = discarding.picked((await seated_scene(request)).view, picked)
    if tiles is None:
        raise Refusal(msg("The game has moved on since that was shown, so I did nothing."))
    return await request.play(moves.Discard(tiles))


async def exchange(request: Request, text: str, pile: Resource | None) -> Reply:
    """Trade with the supply. With no pile, only check the tiles, and list the piles."""
    scene = await seated_scene(request)
    view = scene.view
    require_turn(view.seat == view.current, view.stage, Stage.ACT)
    text, typed_pile = typed.split_wanted_pile(text, scene.language, request.locale)
    rates = view.board.rates(view.current)
    tiles = typed.to_give(scene, typed.read_tiles(text, scene.language, request.locale), rates)
    if len(tiles) > moves.MOST_TILES_TRADED:
        raise Refusal(moves.TOO_MANY_TRADED)
    pile = typed_pile if pile is None else pile
    if pile is not None:
        return await request.play(moves.Exchange(tiles, pile))
    trading.supply_terms(view.board, view.current, tiles)
    return await request.choose(choice(view, "supply", tiles))


async def offer(request: Request, give: str, want: str, player: str | None) -> Reply:
    scene, table = await seated_scene(request), await request.table()
    view = scene.view
    everyone = typed.is_everyone(player or "", request.locale)
    to = None if everyone else find_player(table, player or "")
    given = typed.read_tiles(give, scene.language, request.locale)
    wanted = typed.read_tiles(want, scene.language, request.locale)
    hands = [view.settlers[seat].hand for seat in (view.partners if to is None else [to])]
    move = moves.MakeOffer(typed.to_give(scene, given), typed.to_get(scene, wanted, hands), to)
    panel = await request.play(move)
    if given.resources or wanted.resources:
        note = msg(
            "Players trade named tiles, so I picked them. To pick others, offer their letters."
        )
        return Panel(panel.table, (small(note),))
    return panel


async def rob(request: Request, where: str, player: str | None) -> Reply:
    at = typed.read_hex((await seated_scene(request)).view, where, request.locale)
    victim = find_player(await request.table(), player) if player else None
    return await request.play(moves.Rob(at, victim))


async def answer_offer(
    request: Request, answer: Answer, player: str | None, getting: str | None
) -> Reply:
    """Answer an open offer. `player` and `getting` pick one out of several."""
    scene = await seated_scene(request)
    view = scene.view
    maker = find_player(await request.table(), player) if player else None
    expected = typed.read_tiles(getting, scene.language, request.locale) if getting else None
    offers = [
        each
        for each in view.offers
        if (each.by == view.seat if answer == "withdraw" else view.seat in each.to)
        and maker in (None, each.by)
        and (expected is None or expected.describes(each.give, view.board.island.groups))
    ]
    if len(offers) != 1:
        raise Refusal(
            msg("Name whose offer you mean.") if offers else msg("There is no such offer.")
        )
    move = moves.AcceptOffer if answer == "accept" else moves.DeclineOffer
    return await request.play(move(offers[0].number))


async def form(request: Request, name: FormName, countered: int | None) -> Reply:
    """Show a form, or act on what was typed into it."""
    unfinished, control = request.screens.unfinished, request.control
    if not request.fields:
        return unfinished.refilled(request.user_id, await _blank_form(request, name, countered))
    unfinished.forget_typed(control.table_id, request.user_id)
    try:
        return await _act_on_form(request, name)
    except Refusal:
        unfinished.keep_typed(request.user_id, control, request.fields)
        raise


async def _blank_form(request: Request, name: FormName, countered: int | None) -> Form:
    scene, control = await seated_scene(request), request.control
    match name:
        case FormName.DISCARD:
            so_far = request.screens.unfinished.choice(control.table_id, request.user_id)
            return forms.discard(scene, control, so_far)
        case FormName.SUPPLY:
            return forms.supply(scene.view, control)
        case FormName.OFFER:
            return forms.offer(scene, control, countered)
    return forms.purchase(scene.view, control, Item(name))


async def _act_on_form(request: Request, name: FormName) -> Reply:
    fields = request.fields
    match name:
        case FormName.DISCARD:
            return await discard(request, fields["tiles"])
        case FormName.SUPPLY:
            return await exchange(request, fields["tiles"], None)
        case FormName.OFFER:
            return await offer(request, fields["give"], fields["want"], fields.get("player"))
    return await build(request, Item(name), fields["word"], None)


async def appraise_word(request: Request, text: str) -> Reply:
    return Data(appraisal.appraise(await seated_scene(request), text))


async def appraise_exchange(request: Request, pile: Resource, text: str) -> Reply:
    return Data(appraisal.appraise_exchange(await seated_scene(request), text, pile))


async def explain_purchase(request: Request, item: Item, text: str) -> Reply:
    """Say why a word doesn't buy an item, as a refusal, so that the player is offered an appeal."""
    scene = await seated_scene(request)
    word = read_word(text, scene.language)
    appraisal.require_purchase(scene, item, word)
    require_turn(scene.view.seat == scene.view.current, scene.view.stage, Stage.ACT)
    return appraisal.buys(word, item)


HANDLERS: Handlers = routes(
    kinds.FORM.to(form),
    kinds.DISCARD.to(discard_picked),
    kinds.APPRAISE_WORD.to(appraise_word),
    kinds.APPRAISE_EXCHANGE.to(appraise_exchange),
    kinds.EXPLAIN_PURCHASE.to(explain_purchase),
)
