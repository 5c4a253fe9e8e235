"""How often two computer players finish under each constraint: `python -m benchmarks.constraints`.

The baseline is Classic. Times are processor time. It takes about a quarter of an hour.
"""

import statistics
import time

from benchmarks.measure import timed
from bot.games.crossword.constraints.collaboration import PeelRule
from bot.games.crossword.game import CrosswordGame
from bot.games.crossword.options import Options
from bot.players.crossword import decide
from bot.players.simulation import Playout, play_out
from bot.words import load_lexicon

DEFAULTS: list[dict[str, object]] = [
    {},
    {"made_up": True},
    {"word_limit": "medium"},
    {"min_length": 5},
    {"shape": "house"},
    {"no_es": True},
    {"collaboration": True},
]
HARDER: list[dict[str, object]] = [
    {"no_es": True, "consonants": 25},
    {"collaboration": True, "peel": PeelRule.TOGETHER},
    {"shape": "flower"},
    {"word_limit": "high"},
    {"min_length": 6},
    {"min_length": 7},
    {"min_length": 8},
]


def report(changes: dict[str, object], games: int) -> None:
    def play(seed: int) -> Playout:
        return play_out(CrosswordGame(), Options(**changes), [decide] * 2, seed, load_lexicon())

    playouts, times = timed(play, range(games), time.process_time)
    finished = sum(playout.finished for playout in playouts)
    seconds = statistics.median(times) / 1000
    print(f"{changes}: {finished} of {games} finished, median {seconds:.1f} s", flush=True)


if __name__ == "__main__":
    for setting in DEFAULTS:
        report(setting, 50)
    for setting in HARDER:
        report(setting, 10)
