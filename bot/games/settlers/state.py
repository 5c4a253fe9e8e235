"""The whole state of a game, secret cards included."""

from msgspec import Struct
from msgspec.structs import replace

from bot.games import contract
from bot.games.chance import Chance
from bot.games.contract import Result, Seat
from bot.games.settlers.board import Board
from bot.games.settlers.events import Change, Event
from bot.games.settlers.moves import Options
from bot.games.settlers.pieces import Card, Offer, Stage, require_turn


class Settler(Struct, frozen=True, omit_defaults=True):
    hand: str = ""
    cards: tuple[Card, ...] = ()
    played: tuple[Card, ...] = ()
    road_length: int = 0
    #: How many tiles the player must discard.
    owes: int = 0
    #: What has happened to the hand since the player last ended a turn, oldest first.
    changes: tuple[Change, ...] = ()


class Settlers(Struct, frozen=True, omit_defaults=True):
    options: Options
    chance: Chance
    board: Board
    #: A pile for each resource. The order of its tiles means nothing, since draws are random.
    piles: tuple[str, ...]
    deck: tuple[Card, ...]
    settlers: tuple[Settler, ...]
    current: Seat
    stage: Stage = Stage.SETTLE
    #: Counts from 0. Each opening placement is a turn.
    turn: int = 0
    #: None until this turn's roll.
    dice: tuple[int, int] | None = None
    #: How many cards the current player has bought this turn. New cards go last in `cards`.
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
        require_turn(seat == self.current, self.stage, *stages)

    def resumed(self) -> "Settlers":
        """Go back to the stage that the robber or the free roads interrupted."""
        return replace(self, stage=Stage.ACT if self.dice else Stage.ROLL, free_roads=0)

    def visible_points(self, seat: Seat) -> int:
        buildings = self.board.buildings.values()
        points = sum(2 if each.city else 1 for each in buildings if each.owner == seat)
        return points + 2 * [self.longest_road, self.largest_army].count(seat)

    def points(self, seat: Seat) -> int:
        return self.visible_points(seat) + self.settlers[seat].cards.count(Card.VICTORY_POINT)


Outcome = contract.Outcome[Settlers, Event]
