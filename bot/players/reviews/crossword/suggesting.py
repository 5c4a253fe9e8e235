"""The simplest thing that would have worked at a moment, in everyday words."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from bot.games.crossword import moves
from bot.games.crossword.grid import (
    Cell,
    Direction,
    Grid,
    letters,
    loose,
    neighbours,
    non_words,
    own_cells,
    runs_through,
    tiles_not_in,
    without_cells,
    words_of,
)
from bot.games.crossword.referee import Referee
from bot.games.crossword.spots import crossing_runs, fit, lone_fits, misfit
from bot.games.crossword.view import View
from bot.games.tiles import holds, without
from bot.players.contract import Level
from bot.players.crossword import LEVELS, requirements_for, vocabulary_for
from bot.players.history import History
from bot.players.solver import solve
from bot.players.vocabulary import Vocabulary
from bot.words.lexicon import load_basic

#: With more tiles than this in hand, one word is advice enough.
_SMALL_HAND = 6
#: A change that takes up more tiles than this isn't simple.
_MOST_LIFTED = 8
_WORDS_TRIED = 40
_SEARCHES = 4
_REBUILDS = 25
#: The length of word that is easiest to see.
_HANDY_LENGTH = 5


class Suggestion(NamedTuple):
    """A change that the rules accept at its moment."""

    move: moves.Rework
    #: The view once it is made.
    after: View

    @property
    def lays_all(self) -> bool:
        return self.after.hand is not None and not self.after.hand.tiles


class Suggester:
    def __init__(self, history: History[View]) -> None:
        self._history = history
        options, lexicon = history.view(0).options, history.lexicon
        # The easiest computer's inventions are the quickest to make.
        skill = LEVELS[Level.MEDIUM if options.uses_dictionary else Level.EASY]
        self._words = vocabulary_for(options, lexicon.language, skill).without(lexicon.filtered)
        self._basic = load_basic(lexicon.language)

    def at(self, moment: int) -> "Position":
        return Position(self._history, moment, self._words, self._basic)


class Position:
    """The player's grid and hand at one moment. Tiles that spell nothing count as in the hand."""

    def __init__(
        self, history: History[View], moment: int, words: Vocabulary, basic: Container[str]
    ) -> None:
        self._history, self._moment = history, moment
        self._words, self._basic = words, basic
        self._view = view = history.view(moment)
        assert view.hand is not None
        self._board = view.boards[history.seat]
        self._requirements = requirements_for(view, view.hand)
        self._tile_set = history.lexicon.language.tile_set
        referee = Referee(history.lexicon_at(moment), constraints=view.options.constraints)
        self._grid = _sound_part(self._board.grid, referee)
        self._hand = view.hand.tiles + letters(tiles_not_in(self._board.grid, self._grid))

    def simplest(self) -> Suggestion | None:
        """A way to lay a small hand whole, or else one word."""
        word = self.one_word()
        if len(self._hand) > _SMALL_HAND or (word and word.lays_all):
            return word
        whole = self.whole_hand()
        return whole if whole and len(whole.move.lifted) <= _MOST_LIFTED else word

    def way_to_finish(self) -> Suggestion | None:
        """A way to lay the whole hand, however much it takes up, or else one word."""
        word = self.one_word()
        return word if word and word.lays_all else self.whole_hand() or word

    def one_word(self, letter: str = "") -> Suggestion | None:
        """One word that only adds to the grid. With `letter`, it lays that tile."""
        goals = ({**self._grid, **tiles} for tiles in self._additions(letter))
        return self._first_accepted(islice(goals, _WORDS_TRIED))

    def whole_hand(self) -> Suggestion | None:
        """A complete crossword that moves as few tiles as could be found."""
        words = self._words.accepting(words_of(self._grid))
        for rebuilds in 0, _REBUILDS:
            layouts = (
                solve(self._hand, words, Random(seed), self._grid, rebuilds, self._requirements)
                for seed in range(_SEARCHES)
            )
            goals = [e.grid for e in layouts if not self._requirements.cost(e, self._tile_set)]
            goals.sort(key=lambda goal: (len(tiles_not_in(self._grid, goal)), len(words_of(goal))))
            if suggestion := self._first_accepted(goals):
                return suggestion
        return None

    def _first_accepted(self, goals: Iterable[Grid]) -> Suggestion | None:
        grid, own_words = self._board.grid, words_of(self._grid)
        for goal in goals:
            move = moves.Rework(tiles_not_in(grid, goal), tiles_not_in(goal, grid))
            made = (word for word in words_of(goal) if word not in own_words)
            if not move.laid or not all(word in self._words for word in made):
                continue
            if after := self._history.view_after(self._moment, [move]):
                return Suggestion(move, after)
        return None

    def _additions(self, letter: str) -> Iterator[dict[Cell, str]]:
        """The tiles of each word that fits, the likeliest to help first."""
        hand, grid = self._hand, self._grid
        if not hand:
            return
        hardest = letter or self._tile_set.hardest(hand)
        singles = list(self._single_tiles(hardest))
        if len(hand) == 1:
            yield from singles
        for word in self._candidates(hardest, is_required=bool(letter)):
            if grid:
                fits = list(filter(None, (fit(grid, run) for run in crossing_runs(grid, word))))
            else:
                fits = lone_fits({}, word, [Direction.ACROSS], self._board.outline)
            for each in sorted(fits, key=lambda each: misfit(grid, each, self._board.outline)):
                laid = letters(each.tiles)
                if holds(hand, laid) and letter in laid and self._spells_words(each.tiles):
                    yield each.tiles
                    break
        yield from singles
        for other in sorted(set("" if letter else hand) - {hardest}):
            yield from self._single_tiles(other)

    def _candidates(self, hardest: str, *, is_required: bool) -> list[str]:
        """Words from the hand and one tile of the grid."""
        index, found = self._words.index, 0
        for crossed in set(self._grid.values()):
            found |= index.spellable(Counter(self._hand + crossed)) & index.containing(crossed)
        if not self._grid:
            found = index.spellable(Counter(self._hand))
        if is_required:
            found &= index.containing(hardest)

        def difficulty(word: str) -> tuple[bool, bool, bool, int, str]:
            empties_hand = not without(self._hand, word) and len(word) > len(self._hand)
            length = abs(len(word) - _HANDY_LENGTH)
            return not empties_hand, hardest not in word, word not in self._basic, length, word

        return sorted(index.all_words(found), key=difficulty)[: 10 * _WORDS_TRIED]

    def _single_tiles(self, letter: str) -> Iterator[dict[Cell, str]]:
        beside = {near for cell in self._grid for near in neighbours(cell)} - self._grid.keys()
        return ({cell: letter} for cell in sorted(beside) if self._spells_words({cell: letter}))

    def _spells_words(self, tiles: Grid) -> bool:
        return all(run.word in self._words for run in runs_through({**self._grid, **tiles}, tiles))


def _sound_part(grid: Grid, referee: Referee) -> dict[Cell, str]:
    """The grid without its loose tiles and its non-words."""
    sound = dict(grid)
    while True:
        sound = without_cells(sound, loose(tuple(sound)))
        if not (bad := non_words(sound, referee)):
            return sound if len(sound) > 1 else {}
        sound = without_cells(sound, own_cells(sound, bad[0]) or bad[0].cells)
