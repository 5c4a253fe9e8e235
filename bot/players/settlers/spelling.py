"""The words that a hand can pay with, and how good a hand is."""

from collections import Counter
from functools import lru_cache, reduce
from itertools import combinations, islice
from operator import and_, or_

import numpy as np

from bot.games.groups import Groups
from bot.games.settlers.pieces import Item
from bot.games.settlers.prices import PRICES
from bot.games.tiles import without
from bot.players.vocabulary import longest_indexed
from bot.words.language import Language
from bot.words.lexicon import Lexicon, load_verbs
from bot.words.search import WordIndex
from bot.words.word_list import WordList

_LONGEST = 9
_VOWEL_SHARE = 0.4


@lru_cache(32)
def _index(item: Item, vocabulary: Lexicon) -> WordIndex:
    """The words that are the right length for the item, those with awkward tiles first."""
    language, lengths = vocabulary.language, PRICES[item].lengths
    words = vocabulary.as_word_list()
    if item is Item.CARD:
        verbs = load_verbs(language)
        words = WordList.of(word for word in words.of_lengths(lengths) if word in verbs)
    longest = max(longest_indexed(words, _LONGEST), lengths[0])
    rows = words.rows_of(length for length in lengths if length <= longest)
    costs = words.codes.totals(rows, language.tile_set.awkwardness)
    order = np.argsort(-costs / np.count_nonzero(rows, axis=1), kind="stable")
    forbidden = (word for word in vocabulary.filtered if word in words)
    return WordIndex(rows[order], words.codes).without(forbidden)


@lru_cache(64)
def _payments(item: Item, groups: Groups, vocabulary: Lexicon) -> WordIndex:
    index, needed = _index(item, vocabulary), PRICES[item].groups
    using = [reduce(or_, map(index.containing, group), 0) for group in groups]
    return index.within(reduce(or_, (reduce(and_, some) for some in combinations(using, needed))))


def words_for(item: Item, hand: str, groups: Groups, vocabulary: Lexicon, most: int) -> list[str]:
    """Up to `most` words from the hand that pay for the item, those with awkward tiles first."""
    if len(hand) < PRICES[item].lengths[0]:
        return []
    index = _payments(item, groups, vocabulary)
    return list(islice(index.words(index.spellable(Counter(hand))), most))


def worth(hand: str, language: Language) -> float:
    """A hand's value, which rises with more tiles, common and varied letters, and enough vowels."""
    counts, awkwardness = Counter(hand), language.tile_set.awkwardness
    value = sum(
        max(1.4 - awkwardness[letter] / 9, 0.05) * (2 - 2 * 0.5**count)
        for letter, count in counts.items()
    )
    vowels = sum(counts[vowel] for vowel in language.alphabet.vowels)
    return value - 0.5 * max(_VOWEL_SHARE * min(len(hand), 10) - vowels, 0)


def least_useful(hand: str, count: int, among: str, language: Language) -> str:
    """The `count` tiles that the hand would miss least, chosen from the part of it in `among`."""
    spare = ""
    for _ in range(count):
        letters = sorted(set(without(among, spare)))
        spare += max(letters, key=lambda each: worth(without(hand, spare + each), language))
    return spare


def most_useful(hand: str, count: int, among: str, language: Language) -> str:
    """The `count` tiles from `among` that would add most to the hand."""
    wanted = ""
    for _ in range(count):
        letters = sorted(without(among, wanted))
        wanted += max(letters, key=lambda each: worth(hand + wanted + each, language))
    return wanted
