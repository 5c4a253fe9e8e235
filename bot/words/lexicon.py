"""The dictionary that games are judged by."""

import gzip
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache

from assets import ASSETS

#: Raise this when a release takes words out, and see `load_retired`.
EDITION = 1


@dataclass(frozen=True, eq=False)
class Lexicon:
    """The words that count. `"word" in lexicon` takes any letter case."""

    listed: frozenset[str] = field(repr=False)
    #: Words that never count, even if listed, and that can't be appealed.
    filtered: frozenset[str] = field(default=frozenset(), repr=False)
    #: Extra words that count, because a server added them or a table voted for them.
    allowed: frozenset[str] = frozenset()
    #: The whole dictionary, if `listed` is only its familiar part. Otherwise empty.
    unabridged: frozenset[str] = field(default=frozenset(), repr=False)

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str) or not word.isascii():
            return False
        word = word.upper()
        return (word in self.listed or word in self.allowed) and word not in self.filtered

    def __iter__(self) -> Iterator[str]:
        return iter((self.listed | self.allowed) - self.filtered)

    def allowing(self, words: Iterable[str]) -> "Lexicon":
        allowed = self.allowed.union(words)
        return self if allowed == self.allowed else replace(self, allowed=allowed)

    def without(self, words: frozenset[str]) -> "Lexicon":
        return replace(self, filtered=self.filtered | words)

    def is_real(self, word: str) -> bool:
        """Whether the whole dictionary has it, though it may not count here."""
        return word in self.listed or word in self.unabridged

    def abridged_to(self, familiar: frozenset[str]) -> "Lexicon":
        return replace(self, listed=familiar, unabridged=self.listed)

    def restrict(self, vocabulary: "Lexicon") -> "Lexicon":
        """A computer player's vocabulary, less any words that are too rare to count here."""
        return _common_part(vocabulary, self.listed) if self.unabridged else vocabulary


@lru_cache(16)
def _common_part(vocabulary: Lexicon, listed: frozenset[str]) -> Lexicon:
    """Cached, because the searches keep an index for each `Lexicon` that they are given."""
    if vocabulary.listed <= listed:
        return vocabulary
    return replace(vocabulary, listed=vocabulary.listed & listed)


@cache
def load_lexicon(*, family_filter: bool = True) -> Lexicon:
    """The bot's dictionary, in upper case. The family filter takes out slurs and obscenities."""
    return Lexicon(_read("all"), _read("filtered") if family_filter else frozenset())


@cache
def load_everyday() -> Lexicon:
    """The part of the dictionary that most people know, which a medium computer keeps to."""
    return Lexicon(_read("everyday"))


@cache
def load_basic() -> Lexicon:
    """The commonest of the everyday words, which an easy computer keeps to."""
    return Lexicon(_read("basic"))


def load_familiar() -> frozenset[str]:
    """The words that count at a table for familiar words only. Every everyday word is one."""
    return _read("familiar")


def load_retired() -> frozenset[str]:
    """Words of earlier editions. They still count in a game that was dealt under one of those."""
    return _read("retired")


def load_verbs() -> frozenset[str]:
    """Every form of every verb."""
    return _read("verbs")


@cache
def _read(name: str) -> frozenset[str]:
    packed = (ASSETS / "words" / f"{name}.txt.gz").read_bytes()
    return frozenset(gzip.decompress(packed).decode().split())
