"""The game as the live table shows it."""

from collections import Counter
from string import ascii_uppercase

from msgspec import Struct

from bot.games.contract import Seat
from bot.games.settlers import events, geography, moves, names
from bot.games.settlers.geography import Corner, Edge, Hex, Point, hexes_beside
from bot.games.settlers.island import Island, Resource
from bot.games.settlers.pieces import Card, Item, Offer, Stage, Title
from bot.games.settlers.prices import PRICES
from bot.games.settlers.view import LOW_PILE, View
from bot.screens.markup import bold
from bot.screens.presenter import Scene
from bot.screens.settlers import discarding, obstacles, offers, placements, wording
from bot.screens.settlers.appraisal import Appraisal
from bot.screens.settlers.placements import Placement
from bot.screens.settlers.wording import SHORT_PRICES
from bot.text import Text, as_markdown, msg

_EFFECTS = {
    Card.KNIGHT: msg("Move the robber, and steal a tile."),
    Card.VICTORY_POINT: msg("It counts by itself, and rivals see it only at the end."),
    Card.ROAD_BUILDING: msg("Place two roads, with no word."),
    Card.YEAR_OF_PLENTY: msg("Draw two tiles from each of two piles."),
    Card.MONOPOLY: msg("Take all of one resource from every rival."),
}
_COSTS = {
    Item.ROAD: msg("A **road** costs {price}.", price=SHORT_PRICES[Item.ROAD]),
    Item.SETTLEMENT: msg("A **settlement** costs {price}.", price=SHORT_PRICES[Item.SETTLEMENT]),
    Item.CITY: msg("A **city** costs {price}.", price=SHORT_PRICES[Item.CITY]),
    Item.CARD: msg("A **card** costs {price}.", price=SHORT_PRICES[Item.CARD]),
}
_PILES_NAMED = {Card.YEAR_OF_PLENTY: 2, Card.MONOPOLY: 1}


class _Hex(Struct):
    centre: Point
    label: str
    resource: Resource | None
    number: int
    pips: int


class _Harbour(Struct):
    edge: Edge
    inland: Hex
    resource: Resource | None


class _Island(Struct):
    hexes: list[_Hex]
    corners: list[Point]
    edges: list[tuple[Corner, Corner]]
    harbours: list[_Harbour]


class _Piece(Struct):
    item: Item
    #: The piece's edge or corner.
    at: int
    owner: Seat
    word: str


class _Pile(Struct, rename="camel"):
    resource: Resource
    name: Text
    letters: str
    count: int
    is_low: bool


class _Price(Struct):
    item: Item
    name: Text
    price: Text
    #: The same as a sentence, in Markdown.
    cost: Text


class _Settler(Struct, rename="camel"):
    hand: str
    #: Victory Point cards count only in the reader's own, until the game ends.
    points: int
    #: Where the points that everyone can see came from.
    sum_of_points: Text
    cards: int
    knights: int
    road_length: int
    titles: tuple[Title, ...]


class _Offer(Struct, rename="camel"):
    number: int
    by: Seat
    to: tuple[Seat, ...]
    give: str
    want: str
    #: Why the offer can't be accepted.
    obstacle: Text | None


class _Card(Struct, rename="camel"):
    name: Card
    count: int
    effect: Text
    #: How many piles must be named to play the card.
    piles: int
    can_play: bool


class _Own(Struct, rename="camel"):
    """The reader's secrets and possible moves. Spectators and finished games have none."""

    can_roll: bool
    end_turn: moves.EndTurn | None
    placement: Placement | None
    owes: int
    suggested_discard: str
    cards: list[_Card]
    newest_card: Card | None
    partners: tuple[Seat, ...]
    why_no_trade: Text | None
    #: What the supply takes for one tile. None outside the reader's turn.
    supply_rates: Text | None
    points: Text
    #: Markdown.
    changes: Text


class _Game(Struct, rename="camel"):
    island: _Island
    #: The island and all that is on it, for a screen reader.
    description: Text
    pieces: list[_Piece]
    robber: Hex
    piles: list[_Pile]
    deck: int
    prices: list[_Price]
    target: int
    settlers: list[_Settler]
    #: None once the game is over.
    current: Seat | None
    turn: int
    is_opening: bool
    dice: tuple[int, int] | None
    offers: list[_Offer]
    #: `task` and `warning` are Markdown.
    task: Text
    warning: Text
    own: _Own | None


PAGE_TYPES = {
    "Game": _Game,
    "Appraisal": Appraisal,
    "Move": moves.Move,
    "GameEvent": events.Event,
    "Resource": Resource,
}


def game(scene: Scene[View]) -> _Game:
    view = scene.view
    prices = [
        _Price(item, names.ITEMS[item], SHORT_PRICES[item], as_markdown(_COSTS[item]))
        for item in sorted(Item, key=lambda item: PRICES[item].lengths[0])
    ]
    ending = msg("Two piles ran out.") if view.piles_ran_out else msg("The game is over.")
    return _Game(
        _island(view.board.island),
        wording.board(view, scene.names),
        _pieces(view),
        view.board.robber,
        [_pile(view, each) for each in Resource],
        view.deck,
        prices,
        view.target,
        [_settler(view, seat) for seat in range(len(view.settlers))],
        view.current if scene.is_open else None,
        view.turn,
        view.stage in (Stage.SETTLE, Stage.PAVE),
        view.dice,
        [_offer(scene, offer) for offer in view.offers if scene.is_open],
        as_markdown(wording.task(scene) if scene.is_open else bold(ending)),
        as_markdown(wording.warning(view)) if scene.is_open else "",
        _own(scene, view.seat) if scene.is_open and view.seat is not None else None,
    )


def _island(island: Island) -> _Island:
    hexes = [
        _Hex(centre, ascii_uppercase[at], island.terrain[at], island.numbers[at], island.pips(at))
        for at, centre in enumerate(geography.HEXES)
    ]
    harbours = [
        _Harbour(edge, min(hexes_beside(edge)), resource)
        for edge, resource in zip(geography.HARBOUR_EDGES, island.harbours, strict=True)
    ]
    return _Island(hexes, geography.CORNERS, geography.EDGES, harbours)


def _pile(view: View, resource: Resource) -> _Pile:
    letters, count = view.board.island.groups[resource], view.piles[resource]
    return _Pile(resource, names.RESOURCES[resource], letters, count, count <= LOW_PILE)


def _pieces(view: View) -> list[_Piece]:
    roads = [_Piece(Item.ROAD, at, each.owner, each.word) for at, each in view.board.roads.items()]
    buildings = [
        _Piece(Item.CITY if each.city else Item.SETTLEMENT, at, each.owner, each.word)
        for at, each in view.board.buildings.items()
    ]
    return roads + buildings


def _settler(view: View, seat: Seat) -> _Settler:
    each = view.settlers[seat]
    return _Settler(
        each.hand,
        each.points + (view.own_secret_points if seat == view.seat else 0),
        wording.sum_of_points(view, seat),
        each.cards,
        each.knights,
        each.road_length,
        each.titles,
    )


def _offer(scene: Scene[View], offer: Offer) -> _Offer:
    obstacle = offers.why_not_acceptable(scene, offer)
    return _Offer(offer.number, offer.by, offer.to, offer.give, offer.want, obstacle)


def _own(scene: Scene[View], seat: Seat) -> _Own:
    view = scene.view
    is_current = seat == view.current
    cards = [
        _Card(card, count, _EFFECTS[card], _PILES_NAMED.get(card, 0), card in view.playable)
        for card, count in Counter(view.own_cards).items()
    ]
    return _Own(
        is_current and view.stage is Stage.ROLL,
        moves.EndTurn(view.turn) if is_current and view.stage is Stage.ACT else None,
        placements.required(scene),
        view.own.owes,
        discarding.picked_or_suggested(view, "", scene.language),
        cards,
        view.own_cards[-1] if view.own_cards else None,
        view.partners,
        obstacles.why_cannot_offer(view),
        wording.supply_rates(view, seat) if is_current else None,
        wording.own_points(view),
        as_markdown(wording.changes(scene)),
    )
