"""Each language beside English: `python -m benchmarks.languages [memory] [solver] [games]`.

German is added from Debian's wngerman, as a host would add it, if that is installed.
"""

import asyncio
import statistics
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from random import Random

from benchmarks.measure import megabytes
from bot.games.roles import UsesWords
from bot.players.contract import Level
from bot.players.simulation import play_out
from bot.players.solver import solve
from bot.players.vocabulary import vocabulary_of
from bot.variants import VARIANTS
from bot.words import load_lexicon
from bot.words.added import AddedLanguage
from bot.words.catalogue import Catalogue
from bot.words.language import ENGLISH, FRENCH, SPANISH, Language

GERMAN = AddedLanguage(
    code="de",
    name="German",
    words=Path("/usr/share/dict/ngerman"),
    spellings=(("Ä", "AE"), ("Ö", "OE"), ("Ü", "UE")),
)
CATALOGUE = Catalogue([GERMAN] if GERMAN.words.exists() else [])
HANDS = range(200)
GAMES = range(20)


def finishes(variant_name: str, language: Language, level: Level, seed: int) -> bool:
    variant, lexicon = VARIANTS[variant_name], load_lexicon(language)
    computers = [variant.computers[level]] * 2
    return play_out(variant.game, variant.defaults, computers, seed, lexicon).finished


def with_computers() -> list[str]:
    playable = (v for v in VARIANTS.values() if not v.game.why_no_computers(v.defaults))
    return [variant.name for variant in playable if isinstance(variant.game, UsesWords)]


async def longest_stall(work: Callable[[], object]) -> float:
    """The most milliseconds that the event loop waits, while a thread does the work."""
    working, longest = asyncio.ensure_future(asyncio.to_thread(work)), 0.0
    while not working.done():
        before = time.perf_counter()
        await asyncio.sleep(0.001)
        longest = max(longest, time.perf_counter() - before)
    await working
    return 1000 * longest


def cost_of(code: str) -> str:
    """To be run in a fresh process."""
    if code != ENGLISH.code:
        # What every language shares is charged to English.
        for name in with_computers():
            finishes(name, ENGLISH, Level.MEDIUM, 0)
    before, started = megabytes(), time.process_time()
    stall = asyncio.run(longest_stall(partial(CATALOGUE.load, code)))
    seconds, loaded = time.process_time() - started, megabytes()
    for name in with_computers():
        finishes(name, CATALOGUE.language(code), Level.MEDIUM, 0)
    return (
        f"loads in {seconds:.1f} s, holding up the event loop for at most {stall:.0f} ms; adds "
        f"{loaded - before:.0f} MB, and {megabytes() - before:.0f} MB after a game of each variant"
    )


def memory() -> None:
    for code, name in CATALOGUE.names.items():
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            print(name, process.submit(cost_of, code).result())


def solving(language: Language, size: int, seed: int) -> tuple[str, float]:
    """The tiles that are left over, and the milliseconds of processor time."""
    hand = "".join(Random(seed).sample(language.tiles, size))
    vocabulary, started = vocabulary_of(load_lexicon(language)), time.process_time()
    left_over = solve(hand, vocabulary, Random(seed)).hand
    return left_over, 1000 * (time.process_time() - started)


def solver() -> None:
    for size in (21, 144):
        medians = {}
        for language in map(CATALOGUE.language, CATALOGUE.names):
            left, times = zip(*(solving(language, size, seed) for seed in HANDS), strict=True)
            medians[language] = median = statistics.median(times)
            print(
                f"{size} tiles, {language.name}: {left.count('')} of {len(HANDS)} solved, "
                f"{sum('Q' in tiles for tiles in left)} left a Q; median {median:.2f} ms, "
                f"{median / medians[ENGLISH]:.2f} times English's"
            )


def games() -> None:
    for name in with_computers():
        finished = (
            f"{language.name} {sum(finishes(name, language, Level.MEDIUM, s) for s in GAMES)}"
            for language in (SPANISH, FRENCH)
        )
        print(f"{name}, finished of {len(GAMES)}: {', '.join(finished)}", flush=True)


if __name__ == "__main__":
    for part in (memory, solver, games):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
