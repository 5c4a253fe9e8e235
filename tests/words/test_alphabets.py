"""Letter case, vowels and the font, in the alphabets of languages that a host adds."""

# ruff: noqa: RUF001

import pytest

from bot.cli import main
from bot.config_languages import read_languages
from bot.games.crossword.cells import with_arrows
from bot.games.text import is_polite
from bot.text import locale_for
from bot.words import load_lexicon
from bot.words.added import load_added
from bot.words.alphabet import Alphabet
from tests.alphabets import small_language


@pytest.fixture(scope="module")
def turkish(tmp_path_factory):
    return load_added(small_language(tmp_path_factory.mktemp("words"), "tr"))


@pytest.mark.parametrize(
    ("typed", "tiles"),
    [
        *((typed, "BİR") for typed in ("bir", "Bir", "BİR", "BI\u0307R", "BİR".lower())),
        *((typed, "ILIK") for typed in ("ılık", "Ilık", "ILIK")),
        ("millî", "MİLLİ"),
        ("kâğıt", "KAĞIT"),
    ],
)
def test_where_the_dotted_capital_is_a_tile_an_i_keeps_its_dot(turkish, typed, tiles):
    alphabet = turkish.alphabet
    assert alphabet.fold(typed) == alphabet.fold(alphabet.lower(tiles)) == tiles
    assert Alphabet("Ñ").fold(typed) == Alphabet().fold(tiles)


def test_a_turkish_word_file_and_lexicon_fold_as_typing_does(turkish):
    lexicon = load_lexicon(turkish)
    assert all(word in lexicon for word in ("iyi", "İyi", "İYİ", "ılık", "ILIK"))
    assert not any(word in lexicon for word in ("IYI", "ıyı"))


def test_english_obscenities_are_stopped_in_any_case_at_a_turkish_table(turkish):
    assert not any(is_polite(word, load_lexicon(turkish)) for word in ("shit", "Shit", "SHIT"))


def test_a_readers_direction_is_read_at_a_turkish_table(turkish):
    assert with_arrows("bir hacia abajo", locale_for("es"), turkish) == "BİR ↓"


def test_the_config_takes_turkish_letters_in_lower_case_and_more_vowels(tmp_path):
    words = small_language(tmp_path, "pl").words
    entries = {
        "tr": {"words": "words", "letters": "çğıiöşü"},
        "cs": {"words": "words", "letters": "áčý", "vowels": "y"},
    }
    turkish, czech = read_languages(entries, lambda _: words)
    assert set(turkish.letters) == set("ÇĞİÖŞÜ")
    assert set(load_added(czech).alphabet.vowels) == set("AÁEIOUYÝ")


def test_the_doctor_names_a_letter_that_the_font_lacks(tmp_path, capsys):
    words = small_language(tmp_path, "pl").words
    config = tmp_path / "config.yaml"
    entry = f"{{name: Akan, words: '{words}', letters: ƐŊ}}"
    config.write_text(f"database: a.db\nlanguages: {{ak: {entry}}}", encoding="utf-8")
    assert main(["doctor", "-c", str(config)]) == 1
    assert "Akan: the font lacks Ɛ, so" in capsys.readouterr().out
