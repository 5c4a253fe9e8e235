"""The whole state of a game, secret cards included."""

from msgspec import Struct
from msgspec.structs import replace

from bot.games import contract
from bot.games.chance import Chance
from bot.games.contract import Refusal, Result, Seat
from bot.games.settlers.board import Board
from bot.games.settlers.events import Event
from bot.games.settlers.moves import Options
from bot.games.settlers.pieces import Card, Offer, Stage

_AWAITED = {
    Stage.SETTLE: "Place your settlement first.",
    Stage.PAVE: "Place the road for your settlement first.",
    Stage.ROLL: "Roll first.",
    Stage.DISCARD: "Wait until the discards are done.",
    Stage.ROB: "Move the robber first.",
    Stage.FREE_ROADS: "Place your free roads first.",
    Stage.ACT: "You have rolled already. Trade, build, or end your turn.",
    Stage.OVER: "This game is over.",
}


class Settler(Struct, frozen=True, omit_defaults=True):
    hand: str = ""
    cards: tuple[Card, ...] = ()
    played: tuple[Card, ...] = ()
    road_length: int = 0
    #: How many tiles they must discard.
    owes: int = 0


class Settlers(Struct, frozen=True, omit_defaults=True):
    options: Options
    chance: Chance
    board: Board
    #: One for each resource. Their order means nothing, since a draw picks a tile at random.
    piles: tuple[str, ...]
    deck: tuple[Card, ...]
    settlers: tuple[Settler, ...]
    current: Seat
    stage: Stage = Stage.SETTLE
    #: Counts from 0. Each opening placement is a turn.
    turn: int = 0
    #: None until this turn's roll.
    dice: tuple[int, int] | None = None
    #: How many cards the current player has bought this turn. They are the last of their `cards`.
    bought: int = 0
    card_played: bool = False
    free_roads: int = 0
    offers: tuple[Offer, ...] = ()
    offers_made: int = 0
    longest_road: Seat | None = None
    largest_army: Seat | None = None
    result: Result | None = None

    def with_settler(self, seat: Seat, **changes: object) -> "Settlers":
        settler = replace(self.settlers[seat], **changes)
        return replace(self, settlers=(*self.settlers[:seat], settler, *self.settlers[seat + 1 :]))

    def require_turn(self, seat: Seat, *stages: Stage) -> None:
        if seat != self.current and self.stage is not Stage.OVER:
            raise Refusal("It isn't your turn.")
        if self.stage not in stages:
            raise Refusal(_AWAITED[self.stage])

    def resumed(self) -> "Settlers":
        """Go back to the stage that the robber or the free roads interrupted."""
        return replace(self, stage=Stage.ACT if self.dice else Stage.ROLL, free_roads=0)

    def visible_points(self, seat: Seat) -> int:
        buildings = self.board.buildings.values()
        points = sum(2 if each.city else 1 for each in buildings if each.owner == seat)
        if self.longest_road == seat:
            points += 2
        if self.largest_army == seat:
            points += 2
        return points

    def points(self, seat: Seat) -> int:
        return self.visible_points(seat) + self.settlers[seat].cards.count(Card.VICTORY_POINT)


Outcome = contract.Outcome[Settlers, Event]
