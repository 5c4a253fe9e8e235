"""A crossword player's pace: measuring it, and dealing hands that make up for it."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from statistics import mean
from typing import NamedTuple

from bot.games.crossword.deal import QUICK_TILES_EACH, tiles_each, tiles_in_play
from bot.games.crossword.events import Built, Dumped, Peeled
from bot.games.crossword.grid import largest_valid_part, letters
from bot.games.crossword.options import Length, Options
from bot.games.crossword.referee import Referee
from bot.games.crossword.view import View
from bot.players.contract import HANDS, EvenHands, Level, Pacing
from bot.players.history import History
from bot.players.reviews.crossword import timeline
from bot.words.language import Language

#: What the `match` computer takes at a pace of 1, for each tile of its first hand and each after.
_SECONDS_A_DEALT_TILE = 9.6
_SECONDS_A_DRAWN_TILE = 10.6
#: A game with less than this tells nothing of a player.
_FEWEST_TILES, _FEWEST_SECONDS = 4, 20
_FASTEST, _SLOWEST = 0.1, 8
#: A tile holds its owner up while it is one of this few in their hand.
_LAST_FEW = 3


class Progress(NamedTuple):
    """A player's largest valid crossword in a game, and the seconds that they played."""

    tiles: int
    seconds: float


def progress(history: History[View]) -> Progress | None:
    """None for a team's game, or one that was barely played."""
    seat, last = history.seat, timeline.last_moment_in_play(history)
    options, end = history.view(0).options, min(last + 1, len(history) - 1)
    line = timeline.line_of(history, seat)
    peak, _ = max(line.tiles, key=lambda each: each[1])
    at_peak = max(n for n in range(end + 1) if history.seconds(n) <= peak)
    referee = Referee(history.lexicon, constraints=options.constraints)
    grids = (history.view(n).boards[seat].grid for n in (at_peak, last, end))
    tiles = max(largest_valid_part(grid, referee) for grid in grids)
    # A game that nobody finished may have lain idle before it closed.
    was_won = any(board.won for board in history.view(end).boards)
    seconds = history.seconds(end) if was_won else line.tiles[-1][0]
    if options.is_team or tiles < _FEWEST_TILES or seconds < _FEWEST_SECONDS:
        return None
    return Progress(tiles, seconds)


def measure(history: History[View]) -> float | None:
    if (made := progress(history)) is None:
        return None
    first = history.view(0)
    dealt = first.boards[history.seat].hand_size
    # The two tiles that a dump adds bring a player no nearer to winning, except in a race.
    dumps = 0 if first.is_race else len(timeline.line_of(history, history.seat).dumps)
    tiles = max(made.tiles - 2 * dumps, made.tiles // 2)
    pace = made.seconds / _seconds_to_lay(min(tiles, dealt), max(tiles - dealt, 0))
    return min(max(pace, _FASTEST), _SLOWEST)


def letters_held(history: History[View]) -> dict[str, tuple[float, int]]:
    """For each letter: the seconds that it held the player up, and how many of it they had."""
    last, seconds = timeline.last_moment_in_play(history), Counter[str]()
    changes = [n for n in range(last + 1) if not n or _changes_hand(history, n)]
    for moment, following in pairwise(changes):
        hand = history.view(moment).hand
        if hand and len(hand.tiles) <= _LAST_FEW:
            for letter in hand.tiles:
                waited = history.seconds(following) - history.seconds(moment)
                seconds[letter] += round(waited / len(hand.tiles))
    view = history.view(last)
    had = Counter(letters(view.boards[history.seat].grid) + (view.hand.tiles if view.hand else ""))
    return {letter: (seconds[letter], max(had[letter], 1)) for letter in sorted(had + seconds)}


def even_hands(options: Options, paces: Sequence[float], language: Language) -> EvenHands:
    """Hands that these players would finish at about the same time, as near the usual as may be."""
    usual, available = tiles_each(len(paces)), len(tiles_in_play(options, language))

    def finishing_times(hands: Sequence[int]) -> list[float]:
        peels = _peels(options, len(paces), available - sum(hands))
        return [p * _seconds_to_lay(hand, peels) for p, hand in zip(paces, hands, strict=True)]

    def unfairness(hands: Sequence[int]) -> tuple[int, float]:
        times = finishing_times(hands)
        # Differences under a twentieth are lost in a game's luck.
        return int(20 * (max(times) / min(times) - 1)), abs(mean(hands) - usual)

    def to_match(slowest_hand: int, total: int) -> list[int]:
        peels = _peels(options, len(paces), available - total)
        time = max(paces) * _seconds_to_lay(slowest_hand, peels)
        exact = ((time / p - _seconds_to_lay(0, peels)) / _SECONDS_A_DEALT_TILE for p in paces)
        return [min(max(round(each), HANDS[0]), HANDS[-1]) for each in exact]

    totals = range(len(paces) * HANDS[0], available + 1, 4)
    choices = [to_match(hand, total) for hand in HANDS for total in totals]
    fitting = [each for each in choices if sum(each) <= available - len(paces)]
    hands = min([*fitting, [usual] * len(paces)], key=unfairness)
    times = finishing_times(hands)
    return EvenHands(hands, [max(times) / each for each in times])


def _peels(options: Options, players: int, undealt: int) -> int:
    bunch = {
        Length.FULL: undealt,
        Length.HALF: undealt // 2,
        Length.QUICK: min(undealt, QUICK_TILES_EACH * players),
    }[options.length]
    return max(bunch, 0) // players


def _seconds_to_lay(dealt: int, drawn: int) -> float:
    return _SECONDS_A_DEALT_TILE * dealt + _SECONDS_A_DRAWN_TILE * drawn


def _changes_hand(history: History[View], moment: int) -> bool:
    return any(
        isinstance(event, Peeled)
        or (isinstance(event, Built | Dumped) and event.seat == history.seat)
        for event in history.events(moment)
    )


PACING = Pacing(
    "crossword",
    measure,
    newcomer=2.2,
    of_computers={Level.EASY: 1.4, Level.MEDIUM: 1.0, Level.HARD: 0.75},
    even_hands=even_hands,
)
