"""The buttons and menus on a player's panel, for each stage of a turn."""

from itertools import combinations
from typing import NamedTuple

from bot.games.contract import Seat
from bot.games.groups import group_of
from bot.games.settlers import moves, names
from bot.games.settlers.island import Resource
from bot.games.settlers.pieces import Card, Item, Stage
from bot.games.settlers.view import View
from bot.games.tiles import holds, spaced, without
from bot.render.settlers.board import Spots
from bot.screens.blocks import MOST_MENU_OPTIONS, Block, Button, Menu, Row
from bot.screens.markup import dotted, lines, marked, small
from bot.screens.presenter import Scene
from bot.screens.settlers import discarding, obstacles, wording
from bot.screens.settlers.choices import choice, picks
from bot.screens.settlers.kinds import FORM, FormName
from bot.text import Message, Text, in_context, labelled, listed, markup, msg

ROLL = in_context("the dice", "Roll")
_LACKING = {
    Item.ROAD: msg("No road"),
    Item.SETTLEMENT: msg("No settlement"),
    Item.CITY: msg("No city"),
    Item.CARD: msg("No card"),
}


class Controls(NamedTuple):
    blocks: list[Block]
    spots: Spots | None = None


def purchase_move(item: Item, spot: int, word: str) -> moves.Purchase:
    match item:
        case Item.ROAD:
            return moves.Pave(spot, word)
        case Item.SETTLEMENT:
            return moves.Settle(spot, word)
        case Item.CITY:
            return moves.Upgrade(spot, word)
        case Item.CARD:
            return moves.BuyCard(word)


def controls(scene: Scene[View], seat: Seat) -> Controls:
    view = scene.view
    if view.own.owes:
        return Controls(discarding.controls(scene))
    if seat != view.current:
        return Controls([_why_no_offers(view), Row(_offer_button(scene))])
    match view.stage, picks(view, scene.choice):
        case Stage.SETTLE, ["corner", spot] if int(spot) in view.free_spots:
            return _confirming(scene, Item.SETTLEMENT, int(spot))
        case Stage.PAVE, ["edge", spot] if int(spot) in view.free_spots:
            return _confirming(scene, Item.ROAD, int(spot))
        case Stage.SETTLE, _:
            return _placing(scene, Item.SETTLEMENT, view.free_spots, "")
        case Stage.PAVE | Stage.FREE_ROADS, _:
            return _placing(scene, Item.ROAD, view.free_spots, "")
        case Stage.ROB, ["rob", at] if int(at) != view.board.robber:
            victims = (
                scene.move(scene.names[s], moves.Rob(int(at), s)) for s in view.victims(int(at))
            )
            return Controls(
                [msg("Whom do you rob?"), Row(*victims, _back(scene))], Spots("hex", (int(at),))
            )
        case Stage.ROB, _:
            return _robbing(scene)
        case Stage.ROLL | Stage.ACT, ["card", card] if Card[card] in view.playable:
            return Controls([_pile_menu(scene, Card[card]), Row(_back(scene))])
        case Stage.ROLL, _:
            return Controls([Row(scene.move(ROLL, moves.Roll()).primary()), _card_menu(scene)])
        case Stage.ACT, ["build", *_, tiles] | ["supply", tiles] if not holds(view.own.hand, tiles):
            gone = spaced(without(tiles, view.own.hand))
            warning = msg("Without {gone}, you can't spend {tiles}.", gone=gone, tiles=tiles)
            return Controls([marked("⚠️", warning), *_acting(scene)])
        case Stage.ACT, ["build", item, word] if legal := view.board.spots(seat, Item(item)):
            placing = _placing(scene, Item(item), tuple(legal), word)
            return placing._replace(blocks=[*placing.blocks, Row(_back(scene))])
        case Stage.ACT, ["supply", tiles]:
            return Controls([_supply_menu(scene, tiles), Row(_back(scene))])
        case Stage.ACT, _:
            return Controls(_acting(scene))
    return Controls([])


def _acting(scene: Scene[View]) -> list[Block]:
    view = scene.view
    items = {
        item: obstacles.why_cannot_place(view, item) or obstacles.why_cannot_pay(view, item)
        for item in Item
    }
    supply = obstacles.why_cannot_exchange(view)
    prices = (
        labelled(names.ITEMS[item], wording.SHORT_PRICES[item]) for item in Item if not items[item]
    )
    buttons = (
        _form_button(scene, names.ITEMS[item], FormName(item), obstacle).primary()
        for item, obstacle in items.items()
    )
    return [
        lines(
            small(dotted(*prices)),
            *(_why_not(_LACKING[item], obstacle) for item, obstacle in items.items()),
            _why_no_offers(view),
            _why_not(msg("No supply trade"), supply),
            _why_not(msg("No card to play"), obstacles.why_cannot_play_card(view)),
        ),
        Row(*buttons),
        Row(
            _offer_button(scene),
            _form_button(scene, in_context("to trade with", "Supply"), FormName.SUPPLY, supply),
            scene.move(msg("End turn"), moves.EndTurn(view.turn)).danger(),
        ),
        _card_menu(scene),
    ]


def _why_not(lack: Message, obstacle: Text | None) -> Text:
    return small(markup("{why}.", why=labelled(lack, obstacle))) if obstacle else ""


def _why_no_offers(view: View) -> Text:
    return _why_not(msg("No offers"), obstacles.why_cannot_offer(view))


def _form_button(scene: Scene[View], label: Text, name: FormName, obstacle: Text | None) -> Button:
    return FORM.button(label, scene.table_id, name, None).only_if(not obstacle)


def _offer_button(scene: Scene[View]) -> Button:
    obstacle = obstacles.why_cannot_offer(scene.view)
    return _form_button(scene, msg("Offer a trade"), FormName.OFFER, obstacle)


def _placing(scene: Scene[View], item: Item, legal: tuple[int, ...], word: str) -> Controls:
    view, spots, menus = scene.view, Spots.for_item(item, legal), list[Block]()

    def option(spot: int) -> Button:
        label = msg("Corner {number}", number=spots.label(spot))
        if item is Item.ROAD:
            label = msg("Edge {number}", number=spots.label(spot))
        detail = wording.spot_name(view.board.island, spots.kind, spot)
        if view.stage in (Stage.SETTLE, Stage.PAVE):
            return scene.choose(label, choice(view, spots.kind, spot), detail)
        return scene.move(label, purchase_move(item, spot, word), detail)

    for start in range(0, len(legal), MOST_MENU_OPTIONS):
        page = legal[start : start + MOST_MENU_OPTIONS]
        which = msg(
            "Spots {first} to {last}…", first=spots.label(page[0]), last=spots.label(page[-1])
        )
        placeholder = which if len(legal) > len(page) else msg("Pick a numbered spot…")
        menus.append(Menu(placeholder, map(option, page)))
    return Controls([_where_to(item, word) if word else "", *menus], spots)


def _where_to(item: Item, word: str) -> Message:
    if item is Item.ROAD:
        return msg("Where does your road **{word}** go?", word=word)
    if item is Item.SETTLEMENT:
        return msg("Where does your settlement **{word}** go?", word=word)
    return msg("Where does your city **{word}** go?", word=word)


def _confirming(scene: Scene[View], item: Item, spot: int) -> Controls:
    spots = Spots.for_item(item, (spot,))
    where = wording.spot_name(scene.view.board.island, spots.kind, spot)
    place: dict[str, Text] = {"number": spots.label(spot), "where": where}
    if item is Item.ROAD:
        ask = msg("Put your road on **edge {number}** ({where})? It can't be moved.", **place)
    else:
        ask = msg(
            "Put your settlement on **corner {number}** ({where})? It can't be moved.", **place
        )
    confirm = scene.move(msg("Confirm"), purchase_move(item, spot, "")).success()
    return Controls([ask, Row(confirm, _back(scene))], spots)


def _supply_menu(scene: Scene[View], tiles: str) -> Menu:
    view = scene.view
    given = group_of(view.board.island.groups, tiles[0])
    count = len(tiles) // view.board.rates(view.current)[given]
    piles = (
        scene.move(wording.pile(view, each), moves.Exchange(tiles, each))
        for each in Resource
        if each != given and view.piles[each] >= count
    )
    return Menu(msg("Trade {tiles} for {count} of…", tiles=spaced(tiles), count=count), piles)


def _robbing(scene: Scene[View]) -> Controls:
    view = scene.view
    spots = Spots("hex", view.board.robber_spots())
    options = []
    for at in spots.which:
        label = labelled(spots.label(at), wording.hex_name(view.board.island, at))
        owners = [scene.name(seat) for seat in sorted(view.board.owners_at(at))]
        detail = msg("Blocks {names}", names=listed(owners)) if owners else None
        if len(view.victims(at)) > 1:
            options.append(scene.choose(label, choice(view, "rob", at), detail))
        else:
            options.append(scene.move(label, moves.Rob(at), detail))
    return Controls([Menu(msg("Move the robber to…"), options)], spots)


def _card_menu(scene: Scene[View]) -> Block:
    options = [
        scene.choose(names.CARDS[card], choice(scene.view, "card", card.name))
        if card in (Card.MONOPOLY, Card.YEAR_OF_PLENTY)
        else scene.move(names.CARDS[card], moves.PlayCard(card))
        for card in scene.view.playable
    ]
    return Menu(msg("Play a card…"), options) if options else ""


def _pile_menu(scene: Scene[View], card: Card) -> Menu:
    view, is_monopoly = scene.view, card is Card.MONOPOLY
    piles = [each for each in Resource if is_monopoly or view.piles[each]]
    options = (
        scene.move(
            listed(wording.pile(view, each) for each in picked), moves.PlayCard(card, picked)
        )
        for picked in combinations(piles, 1 if is_monopoly else 2)
    )
    return Menu(msg("Take every rival's…") if is_monopoly else msg("Draw two each of…"), options)


def _back(scene: Scene[View]) -> Button:
    return scene.choose(msg("Back"), choice(scene.view))
