"""The whole state of a crossword game, secrets included."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from bot.games import contract
from bot.games.chance import Chance
from bot.games.contract import Result, Seat
from bot.games.crossword.events import Event
from bot.games.crossword.grid import Cell, Run, letters
from bot.games.crossword.options import Checks, Options


class Edit(Struct, frozen=True):
    """One change to a grid, kept so that it can be undone."""

    laid: dict[Cell, str]
    lifted: dict[Cell, str]


class Spot(Struct, frozen=True):
    """Where the latest word lies, and which of its legal spots that is."""

    run: Run
    number: int
    of: int


class Board(Struct, frozen=True):
    """One player's tiles."""

    hand: str
    grid: dict[Cell, str] = {}
    #: The tiles in the hand that were drawn since the player last laid any.
    fresh: str = ""
    edits: tuple[Edit, ...] = ()
    spot: Spot | None = None
    #: Counts this player's edits and dumps, so that a stale button can be told from a fresh one.
    edition: int = 0
    auto_peel: bool = False
    out: Literal["rotten", "left"] | None = None

    @property
    def tiles(self) -> str:
        return self.hand + letters(self.grid)

    def drawing(self, tiles: str) -> "Board":
        return replace(self, hand=self.hand + tiles, fresh=self.fresh + tiles)


class Crossword(Struct, frozen=True):
    options: Options
    chance: Chance
    boards: tuple[Board, ...]
    #: Shuffled, and drawn from the front.
    bunch: str
    #: The tiles that a short game leaves out.
    boxed: str
    result: Result | None = None

    @property
    def strict(self) -> bool:
        return self.options.checks is Checks.STRICT

    @property
    def playing(self) -> list[Seat]:
        return [seat for seat, board in enumerate(self.boards) if not board.out]

    @property
    def bunch_is_low(self) -> bool:
        return len(self.bunch) < len(self.playing)

    def with_board(self, seat: Seat, board: Board) -> "Crossword":
        return replace(self, boards=(*self.boards[:seat], board, *self.boards[seat + 1 :]))

    def returning(self, tiles: str) -> "Crossword":
        bunch, chance = self.chance.shuffled(self.bunch + tiles)
        return replace(self, bunch="".join(bunch), chance=chance)


Outcome = contract.Outcome[Crossword, Event]
