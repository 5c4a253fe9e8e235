"""Every word of a lexicon that some tiles can spell.

The listed words are indexed once, and all tables share that. What one table allows has an index of
its own, and what it filters is taken from the answer.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache

from bot.words.lexicon import Lexicon
from bot.words.search import WordIndex
from bot.words.word_list import WordList

#: To halve the index of a huge list's long words, it doesn't count a letter past two.
_HUGE, _LONG, _REPEATS_COUNTED = 1_000_000, 11, 2


def anagrams(tiles: str, lengths: Iterable[int], lexicon: Lexicon) -> Iterator[list[str]]:
    """A list of words for each length in turn, which is searched only when it is reached."""
    held = Counter(tiles)
    sources = _indexes(lexicon.listed), _indexes_of_added(lexicon.allowed, lexicon.listed)
    for length in lengths:
        if length > len(tiles):
            continue
        indexes = (source[length] for source in sources if length in source)
        words = [word for index in indexes for word in index.all_words(index.spellable(held))]
        if _is_roughly_indexed(lexicon.listed, length):
            words = _within_repeats(words, held)
        if not lexicon.filtered.isdisjoint(words):
            words = [word for word in words if word not in lexicon.filtered]
        yield words


@lru_cache(32)
def _indexes(listed: WordList) -> dict[int, WordIndex]:
    return _by_length(listed)


@lru_cache(256)
def _indexes_of_added(allowed: frozenset[str], listed: WordList) -> dict[int, WordIndex]:
    """Index a table's extra words. Cached apart, so thousands can't evict a dictionary's index."""
    return _by_length(WordList.of(listed.lacks(allowed)))


def _by_length(words: WordList) -> dict[int, WordIndex]:
    return {
        length: WordIndex(
            rows, words.codes, _REPEATS_COUNTED if _is_roughly_indexed(words, length) else None
        )
        for length, rows in words.by_length.items()
    }


def _is_roughly_indexed(words: WordList, length: int) -> bool:
    return length >= _LONG and len(words) >= _HUGE


def _within_repeats(words: list[str], held: Counter[str]) -> list[str]:
    for letter, count in held.items():
        if count >= _REPEATS_COUNTED:
            words = [word for word in words if word.count(letter) <= count]
    return words
