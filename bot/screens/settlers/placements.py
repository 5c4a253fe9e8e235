"""Where a piece may go, for the live table, with the moves that would put it there."""

from msgspec import Struct

from bot.games.settlers import moves
from bot.games.settlers.geography import Hex
from bot.games.settlers.pieces import Item, Stage
from bot.games.settlers.view import View
from bot.render.settlers.board import SpotKind, Spots
from bot.screens.presenter import Scene
from bot.screens.settlers import wording
from bot.screens.settlers.controls import purchase_move
from bot.text import Text, in_context, listed, msg

_BUILD = {
    Item.ROAD: msg("Build road"),
    Item.SETTLEMENT: msg("Build settlement"),
    Item.CITY: msg("Build city"),
}
_YOU = in_context("among those whom the robber blocks", "you")


class Confirmation(Struct):
    label: Text
    move: moves.Move


class Spot(Struct):
    at: int
    #: The spot's number or letter, as chat and hints give it.
    label: str
    detail: Text
    confirmations: list[Confirmation]


class Placement(Struct):
    kind: SpotKind
    spots: list[Spot]


def required(scene: Scene[View]) -> Placement | None:
    """What the reader must place before the game can go on."""
    view = scene.view
    if view.seat != view.current:
        return None
    match view.stage:
        case Stage.SETTLE:
            return of_item(view, Item.SETTLEMENT, view.free_spots, "")
        case Stage.PAVE | Stage.FREE_ROADS:
            return of_item(view, Item.ROAD, view.free_spots, "")
        case Stage.ROB:
            return _of_robber(scene)
    return None


def of_item(view: View, item: Item, legal: tuple[int, ...], word: str) -> Placement:
    spots, island = Spots.for_item(item, legal), view.board.island
    name_of = wording.edge_name if item is Item.ROAD else wording.corner_name

    def spot(at: int) -> Spot:
        confirmation = Confirmation(_BUILD[item], purchase_move(item, at, word))
        return Spot(at, spots.label(at), name_of(island, at), [confirmation])

    return Placement(spots.kind, list(map(spot, legal)))


def _of_robber(scene: Scene[View]) -> Placement:
    view = scene.view
    spots = Spots("hex", view.board.robber_spots())

    def spot(at: Hex) -> Spot:
        detail = wording.hex_name(view.board.island, at)
        if owners := sorted(view.board.owners_at(at)):
            names = (_YOU if seat == view.seat else scene.names[seat] for seat in owners)
            detail = msg("{hex}, blocking {names}", hex=detail, names=listed(names))
        thefts = [
            Confirmation(msg("Rob {name}", name=scene.name(s)), moves.Rob(at, s))
            for s in view.victims(at)
        ]
        return Spot(
            at, spots.label(at), detail, thefts or [Confirmation(msg("Move robber"), moves.Rob(at))]
        )

    return Placement(spots.kind, list(map(spot, spots.which)))
