"""The computer player for crossword games: one word at a time, at a person's pace."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random

from bot.games.crossword import moves
from bot.games.crossword.constraints.base import Constraint, Discard
from bot.games.crossword.grid import Cell, Grid, neighbours, non_words, parts, runs, runs_through
from bot.games.crossword.options import Options
from bot.games.crossword.referee import Referee
from bot.games.crossword.silhouettes import PASS_MARK
from bot.games.crossword.view import HandView, View
from bot.players.contract import Level, Step
from bot.players.solver import Layout, Requirements, solve
from bot.players.tidying import tidied
from bot.players.vocabulary import (
    INVENTION_ATTEMPTS,
    LONGEST,
    Vocabulary,
    load_inventions,
    vocabulary_of,
)
from bot.words.language import Language
from bot.words.lexicon import Lexicon, load_basic, load_everyday, load_lexicon

#: Attempts at rebuilding before dumping a tile. There are more if no dump is possible, or if a
#: constraint makes the crossword hard.
_REBUILDS = 60
_REBUILDS_WHEN_HARD = 300
#: The longest words to look for, when a constraint calls for long ones.
_LONGEST_WHEN_NEEDED = 12
#: A computer player doesn't peel while a team-mate holds more than this.
_MOST_HELD_BY_A_TEAM_MATE = 2

#: A medium player's times. With these, a full game for two takes about as long as a person's.
_SECONDS_TO_CALL = 1.5
_SECONDS_TO_LIFT = 2.0
_SECONDS_TO_DUMP = 5.0
_SECONDS_PER_WORD = 2.0
_SECONDS_PER_TILE = 0.6
#: Thinking time for each tile laid. Most of the time goes here, so a quicker player pulls ahead.
_SECONDS_OF_THOUGHT = 6.0

_Plan = Iterator[tuple[moves.Move, float]]


@dataclass(frozen=True)
class Skill:
    vocabulary: Callable[[Language], Lexicon] = load_everyday
    #: How many tries at inventing a word make up its vocabulary for Made-up Words.
    invention_attempts: int = INVENTION_ATTEMPTS
    #: `slowness` multiplies the times above, and `persistence` the attempts at rebuilding.
    slowness: float = 1.0
    persistence: float = 1.0
    #: Attempts at making the crossword tidier, each time that it has tiles to lay.
    tidyings: int = 3
    #: Words that it falls back on for tiles that it can't dump, or under a hard constraint.
    last_resort: Callable[[Language], Lexicon] | None = None

    def decide(self, view: View, random: Random, lexicon: Lexicon) -> list[Step[moves.Move]]:
        return [
            Step(move, seconds * self.slowness * random.uniform(1, 1.5))
            for move, seconds in _plan(view, random, lexicon, self)
        ]


LEVELS = {
    Level.EASY: Skill(
        load_basic, invention_attempts=20_000, slowness=1.25, persistence=0.2, tidyings=2
    ),
    Level.MEDIUM: Skill(),
    Level.HARD: Skill(slowness=0.75, persistence=1.5, tidyings=5, last_resort=load_lexicon),
}

decide = LEVELS[Level.MEDIUM].decide


def vocabulary_for(
    options: Options,
    language: Language,
    skill: Skill = LEVELS[Level.MEDIUM],
    *,
    last_resort_in: Lexicon | None = None,
) -> Vocabulary:
    """A skill's usual words, or with `last_resort_in`, all that it knows of that dictionary."""
    words = skill.vocabulary(language)
    if last_resort_in and skill.last_resort:
        words = last_resort_in.restrict(skill.last_resort(language))
    if not options.uses_dictionary:
        words = load_inventions(language, skill.invention_attempts)
    shortest = options.shortest_word
    longest = _LONGEST_WHEN_NEEDED if options.most_words or shortest > 4 else LONGEST
    # Invented words already suit the constraint that calls for them.
    limiting = (c for c in options.constraints if c.limits_words and not c.replaces_dictionary)
    return _allowed_vocabulary(words, shortest, longest, tuple(limiting))


@lru_cache(16)
def _allowed_vocabulary(
    words: Lexicon, shortest: int, longest: int, constraints: tuple[Constraint, ...]
) -> Vocabulary:
    dictionary = load_lexicon(words.language)

    def is_allowed(word: str) -> bool:
        return len(word) < shortest or not any(c.word_fault(word, dictionary) for c in constraints)

    if constraints:
        words = replace(words, listed=words.listed.only(is_allowed))
    return vocabulary_of(words, shortest, longest)


def discard_for(options: Options, letter: str, language: Language) -> Discard | None:
    discards = (each.discard(letter, language) for each in options.constraints)
    return next(filter(None, discards), None)


def has_too_many_words(options: Options, grid: Grid) -> bool:
    return options.most_words is not None and len(runs(grid)) > options.most_words


def _plan(view: View, random: Random, lexicon: Lexicon, skill: Skill) -> _Plan:
    hand, options = view.hand, view.options
    assert hand is not None
    board = view.boards[hand.seat]
    if hand.can_peel or hand.can_call_bananas:
        most_held = max(each.hand_size for each in view.boards)
        if not options.is_team or most_held <= _MOST_HELD_BY_A_TEAM_MATE:
            yield moves.Peel() if hand.can_peel else moves.Bananas(), _SECONDS_TO_CALL
        return

    referee = Referee(lexicon, constraints=options.constraints)
    too_many = has_too_many_words(options, board.grid)
    broken = len(parts(board.grid)) > 1 or too_many or board.non_words or board.hidden
    unsound = broken or non_words(board.grid, referee)
    if unsound and not options.is_team:
        yield moves.Clear(), _SECONDS_TO_LIFT
        return
    if broken:
        # A team-mate is rebuilding.
        return
    # In an honour game, leave a team-mate's non-words for them to find, and only add tiles.
    goal, left_over = _target_layout(view, hand, random, lexicon, skill, may_lift=not unsound)
    lifted = {cell: letter for cell, letter in board.grid.items() if goal.get(cell) != letter}
    kept = {cell: letter for cell, letter in board.grid.items() if cell not in lifted}
    placements = list(word_by_word(kept, goal, referee))
    steps = list(_reworks(lifted, placements) if options.is_team else _lays(lifted, placements))
    thought = _SECONDS_OF_THOUGHT * max(len(hand.tiles) - len(left_over), 0)
    # A rebuild is thought out before anything is lifted, and new words one at a time.
    thinking_steps = 1 if lifted else len(steps)
    for number, (move, seconds) in enumerate(steps):
        yield move, seconds + (thought / thinking_steps if number < thinking_steps else 0)
    if left_over:
        worst = lexicon.language.tile_set.hardest(left_over)
        if discard := discard_for(options, worst, lexicon.language):
            yield discard.move, _SECONDS_TO_CALL
        elif hand.can_dump:
            yield moves.Dump(worst), _SECONDS_TO_DUMP
        elif options.is_team:
            # Tiles are passed only to an earlier seat, so that one can't go round for ever.
            earlier = [seat for seat in range(hand.seat) if not view.boards[seat].out]
            if earlier:
                yield moves.PassTile(worst, earlier[0]), _SECONDS_TO_DUMP


def requirements_for(view: View, hand: HandView) -> Requirements:
    options, board = view.options, view.boards[hand.seat]
    # A team's shape can't be judged until the others have laid their tiles.
    others = options.is_team and sum(b.hand_size for b in view.boards) > len(hand.tiles)
    # The solver counts words by itself, which is quicker than asking the constraint.
    limiting = (c for c in options.constraints if c.limits_placements and not c.most_words())
    fit = 0 if others else PASS_MARK + 1e-6
    return Requirements(options.most_words, board.outline, fit, tuple(limiting))


def _target_layout(
    view: View, hand: HandView, random: Random, lexicon: Lexicon, skill: Skill, may_lift: bool
) -> Layout:
    options, board = view.options, view.boards[hand.seat]
    hard = any(each.is_hard or each.limits_placements for each in options.constraints)
    rebuilds = _REBUILDS if hand.can_dump and not hard else _REBUILDS_WHEN_HARD
    attempts = int(skill.persistence * rebuilds) if may_lift else 0
    requirements = requirements_for(view, hand)
    words = vocabulary_for(options, lexicon.language, skill).without(lexicon.filtered)
    goal = solve(hand.tiles, words, random, board.grid, attempts, requirements)
    if goal.hand and (hard or not hand.can_dump) and skill.last_resort:
        every_word = vocabulary_for(options, lexicon.language, skill, last_resort_in=lexicon)
        every_word = every_word.without(lexicon.filtered)
        return solve(goal.hand, every_word, random, goal.grid, attempts, requirements)
    # Don't rebuild a team-mate's words for looks, or stop to tidy with the win in sight.
    if options.is_team or hard or view.bunch_is_low:
        return goal
    return tidied(goal, board.grid, words, random, skill.tidyings, requirements)


def _lays(lifted: dict[Cell, str], placements: list[dict[Cell, str]]) -> _Plan:
    if lifted:
        yield moves.LiftTiles(tuple(lifted)), _SECONDS_TO_LIFT
    yield from ((moves.Place(tiles), _seconds_to_lay(tiles)) for tiles in placements)


def _reworks(lifted: dict[Cell, str], placements: list[dict[Cell, str]]) -> _Plan:
    """Moves for a shared grid, which replace what they lift at once, so it is never broken."""
    if lifted and placements:
        laid = {cell: letter for tiles in placements for cell, letter in tiles.items()}
        yield moves.Rework(lifted, laid), _SECONDS_TO_LIFT + _seconds_to_lay(laid)
    else:
        yield from ((moves.Rework({}, tiles), _seconds_to_lay(tiles)) for tiles in placements)


def _seconds_to_lay(tiles: Grid) -> float:
    return _SECONDS_PER_WORD + _SECONDS_PER_TILE * len(tiles)


def word_by_word(start: Grid, goal: Grid, referee: Referee) -> Iterator[dict[Cell, str]]:
    """Placements that lead from `start` to `goal`, each of which the referee allows."""
    grid = dict(start)
    while len(grid) < len(goal):
        unfinished = [
            tiles
            for run in runs(goal)
            if (tiles := {cell: goal[cell] for cell in run.cells if cell not in grid})
            and all(made.word in referee for made in runs_through(grid | tiles, tiles))
            and not referee.placement_fault(grid, grid | tiles)
        ]
        # Words that are only real once all of them lie side by side go down together.
        everything = {cell: letter for cell, letter in goal.items() if cell not in grid}
        step = max(
            unfinished,
            key=lambda tiles: (any(n in grid for c in tiles for n in neighbours(c)), len(tiles)),
            default=everything,
        )
        grid |= step
        yield step
