"""What a player of Setanagrams did well, and the everyday words that nobody called."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from bot.games.setanagrams.moves import Call
from bot.games.setanagrams.options import Ascending
from bot.games.setanagrams.view import View
from bot.games.setanagrams.words import is_word, words_in
from bot.games.tiles import holds
from bot.players.history import History
from bot.players.setanagrams_grids import SeenGrid, grids_seen
from bot.words.lexicon import load_basic, load_everyday

_MOST_CHANCES = 3
_WORDS_PER_CHANCE = 3
#: A grid that went sooner than this is shown only for want of another.
_SECONDS_TO_SEE = 5
_SECONDS_FOR_A_QUICK_CALL = 10
#: Being first to a lower rung is no feat.
_LOWEST_RUNG_PRAISED = 4


class Chance(NamedTuple):
    """A grid, and the best everyday words on it that nobody called in the whole game."""

    grid: SeenGrid
    #: All of one length, with the commonest first.
    words: tuple[str, ...]
    #: How much more one of them would have earned than the player took from this grid.
    gain: int


@dataclass(frozen=True)
class Unbeaten:
    """No everyday word on its grid was worth more, and some were worth less."""

    word: str


@dataclass(frozen=True)
class LongestOfAll:
    """No rival called a word as long."""

    word: str


@dataclass(frozen=True)
class FirstToRung:
    word: str


@dataclass(frozen=True)
class QuickCall:
    word: str
    seconds: float


@dataclass(frozen=True)
class OwnLongest:
    word: str


Feat = Unbeaten | LongestOfAll | FirstToRung | QuickCall | OwnLongest


class Review(NamedTuple):
    #: None if the player called no word.
    feat: Feat | None
    #: The costliest first.
    chances: tuple[Chance, ...]
    #: The time that the player spent on each of their words, and last on the one never called.
    seconds_per_word: tuple[float, ...]


def review(history: History[View]) -> Review:
    grids = grids_seen(history)
    feat = next(_feats(history, grids), None)
    return Review(feat, _best_chances(history, grids), _seconds_per_word(history, grids))


def _seconds_per_word(history: History[View], grids: Sequence[SeenGrid]) -> tuple[float, ...]:
    seconds = [0.0]
    for grid in grids:
        seconds[-1] += grid.seconds
        if _own_word(history, grid):
            seconds.append(0)
    return tuple(seconds)


def _best_chances(history: History[View], grids: Sequence[SeenGrid]) -> tuple[Chance, ...]:
    """At most one for each rung, or for each grid however much it grew. No word is shown twice."""
    end = history.view(len(history) - 1)
    is_ascending = isinstance(end.options, Ascending)
    called = {word for score in end.scores for word in score.words}
    groups: defaultdict[int, list[Chance]] = defaultdict(list)
    for grid in grids:
        if chance := _chance(history, grid, called):
            scores = [grid.view.scores[history.seat]] if is_ascending else grid.view.scores
            groups[sum(len(score.words) for score in scores)].append(chance)

    def cost(group: list[Chance]) -> tuple[float, ...]:
        """Every rung earns the same, so a rung's cost is the time that its words lay there."""
        if is_ascending:
            return (sum(chance.grid.seconds for chance in group),)
        return max(map(_merit, group))

    best: list[Chance] = []
    for group in sorted(groups.values(), key=cost, reverse=True):
        shown = {word for chance in best for word in chance.words}
        unseen = [chance for chance in group if shown.isdisjoint(chance.words)]
        if unseen and len(best) < _MOST_CHANCES:
            best.append(max(unseen, key=_merit))
    return tuple(best)


def _merit(chance: Chance) -> tuple[float, ...]:
    """Of equal chances, a word is easiest to see on the smallest grid."""
    grid = chance.grid
    return grid.seconds >= _SECONDS_TO_SEE, chance.gain, -len(grid.view.grid.tiles), grid.seconds


def _chance(history: History[View], grid: SeenGrid, called: set[str]) -> Chance | None:
    uncalled = (word for word in _everyday_words(history, grid.view) if word not in called)
    if (first := next(uncalled, None)) is None:
        return None
    points = grid.view.options.points
    own_word = _own_word(history, grid)
    gain = points(len(first)) - (points(len(own_word)) if own_word else 0)
    if gain <= 0 or _was_locked_out(history, grid, first):
        return None
    as_long = [first, *takewhile(lambda word: len(word) == len(first), uncalled)]
    basic = load_basic(history.lexicon.language)
    as_long.sort(key=lambda word: (word not in basic, word))
    return Chance(grid, tuple(as_long[:_WORDS_PER_CHANCE]), gain)


def _was_locked_out(history: History[View], grid: SeenGrid, word: str) -> bool:
    """The rules are asked only after a miss, since a call makes them index the whole dictionary."""
    if grid.view.miss is None:
        return False
    return history.view_after(grid.moment, [Call(word, careful=True)]) is None


def _everyday_words(history: History[View], view: View) -> Iterator[str]:
    """The everyday words that the seat could call at this table, longest first."""
    lexicon = history.lexicon
    words = words_in(view.grid.tiles, view.lengths(history.seat), load_everyday(lexicon.language))
    return (word for word in words if is_word(word, lexicon) and word not in lexicon.filtered)


def _own_word(history: History[View], grid: SeenGrid) -> str | None:
    return grid.call.word if grid.call and grid.call.seat == history.seat else None


def _feats(history: History[View], grids: Sequence[SeenGrid]) -> Iterator[Feat]:
    """True things to praise, the most telling first."""
    end = history.view(len(history) - 1)
    calls = [(word, grid) for grid in grids if (word := _own_word(history, grid))]
    if not calls:
        return
    calls.sort(key=lambda call: len(call[0]), reverse=True)
    longest = calls[0][0]
    if isinstance(end.options, Ascending):
        for word, grid in calls:
            rivals_words = _rivals_words(history, grid.view)
            if len(word) >= _LOWEST_RUNG_PRAISED and _is_longer(word, rivals_words):
                yield FirstToRung(word)
    else:
        yield from (Unbeaten(word) for word, grid in calls if _is_unbeaten(history, grid, word))
        if _is_longer(longest, _rivals_words(history, end)):
            yield LongestOfAll(longest)
    for word, grid in calls:
        if grid.seconds <= _SECONDS_FOR_A_QUICK_CALL and _needed_new_tiles(history, grid, word):
            yield QuickCall(word, grid.seconds)
    yield OwnLongest(longest)


def _rivals_words(history: History[View], view: View) -> list[str]:
    rivals = (score for seat, score in enumerate(view.scores) if seat != history.seat)
    return [word for score in rivals for word in score.words]


def _is_longer(word: str, others: Sequence[str]) -> bool:
    return bool(others) and len(word) > max(map(len, others))


def _is_unbeaten(history: History[View], grid: SeenGrid, word: str) -> bool:
    points = grid.view.options.points
    worths = [points(len(each)) for each in _everyday_words(history, grid.view)]
    return bool(worths) and min(worths) < points(len(word)) >= max(worths)


def _needed_new_tiles(history: History[View], grid: SeenGrid, word: str) -> bool:
    """Whether the word first became possible on this grid, so that the grid's time is its time."""
    return grid.moment == 0 or not holds(history.view(grid.moment - 1).grid.tiles, word)
