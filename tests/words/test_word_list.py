from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.words.search import WordIndex
from bot.words.word_list import WordList

WORD = st.text("ABÑŻİ", min_size=1, max_size=8)
WORDS = st.lists(WORD, max_size=40)


def in_order(words):
    return sorted(set(words), key=lambda word: (len(word), word))


@given(WORDS, st.text("ABÑŻİZ\0", max_size=9))
def test_a_list_holds_what_a_set_would(words, other):
    listed = WordList.of(words * 2)
    assert list(listed) == in_order(words)
    assert len(listed) == len(set(words))
    assert not listed.lacks(words)
    assert (other in listed) == (other in words)


@given(WORDS)
def test_only_keeps_the_words_that_pass(words):
    listed = WordList.of(words)
    kept = listed.only(lambda word: "Ñ" not in word)
    assert list(kept) == in_order(word for word in words if "Ñ" not in word)
    assert (kept is listed) == ("Ñ" not in "".join(words))


@given(WORDS, WORDS, st.text("ABÑŻİ", max_size=14))
def test_an_index_never_finds_the_words_that_it_is_without(words, banned, tiles):
    listed, held = WordList.of(words + banned), Counter(tiles)
    index = WordIndex(listed.rows_of(range(7)), listed.codes).without(banned).starting_at(2)
    expected = [w for w in sorted({*words} - {*banned}) if 2 <= len(w) < 7 and Counter(w) <= held]
    assert list(index.words(index.spellable(held))) == expected
    assert index.all_words(index.spellable(held)) == expected


def test_a_saved_list_loads_whole_or_not_at_all(tmp_path):
    words, path = ["ŻÓŁW", "KOT", "PRZYJACIEL"], tmp_path / "words"
    with path.open("wb") as file:
        WordList.of(words).save(file)
    assert list(WordList.load(path)) == in_order(words)
    assert "PRZYJACIEL" in WordList.load(path)
    (cut := tmp_path / "cut").write_bytes(path.read_bytes()[:-1])
    with pytest.raises(ValueError, match="smaller"):
        WordList.load(cut)
