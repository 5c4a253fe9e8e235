"""Every word of a lexicon that some tiles can spell.

The listed words are indexed once, and all tables share that. What one table allows or filters is
applied to the answer.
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
    held, indexes = Counter(tiles), _indexes(lexicon.listed)
    added = sorted(word for word in lexicon.allowed - lexicon.listed if Counter(word) <= held)
    for length in lengths:
        if length > len(tiles):
            continue
        index = indexes.get(length)
        words = index.all_words(index.spellable(held)) if index else []
        words += [word for word in added if len(word) == length]
        if not lexicon.filtered.isdisjoint(words):
            words = [word for word in words if word not in lexicon.filtered]
        yield words


@lru_cache(8)
def _indexes(listed: frozenset[str]) -> dict[int, WordIndex]:
    by_length = defaultdict(list)
    for word in listed:
        by_length[len(word)].append(word)
    return {n: WordIndex(sorted(words, key=_by_rare_letters)) for n, words in by_length.items()}


def _by_rare_letters(word: str) -> str:
    """A sort key that groups words with similar letters, so that `all_words` has less to scan."""
    return "".join(sorted(word.translate(_RAREST_FIRST))) + word
