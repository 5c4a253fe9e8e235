from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.words import load_lexicon
from bot.words.lexicon import load_everyday
from bot.words.search import WordIndex
from bot.words.wordnet import WordNet

SAMPLE = sorted(load_everyday())[::20]
INDEX = WordIndex(SAMPLE)


@pytest.mark.parametrize(
    "word", "banana BANANA QI emoji selfie skeet cox escort snatch butt suck class spices".split()
)
def test_real_and_harmless_words_count(word):
    assert word in load_lexicon()


@pytest.mark.parametrize("word", ["cs", "kb", "ms", "a", "london", "x-ray", "don't", "", "ß", 7])
def test_names_abbreviations_and_non_words_do_not(word):
    assert word not in load_lexicon()


@pytest.mark.parametrize("word", ["shit", "shitting", "bitches"])
def test_the_family_filter_is_on_by_default_and_covers_inflections(word):
    assert word not in load_lexicon().allowing([word.upper()])
    assert word in load_lexicon(family_filter=False)


def test_every_everyday_word_counts():
    assert set(load_everyday()) <= set(load_lexicon())


@given(st.text("AAEEIIOUBCDGLMNPRSST", min_size=5, max_size=30))
def test_the_index_finds_exactly_what_a_scan_finds(tiles):
    held = Counter(tiles)
    assert list(INDEX.words(INDEX.spellable(held))) == [w for w in SAMPLE if Counter(w) <= held]


def test_a_folder_without_wordnet_gives_none(tmp_path):
    assert WordNet.find(tmp_path) is None
