"""The dictionary that games are judged by."""

import gzip
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache

from assets import ASSETS


@dataclass(frozen=True, eq=False)
class Lexicon:
    """The words that count. `"word" in lexicon` takes any letter case."""

    listed: frozenset[str] = field(repr=False)
    #: Words that never count, even if listed, and that can't be appealed.
    filtered: frozenset[str] = field(default=frozenset(), repr=False)
    #: Extra words that count, because a server added them or a table voted for them.
    allowed: frozenset[str] = frozenset()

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


def load_verbs() -> frozenset[str]:
    """Every form of every verb."""
    return _read("verbs")


@cache
def _read(name: str) -> frozenset[str]:
    packed = (ASSETS / "words" / f"{name}.txt.gz").read_bytes()
    return frozenset(gzip.decompress(packed).decode().split())
