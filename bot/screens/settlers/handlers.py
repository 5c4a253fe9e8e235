"""Moves that start from typed text, and the forms that ask for it."""

import re
from string import ascii_uppercase

from bot.games.contract import Refusal
from bot.games.settlers import moves
from bot.games.settlers.geography import HEXES, Hex
from bot.games.settlers.island import Resource
from bot.games.settlers.moves import MOST_TILES_TRADED
from bot.games.settlers.pieces import Item, Stage
from bot.games.settlers.prices import PRICES, require_price, require_tiles
from bot.games.settlers.view import View
from bot.games.text import plain, read_word, read_words
from bot.games.tiles import spaced
from bot.screens.blocks import Field, Form
from bot.screens.letter_groups import MARKS
from bot.screens.players import find_player
from bot.screens.replies import Panel, Reply
from bot.screens.request import Handlers, Request
from bot.screens.settlers import wording
from bot.screens.settlers.controls import building_move, choice
from bot.tables.draft import not_seated


async def seated_view(request: Request) -> View:
    view = (await request.scene_of(View, "Settlers of Banan")).view
    if view.seat is None:
        raise Refusal(not_seated(await request.table(), request.user_id))
    return view


def read_tiles(text: str) -> str:
    return "".join(read_words(re.sub(f"[{MARKS}]", " ", text)))


def read_hex(view: View, text: str) -> Hex:
    """By its letter, or as `ore 8` or `desert`."""
    typed = sorted(re.findall(r"[A-Z]+|\d+", plain(text)))
    found = [
        at
        for at in range(len(HEXES))
        if typed
        in ([ascii_uppercase[at]], sorted(wording.hex_name(view.board.island, at).upper().split()))
    ]
    if len(found) != 1:
        raise Refusal(
            "Name one hex: its letter, from A to S as /hand shows, or the likes of: ore 8."
        )
    return found[0]


async def build(request: Request, item: Item, text: str | None, spot: int | None) -> Reply:
    """With no spot, the word is checked and the panel numbers the places for it."""
    view, word = await seated_view(request), read_word(text) if text else ""
    if item is Item.CARD or spot is not None:
        return await request.play(building_move(item, (spot or 0) - 1, word))
    table = await request.table()
    if view.seat != view.current:
        raise Refusal("It isn't your turn.")
    if view.stage is not Stage.ACT:
        return Panel(table)
    lexicon = request.tables.context(table).lexicon
    require_price(item, word, view.own.hand, view.board.island.groups, lexicon)
    if not view.board.spots(view.current, item):
        raise Refusal(f"You have no {item} piece left, or nowhere to put one.")
    return Panel(table, choice=choice(view, "build", item, word))


async def exchange(request: Request, text: str, pile: Resource | None) -> Reply:
    view, tiles = await seated_view(request), _traded(text)
    if pile is not None:
        return await request.play(moves.Exchange(tiles, pile))
    require_tiles(tiles, view.own.hand, "That")
    return Panel(await request.table(), choice=choice(view, "supply", tiles))


async def offer(request: Request, give: str, want: str, player: str | None) -> Reply:
    table = await request.table()
    everyone = (player or "").strip().lower() in ("", "all", "everyone")
    to = None if everyone else find_player(table, player or "")
    return await request.play(moves.MakeOffer(_traded(give), _traded(want), to))


async def rob(request: Request, where: str, player: str | None) -> Reply:
    at = read_hex(await seated_view(request), where)
    victim = find_player(await request.table(), player) if player else None
    return await request.play(moves.Rob(at, victim))


async def answer_offer(
    request: Request, answer: str, player: str | None, getting: str | None
) -> Reply:
    """`answer` is accept, decline or withdraw. The other two pick one offer out of several."""
    view = await seated_view(request)
    maker = find_player(await request.table(), player) if player else None
    offers = [
        each
        for each in view.offers
        if (each.by == view.seat if answer == "withdraw" else view.seat in each.to)
        and maker in (None, each.by)
        and (getting is None or sorted(read_tiles(getting)) == sorted(each.give))
    ]
    if len(offers) != 1:
        raise Refusal("Name whose offer you mean." if offers else "There is no such offer.")
    move = moves.AcceptOffer if answer == "accept" else moves.DeclineOffer
    return await request.play(move(offers[0].number))


async def form(request: Request) -> Reply:
    """Show the form that the control names, or act on what was typed into it."""
    view, typed = await seated_view(request), request.fields
    what, _, number = request.control.argument.partition(" ")
    if not typed:
        return await _blank_form(request, view, what, number)
    match what:
        case "discard":
            return await request.play(moves.Discard(read_tiles(typed["tiles"])))
        case "supply":
            return await exchange(request, typed["tiles"], None)
        case "offer":
            return await offer(request, typed["give"], typed["want"], typed.get("player"))
    return await build(request, Item(what), typed["word"], None)


async def _blank_form(request: Request, view: View, what: str, countered: str) -> Form:
    """A form covers the panel, so each repeats the hand."""
    hand, control = wording.grouped(view, view.own.hand), request.control
    match what:
        case "discard":
            return Form("Discard", control, (Field("tiles", f"{view.own.owes} tiles", hint=hand),))
        case "supply":
            rates = zip(Resource, view.board.rates(view.seat or 0), strict=True)
            example = ", ".join(f"{rate} {resource}" for resource, rate in rates)
            field = Field("tiles", "Tiles of one resource", example, hint=hand)
            return Form("Supply", control, (field,))
        case "offer":
            theirs = next((each for each in view.offers if str(each.number) == countered), None)
            maker = (await request.table()).players[theirs.by].name if theirs else ""
            fields = (
                Field("give", "You give", value=spaced(theirs.want) if theirs else "", hint=hand),
                Field("want", "You want", value=spaced(theirs.give) if theirs else ""),
                Field("player", "From", "Everyone", required=False, value=maker),
            )
            return Form("Offer a trade", control, fields)
    price = str(PRICES[Item(what)]).capitalize()
    return Form(what.title(), control, (Field("word", price, hint=hand),))


def _traded(text: str) -> str:
    if not 0 < len(tiles := read_tiles(text)) <= MOST_TILES_TRADED:
        raise Refusal(f"Name from 1 to {MOST_TILES_TRADED} tiles, such as: A A T.")
    return tiles


HANDLERS: Handlers = {"settlers": form}
