"""Words kept at a byte a letter. A set of strings would take ten times the memory."""

import codecs
import mmap
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import chain, groupby, islice
from pathlib import Path
from typing import BinaryIO, TypeAlias

import msgspec
import numpy as np
from numpy.typing import NDArray

#: A word on each row, and a letter's code in each cell. Zeros fill out a shorter word.
Rows: TypeAlias = NDArray[np.uint8]

#: Words are handled this many at a time, which bounds memory and lets other threads run.
_AT_ONCE = 10_000
#: Most lookups are of words this short. They are few, so a set holds them too, for speed.
LONGEST_IN_SET = 5


class LetterCodes:
    """Numbers for some letters, from 1, in the order in which strings sort."""

    def __init__(self, letters: Iterable[str]) -> None:
        self.letters = "".join(sorted(set(letters)))
        self._decoding = " " + self.letters
        self._encoding = codecs.charmap_build("\0" + self.letters)

    def items(self) -> Iterator[tuple[int, str]]:
        return enumerate(self.letters, start=1)

    def encode(self, text: str) -> bytes:
        """Raises `UnicodeEncodeError` for any other letter."""
        return codecs.charmap_encode(text, "strict", self._encoding)[0]

    def decode(self, codes: bytes) -> str:
        return codecs.charmap_decode(codes, "strict", self._decoding)[0]

    def words(self, rows: Rows) -> list[str]:
        ended = np.zeros((len(rows), rows.shape[1] + 1), np.uint8)
        ended[:, :-1] = rows
        return self.decode(ended.tobytes()).split()

    def totals(self, rows: Rows, values: Mapping[str, int]) -> NDArray[np.int32]:
        """For each row, the sum of its letters' values, each of which fits in a byte."""
        by_code = np.array([0, *(values[letter] for letter in self.letters)], np.uint8)
        totals = np.zeros(len(rows), np.int32)
        for column in rows.T:
            totals += by_code[column]
        return totals


class WordList(Collection[str]):
    """An unchanging set of words, in order of length and then of spelling.

    It equals only itself, so it makes a quick key for a cache.
    """

    def __init__(self, codes: LetterCodes, by_length: Mapping[int, Rows]) -> None:
        self.codes = codes
        #: For each length that has any words, their rows, sorted.
        self.by_length = by_length
        self._sorted = {length: as_strings(rows) for length, rows in by_length.items()}

    @classmethod
    def of(cls, words: Iterable[str]) -> "WordList":
        """The words may come in any order, and more than once. They are read as a stream."""
        letters: set[str] = set()
        pieces: dict[int, list[bytes]] = defaultdict(list)
        stream = filter(None, words)
        while batch := sorted(islice(stream, _AT_ONCE), key=len):
            for length, group in groupby(batch, len):
                letters.update(text := "".join(group))
                pieces[length].append(text.encode())
        codes, by_length = LetterCodes(letters), {}
        for length in sorted(pieces):
            coded = bytearray()
            for piece in pieces.pop(length):
                coded += codes.encode(piece.decode())
            by_length[length] = _distinct(np.frombuffer(coded, np.uint8).reshape(-1, length))
        return cls(codes, by_length)

    @classmethod
    def load(cls, path: Path) -> "WordList":
        """Map a file that `save` wrote. Raises `OSError`, or `ValueError` if it is cut short."""
        with path.open("rb") as file:
            letters, counts = msgspec.json.decode(file.readline(), type=tuple[str, dict[int, int]])
            start, data = file.tell(), mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        by_length = {}
        for length, count in counts.items():
            cells = np.frombuffer(data, np.uint8, count * length, start)
            by_length[length] = cells.reshape(count, length)
            start += cells.size
        return cls(LetterCodes(letters), by_length)

    def save(self, file: BinaryIO) -> None:
        counts = {length: len(rows) for length, rows in self.by_length.items()}
        file.write(msgspec.json.encode((self.codes.letters, counts)) + b"\n")
        for rows in self.by_length.values():
            file.write(rows.data)

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str):
            return False
        if len(word) <= LONGEST_IN_SET:
            return word in self._short
        try:
            strings, coded = self._sorted[len(word)], self.codes.encode(word)
            return bool(strings.item(strings.searchsorted(coded)) == coded)
        except (KeyError, IndexError, UnicodeEncodeError):
            return False

    def __iter__(self) -> Iterator[str]:
        return self.of_lengths(self.by_length)

    def __len__(self) -> int:
        return sum(map(len, self.by_length.values()))

    def of_lengths(self, lengths: Iterable[int]) -> Iterator[str]:
        wanted = (self.by_length[length] for length in lengths if length in self.by_length)
        return chain.from_iterable(
            self.codes.words(rows[start : start + _AT_ONCE])
            for rows in wanted
            for start in range(0, len(rows), _AT_ONCE)
        )

    def up_to(self, longest: int) -> Iterator[str]:
        return self.of_lengths(range(longest + 1))

    def count_up_to(self, longest: int) -> int:
        return sum(len(rows) for length, rows in self.by_length.items() if length <= longest)

    def rows_of(self, lengths: Iterable[int]) -> Rows:
        """A copy of the rows of every word of these lengths, in order of spelling."""
        parts = [self._sorted[length] for length in lengths if length in self._sorted]
        strings = np.concatenate(parts) if parts else np.empty(0, "S1")
        strings.sort(kind="stable")
        return strings.view(np.uint8).reshape(len(strings), strings.itemsize)

    def lacks(self, words: Iterable[str]) -> frozenset[str]:
        """Those of the words that aren't here."""
        return frozenset(word for word in words if word not in self)

    def only(self, is_kept: Callable[[str], object]) -> "WordList":
        """The words that pass a test. If all do, the result is this same list."""
        by_length = {}
        for length, rows in self.by_length.items():
            kept = np.fromiter(map(is_kept, self.of_lengths([length])), bool, len(rows))
            if kept.any():
                by_length[length] = rows if kept.all() else rows[kept]
        rest = WordList(self.codes, by_length)
        return self if len(rest) == len(self) else rest

    @cached_property
    def _short(self) -> frozenset[str]:
        return frozenset(self.up_to(LONGEST_IN_SET))


def as_strings(rows: Rows) -> NDArray[np.bytes_]:
    """The same memory, with each row as one value, which NumPy can sort and search."""
    return rows.view(f"S{rows.shape[1]}")[:, 0]


def _distinct(rows: Rows) -> Rows:
    """The rows, sorted, without repeats."""
    strings = as_strings(rows)
    strings.sort(kind="stable")
    is_new = np.append(True, strings[1:] != strings[:-1])
    return rows if is_new.all() else rows[is_new]


NO_WORDS = WordList.of(())
