"""What one seat may know: everything but the deck, the next draws, and rivals' cards."""

from msgspec import Struct

from bot.games.contract import Seat
from bot.games.groups import by_group
from bot.games.settlers import building, cards, trading
from bot.games.settlers.board import Board
from bot.games.settlers.events import Change
from bot.games.settlers.geography import CORNERS, Hex
from bot.games.settlers.pieces import Card, Item, Offer, Stage, Title
from bot.games.settlers.state import Settlers

#: Players are warned that the game may end once two piles are this low.
LOW_PILE = 12


class SettlerView(Struct, frozen=True):
    hand: str
    #: Victory Point cards count only once the game is over.
    points: int
    cards: int
    knights: int
    road_length: int
    titles: tuple[Title, ...]
    owes: int
    #: The number of Victory Point cards held. 0 until the game is over.
    revealed_points: int


class View(Struct, frozen=True):
    seat: Seat | None
    target: int
    board: Board
    piles: tuple[int, ...]
    deck: int
    settlers: tuple[SettlerView, ...]
    current: Seat
    stage: Stage
    turn: int
    dice: tuple[int, int] | None
    offers: tuple[Offer, ...]
    #: Where the current player may put a piece that costs nothing.
    free_spots: tuple[int, ...]
    own_cards: tuple[Card, ...]
    playable: tuple[Card, ...]
    #: What has happened to this seat's hand since its last turn, oldest first.
    own_changes: tuple[Change, ...]
    #: Whom this seat may trade with.
    partners: tuple[Seat, ...]

    @property
    def own(self) -> SettlerView:
        assert self.seat is not None
        return self.settlers[self.seat]

    @property
    def own_secret_points(self) -> int:
        return self.own_cards.count(Card.VICTORY_POINT) - self.own.revealed_points

    @property
    def piles_are_low(self) -> bool:
        return sorted(self.piles)[1] <= LOW_PILE

    @property
    def piles_ran_out(self) -> bool:
        return self.piles.count(0) >= 2

    def victims(self, at: Hex) -> list[Seat]:
        return self.board.victims(at, self.current, [each.hand for each in self.settlers])


def view(game: Settlers, seat: Seat | None) -> View:
    points = game.points if game.result else game.visible_points
    holders = {Title.LONGEST_ROAD: game.longest_road, Title.LARGEST_ARMY: game.largest_army}
    settlers = tuple(
        SettlerView(
            by_group(game.board.island.groups, settler.hand),
            points(number),
            len(settler.cards),
            settler.played.count(Card.KNIGHT),
            settler.road_length,
            tuple(title for title, holder in holders.items() if holder == number),
            settler.owes,
            settler.cards.count(Card.VICTORY_POINT) if game.result else 0,
        )
        for number, settler in enumerate(game.settlers)
    )
    return View(
        seat,
        game.options.target,
        game.board,
        tuple(map(len, game.piles)),
        len(game.deck),
        settlers,
        game.current,
        game.stage,
        game.turn,
        game.dice,
        game.offers,
        tuple(_free_spots(game)),
        own_cards=() if seat is None else game.settlers[seat].cards,
        playable=() if seat is None else tuple(cards.playable(game, seat)),
        own_changes=() if seat is None else game.settlers[seat].changes,
        partners=() if seat is None else tuple(trading.partners(game, seat)),
    )


def _free_spots(game: Settlers) -> list[int]:
    match game.stage:
        case Stage.SETTLE:
            return list(filter(game.board.is_clear, range(len(CORNERS))))
        case Stage.PAVE:
            return building.opening_edges(game)
        case Stage.FREE_ROADS:
            return game.board.spots(game.current, Item.ROAD)
    return []
