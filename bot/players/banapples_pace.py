"""A person's pace at Banapples, for the `match` computer.

It counts the cards that matter, and not presses. So someone who flips quickly but overlooks their
seeds comes out as slow. The constants were set by simulation: see benchmarks/match_banapples.py.
"""

from bot.games.banapples.view import View
from bot.players.banapples_history import canopy_play, spans_played
from bot.players.contract import Pacing
from bot.players.history import History

#: Progress is 1 for a card played to a canopy, and this much for one that leaves the seed pile.
_SEED = 3
#: The seconds that the `match` computer, unslowed, takes for each 1 of progress.
_COMPUTERS_SECONDS = 3.5
_LEAST_PROGRESS = 8
#: Any longer without an event is a break or an outage.
_LONGEST_SPAN = 120
_FASTEST, _SLOWEST = 0.2, 6.0


def measure(history: History[View]) -> float | None:
    seconds, progress = 0.0, 0
    for moment in spans_played(history):
        seconds += min(history.seconds(moment) - history.seconds(moment - 1), _LONGEST_SPAN)
        before, after = history.view(moment - 1).own, history.view(moment).own
        progress += _SEED * (before.seeds_left - after.seeds_left)
        if (played := canopy_play(history, moment)) and played.seat == history.seat:
            progress += 1
    if progress < _LEAST_PROGRESS:
        return None
    return min(max(seconds / progress / _COMPUTERS_SECONDS, _FASTEST), _SLOWEST)


PACING = Pacing("banapples", measure, newcomer=3.0)
