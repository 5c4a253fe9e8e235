"""Setting the daily puzzle: a hand that the solver has laid, in everyday words, under the rules."""

from random import Random

from msgspec.structs import replace

from bot.games.contract import Context
from bot.games.crossword.game import CrosswordGame
from bot.games.crossword.moves import Place
from bot.games.crossword.options import Options
from bot.games.crossword.silhouettes import PASS_MARK, SILHOUETTES, outline_for
from bot.games.tiles import TILE_SET, in_order
from bot.players.crossword import vocabulary_for
from bot.players.solver import Requirements, solve
from bot.words import load_lexicon

#: For each day from Monday: the options, and the size of the hand.
WEEK = (
    (Options(), 15),
    (Options(no_es=True), 18),
    (Options(min_length=4), 18),
    (Options(word_limit=5), 21),
    (Options(shape="house"), 21),
    (Options(min_length=5), 21),
    (Options(), 30),
)
#: A hand that takes the solver more rebuilds than this would be too hard to enjoy.
_REBUILDS = 10


def set_puzzle(day: int, random: Random) -> Options:
    """The options for a day's puzzle, with its hand. `day` is a date's ordinal: 1 is a Monday."""
    options, size = WEEK[(day - 1) % 7]
    if options.shape:
        options = replace(options, shape=list(SILHOUETTES)[day // 7 % len(SILHOUETTES)])
    outline = outline_for(options.shape, size) if options.shape else None
    requirements = Requirements(int(options.word_limit) or None, outline, PASS_MARK)
    tiles = TILE_SET.replace("E", "") if options.no_es else TILE_SET
    game, context = CrosswordGame(), Context(0, load_lexicon())
    while True:
        puzzle = replace(options, puzzle=in_order(random.sample(tiles, size)))
        grid, left_over = solve(
            puzzle.puzzle, vocabulary_for(options), random, None, _REBUILDS, requirements
        )
        start = game.set_up(puzzle, 1, 0, context).state
        if not left_over and game.apply(start, 0, Place(grid), context).state.result:
            return puzzle
