"""Find the words that some tiles can spell.

A set of words is one big integer with a bit per word, so a question about a whole hand costs an
AND for each letter, and no scan.
"""

from collections.abc import Container, Iterator, Mapping, Sequence
from copy import copy
from functools import cached_property
from itertools import compress

WordSet = int

#: For each byte, where its set bits are, counting from the highest.
_SET_BITS = [tuple(bit for bit in range(8) if byte & 0x80 >> bit) for byte in range(256)]


class WordIndex:
    """An index of upper-case words. Results keep the order in which the words were given."""

    def __init__(self, words: Sequence[str]) -> None:
        self._by_bit = words[::-1]
        self._everything: WordSet = (1 << len(words)) - 1
        width = max(map(len, words))
        text = "".join(word.ljust(width) for word in words)
        # A byte stands for each letter, and 0 for a blank.
        codes = {letter: code for code, letter in enumerate(sorted({" ", *text}))}
        padded = text.translate(str.maketrans(codes)).encode("latin-1")
        columns = [padded[position::width] for position in range(width)]
        blank = bytes(ord("1" if byte == 0 else "0") for byte in range(256))
        self._up_to = [int(column.translate(blank), 2) for column in columns]
        self._at_most = {c: self._count(code, columns) for c, code in codes.items() if code}
        self._with = {
            letter: self._everything ^ sets[0] for letter, sets in self._at_most.items() if sets
        }

    def _count(self, code: int, columns: list[bytes]) -> list[WordSet]:
        """Entry n is the words that hold a letter at most n times. Past the end, all words do."""
        to_bits = bytes(ord("1" if byte == code else "0") for byte in range(256))
        at_least = [self._everything] + [0] * len(columns)
        for column in columns:
            here = int(column.translate(to_bits), 2)
            for count in range(len(columns), 0, -1):
                at_least[count] |= at_least[count - 1] & here
        return [self._everything ^ words for words in at_least[1:] if words]

    def without(self, words: Container[str]) -> "WordIndex":
        """A copy of the index that never finds these words."""
        return self._excluding(
            sum(1 << bit for bit, word in enumerate(self._by_bit) if word in words)
        )

    def starting_at(self, length: int) -> "WordIndex":
        """A copy of the index that finds only words of at least this length."""
        return self._excluding(self.up_to(length - 1))

    def _excluding(self, excluded: WordSet) -> "WordIndex":
        rest = copy(self)
        rest._everything &= ~excluded
        return rest

    def spellable(self, tiles: Mapping[str, int]) -> WordSet:
        """The words that need no more of any letter than `tiles` holds."""
        found = self._everything
        for letter, at_most in self._at_most.items():
            held = tiles.get(letter, 0)
            if held < len(at_most):
                found &= at_most[held]
        return found

    def containing(self, letter: str) -> WordSet:
        return self._with.get(letter, 0)

    def up_to(self, length: int) -> WordSet:
        return self._up_to[length] if length < len(self._up_to) else self._everything

    def words(self, found: WordSet) -> Iterator[str]:
        while found:
            bit = found.bit_length() - 1
            yield self._by_bit[bit]
            found ^= 1 << bit

    def all_words(self, found: WordSet) -> list[str]:
        """The same as `words`, and much quicker when every one is wanted."""
        if not found:
            return []
        data = (found << -len(self._by_bit) % 8).to_bytes(len(self._by_byte))
        hits = zip(compress(self._by_byte, data), data.translate(None, b"\0"), strict=True)
        return [eight[bit] for eight, byte in hits for bit in _SET_BITS[byte]]

    @cached_property
    def _by_byte(self) -> list[Sequence[str]]:
        words = tuple(reversed(self._by_bit))
        return [words[start : start + 8] for start in range(0, len(words), 8)]
