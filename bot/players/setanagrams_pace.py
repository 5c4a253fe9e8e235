"""A person's pace at Setanagrams: the tiles that `match` would take from their grids, over theirs.

Comparing on the same grids allows for the options, the language and the luck of the deal. Tiles
say more than points, since even a short word interrupts a rival.
"""

from functools import partial
from random import Random

from bot.games.setanagrams.moves import Call
from bot.games.setanagrams.options import Ascending, Options
from bot.games.setanagrams.view import View
from bot.players.contract import Level, Pacing
from bot.players.history import History
from bot.players.setanagrams import LEVELS
from bot.players.setanagrams_grids import grids_seen
from bot.words import Lexicon

#: A game says too little if the whole table called fewer words than this.
_FEWEST_WORDS = 5
_PLANS_SAMPLED = 3
_FASTEST, _SLOWEST = 0.2, 8.0


def pacing(options: Options) -> Pacing:
    """Ascending has paces of its own, as its top rungs test vocabulary more than speed."""
    if isinstance(options, Ascending):
        measure = partial(_measure, share_if_interrupted=1, calibration=0.655)
        return Pacing("ascending", measure, newcomer=5)
    measure = partial(_measure, share_if_interrupted=0.5, calibration=0.645)
    return Pacing("setanagrams", measure, newcomer=3)


def _measure(
    history: History[View], share_if_interrupted: float, calibration: float
) -> float | None:
    """The pace in one game. Both numbers are tuned with `benchmarks.match_setanagrams`.

    A rival's call can cut a search short, so `share_if_interrupted` of the time before it counts.
    `calibration` allows for `match` being interrupted too.
    """
    grids, random = grids_seen(history), Random(0)
    calls = [grid.call for grid in grids if grid.call]
    own_tiles = sum(len(call.word) for call in calls if call.seat == history.seat)
    if not own_tiles or len(calls) < _FEWEST_WORDS:
        return None
    computers_tiles = 0.0
    for grid in grids:
        was_interrupted = grid.call is not None and grid.call.seat != history.seat
        seconds = grid.seconds * (share_if_interrupted if was_interrupted else 1)
        computers_tiles += seconds * _tiles_per_second(grid.view, random, history.lexicon)
    return min(max(calibration * computers_tiles / own_tiles, _FASTEST), _SLOWEST)


def _tiles_per_second(view: View, random: Random, lexicon: Lexicon) -> float:
    """How fast `match` takes tiles from this grid, at its own pace."""
    decide = LEVELS[Level.MATCH].decide
    steps = [step for _ in range(_PLANS_SAMPLED) for step in decide(view, random, lexicon)]
    tiles = sum(len(step.move.word) for step in steps if isinstance(step.move, Call))
    return tiles / sum(step.seconds for step in steps) if tiles else 0
