"""Deals for races and the daily puzzle. The solver has finished each, by the rules."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from bot.games.contract import Context, Refusal
from bot.games.crossword import moves
from bot.games.crossword.deal import RACE_TILES, tiles_in_play
from bot.games.crossword.game import CrosswordGame
from bot.games.crossword.grid import Cell
from bot.games.crossword.options import Options
from bot.games.crossword.silhouettes import SILHOUETTES
from bot.games.crossword.view import View
from bot.games.tiles import in_order
from bot.players.contract import Level
from bot.players.crossword import LEVELS, requirements_for, vocabulary_for
from bot.players.solver import solve
from bot.players.vocabulary import Vocabulary
from bot.text import msg
from bot.words import Lexicon

_GAME = CrosswordGame()


class Deal(NamedTuple):
    #: With the tiles, in `puzzle` or `race_tiles`.
    options: Options
    solution: dict[Cell, str]


class _Effort(NamedTuple):
    """How hard the solver tries."""

    deals: int
    #: For each crossword of a run. One that takes more would be too hard to enjoy.
    rebuilds: int


_PUZZLE_EFFORT = _Effort(deals=500, rebuilds=10)
_RACE_EFFORT = _Effort(deals=6, rebuilds=60)
_REBUILDS_BEFORE_A_DUMP = 4
#: Enough to find again a solution that was once found with `_PUZZLE_EFFORT`.
_REBUILDS_TO_SOLVE_AGAIN = 5000


def deal_puzzle(day: int, random: Random, lexicon: Lexicon) -> Deal:
    """A day's puzzle. `day` is a date's ordinal: 1 is a Monday."""
    week = _week(day // 7)
    # A host's word list may be too short for the day's constraint.
    for options, size in (week[(day - 1) % 7], week[0]):
        tiles = tiles_in_play(options, lexicon.language)
        hands = (in_order(random.sample(tiles, size)) for _ in range(_PUZZLE_EFFORT.deals))
        puzzles = (replace(options, puzzle=hand) for hand in hands)
        words = _everyday_words(options, lexicon)
        if deal := _first_finished(puzzles, words, _PUZZLE_EFFORT.rebuilds, random, lexicon):
            return deal
    language = lexicon.language.title
    raise Refusal(
        msg("The {language} word list is too short for a daily puzzle.", language=language)
    )


def solve_puzzle(puzzle: Options, random: Random, lexicon: Lexicon) -> Deal | None:
    """Solve a puzzle that was stored with no solution."""
    words = _everyday_words(puzzle, lexicon)
    return _first_finished([puzzle], words, _REBUILDS_TO_SOLVE_AGAIN, random, lexicon)


def deal_race(options: Options, random: Random, lexicon: Lexicon) -> Deal:
    """A race with these options, in everyday words unless its constraints call for others."""
    tiles, size = tiles_in_play(options, lexicon.language), RACE_TILES[options.length]

    def shuffled() -> Options:
        return replace(options, race_tiles="".join(random.sample(tiles, size)))

    sample, context = shuffled(), Context(0, lexicon)
    if objection := _GAME.objection(sample, 1, context):
        raise Refusal(objection)
    # The deal turns an option such as a medium word limit into its number.
    options = _GAME.set_up(sample, 1, 0, context).state.options
    for words in _vocabularies(options, lexicon):
        races = (shuffled() for _ in range(_RACE_EFFORT.deals))
        if deal := _first_finished(races, words, _RACE_EFFORT.rebuilds, random, lexicon):
            return deal
    raise Refusal(
        msg("I found no deal that can be finished with those rules. Ease them, or try again.")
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


def _everyday_words(options: Options, lexicon: Lexicon) -> Vocabulary:
    return vocabulary_for(options, lexicon.language).without(lexicon.filtered)


def _vocabularies(options: Options, lexicon: Lexicon) -> Iterator[Vocabulary]:
    yield _everyday_words(options, lexicon)
    every_word = vocabulary_for(
        options, lexicon.language, LEVELS[Level.HARD], last_resort_in=lexicon
    )
    yield every_word.without(lexicon.filtered)


def _first_finished(
    deals: Iterable[Options], words: Vocabulary, rebuilds: int, random: Random, lexicon: Lexicon
) -> Deal | None:
    for options in deals:
        if solution := _run(options, words, rebuilds, random, lexicon):
            return Deal(options, solution)
    return None


def _run(
    options: Options, words: Vocabulary, rebuilds: int, random: Random, lexicon: Lexicon
) -> dict[Cell, str] | None:
    """Play a deal to its end, and return the last grid. None if the solver got stuck."""
    context = Context(0, lexicon)
    state = _GAME.set_up(options, 1, 0, context).state
    try:
        while state.result is None:
            view = _GAME.view(state, 0, context)
            if not (plan := _next_moves(view, words, rebuilds, random)):
                return None
            for move in plan:
                state = _GAME.apply(state, 0, move, context).state
    except Refusal:
        return None
    return state.boards[0].grid


def _next_moves(view: View, words: Vocabulary, rebuilds: int, random: Random) -> list[moves.Move]:
    hand, grid = view.hand, dict(view.boards[0].grid)
    assert hand is not None
    if hand.can_peel or hand.can_call_bananas:
        return [moves.Peel() if hand.can_peel else moves.Bananas()]
    requirements = requirements_for(view, hand)
    # A dump is no cure for a poor shape.
    if hand.can_dump and not requirements.outline:
        rebuilds = _REBUILDS_BEFORE_A_DUMP
    goal = solve(hand.tiles, words, random, grid, rebuilds, requirements)
    plan: list[moves.Move] = [] if goal.grid == grid else [moves.Shift(grid, goal.grid)]
    if not goal.hand:
        return plan
    worst = words.language.tile_set.hardest(goal.hand)
    return [*plan, moves.Dump(worst)] if hand.can_dump else []
