"""The words that a solver knows, indexed so that those which use awkward tiles come first."""

from dataclasses import dataclass
from functools import cache
from string import ascii_uppercase

from bot.words import Lexicon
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


def awkwardness(tiles: str) -> int:
    return sum(map(AWKWARDNESS.__getitem__, tiles))


@dataclass(frozen=True)
class Vocabulary:
    words: frozenset[str]
    index: WordIndex


@cache
def vocabulary_of(lexicon: Lexicon) -> Vocabulary:
    words = frozenset(lexicon)
    short = sorted(word for word in words if len(word) <= LONGEST)
    return Vocabulary(words, WordIndex(sorted(short, key=awkwardness, reverse=True)))
