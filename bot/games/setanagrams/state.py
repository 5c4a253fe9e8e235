"""A game in progress."""

from msgspec import Struct
from msgspec.structs import replace

from bot.games import contract
from bot.games.chance import Chance
from bot.games.contract import Result, Seat
from bot.games.setanagrams.events import Event
from bot.games.setanagrams.grid import Grid
from bot.games.setanagrams.misses import Miss
from bot.games.setanagrams.options import Ascending, Options


class Caller(Struct, frozen=True, omit_defaults=True):
    words: tuple[str, ...] = ()
    left: bool = False
    locked_until: float = 0
    #: Set if the player's latest move was a call that missed.
    miss: Miss | None = None


class PastGrid(Struct, frozen=True, array_like=True):
    """A grid as it was just before it lost tiles."""

    tiles: str
    #: Who took tiles from it, and for which word. None if it was dealt afresh.
    taker: Seat | None
    taken_for: str


class Setanagrams(Struct, frozen=True):
    options: Options
    callers: tuple[Caller, ...]
    chance: Chance
    bag: str
    grid: Grid
    #: Goes up whenever the grid changes.
    grid_number: int = 0
    #: The tiles that have been called, and not shuffled back.
    called: str = ""
    #: Who has passed on this grid.
    passed: tuple[Seat, ...] = ()
    deadline: float = 0
    #: Recent grids, oldest first, to tell a late call from a wrong one.
    past: tuple[PastGrid, ...] = ()
    #: The longest words that were there and that nobody called, best first.
    missed: tuple[str, ...] = ()
    result: Result | None = None

    @property
    def playing(self) -> list[Seat]:
        return [seat for seat, caller in enumerate(self.callers) if not caller.left]

    @property
    def reuses_tiles(self) -> bool:
        return isinstance(self.options, Ascending)

    @property
    def can_draw(self) -> bool:
        return bool(self.bag) or self.reuses_tiles

    def lengths(self, seat: Seat) -> range:
        return self.options.lengths(len(self.callers[seat].words))

    def points(self, seat: Seat) -> int:
        return sum(self.options.points(len(word)) for word in self.callers[seat].words)

    def with_caller(self, seat: Seat, caller: Caller) -> "Setanagrams":
        return replace(self, callers=(*self.callers[:seat], caller, *self.callers[seat + 1 :]))


Outcome = contract.Outcome[Setanagrams, Event]
