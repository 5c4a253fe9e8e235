"""Could a string of letters be said? Learned from the letter triples of real words.

A letter is odd where its two predecessors make it less likely than it is in general, and a word's
oddness is the sum over its letters. So a Z costs nothing for being rare, and no number of ordinary
letters makes up for a knot of odd ones.
"""

import gzip
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import accumulate
from math import inf, log
from random import Random
from zlib import crc32

import msgspec

from assets import ASSETS
from bot.words.language import ENGLISH, Language
from bot.words.word_list import WordList

#: Chosen by `benchmarks/sayability.py`, to be lenient.
MOST_ODDNESS = 6.5
#: The most oddness in a word that `invent` makes.
_EASY = 4

TRIPLES = ASSETS / "words" / "triples.json.gz"

_EDGE = "_"
#: The estimate for a rare triple leans on its last two letters, weighted as this many samples.
_SMOOTHING = 5
#: Other languages learn from about this many of their words, which are no longer than this.
_WORDS_SAMPLED = 60_000
_LONGEST_SAMPLED = 9


def count_triples(words: Iterable[str]) -> Counter[str]:
    return Counter(triple for word in words for triple in _triples(word))


def _triples(word: str) -> Iterator[str]:
    padded = f"{_EDGE * 2}{word}{_EDGE}"
    return (padded[start : start + 3] for start in range(len(word) + 1))


class Sayability:
    def __init__(self, triples: Mapping[str, int], vowels: str = "AEIOU") -> None:
        self._vowels = frozenset(vowels + "Y")
        self._triples = triples
        self._starts: Counter[str] = Counter()
        self._pairs: Counter[str] = Counter()
        self._letters: Counter[str] = Counter()
        for triple, count in triples.items():
            self._starts[triple[:2]] += count
            self._pairs[triple[1:]] += count
            self._letters[triple[2]] += count
        self._total = self._letters.total()
        self._oddness = cache(self._oddness_of)

    def __contains__(self, word: str) -> bool:
        return self.oddness(word) <= MOST_ODDNESS

    def oddness(self, word: str) -> float:
        has_vowel = not self._vowels.isdisjoint(word)
        return sum(map(self._oddness, _triples(word))) if has_vowel else inf

    def invent(self, random: Random, longest: int) -> Iterator[str]:
        """An endless stream of strings that are easy to say. Some are real words."""
        following = defaultdict(list)
        for triple in sorted(self._triples):
            following[triple[:2]].append(triple)
        # The power of 0.7 makes rare letters more likely, since a player has to use those too.
        weights = {
            start: list(accumulate(self._triples[triple] ** 0.7 for triple in triples))
            for start, triples in following.items()
        }
        while True:
            word = _EDGE * 2
            for _ in range(longest + 1):
                # This is `random.choices`, at a third of the cost.
                totals = weights[start := word[-2:]]
                word += following[start][bisect(totals, random.random() * totals[-1])][2]
                if word[-1] == _EDGE:
                    if len(word := word.strip(_EDGE)) > 1 and self.oddness(word) <= _EASY:
                        yield word
                    break

    def _oddness_of(self, triple: str) -> float:
        if not (self._letters[triple[1]] and self._letters[triple[2]]):
            return inf
        after_one = (self._pairs[triple[1:]] + 0.05) / self._letters[triple[1]]
        after_two = (self._triples.get(triple, 0) + _SMOOTHING * after_one) / (
            self._starts[triple[:2]] + _SMOOTHING
        )
        return max(log(self._letters[triple[2]] / self._total / after_two), 0)


def load_sayability(language: Language = ENGLISH) -> Sayability:
    return _shipped() if language is ENGLISH else _learned(language)


@cache
def _shipped() -> Sayability:
    packed = TRIPLES.read_bytes()
    return Sayability(msgspec.json.decode(gzip.decompress(packed), type=dict[str, int]))


@cache
def _learned(language: Language) -> Sayability:
    triples = language.triples or sample_triples(language.word_list("all"))
    return Sayability(triples, language.alphabet.vowels)


def sample_triples(words: WordList) -> Counter[str]:
    # A checksum picks the same words in every process, and spreads them through the alphabet.
    step = words.count_up_to(_LONGEST_SAMPLED) // _WORDS_SAMPLED + 1
    sample = (word for word in words.up_to(_LONGEST_SAMPLED) if crc32(word.encode()) % step == 0)
    return count_triples(sample)
