"""Placing pieces, in the opening and after it, and the Longest Road."""

from msgspec.structs import replace

from bot.games.contract import Refusal, Seat
from bot.games.settlers import piles
from bot.games.settlers.events import Bought, Drew, TitleMoved
from bot.games.settlers.geography import CORNERS, EDGES, EDGES_FROM, HEXES_AT, Corner, Edge
from bot.games.settlers.moves import Pave, Settle, Upgrade
from bot.games.settlers.pieces import PIECES, Building, Item, Road, Stage, Title
from bot.games.settlers.prices import require_price
from bot.games.settlers.state import Outcome, Settlers
from bot.text import msg
from bot.words import Lexicon

SHORTEST_LONGEST_ROAD = 5

_PLACEMENT_RULES = {
    Item.ROAD: msg(
        "A road goes on a free edge, on from your own road or building, and never through a "
        "rival's building."
    ),
    Item.SETTLEMENT: msg("A settlement must touch your road, with no building on the next corner."),
    Item.CITY: msg("A city replaces one of your own settlements."),
}
_NONE_LEFT = {
    Item.ROAD: msg(
        "You have no road piece left: all {count} are on the board.", count=PIECES[Item.ROAD]
    ),
    Item.SETTLEMENT: msg(
        "You have no settlement piece left: all {count} are on the board.",
        count=PIECES[Item.SETTLEMENT],
    ),
    Item.CITY: msg(
        "You have no city piece left: all {count} are on the board.", count=PIECES[Item.CITY]
    ),
}


def settle(game: Settlers, seat: Seat, move: Settle, lexicon: Lexicon) -> Outcome:
    game.require_turn(seat, Stage.SETTLE, Stage.ACT)
    corner, word = move.corner, move.word
    if game.stage is Stage.SETTLE:
        if corner not in range(len(CORNERS)) or not game.board.is_clear(corner):
            raise Refusal(msg("Pick a free corner, with no building on the next one."))
        game, word = replace(game, stage=Stage.PAVE), ""
    else:
        game = _pay(game, seat, Item.SETTLEMENT, corner, word, lexicon)
    game = _with_building(game, corner, Building(seat, word))
    roads = game.board.roads
    cut = {roads[edge].owner for edge, _ in EDGES_FROM[corner] if edge in roads} - {seat}
    settled = Outcome(game, (Bought(seat, Item.SETTLEMENT, word, corner),))
    return settled.then(_update_longest_road(game, cut))


def upgrade(game: Settlers, seat: Seat, move: Upgrade, lexicon: Lexicon) -> Outcome:
    game.require_turn(seat, Stage.ACT)
    game = _pay(game, seat, Item.CITY, move.corner, move.word, lexicon)
    game = piles.put_back(game, game.board.buildings[move.corner].word)
    game = _with_building(game, move.corner, Building(seat, move.word, city=True))
    return Outcome(game, (Bought(seat, Item.CITY, move.word, move.corner),))


def pave(game: Settlers, seat: Seat, move: Pave, lexicon: Lexicon) -> Outcome:
    game.require_turn(seat, Stage.PAVE, Stage.FREE_ROADS, Stage.ACT)
    edge, stage, word = move.edge, game.stage, move.word if game.stage is Stage.ACT else ""
    if stage is Stage.ACT:
        game = _pay(game, seat, Item.ROAD, edge, word, lexicon)
    elif stage is Stage.FREE_ROADS:
        _require_spot(game, seat, Item.ROAD, edge)
    elif edge not in opening_edges(game):
        raise Refusal(msg("This road must touch the settlement that you have just placed."))
    roads = game.board.roads | {edge: Road(seat, word)}
    game = replace(game, board=replace(game.board, roads=roads))
    paved = Outcome(game, (Bought(seat, Item.ROAD, word, edge),))
    paved = paved.then(_update_longest_road(game, {seat}))
    if stage is Stage.PAVE:
        return paved.then(_next_opening(paved.state))
    if stage is Stage.FREE_ROADS:
        return paved.then(Outcome(grant_roads(paved.state, game.free_roads - 1)))
    return paved


def grant_roads(game: Settlers, count: int) -> Settlers:
    """Let the current player place free roads. With no piece or edge left, the roads are lost."""
    if count and game.board.spots(game.current, Item.ROAD):
        return replace(game, stage=Stage.FREE_ROADS, free_roads=count)
    return game.resumed()


def opening_edges(game: Settlers) -> list[Edge]:
    board, seat = game.board, game.current
    [corner] = [each for each in board.corners_of(seat) if not board.has_road_at(seat, each)]
    return [edge for edge in range(len(EDGES)) if corner in EDGES[edge] and edge not in board.roads]


def _next_opening(game: Settlers) -> Outcome:
    """Pass the opening on: round the table, then back again. After it, deal the first tiles."""
    turn, players = game.turn + 1, len(game.settlers)
    if turn < 2 * players:
        if turn < players:
            step = 1
        elif turn == players:
            step = 0  # The last player places twice in a row.
        else:
            step = -1
        current = (game.current + step) % players
        return Outcome(replace(game, turn=turn, current=current, stage=Stage.SETTLE))
    terrain = game.board.island.terrain
    around = [
        (building.owner, resource)
        for corner, building in game.board.buildings.items()
        for at in HEXES_AT[corner]
        if (resource := terrain[at]) is not None
    ]
    game, drawn = piles.draw(replace(game, turn=turn, stage=Stage.ROLL), around)
    return Outcome(game, (Drew(drawn),))


def _require_spot(game: Settlers, seat: Seat, item: Item, spot: int) -> None:
    if not game.board.pieces_left(seat, item):
        raise Refusal(_NONE_LEFT[item])
    if not game.board.allows(seat, item, spot):
        raise Refusal(_PLACEMENT_RULES[item])


def _pay(
    game: Settlers, seat: Seat, item: Item, spot: int, word: str, lexicon: Lexicon
) -> Settlers:
    require_price(item, word, game.settlers[seat].hand, game.board.island.groups, lexicon)
    _require_spot(game, seat, item, spot)
    return piles.spend(game, seat, word)


def _with_building(game: Settlers, corner: Corner, building: Building) -> Settlers:
    buildings = game.board.buildings | {corner: building}
    return replace(game, board=replace(game.board, buildings=buildings))


def _update_longest_road(game: Settlers, seats: set[Seat]) -> Outcome:
    for seat in seats:
        game = game.with_settler(seat, road_length=game.board.road_length(seat))
    lengths = [settler.road_length for settler in game.settlers]
    best = max(*lengths, SHORTEST_LONGEST_ROAD)
    leaders = [seat for seat, length in enumerate(lengths) if length == best]
    holder = leaders[0] if len(leaders) == 1 else None
    if game.longest_road in (*leaders, holder):
        return Outcome(game)
    return Outcome(replace(game, longest_road=holder), (TitleMoved(Title.LONGEST_ROAD, holder),))
