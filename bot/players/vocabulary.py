"""The words that a solver knows, indexed so that those which use awkward tiles come first."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import islice
from random import Random
from string import ascii_uppercase

from bot.words import Lexicon, load_lexicon
from bot.words.sayability import load_sayability
from bot.words.search import WordIndex

#: How glad a player is to be rid of each letter.
AWKWARDNESS = dict.fromkeys(ascii_uppercase, 3) | {
    letter: weight
    for letters, weight in [
        ("ES", 2), ("DGIOU", 4), ("BCFHMPY", 6), ("KW", 8), ("VXZ", 11), ("J", 15), ("Q", 24)
    ]
    for letter in letters
}  # fmt: skip

#: Longer words seldom fit, and would only slow the index down.
LONGEST = 9

BABBLES = 70_000


def awkwardness(tiles: str) -> int:
    return sum(map(AWKWARDNESS.__getitem__, tiles))


@dataclass(frozen=True)
class Vocabulary:
    words: frozenset[str]
    index: WordIndex
    longest: int

    def without(self, forbidden: frozenset[str]) -> "Vocabulary":
        if not (lost := self.words & forbidden):
            return self
        return Vocabulary(self.words - lost, self.index.without(lost), self.longest)


@lru_cache(32)
def vocabulary_of(lexicon: Lexicon, shortest: int = 2, longest: int = LONGEST) -> Vocabulary:
    words = frozenset(word for word in lexicon if len(word) >= shortest)
    short = sorted(word for word in words if len(word) <= longest)
    return Vocabulary(words, WordIndex(sorted(short, key=awkwardness, reverse=True)), longest)


@cache
def load_inventions(babbles: int = BABBLES) -> Lexicon:
    """Sayable words that aren't real, and that have nothing rude in them."""
    real = load_lexicon()
    rude = re.compile("|".join(sorted(real.filtered)))
    babble = load_sayability().babble(Random(0), longest=12)
    return Lexicon(
        frozenset(
            word
            for word in islice(babble, babbles)
            if word not in real.listed and not rude.search(word)
        )
    )
