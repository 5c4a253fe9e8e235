"""The words that a hand can pay with, and how good a hand is."""

from collections import Counter
from functools import lru_cache
from itertools import islice

from bot.games.groups import Groups
from bot.games.settlers.pieces import Item
from bot.games.settlers.prices import PRICES, groups_in
from bot.games.tiles import without
from bot.words.language import Language
from bot.words.lexicon import Lexicon, load_verbs
from bot.words.search import WordIndex

_LONGEST = 9
_VOWEL_SHARE = 0.4


@lru_cache(64)
def _index(item: Item, groups: Groups, vocabulary: Lexicon) -> WordIndex | None:
    price, language = PRICES[item], vocabulary.language
    verbs, awkwardness = load_verbs(language), language.tile_set.cost
    words = sorted(
        word
        for word in vocabulary
        if len(word) in price.lengths and len(word) <= _LONGEST
        if groups_in(word, groups) >= price.groups and (item is not Item.CARD or word in verbs)
    )
    words.sort(key=lambda word: -awkwardness(word) / len(word))
    return WordIndex(words) if words else None


def words_for(item: Item, hand: str, groups: Groups, vocabulary: Lexicon, most: int) -> list[str]:
    """Up to `most` words from the hand that pay for the item, those with awkward tiles first."""
    if len(hand) < PRICES[item].lengths[0] or not (index := _index(item, groups, vocabulary)):
        return []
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
