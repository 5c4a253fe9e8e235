"""What a player can do."""

from bot.games.contract import Tagged
from bot.games.fields import Word


class Call(Tagged, frozen=True):
    word: Word
    #: If true, a call that would miss is refused, with no lock-out. Computers and hints use it.
    careful: bool = False
    #: If true, the word may be just chat, so a miss that would cause a lock-out is refused.
    may_be_talk: bool = False
    #: The number of the grid that the player saw, or None for the current grid. A call that
    #: reaches a later grid, as one made offline may, never causes a lock-out.
    grid: int | None = None


class Pass(Tagged, frozen=True):
    """A request for more tiles, or for the game to end if there are none."""

    #: The number of the grid that the player passed on, or None for the current grid.
    grid: int | None = None


Move = Call | Pass
