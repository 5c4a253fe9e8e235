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
from bot.players.contract import HANDS, EvenHand, Level, Paced, Pacing
from bot.players.history import History
from bot.players.reviews.crossword import timeline
from bot.words.language import Language

#: What the `match` computer takes at a pace of 1: to begin and end, for each tile of a handful,
#: and for each that comes alone. They are fitted to its games alone with hands of 7 to 42.
_SECONDS_A_GAME = 17
_SECONDS_A_DEALT_TILE = 8.3
_SECONDS_A_DRAWN_TILE = 17.4
#: Of the tiles that rivals' peels bring. The rest pile up, which lets a slower player keep up.
_SHARE_LAID_ALONE = 0.7
#: For each this many tiles that a hand is larger, one peel joins it before it has been laid.
_TILES_BEHIND_A_PEEL = 3
#: A difference in time of less than this share decides few games.
_LOST_IN_LUCK = 0.03
#: A game with less than this tells nothing of a player.
_FEWEST_TILES, _FEWEST_SECONDS = 4, 20
_FASTEST, _SLOWEST = 0.1, 8
#: A tile holds its owner up while it is one of this few in their hand.
_LAST_FEW = 3
#: In seconds. After that, they have probably walked away.
_LONGEST_WAIT = 300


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
    line = timeline.line_of(history, history.seat)
    tiles = max(made.tiles - (0 if first.is_race else 2 * len(line.dumps)), made.tiles // 2)
    drawn = max(tiles - dealt, 0)
    own = min(len(line.peels), drawn)
    alone = own + _SHARE_LAID_ALONE * (drawn - own)
    pace = made.seconds / _seconds_to_lay(tiles - alone, alone)
    return min(max(pace, _FASTEST), _SLOWEST)


def letters_held(history: History[View]) -> dict[str, tuple[float, int]]:
    """For each letter: the seconds that it held the player up, and how many of it they had."""
    last, seconds = timeline.last_moment_in_play(history), Counter[str]()
    changes = [n for n in range(last + 1) if not n or _changes_hand(history, n)]
    for moment, following in pairwise([*changes, min(last + 1, len(history) - 1)]):
        hand = history.view(moment).hand
        if hand and len(hand.tiles) <= _LAST_FEW:
            for letter in hand.tiles:
                waited = min(history.seconds(following) - history.seconds(moment), _LONGEST_WAIT)
                seconds[letter] += round(waited / len(hand.tiles))
    view = history.view(last)
    had = Counter(letters(view.boards[history.seat].grid) + (view.hand.tiles if view.hand else ""))
    return {letter: (seconds[letter], max(had[letter], 1)) for letter in sorted(had + seconds)}


def even_hands(options: Options, seats: Sequence[Paced], language: Language) -> list[EvenHand]:
    """Hands that these players would finish at about the same time, as near the usual as may be.

    A computer is slowed for any lead that it still has. In a game longer than a quick one it
    would soon make up any head start, so there it is only slowed.
    """
    usual, available = tiles_each(len(seats)), len(tiles_in_play(options, language))
    slowest, is_long = max(each.pace for each in seats), options.length is not Length.QUICK
    paces = [slowest if each.is_computer and is_long else each.pace for each in seats]

    def finishing_time(pace: float, hand: int, smallest: int, dealt: int) -> float:
        peels = _peels(options, len(seats), available - dealt)
        piled_up = min((hand - smallest) / _TILES_BEHIND_A_PEEL, peels)
        return pace * _seconds_to_lay(hand + piled_up, peels - piled_up)

    def finishing_times(hands: Sequence[int]) -> list[float]:
        each_seat = zip(paces, hands, strict=True)
        return [finishing_time(*each, min(hands), sum(hands)) for each in each_seat]

    def unfairness(hands: Sequence[int]) -> tuple[int, float]:
        times = finishing_times(hands)
        return int((max(times) / min(times) - 1) / _LOST_IN_LUCK), abs(mean(hands) - usual)

    def to_match(smallest: int, largest: int) -> list[int]:
        dealt, larger = usual * len(seats), range(smallest, largest + 1)
        time = finishing_time(slowest, smallest, smallest, dealt)
        return [
            min(larger, key=lambda hand: abs(finishing_time(pace, hand, smallest, dealt) - time))
            for pace in paces
        ]

    # The second limit is for a full table, at which few can have a large hand.
    limits = HANDS[-1], min(available // len(seats) - 1, HANDS[-1])
    choices = (to_match(least, most) for most in limits for least in range(HANDS[0], most + 1))
    fitting = [each for each in choices if sum(each) <= available - len(seats)]
    hands = min([*fitting, [usual] * len(seats)], key=unfairness)
    times = finishing_times(hands)
    leads = (max(times) / times[n] * paces[n] / each.pace for n, each in enumerate(seats))
    return [
        EvenHand(hand, round(lead, 2) if each.is_computer and lead > 1 + _LOST_IN_LUCK else 1)
        for each, hand, lead in zip(seats, hands, leads, strict=True)
    ]


def _peels(options: Options, players: int, undealt: int) -> int:
    bunch = {
        Length.FULL: undealt,
        Length.HALF: undealt // 2,
        Length.QUICK: min(undealt, QUICK_TILES_EACH * players),
    }[options.length]
    return max(bunch, 0) // players


def _seconds_to_lay(dealt: float, drawn: float) -> float:
    return _SECONDS_A_GAME + _SECONDS_A_DEALT_TILE * dealt + _SECONDS_A_DRAWN_TILE * drawn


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
    of_computers={Level.EASY: 1.25, Level.MEDIUM: 1.0, Level.HARD: 0.75},
    even_hands=even_hands,
)
