"""Setting the daily puzzle: a hand that the solver has laid, in everyday words, under the rules."""

from random import Random

from msgspec.structs import replace

from bot.games.contract import Context, Refusal
from bot.games.crossword.deal import tiles_in_play
from bot.games.crossword.game import CrosswordGame
from bot.games.crossword.moves import Place
from bot.games.crossword.options import Options
from bot.games.crossword.silhouettes import PASS_MARK, SILHOUETTES
from bot.games.tiles import in_order
from bot.players.crossword import vocabulary_for
from bot.players.solver import Requirements, solve
from bot.text import msg
from bot.words import load_lexicon
from bot.words.language import ENGLISH, Language

#: A hand that takes the solver more rebuilds than this would be too hard to enjoy.
_REBUILDS = 10
_MOST_HANDS = 500


def set_puzzle(day: int, random: Random, language: Language = ENGLISH) -> Options:
    """The options for a day's puzzle, with its hand. `day` is a date's ordinal: 1 is a Monday."""
    week = _week(day // 7)
    # A host's word list may be too short for the day's constraint.
    for rules in (week[(day - 1) % 7], week[0]):
        if puzzle := _solvable(*rules, random, language):
            return puzzle
    raise Refusal(
        msg("The {language} word list is too short for a daily puzzle.", language=language.title)
    )


def _week(number: int) -> list[tuple[Options, int]]:
    """The options, and the size of the hand, for each day from Monday."""
    return [
        (Options(), 15),
        (Options(no_es=True), 18),
        (Options(min_length=4), 18),
        (Options(word_limit=5), 21),
        (Options(shape=list(SILHOUETTES)[number % len(SILHOUETTES)]), 21),
        (Options(min_length=5), 21),
        (Options(), 30),
    ]


def _solvable(options: Options, size: int, random: Random, language: Language) -> Options | None:
    requirements = Requirements(options.most_words, options.outline(size), PASS_MARK)
    tiles = tiles_in_play(options, language)
    game, context = CrosswordGame(), Context(0, load_lexicon(language))
    words = vocabulary_for(options, language)
    words = words.without(context.lexicon.filtered)
    for _ in range(_MOST_HANDS):
        puzzle = replace(options, puzzle=in_order(random.sample(tiles, size)))
        grid, left_over = solve(puzzle.puzzle, words, random, None, _REBUILDS, requirements)
        start = game.set_up(puzzle, 1, 0, context).state
        if not left_over and game.apply(start, 0, Place(grid), context).state.result:
            return puzzle
    return None
