from hypothesis import given
from hypothesis import strategies as st

from bot.games.tiles import TILE_SET, holds
from bot.words import Lexicon, load_lexicon
from bot.words.anagrams import anagrams
from bot.words.word_list import WordList

SAMPLE = Lexicon(WordList.of(sorted(load_lexicon())[::97]))


@given(st.text(TILE_SET, min_size=8, max_size=30))
def test_the_search_finds_just_what_a_scan_does(tiles):
    found = [word for words in anagrams(tiles, range(31), SAMPLE) for word in words]
    assert sorted(found) == sorted(word for word in SAMPLE if holds(tiles, word))


def test_allowed_words_are_found_and_filtered_ones_are_not():
    lexicon = Lexicon(WordList.of({"CAT", "ACT"}), frozenset({"ACT"})).allowing(
        ["TA", "CAT", "TAT"]
    )
    assert list(anagrams("TAC", [3, 2], lexicon)) == [["CAT"], ["TA"]]


def test_in_a_huge_list_a_long_word_still_needs_every_one_of_its_repeats(monkeypatch):
    monkeypatch.setattr("bot.words.anagrams._HUGE", 1)
    lexicon = Lexicon(WordList.of(["POSSESSIONS"]))

    def found(tiles):
        return "POSSESSIONS" in next(anagrams(tiles, [11], lexicon))

    assert (found("SSSSSPOEIONX"), found("SSSSPOEIONXX")) == (True, False)
