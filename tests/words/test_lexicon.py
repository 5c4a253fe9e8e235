from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.words import load_lexicon
from bot.words.lexicon import load_everyday, load_familiar, load_retired, load_verbs
from bot.words.search import WordIndex
from bot.words.word_list import WordList
from bot.words.wordnet import WordNet

SAMPLE = sorted(load_everyday())[::20]
LISTED = WordList.of(SAMPLE)
INDEX = WordIndex(LISTED.rows_of(LISTED.by_length), LISTED.codes)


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


def missing(words, lexicon):
    return [word for word in words.upper().split() if word not in lexicon]


def test_todays_words_count_with_their_inflections_and_are_familiar():
    words = """ok ew zen bestie besties hangry hangriest wifi matcha bae shawarma mochi rizz yeeted
        upvoting doxxes livestreamed cyberbullied jankier screenshotted millennials roadmaps"""
    assert missing(words, load_lexicon()) == missing(words, load_familiar()) == []
    assert missing("yeets vaped unfollowing", load_verbs()) == []


def test_names_and_abbreviations_are_out_with_their_inflections():
    words = "CH ST NY GU PARIS PARISES JESUS JAMES TEXAS FACEBOOKED NOVEMBER YORK UFO GOV SEPT"
    assert missing(words, load_lexicon()) == words.split()
    assert missing(words, load_retired()) == []
    assert load_lexicon().listed.lacks(load_retired()) == set(load_retired())


def test_a_word_that_is_also_a_name_stays():
    words = "china japan turkey bill mark march polish john frisbee parmesan donuts zeroes axel app"
    assert missing(f"{words} ave lima kirk napa", load_lexicon()) == []


def test_the_family_filter_covers_derived_forms_even_if_no_dictionary_has_them():
    words = "arsy faggy whorishly voyeuristic horniness pissy wanky twatty cunty rapey shitter"
    assert missing(words, load_lexicon().filtered) == []


def test_the_family_filter_spares_words_that_only_look_derived():
    words = """assist assess cocky cockiness booby rapier shatter spicy spiky buster analyst
        coolly darkness horned whiteness titter dicker cocktail arsenal swanky mingy japed"""
    assert missing(words, load_lexicon()) == []


def test_every_everyday_word_counts_and_is_familiar():
    assert set(load_everyday().listed) < set(load_familiar()) < set(load_lexicon().listed)
    assert set(load_everyday()) <= set(load_lexicon())


@given(st.text("AAEEIIOUBCDGLMNPRSST", min_size=5, max_size=30))
def test_the_index_finds_exactly_what_a_scan_finds(tiles):
    held = Counter(tiles)
    assert list(INDEX.words(INDEX.spellable(held))) == [w for w in SAMPLE if Counter(w) <= held]


def test_a_folder_without_wordnet_gives_none(tmp_path):
    assert WordNet.find(tmp_path) is None
