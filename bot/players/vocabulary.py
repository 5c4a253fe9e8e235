"""The words that a solver knows, indexed so that those which use awkward tiles come first."""

import re
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import islice
from random import Random
from string import ascii_uppercase

from bot.words import Lexicon, load_lexicon
from bot.words.sayability import load_sayability
from bot.words.search import WordIndex

#: How hard each letter is to use.
AWKWARDNESS = dict.fromkeys(ascii_uppercase, 3) | {
    letter: weight
    for letters, weight in [
        ("ES", 2), ("DGIOU", 4), ("BCFHMPY", 6), ("KW", 8), ("VXZ", 11), ("J", 15), ("Q", 24)
    ]
    for letter in letters
}  # fmt: skip

#: Longer words seldom fit, and would only slow the index down.
LONGEST = 9

INVENTION_ATTEMPTS = 70_000


def awkwardness(tiles: str) -> int:
    return sum(map(AWKWARDNESS.__getitem__, tiles))


@dataclass(frozen=True)
class Vocabulary:
    #: Includes words under `shortest`, which don't count, so that vocabularies can share one set.
    words: frozenset[str]
    index: WordIndex
    shortest: int
    longest: int

    def __contains__(self, word: str) -> bool:
        return word in self.words and len(word) >= self.shortest

    def without(self, forbidden: frozenset[str]) -> "Vocabulary":
        if not (lost := self.words & forbidden):
            return self
        return replace(self, words=self.words - lost, index=self.index.without(lost))


def vocabulary_of(lexicon: Lexicon, shortest: int = 2, longest: int = LONGEST) -> Vocabulary:
    index = _index(lexicon, longest).starting_at(shortest)
    return Vocabulary(_words(lexicon), index, shortest, longest)


@lru_cache(8)
def _words(lexicon: Lexicon) -> frozenset[str]:
    return frozenset(lexicon)


@lru_cache(16)
def _index(lexicon: Lexicon, longest: int) -> WordIndex:
    short = sorted(word for word in _words(lexicon) if len(word) <= longest)
    return WordIndex(sorted(short, key=awkwardness, reverse=True))


@cache
def load_inventions(invention_attempts: int = INVENTION_ATTEMPTS) -> Lexicon:
    """Sayable words that aren't real, and that have nothing rude in them."""
    real = load_lexicon()
    rude = re.compile("|".join(sorted(real.filtered)))
    invented = load_sayability().invent(Random(0), longest=12)
    return Lexicon(
        frozenset(
            word
            for word in islice(invented, invention_attempts)
            if word not in real.listed and not rude.search(word)
        )
    )
