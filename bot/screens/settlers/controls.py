"""The buttons that apply now. A `choice` is the turn's number, and then what has been picked."""

from itertools import combinations
from typing import NamedTuple

from bot.games.contract import Seat
from bot.games.settlers import moves
from bot.games.settlers.geography import HEXES
from bot.games.settlers.island import Resource
from bot.games.settlers.pieces import Card, Item, Offer, Stage
from bot.games.settlers.prices import PRICES
from bot.games.settlers.view import View
from bot.games.text import listed
from bot.games.tiles import spaced
from bot.render.settlers.board import Spots
from bot.screens.blocks import MOST_MENU_OPTIONS, Block, Button, Menu, Row
from bot.screens.markup import small
from bot.screens.presenter import Scene
from bot.screens.settlers import wording

#: A message has room for only this many offers.
_MOST_OFFERS_SHOWN = 2


class Controls(NamedTuple):
    blocks: list[Block]
    spots: Spots | None = None


def choice(view: View, *picked: object) -> str:
    return " ".join(map(str, (view.turn, *picked)))


def building_move(item: Item, spot: int, word: str) -> moves.Building:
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
    turn, *picked = scene.choice.split(" ")
    picked = picked if turn == str(view.turn) else []
    if view.own.owes:
        return Controls(
            [Row(scene.button(f"Discard {view.own.owes} tiles", "settlers", "discard").primary())]
        )
    if seat != view.current:
        trade = scene.button("Offer a trade", "settlers", "offer").only_if(view.stage is Stage.ACT)
        return Controls([*offers(scene), Row(trade)])
    match view.stage, picked:
        case Stage.SETTLE, _:
            return _placing(scene, Item.SETTLEMENT, view.free_spots, "")
        case Stage.PAVE | Stage.FREE_ROADS, _:
            return _placing(scene, Item.ROAD, view.free_spots, "")
        case Stage.ROB, ["rob", at]:
            victims = (
                scene.move(scene.names[s], moves.Rob(int(at), s)) for s in view.victims(int(at))
            )
            return Controls(
                ["Whom do you rob?", Row(*victims, _back(scene))], Spots("hex", (int(at),))
            )
        case Stage.ROB, _:
            return _robbing(scene)
        case Stage.ROLL | Stage.ACT, ["card", card]:
            return Controls([_pile_menu(scene, Card[card]), Row(_back(scene))])
        case Stage.ROLL, _:
            return Controls([Row(scene.move("Roll", moves.Roll()).primary()), _card_menu(scene)])
        case Stage.ACT, ["build", item, word]:
            placing = _placing(scene, Item(item), tuple(view.board.spots(seat, Item(item))), word)
            return placing._replace(blocks=[*placing.blocks, Row(_back(scene))])
        case Stage.ACT, ["supply", tiles]:
            piles = (
                scene.move(wording.pile(view, each), moves.Exchange(tiles, each))
                for each in Resource
                if view.piles[each] and tiles[0] not in view.board.island.groups[each]
            )
            return Controls([Menu(f"Trade {spaced(tiles)} for…", piles), Row(_back(scene))])
        case Stage.ACT, _:
            return Controls(_acting(scene, seat))
    return Controls([])


def offers(scene: Scene[View]) -> list[Block]:
    """The open offers: on a panel only those that concern its player, and on the table any."""
    seat, blocks = scene.view.seat, list[Block]()
    relevant = [each for each in scene.view.offers if seat in (None, each.by, *each.to)]
    for each in sorted(relevant, key=lambda each: each.by == seat)[:_MOST_OFFERS_SHOWN]:
        blocks += [wording.offer(scene, each), _answers(scene, each)]
    return blocks


def _answers(scene: Scene[View], offer: Offer) -> Row:
    if offer.by == scene.view.seat:
        return Row(scene.move("Withdraw", moves.DeclineOffer(offer.number)))
    return Row(
        scene.move("Accept", moves.AcceptOffer(offer.number)).lit_if(True),
        scene.move("Decline", moves.DeclineOffer(offer.number)),
        scene.button("Counter", "settlers", f"offer {offer.number}"),
    )


def _acting(scene: Scene[View], seat: Seat) -> list[Block]:
    view = scene.view

    def item_button(item: Item) -> Button:
        room = view.deck if item is Item.CARD else view.board.spots(seat, item)
        enough = len(view.own.hand) >= PRICES[item].lengths[0]
        return scene.button(item.title(), "settlers", item).primary().only_if(bool(room) and enough)

    return [
        *offers(scene),
        small(
            "Road: 4 letters, 2 groups · Settlement: 6–7, 3 groups · City: 8+, 4 groups · "
            "Card: a 5-letter verb"
        ),
        Row(*map(item_button, Item)),
        Row(
            scene.button("Offer a trade", "settlers", "offer"),
            scene.button("Supply", "settlers", "supply"),
            scene.move("End turn", moves.EndTurn(view.turn)).danger(),
        ),
        _card_menu(scene),
    ]


def _placing(scene: Scene[View], item: Item, legal: tuple[int, ...], word: str) -> Controls:
    spots = Spots("edge" if item is Item.ROAD else "corner", legal)
    island, menus = scene.view.board.island, list[Block]()
    for start in range(0, len(legal), MOST_MENU_OPTIONS):
        page = legal[start : start + MOST_MENU_OPTIONS]
        options = (
            scene.move(
                f"{spots.kind.title()} {spots.label(spot)}",
                building_move(item, spot, word),
                wording.spot_name(island, spots, spot),
            )
            for spot in page
        )
        which = f"{spots.label(page[0])} to {spots.label(page[-1])}"
        menus.append(
            Menu(f"Spots {which}…" if len(legal) > len(page) else "Pick a numbered spot…", options)
        )
    return Controls([f"Where does your {item} **{word}** go?" if word else "", *menus], spots)


def _robbing(scene: Scene[View]) -> Controls:
    view = scene.view
    spots = Spots("hex", tuple(at for at in range(len(HEXES)) if at != view.board.robber))
    options = []
    for at in spots.which:
        label, victims = (
            f"{spots.label(at)}: {wording.hex_name(view.board.island, at)}",
            view.victims(at),
        )
        owners = sorted(view.board.owners_at(at))
        detail = f"Blocks {listed(scene.names[s] for s in owners)}" if owners else None
        if len(victims) > 1:
            options.append(scene.choose(label, choice(view, "rob", at), detail))
        else:
            options.append(scene.move(label, moves.Rob(at), detail))
    return Controls([Menu("Move the robber to…", options)], spots)


def _card_menu(scene: Scene[View]) -> Block:
    options = [
        scene.choose(card, choice(scene.view, "card", card.name))
        if card in (Card.MONOPOLY, Card.YEAR_OF_PLENTY)
        else scene.move(card, moves.PlayCard(card))
        for card in scene.view.playable
    ]
    return Menu("Play a card…", options) if options else ""


def _pile_menu(scene: Scene[View], card: Card) -> Menu:
    view, one = scene.view, card is Card.MONOPOLY
    piles = [each for each in Resource if one or view.piles[each]]
    options = (
        scene.move(
            listed(wording.pile(view, each) for each in picked), moves.PlayCard(card, picked)
        )
        for picked in combinations(piles, 1 if one else 2)
    )
    return Menu("Take every rival's…" if one else "Draw two each of…", options)


def _back(scene: Scene[View]) -> Button:
    return scene.choose("Back", choice(scene.view))
