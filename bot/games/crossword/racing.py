"""What a race asks of the crossword: which options can be raced, and how far a run has got."""

from bot.games.crossword.constraints import is_judged
from bot.games.crossword.options import Options
from bot.games.crossword.state import Crossword

#: A puzzle's finish is this many tiles.
LAST_TILES = 3


def can_be_raced(options: object) -> bool:
    """Whether these are a crossword's options that need no judges and no team."""
    return isinstance(options, Options) and not (is_judged(options) or options.is_team)


def leg(game: Crossword) -> int:
    """A race's legs end at its first peel and its last. A puzzle's go by the tiles laid."""
    board = game.boards[0]
    if game.options.puzzle:
        return 2 if len(board.hand) <= LAST_TILES else int(len(board.grid) >= len(board.hand))
    return 2 if game.bunch_is_low else min(board.peels, 1)
