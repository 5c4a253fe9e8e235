"""Games of edition 1 in a language with İ. They were dealt I for every i, and must go on so."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from bot.words.language import Language
from bot.words.word_list import WordList

#: The first edition in which i is İ, where that is a tile.
_EDITION_WITH_DOTS = 2


def as_dealt(language: Language, edition: int) -> Language:
    """The language for a game that was dealt under this edition."""
    if edition < _EDITION_WITH_DOTS and language.alphabet.dots_capital_i:
        return _undotted(language)
    return language


@cache
def _undotted(language: Language) -> Language:
    return replace(
        language,
        alphabet=replace(language.alphabet, has_own_case=False),
        word_list=lambda name: _with_undotted_words(language.word_list(name)),
    )


@cache
def _with_undotted_words(words: WordList) -> WordList:
    return WordList.of(form for word in words for form in _forms(word))


def _forms(word: str) -> Iterator[str]:
    """How edition 1 read the word from a file in capitals, in lower case or capitalised."""
    yield word
    if "İ" in word:
        yield word.replace("İ", "I")
        yield word[0] + word[1:].replace("İ", "I")
