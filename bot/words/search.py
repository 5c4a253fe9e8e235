"""Find the words that some tiles can spell.

A set of words is one big integer with a bit per word, so a question about a whole hand costs an
AND for each letter, and no scan.
"""

from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from functools import cache

import numpy as np
from numpy.typing import NDArray

from bot.words.word_list import LetterCodes, Rows, as_strings

WordSet = int


class WordIndex:
    """An index of upper-case words. Results keep the order of the rows that were given."""

    def __init__(self, rows: Rows, codes: LetterCodes, most_repeats: int | None = None) -> None:
        """With `most_repeats`, `spellable` takes that many of a letter as always enough."""
        self._rows, self._codes = rows, codes
        #: The first word has the highest bit.
        self._by_bit = as_strings(rows)[::-1]
        self._everything: WordSet = (1 << len(rows)) - 1
        columns = np.ascontiguousarray(rows.T)
        self._at_most = {c: _at_most(code, columns)[:most_repeats] for code, c in codes.items()}
        # These are worked out when they are first wanted, and the index's copies share them.
        self.containing = cache(self._containing)
        self.up_to = cache(self._up_to)

    def without(self, words: Iterable[str]) -> "WordIndex":
        """A copy of the index that never finds these words, which are made of its letters."""
        unwanted = np.sort(np.array([b"", *map(self._codes.encode, words)]))
        strings = as_strings(self._rows)
        nearest = unwanted[unwanted.searchsorted(strings, side="right") - 1]
        return self.within(~_word_set(nearest == strings))

    def starting_at(self, length: int) -> "WordIndex":
        """A copy of the index that finds only words of at least this length."""
        return self.within(~self.up_to(length - 1))

    def within(self, words: WordSet) -> "WordIndex":
        """A copy of the index that finds no word outside this set."""
        rest = copy(self)
        rest._everything &= words
        return rest

    def spellable(self, tiles: Mapping[str, int]) -> WordSet:
        """The words that need no more of any letter than `tiles` holds."""
        found = self._everything
        for letter, at_most in self._at_most.items():
            held = tiles.get(letter, 0)
            if held < len(at_most):
                found &= at_most[held]
        return found

    def words(self, found: WordSet) -> Iterator[str]:
        while found:
            bit = found.bit_length() - 1
            yield self._codes.decode(self._by_bit.item(bit))
            found ^= 1 << bit

    def all_words(self, found: WordSet) -> list[str]:
        """The same as `words`, and much quicker when every one is wanted."""
        if not found:
            return []
        count = len(self._rows)
        eights = np.frombuffer((found << -count % 8).to_bytes((count + 7) // 8), np.uint8)
        rows = self._rows.take(np.unpackbits(eights).view(bool).nonzero()[0], axis=0)
        return self._codes.words(rows)

    def _containing(self, letter: str) -> WordSet:
        at_most = self._at_most.get(letter)
        return self._everything ^ at_most[0] if at_most else 0

    def _up_to(self, length: int) -> WordSet:
        is_past_longest = length >= self._rows.shape[1]
        return self._everything if is_past_longest else _word_set(self._rows[:, length] == 0)


def _at_most(code: int, columns: Rows) -> list[WordSet]:
    """Entry n is the words that hold a letter at most n times. Past the end, all words do."""
    counts = np.zeros(columns.shape[1], np.uint8)
    for column in columns:
        counts += column == code
    return [_word_set(counts <= most) for most in range(counts.max(initial=0))]


def _word_set(is_member: NDArray[np.bool_]) -> WordSet:
    return int.from_bytes(np.packbits(is_member).tobytes()) >> -len(is_member) % 8
