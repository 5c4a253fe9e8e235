"""What a player can do."""

from bot.games.contract import Tagged
from bot.games.fields import Word


class Call(Tagged, frozen=True):
    word: Word
    #: If true, a call that would miss is refused, with no lock-out. Computers and hints use it.
    careful: bool = False
    #: The line may have been a remark. Only a miss that would lock its maker out is refused.
    may_be_talk: bool = False
    #: The number of the grid that its maker saw. A call that reaches a later grid, as one made
    #: offline may, never locks them out. None means the present one.
    grid: int | None = None


class Pass(Tagged, frozen=True):
    """The player sees no word. It asks for the grid to grow, or if it can't, for the end."""

    #: The number of the grid that they gave up on. None means the present one.
    grid: int | None = None


Move = Call | Pass
