"""What a seat may know: all but the bag's order, rivals' misses, and the words still to find."""

from dataclasses import dataclass

from bot.games.contract import Seat
from bot.games.setanagrams.grid import Grid
from bot.games.setanagrams.misses import Miss
from bot.games.setanagrams.options import Options


@dataclass(frozen=True)
class Score:
    words: tuple[str, ...]
    #: In Ascending, the rungs climbed.
    points: int
    left: bool = False
    won: bool = False


@dataclass(frozen=True)
class View:
    options: Options
    grid: Grid
    grid_number: int
    bag: int
    #: False once no more tiles can be added to the grid.
    can_draw: bool
    scores: tuple[Score, ...]
    passed: tuple[Seat, ...]
    passes_needed: int
    deadline: float
    #: `seat` and `miss` are None for a spectator.
    seat: Seat | None
    miss: Miss | None
    #: The longest word that nobody called. Blank until the game is over.
    best_missed: str

    def lengths(self, seat: Seat) -> range:
        return self.options.lengths(len(self.scores[seat].words))
