"""Every word of a lexicon that some tiles can spell.

The listed words are indexed once, and all tables share that. What one table allows has an index of
its own, and what it filters is taken from the answer.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from string import ascii_uppercase

from bot.words.lexicon import Lexicon
from bot.words.search import WordIndex

_RAREST_FIRST = str.maketrans("QJXZWKVFYBHGMPUDCLOTNRASIE", ascii_uppercase)


def anagrams(tiles: str, lengths: Iterable[int], lexicon: Lexicon) -> Iterator[list[str]]:
    """A list of words for each length in turn, which is searched only when it is reached."""
    held = Counter(tiles)
    sources = _indexes(lexicon.listed), _indexes_of_added(lexicon.allowed, lexicon.listed)
    for length in lengths:
        if length > len(tiles):
            continue
        indexes = (source[length] for source in sources if length in source)
        words = [word for index in indexes for word in index.all_words(index.spellable(held))]
        if not lexicon.filtered.isdisjoint(words):
            words = [word for word in words if word not in lexicon.filtered]
        yield words


@lru_cache(8)
def _indexes(listed: frozenset[str]) -> dict[int, WordIndex]:
    return _by_length(listed)


@lru_cache(256)
def _indexes_of_added(allowed: frozenset[str], listed: frozenset[str]) -> dict[int, WordIndex]:
    """Index a table's extra words. Cached apart, so thousands can't evict a dictionary's index."""
    return _by_length(allowed - listed)


def _by_length(all_words: frozenset[str]) -> dict[int, WordIndex]:
    by_length = defaultdict(list)
    for word in all_words:
        by_length[len(word)].append(word)
    return {n: WordIndex(sorted(words, key=_by_rare_letters)) for n, words in by_length.items()}


def _by_rare_letters(word: str) -> str:
    """A sort key that groups words with similar letters, so that `all_words` has less to scan."""
    return "".join(sorted(word.translate(_RAREST_FIRST))) + word
