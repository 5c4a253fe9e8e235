"""The dictionary that games are judged by."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from itertools import chain, filterfalse

from bot.words.language import BUILT_IN, ENGLISH, Language
from bot.words.word_list import NO_WORDS, WordList

#: Raise this when a release takes words out, and see `Lexicons.at`.
EDITION = 2
#: The first editions without English's retired words, and without added languages' names.
EDITION_WITHOUT_RETIRED = 1
EDITION_WITHOUT_NAMES = 2


@dataclass(frozen=True, eq=False)
class Lexicon:
    """The words that count. `"word" in lexicon` takes any letter case, and accents."""

    listed: WordList = field(repr=False)
    #: Words that never count, even if listed, and that can't be appealed.
    filtered: frozenset[str] = field(default=frozenset(), repr=False)
    #: Extra words that count, because a server added them or a table voted for them.
    allowed: frozenset[str] = frozenset()
    #: The whole dictionary, if `listed` is only its familiar part. Otherwise empty.
    unabridged: WordList = field(default=NO_WORDS, repr=False)
    language: Language = ENGLISH
    #: Names that count in a game from an earlier edition. Searches don't find them.
    names: WordList = field(default=NO_WORDS, repr=False)

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str):
            return False
        if not (word.isascii() and word.isupper()):
            word = self.language.alphabet.fold(word)
        if word in self.listed or word in self.allowed:
            return word not in self.filtered
        return self.names is not NO_WORDS and word in self.names and word not in self.filtered

    def __iter__(self) -> Iterator[str]:
        words = chain(self.listed, self.listed.lacks(self.allowed))
        return filterfalse(self.filtered.__contains__, words)

    def as_word_list(self) -> WordList:
        """The listed and allowed words, perhaps with filtered ones. Copied only if it must be."""
        return WordList.of(self) if self.allowed else self.listed

    def up_to(self, longest: int) -> frozenset[str]:
        """The words that count and are this short."""
        extra = (word for word in self.allowed if len(word) <= longest)
        short = chain(self.listed.up_to(longest), self.names.up_to(longest), extra)
        return frozenset(short) - self.filtered

    def allowing(self, words: Iterable[str]) -> "Lexicon":
        new = frozenset(words) - self.allowed
        return replace(self, allowed=self.allowed | new) if new else self

    def without(self, words: frozenset[str]) -> "Lexicon":
        return replace(self, filtered=self.filtered | words)

    def is_real(self, word: str) -> bool:
        """Whether the whole dictionary has the word, though it may not count here."""
        return word in self.listed or word in self.unabridged

    def abridged_to(self, familiar: WordList) -> "Lexicon":
        return replace(self, listed=familiar, unabridged=self.listed)

    def restrict(self, vocabulary: "Lexicon") -> "Lexicon":
        """A computer player's vocabulary, less any words that are too rare to count here."""
        is_abridged = self.unabridged is not NO_WORDS
        return _common_part(vocabulary, self.listed) if is_abridged else vocabulary


@lru_cache(16)
def _common_part(vocabulary: Lexicon, listed: WordList) -> Lexicon:
    """The vocabulary's listed words. Cached, as searches keep an index for each `Lexicon`."""
    fewer, more = sorted((vocabulary.listed, listed), key=len)
    common = fewer.only(more.__contains__)
    return vocabulary if common is vocabulary.listed else replace(vocabulary, listed=common)


def load_lexicon(language: Language | str = ENGLISH, *, family_filter: bool = True) -> Lexicon:
    """A language's dictionary, in upper case. The family filter takes out slurs and obscenities.

    A built-in language may be named by its code.
    """
    if isinstance(language, str):
        if language not in BUILT_IN:
            raise ValueError(f"The built-in languages are {', '.join(BUILT_IN)}.")
        language = BUILT_IN[language]
    return _dictionary(language, family_filter)


def load_everyday(language: Language = ENGLISH) -> Lexicon:
    """The part of the dictionary that most people know, which a medium computer keeps to."""
    return _part(language, "everyday")


def load_basic(language: Language = ENGLISH) -> Lexicon:
    """The commonest of the everyday words, which an easy computer keeps to."""
    return _part(language, "basic")


def load_familiar(language: Language = ENGLISH) -> WordList:
    """The words that count at a table for familiar words only. Every everyday word is one."""
    return language.word_list("familiar")


def load_retired() -> WordList:
    """Words of earlier editions. They still count in a game that was dealt under one of those."""
    return ENGLISH.word_list("retired")


def load_names(language: Language, *, familiar: bool) -> WordList:
    """An added language's names and abbreviations, which counted in earlier editions."""
    return language.word_list("familiar_names" if familiar else "names")


def load_verbs(language: Language = ENGLISH) -> WordList:
    """Every form of every verb, or at least those of five letters."""
    return language.word_list("verbs")


@cache
def _dictionary(language: Language, family_filter: bool) -> Lexicon:
    listed = language.word_list("all")
    if not family_filter:
        return Lexicon(listed, language=language)
    filtered = frozenset(language.word_list("filtered"))
    if language is not ENGLISH:
        # English slurs can be typed at any table. Those that are harmless words there stay.
        slurs = map(language.alphabet.foldings, ENGLISH.word_list("filtered"))
        filtered |= listed.lacks(chain.from_iterable(slurs))
    return Lexicon(listed, filtered, language=language)


@cache
def _part(language: Language, name: str) -> Lexicon:
    return Lexicon(language.word_list(name), language=language)
