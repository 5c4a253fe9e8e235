"""What a large word file costs: `python -m benchmarks.word_files [polish] [limit] [nasty]`.

Each start is a fresh process, whose heap is capped. A peak is the whole process's.
`polish` and `limit` need Debian's wpolish.
"""

import asyncio
import os
import resource
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain, count, cycle, islice, product, repeat
from multiprocessing import get_context
from pathlib import Path
from random import Random
from string import ascii_lowercase

from benchmarks.languages import finishes, longest_stall, with_computers
from benchmarks.measure import megabytes
from bot.players.contract import Level
from bot.words import load_lexicon
from bot.words.added import AddedLanguage
from bot.words.catalogue import Catalogue
from bot.words.files import MOST_MEGABYTES, WordFileError
from bot.words.prepared import FOLDER_VARIABLE

POLISH = Path("/usr/share/dict/polish")
POLISH_LETTERS = "ÓĄĆĘŁŃŚŹŻ"
CAP_MEGABYTES = 512
CAP_SECONDS = 300


def peak_megabytes() -> float:
    return megabytes("VmHWM")


def capped(work: Callable[[], str]) -> str:
    """Mapped files are outside the cap, as the system can drop their pages."""
    resource.setrlimit(resource.RLIMIT_DATA, (CAP_MEGABYTES * 2**20,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (CAP_SECONDS,) * 2)
    load_lexicon()
    return work()


def in_fresh_process(work: Callable[[], str]) -> str:
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(capped, work).result()


def start(path: Path, *, plays: bool) -> str:
    catalogue = Catalogue([AddedLanguage(code="pl", name="PL", words=path, letters=POLISH_LETTERS)])
    before, started, processor = megabytes(), time.perf_counter(), time.process_time()

    def cost() -> str:
        return (
            f"{time.perf_counter() - started:.1f} s ({time.process_time() - processor:.1f} s of "
            f"processor), peak {peak_megabytes():.0f} MB, adds {megabytes() - before:.0f} MB"
        )

    try:
        stall = asyncio.run(longest_stall(partial(catalogue.load, "pl")))
    except WordFileError as error:
        return f"{cost()}; refused: {error}"
    language = catalogue.language("pl")
    text = f"{len(language.word_list('all')):,} words, {cost()}, longest stall {stall:.0f} ms"
    if not plays:
        return text
    for name in with_computers():
        finishes(name, language, Level.MEDIUM, 0)
    return (
        f"{text}; after a game of each variant, adds {megabytes() - before:.0f} MB, "
        f"peak {peak_megabytes():.0f} MB"
    )


def baseline() -> str:
    before, started = megabytes(), time.perf_counter()
    with POLISH.open(encoding="utf-8") as lines:
        words = frozenset(line.strip().upper() for line in islice(lines, 0, None, 10))
    seconds = time.perf_counter() - started
    return f"{len(words):,} words, {seconds:.1f} s, adds {megabytes() - before:.0f} MB"


def measure(name: str, path: Path, *, plays: bool) -> None:
    first = in_fresh_process(partial(start, path, plays=False))
    print(f"{name}, first start: {first}", flush=True)
    if "refused" not in first:
        later = in_fresh_process(partial(start, path, plays=plays))
        print(f"{name}, later start: {later}", flush=True)


def filled(path: Path, parts: Iterable[str]) -> Path:
    """Write as many of the parts as the limit allows."""
    room = MOST_MEGABYTES * 10**6
    with path.open("wb") as file:
        for part in map(str.encode, parts):
            if (room := room - len(part)) < 0:
                break
            file.write(part)
    return path


def random_words(lengths: Iterable[int]) -> Iterator[str]:
    random, letters = Random(0), (ascii_lowercase * 10)[:256].encode()
    return (random.randbytes(length).translate(letters).decode() + "\n" for length in lengths)


def polish(folder: Path) -> None:
    print(f"baseline, a frozenset of a tenth of wpolish: {in_fresh_process(baseline)}")
    measure("wpolish", POLISH, plays=True)


def limit(folder: Path) -> None:
    with POLISH.open(encoding="utf-8") as lines, POLISH.open(encoding="utf-8") as again:
        path = filled(folder / "limit", chain(lines, (f"{line.strip()}ka\n" for line in again)))
    measure(f"{MOST_MEGABYTES} MB", path, plays=True)


def nasty(folder: Path) -> None:
    files = {
        "one line": repeat("word" * 1000),
        "thousands of lengths": random_words(count(2)),
        "every length that is kept": random_words(cycle(range(6, 51))),
        "five letters": (
            "".join(each) + "\n" for each in cycle(product(ascii_lowercase, repeat=5))
        ),
        "six letters": random_words(repeat(6)),
        "fifty letters": random_words(repeat(50)),
        "one word, again and again": repeat("ab\n" * 1000),
    }
    for name, parts in files.items():
        measure(name, filled(folder / "nasty", parts), plays=False)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ[FOLDER_VARIABLE] = scratch
        for part in (polish, limit, nasty):
            if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
                part(Path(scratch))
