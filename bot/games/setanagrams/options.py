"""The host's options, which set the grid's size, the allowed word lengths and the scoring."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from bot.games.setanagrams.grid import MOST_TILES

WINNING_LENGTHS = range(6, 11)


class Size(StrEnum):
    """The grid's usual rows and columns."""

    THREE_BY_FOUR = "3x4"
    THREE_BY_FIVE = "3x5"
    FOUR_BY_FOUR = "4x4"
    THREE_BY_SIX = "3x6"

    @property
    def rows(self) -> int:
        return int(self[0])

    @property
    def tiles(self) -> int:
        return self.rows * int(self[-1])


#: The shortest word allowed on each grid.
MINIMUMS = {
    Size.THREE_BY_FOUR: 4,
    Size.THREE_BY_FIVE: 5,
    Size.FOUR_BY_FOUR: 5,
    Size.THREE_BY_SIX: 6,
}


class Scoring(StrEnum):
    #: Alternate at a minimum of 6, and otherwise standard.
    ADVISED = "advised"
    STANDARD = "standard"
    ALTERNATE = "alternate"


class ForPoints(Struct, frozen=True, tag=True):
    """The options of Setanagrams."""

    grid: Size = Size.THREE_BY_FOUR
    scoring: Scoring = Scoring.ADVISED

    @property
    def minimum(self) -> int:
        return MINIMUMS[self.grid]

    @property
    def alternate(self) -> bool:
        if self.scoring is Scoring.ADVISED:
            return self.minimum == 6
        return self.scoring is Scoring.ALTERNATE

    def lengths(self, words_called: int) -> range:
        """How long a player's next word may be."""
        return range(self.minimum, MOST_TILES + 1)

    def points(self, length: int) -> int:
        """A word's points: Fibonacci numbers from four letters, or five with alternate scoring."""
        points, following = 0, 1
        for _ in range(length - (4 if self.alternate else 3)):
            points, following = following, points + following
        return points


class Ascending(Struct, frozen=True, tag=True):
    """The options of Ascending Setanagrams."""

    winning_length: Annotated[int, Meta(ge=WINNING_LENGTHS[0], le=WINNING_LENGTHS[-1])] = 10

    @property
    def grid(self) -> Size:
        return Size.THREE_BY_SIX

    def lengths(self, words_called: int) -> range:
        return range(words_called + 1, words_called + 2)

    def points(self, length: int) -> int:
        """The score counts rungs, and every word climbs one."""
        return 1


Options = ForPoints | Ascending
