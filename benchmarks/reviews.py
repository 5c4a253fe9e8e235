"""How long a review takes, with its first picture: `python -m benchmarks.reviews`.

Each is of a whole game that two easy computers played, with the default options. The baseline is
reading every moment's view, which a replay does too.
"""

import time
from statistics import median

from bot.players.contract import Level
from bot.players.history import AnyHistory
from bot.players.simulation import play_out
from bot.screens.blocks import Picture
from bot.screens.presenter import AnyScene, Past, Scene
from bot.text import IN_ENGLISH
from bot.variants import PRESENTERS, VARIANTS
from bot.words import load_lexicon

GAMES = 3


def _played(name: str, seed: int) -> AnyHistory:
    variant = VARIANTS[name]
    players = [variant.computers[Level.EASY]] * 2
    history = play_out(variant.game, variant.defaults, players, seed, load_lexicon(), 0).history
    assert history is not None
    return history


def _seconds_to_review(name: str, history: AnyHistory) -> float:
    def scene(number: int) -> AnyScene:
        view, names = history.view(number), ("Mango", "Kiwi")
        return Scene(1, view, names, False, (), history.lexicon, (), float, {})

    started = time.perf_counter()
    first, *_ = PRESENTERS[name].review(Past(history, scene))
    for block in first.blocks:
        if isinstance(block, Picture):
            block.draw(IN_ENGLISH, *block.subject)
    return time.perf_counter() - started


def _seconds_to_read(history: AnyHistory) -> float:
    started = time.perf_counter()
    for number in range(len(history)):
        history.view_after(number, ())
    return time.perf_counter() - started


def main() -> None:
    for name, variant in VARIANTS.items():
        if variant.game.why_no_computers(variant.defaults):
            continue
        histories = [_played(name, seed) for seed in range(GAMES)]
        times = [_seconds_to_review(name, each) for each in histories]
        baseline = median(map(_seconds_to_read, histories))
        print(
            f"{name}: median {median(times):.2f} s, most {max(times):.2f}; reading {baseline:.2f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
