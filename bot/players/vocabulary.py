"""The words that a solver knows, indexed so that those which use awkward tiles come first."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import groupby, islice
from operator import itemgetter
from random import Random

import numpy as np

from bot.words import Lexicon, load_lexicon
from bot.words.language import Language
from bot.words.sayability import load_sayability
from bot.words.search import WordIndex
from bot.words.word_list import WordList

#: Longer words seldom fit, and would only slow the index down.
LONGEST = 9
#: An index stops short of the length that would take it past this. No built-in language's does.
_MOST_INDEXED = 600_000

INVENTION_ATTEMPTS = 70_000


@dataclass(frozen=True, eq=False)
class Vocabulary:
    #: Includes words that are too short or forbidden, so that vocabularies can share one list.
    words: WordList
    index: WordIndex
    shortest: int
    longest: int
    language: Language
    forbidden: frozenset[str] = frozenset()
    #: Words that it accepts on a grid, though it wouldn't think of them.
    accepted: frozenset[str] = frozenset()

    def __contains__(self, word: str) -> bool:
        is_known = (word in self.words and word not in self.forbidden) or word in self.accepted
        return is_known and len(word) >= self.shortest

    def accepting(self, words: Iterable[str]) -> "Vocabulary":
        return replace(self, accepted=self.accepted.union(words))

    def without(self, forbidden: frozenset[str]) -> "Vocabulary":
        return _without(self, forbidden)


@lru_cache(64)
def _without(vocabulary: Vocabulary, forbidden: frozenset[str]) -> Vocabulary:
    if not (lost := [word for word in forbidden if word in vocabulary]):
        return vocabulary
    index = vocabulary.index.without(lost)
    return replace(vocabulary, index=index, forbidden=vocabulary.forbidden.union(lost))


@lru_cache(64)
def vocabulary_of(lexicon: Lexicon, shortest: int = 2, longest: int = LONGEST) -> Vocabulary:
    words = lexicon.as_word_list()
    # Even in the largest dictionary, it keeps two lengths of word to choose from.
    longest = min(longest, max(longest_indexed(words, longest), shortest + 1))
    index = _index(words, lexicon.language, longest).starting_at(shortest)
    return Vocabulary(words, index, shortest, longest, lexicon.language).without(lexicon.filtered)


def longest_indexed(words: WordList, wanted: int) -> int:
    """The length that an index goes up to. It is less than `wanted` in a huge dictionary."""
    return max(n for n in range(wanted + 1) if words.count_up_to(n) <= _MOST_INDEXED)


@lru_cache(32)
def _index(words: WordList, language: Language, longest: int) -> WordIndex:
    rows = words.rows_of(range(longest + 1))
    costs = words.codes.totals(rows, language.tile_set.awkwardness)
    return WordIndex(rows[np.argsort(-costs, kind="stable")], words.codes)


@cache
def load_inventions(language: Language, invention_attempts: int) -> Lexicon:
    """Sayable words that aren't real, and that have nothing rude in them."""
    real = load_lexicon(language)
    invented = load_sayability(language).invent(Random(0), longest=12)
    words = WordList.of(islice(invented, invention_attempts))
    is_rude = _finder(real.filtered)
    return Lexicon(
        words.only(lambda word: word not in real.listed and not is_rude(word)), language=language
    )


def _finder(parts: frozenset[str]) -> Callable[[str], object]:
    """A test for any of these within a word. Grouping by first letter makes it much quicker."""
    groups = groupby(sorted(parts), key=itemgetter(0))
    choices = (f"{first}(?:{'|'.join(each[1:] for each in same)})" for first, same in groups)
    return re.compile("|".join(choices)).search
