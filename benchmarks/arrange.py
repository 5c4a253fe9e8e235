"""How often `/arrange` finds a crossword that exists: `python -m benchmarks.arrange`.

It is given a winner's tiles, and the words of their final grid, shuffled and each named once.
"""

import statistics
import time
from collections.abc import Callable, Sequence
from random import Random

from benchmarks import depth_first_weave
from benchmarks.crossword_players import UNTIDY, won_games
from bot.games.crossword.grid import Grid, letters, non_words, parts, words_of
from bot.games.crossword.referee import Referee
from bot.games.crossword.weave import weave_afresh
from bot.games.tiles import in_order
from bot.players.contract import Level
from bot.players.crossword import LEVELS
from bot.words import load_lexicon

GAMES = 30

Method = Callable[[str, Sequence[str], Referee], Grid]
METHODS: dict[str, Method] = {
    "baseline": depth_first_weave.weave,
    "Bunchbot": lambda tiles, words, referee: weave_afresh(tiles, words, referee).grid,
}


def report(method: Method, grids: list[Grid]) -> str:
    referee, complete, with_every_word, seconds = Referee(load_lexicon()), 0, 0, []
    for seed, grid in enumerate(grids):
        words = words_of(grid)
        Random(seed).shuffle(words)
        started = time.process_time()
        woven = method(in_order(letters(grid)), words, referee)
        seconds.append(time.process_time() - started)
        is_sound = len(parts(woven)) == 1 and not non_words(woven, referee)
        if is_sound and in_order(letters(woven)) == in_order(letters(grid)):
            complete += 1
            if set(words) <= set(words_of(woven)):
                with_every_word += 1
    return (
        f"every tile in {complete} of {len(grids)}, and every word too in {with_every_word}; "
        f"processor time: median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s"
    )


def main() -> None:
    for style, skill in (("tidy", LEVELS[Level.MEDIUM]), ("untidy", UNTIDY)):
        for players in (4, 3, 2):
            grids = [grid for _, grid in won_games(skill, players, GAMES)]
            for name, method in METHODS.items():
                print(
                    f"About {144 // players} tiles, {style}, {name}: {report(method, grids)}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
