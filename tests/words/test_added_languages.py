"""Languages that a host adds: the config, the word files, and the tiles that are derived."""

import gzip
import json
from itertools import product
from pathlib import Path

import pytest

from bot.cli import main
from bot.config import ConfigError, load_config
from bot.words import load_lexicon
from bot.words.added import load_added
from bot.words.alphabet import Alphabet
from bot.words.entries import WordFile
from bot.words.files import WordFileError

GERMAN_WORDS = Path("/usr/share/dict/ngerman")
GERMAN = f"""
database: bunchbot.db
languages:
  de:
    name: German
    words: {GERMAN_WORDS}
    spellings: {{Ä: AE, ö: oe, Ü: UE}}
"""
LINES = ["Bär", "# A comment", "", "  STRASSE  ", "straße # again", "café", "E-Mail", "x"]


def configured(tmp_path, text):
    (tmp_path / "config.yaml").write_text(text, encoding="utf-8")
    return load_config(tmp_path / "config.yaml")


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "latin-1"]
)
def test_a_word_file_is_read_however_it_was_saved(tmp_path, encoding, line_end):
    (tmp_path / "words").write_bytes(line_end.join(LINES).encode(encoding))
    words = WordFile(tmp_path / "words", Alphabet(spellings={"Ä": "AE"})).words()
    assert set(words) == {"BAER", "STRASSE", "CAFE"}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "has no words"),
        (b"# Only a comment\n\n", "has no words"),
        (b"haus\nmaus\n", "has only 2 words"),
        (gzip.compress(b"haus"), "is compressed"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "isn't text"),
        (b"haus,n\nmaus,n\n", "such as 'haus,n', 'maus,n'. Put one word on each line"),
        ("Дж\nДы\n".encode(), "The tiles are A to Z, and only the Latin script"),
        ("\n".join(map("".join, product("abc", repeat=5))).encode(), "too few different letters"),
    ],
    ids=range(8),
)
def test_a_bad_word_file_is_refused_with_its_cause(tmp_path, content, cause):
    (tmp_path / "words.txt").write_bytes(content)
    [added] = configured(tmp_path, "languages: {de: words.txt}").languages
    with pytest.raises(WordFileError, match=r"words\.txt") as refusal:
        load_added(added)
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("languages", "cause"),
    [
        ("\n  de:\n    name: German\n   words: words.txt", "under languages. Write each as in"),
        ("[de]", "languages has a value that I can't use"),
        ("{de: {name: German}}", "languages.de: Object missing required field `words`"),
        ("{de: nowhere.txt}", "nowhere.txt isn't there"),
        ("{de: .}", "is a folder"),
        ("{es: words.txt}", "es is built in"),
        ("{german: words.txt}", "a code is two or three letters"),
        ("{de: {words: words.txt, tiles: 3}}", "keys are words, everyday"),
        ("{de: {words: words.txt, name: '@everyone'}}", "languages.de.name"),
        ("{de: {words: words.txt, name: french}}", "a name of its own"),
        ("{de: {words: words.txt, letters: ДЖ}}", "up to 24 Latin letters"),
        ("{de: {words: words.txt, letters: ÁÄČĎÉÍĹĽŇÓÔŔŠŤÚÝŽĄĆĘŁŃŚŹŻ }}", "up to 24 Latin letters"),
        ("{de: {words: words.txt, vowels: Ü}}", "must be in letters too"),
        ("{de: {words: words.txt, spellings: {Ä: 4}}}", "languages.de.spellings"),
        ("{de: {words: words.txt, letters: Ä, spellings: {Ä: AE}}}", "languages.de.spellings"),
    ],
)
def test_a_bad_entry_in_the_config_is_refused_with_its_cause(tmp_path, languages, cause):
    (tmp_path / "words.txt").touch()
    with pytest.raises(ConfigError) as refusal:
        configured(tmp_path, f"languages: {languages}")
    assert cause in str(refusal.value)


def test_a_language_may_have_letters_and_lists_of_its_own(tmp_path):
    words = list(map("".join, product("bdklmst", "aeøå", "lnrs")))
    lists = {"words": words, "rude": ["bøl"], "verbs": ["sål", "unlisted"]}
    for name, entries in lists.items():
        (tmp_path / name).write_text("\n".join(entries), encoding="utf-8")
    entry = "{name: Norsk, words: words, letters: 'æ, ø, å', filtered: rude, verbs: verbs}"
    [added] = configured(tmp_path, f"languages:\n  no: {entry}").languages
    language = load_added(added)
    assert (language.code, len(language.tiles)) == ("no", 144)
    assert set(language.tiles) == set("BDKLMSTAEØÅNR")
    assert [word in load_lexicon(language) for word in ("døl", "dol", "bøl")] == [
        True,
        False,
        False,
    ]
    assert list(language.word_list("verbs")) == ["SÅL"]


def test_the_doctor_names_the_fault_in_a_word_file(tmp_path, capsys):
    (tmp_path / "words.txt").write_text("haus maus\n")
    configured(tmp_path, "database: a.db\nlanguages: {de: {name: German, words: words.txt}}")
    assert main(["doctor", "-c", str(tmp_path / "config.yaml")]) == 1
    assert "such as 'haus maus'. Put one word" in capsys.readouterr().out


@pytest.mark.needs(GERMAN_WORDS.exists(), "Debian's wngerman")
def test_german_is_added_from_debians_list_and_played(tmp_path, capsys):
    [added] = configured(tmp_path, GERMAN).languages
    german = load_added(added)
    assert all(word in load_lexicon(german) for word in ("Bär", "baer", "Straße", "STRASSE"))
    assert "schon" in load_lexicon(german)
    assert "Kase" not in load_lexicon(german)
    assert len(german.tiles) == 144
    assert max(german.tiles, key=german.tiles.count) == "E"

    settings = ["--language", "german", "-c", str(tmp_path / "config.yaml")]
    assert main(["simulate", "classic", "--games", "1", "--json", *settings]) == 0
    assert json.loads(capsys.readouterr().out)["finished"] == 1
    assert main(["solve", "Bär", *settings]) == 0
    assert sorted(filter(str.isalpha, capsys.readouterr().out)) == sorted("BAER")
    assert main(["doctor", *settings[2:]]) == 0
    assert f"these tiles: {german.tile_set.counts}" in capsys.readouterr().out
