"""The sayability test: `python -m benchmarks.sayability`.

The baseline is a plain trigram model that takes a word's mean log-probability, with its threshold
set as high as still passes every suggested call.
"""

from collections import Counter
from collections.abc import Callable
from math import log
from random import Random

from bot.games.crossword.constraints.made_up import SUGGESTED_CALLS
from bot.games.tiles import TILE_SET
from bot.words import load_lexicon
from bot.words.sayability import Sayability, count_triples

CALLS = [call.upper() for calls in SUGGESTED_CALLS for call in calls]


def split_lexicon() -> tuple[Counter[str], list[str]]:
    """The triples of nine tenths of the words, and the tenth that is held out."""
    words = sorted(load_lexicon().listed)
    Random(1).shuffle(words)
    return count_triples(words[len(words) // 10 :]), words[: len(words) // 10]


def random_draws(count: int) -> list[str]:
    random = Random(1)
    return ["".join(random.sample(TILE_SET, 8)) for _ in range(count)]


def plain_model(triples: Counter[str]) -> Callable[[str], bool]:
    starts: Counter[str] = Counter()
    for triple, count in triples.items():
        starts[triple[:2]] += count

    def score(word: str) -> float:
        own = list(count_triples([word]).elements())
        return sum(log((triples[t] + 1) / (starts[t[:2]] + 27)) for t in own) / len(own)

    threshold = min(map(score, CALLS))
    return lambda word: score(word) >= threshold


def main() -> None:
    triples, held_out = split_lexicon()
    draws = random_draws(10_000)
    models = {"baseline": plain_model(triples), "Bunchbot": Sayability(triples).__contains__}
    for name, passes in models.items():
        print(
            f"{name}: passes {sum(map(passes, CALLS))} of {len(CALLS)} suggested calls and "
            f"{sum(map(passes, held_out)) / len(held_out):.1%} of {len(held_out):,} held out; "
            f"refuses {1 - sum(map(passes, draws)) / len(draws):.1%} of {len(draws):,} draws"
        )


if __name__ == "__main__":
    main()
