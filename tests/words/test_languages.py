import subprocess
import sys
from collections import Counter

import pytest

from bot.games.groups import groups_of
from bot.words import load_lexicon
from bot.words.alphabet import Alphabet
from bot.words.language import BUILT_IN, ENGLISH, FRENCH, SPANISH
from bot.words.lexicon import load_basic, load_everyday, load_familiar, load_verbs
from bot.words.sayability import load_sayability
from bot.words.search import WordIndex
from bot.words.word_list import WordList

OTHERS = pytest.mark.parametrize("language", [SPANISH, FRENCH], ids=["es", "fr"])


@pytest.mark.parametrize(
    ("alphabet", "typed", "folded"),
    [
        (SPANISH.alphabet, "Año, pingüino, canción", "AÑO, PINGUINO, CANCION"),
        (SPANISH.alphabet, "an\N{COMBINING TILDE}o", "AÑO"),
        (SPANISH.alphabet, "a\N{ZERO WIDTH SPACE}ño", "AÑO"),
        (FRENCH.alphabet, "Œuf, cœur, garçon, NOËL, cañon", "OEUF, COEUR, GARCON, NOEL, CANON"),
        (ENGLISH.alphabet, "jalapeño", "JALAPENO"),
        (Alphabet(spellings={"Ä": "AE"}), "Bär, Straße, STRAẞE", "BAER, STRASSE, STRASSE"),
        (Alphabet("Ø"), "øl på", "ØL PA"),
    ],
)
def test_typed_text_folds_into_the_languages_tiles(alphabet, typed, folded):
    assert alphabet.fold(typed) == folded


@pytest.mark.parametrize(
    ("code", "counting", "refused"),
    [
        ("es", "año AÑO niño canción cancion pingüino ñu chats", "nino senor the mierda coño"),
        ("fr", "été ETE œuf oeuf garçon où wifi", "kg cm cf etc arc-en-ciel the5 putain enculés"),
    ],
)
def test_a_built_in_dictionary_takes_words_as_they_are_written(code, counting, refused):
    lexicon = load_lexicon(language=code)
    assert [word for word in counting.split() if word not in lexicon] == []
    assert [word for word in refused.split() if word in lexicon] == []


def test_the_family_filter_spares_harmless_words_and_stops_english_slurs():
    spanish, french = load_lexicon("es"), load_lexicon("fr")
    assert all(word in spanish for word in ("cono", "martillo", "concha", "follaje"))
    assert all(word in french for word in ("baiser", "folle", "pédale", "cône"))
    assert "mierda" in load_lexicon("es", family_filter=False)
    assert "FUCK" in spanish.filtered & french.filtered


@pytest.mark.parametrize(
    ("code", "harmless"),
    [
        ("es", "BASTARDOS EROTICA LOLITA NEGRO NEGROS NEONAZI NEONAZIS SEXOS"),
        ("fr", "HOMO HOMOS RAPE RAPER RETARD RETARDS"),
    ],
)
def test_an_everyday_word_that_english_filters_is_harmless_in_its_language(code, harmless):
    everyday = load_everyday(load_lexicon(code).language)
    assert sorted(word for word in load_lexicon().filtered if word in everyday) == harmless.split()


@OTHERS
def test_every_list_is_part_of_the_dictionary(language):
    lexicon, everyday = load_lexicon(language), set(load_everyday(language))
    listed = set(lexicon.listed)
    assert set(load_basic(language)) < everyday < set(load_familiar(language)) < listed
    assert everyday.isdisjoint(lexicon.filtered)
    assert set(load_verbs(language)) < listed


@pytest.mark.parametrize(
    ("language", "verbs", "others"),
    [
        (SPANISH, "COMER HABLO TENGO SUEÑA PIDEN VIVIO", "ARBOL MUJER NIÑOS LAPIZ"),
        (FRENCH, "AIMER FINIS PRISE VIENT MANGE SERAI", "ARBRE CHIEN FLEUR MAINS"),
    ],
)
def test_verbs_are_told_from_other_words(language, verbs, others):
    assert load_verbs(language).lacks(f"{verbs} {others}".split()) == set(others.split())


@pytest.mark.parametrize("language", BUILT_IN.values(), ids=BUILT_IN)
def test_a_tile_set_has_144_tiles_and_groups_that_split_the_alphabet(language):
    tile_set, letters = language.tile_set, sorted(language.alphabet.letters)
    assert len(tile_set.tiles) == 144
    assert sorted(tile_set.awkwardness) == letters
    assert {*tile_set.stash, *language.one_letter_words} <= set(tile_set.tiles) <= set(letters)
    for preset in "12":
        assert sorted("".join(groups_of(preset, language))) == letters


@OTHERS
def test_each_letter_group_has_a_fair_share_of_the_tiles_and_a_vowel(language):
    for group in (*groups_of("1", language), *groups_of("2", language)):
        assert 24 <= sum(map(language.tiles.count, group)) <= 34
        assert set(group) & set("AEIOU")


def test_the_index_tells_n_from_enye():
    words = WordList.of(["AÑO", "ANO", "ÑU"])
    index = WordIndex(words.rows_of([2, 3]), words.codes)
    assert list(index.words(index.spellable(Counter("AÑOU")))) == ["AÑO", "ÑU"]
    assert list(index.words(index.containing("N"))) == ["ANO"]


def test_what_can_be_said_depends_on_the_language():
    spanish, english = load_sayability(SPANISH), load_sayability(ENGLISH)
    assert ["ÑAPUÑO" in spanish, "THWICK" in spanish, "XQZTA" in spanish] == [True, False, False]
    assert ["ÑAPUÑO" in english, "THWICK" in english] == [False, True]


def test_an_english_bot_opens_no_other_languages_files():
    script = """
import sys
opened = []
sys.addaudithook(lambda event, details: event == "open" and opened.append(str(details[0])))
from bot.cli import main
main(["simulate", "amarillo", "--games", "1"])
print({name.split("words")[-1][:4] for name in opened if name.endswith(".txt.gz")})
"""
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert "/all" in printed
    assert "/es-" not in printed
    assert "/fr-" not in printed
