"""Real word lists: names, counts, encodings, what is left out, and the cache."""

import os
from itertools import islice, product
from unittest.mock import patch

import pytest

from bot.cli import main
from bot.config import load_config
from bot.words import added, entries, files, load_lexicon
from bot.words.added import AddedLanguage, load_added
from bot.words.files import WordFileError
from bot.words.language import SPANISH
from bot.words.prepared import FOLDER_VARIABLE

COMMON = list(map("".join, product("bdkmst", "aeiou", "lnrst")))
MIXED = [*COMMON, "Haus", "BMW", "GmbH", "Essen", "essen"]


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def write(tmp_path):
    def written(lines, name="words.txt", encoding="utf-8"):
        (tmp_path / name).write_text("\n".join(lines), encoding, "surrogateescape")
        return tmp_path / name

    return written


def start(path, code="xx", **keys):
    """The language, as a new process would load it."""
    return load_added.__wrapped__(AddedLanguage(code=code, name="X", words=path, **keys))


def beyond_common(language):
    return set(language.word_list("all")) - set(map(str.upper, COMMON))


@pytest.mark.parametrize(
    ("code", "setting", "counted"),
    [
        ("nl", "", {"ESSEN"}),
        ("nl", "capitalised_nouns: yes", {"ESSEN", "HAUS"}),
        ("de-ch", "", {"ESSEN", "HAUS"}),
        ("de", "capitalised_nouns: false", {"ESSEN"}),
    ],
)
def test_names_dont_count_in_a_list_of_mixed_case(write, code, setting, counted):
    write(MIXED)
    config = write([f"languages: {{{code}: {{words: words.txt, {setting}}}}}"], "config.yaml")
    assert beyond_common(load_added(*load_config(config).languages)) == counted


@pytest.mark.parametrize("case", [str.upper, str.title])
def test_every_entry_counts_in_a_list_of_one_case(write, case):
    language = start(write(["word", *map(case, MIXED)]))
    assert beyond_common(language) == {"WORD", "HAUS", "BMW", "GMBH", "ESSEN"}


def test_case_means_nothing_in_the_other_files(write):
    other = write(["bal", "Ben", "DIR", "haus", "zzz"], "other.txt")
    language = start(write(MIXED), everyday=other, verbs=other, filtered=other)
    for name in ("everyday", "verbs"):
        assert set(language.word_list(name)) == {"BAL", "BEN", "DIR"}
    assert len(language.word_list("filtered")) == 5
    assert list(language.word_list("familiar_names")) == ["HAUS"]
    assert "1 not in the dictionary, such as 'ZZZ'" in language.notes[1]


@pytest.mark.parametrize("form", ["{} 12", "{}\t1,200", "{},7", "{};7", '"{}","0.5"', "{}, 1e-5"])
def test_a_count_after_each_word_is_ignored(write, form):
    language = start(write(map(form.format, MIXED)))
    assert (len(language.word_list("all")), beyond_common(language)) == (151, {"ESSEN"})


def test_catalan_and_icelandic_letters_fold(write):
    language = start(write([*COMMON, "col·legi", "maður", "þú"]))
    assert beyond_common(language) == {"COLLEGI", "MADUR", "THU"}
    assert "col·legi" in load_lexicon(language)


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["150", *COMMON], "unmunch"),
        ([*COMMON, *(f"{word}a/12,40" for word in COMMON[:50])], "unmunch"),
        (["año", *COMMON, "caf\udce9", "niño"], "line 152 isn't UTF-8, though line 1 is"),
        ([*COMMON, *["eŋŋi"] * 9], "(Ŋ in 9). The tiles are A to Z. Set letters: Ŋ,"),
        ([*COMMON, *["by\udcb3"] * 9], "iconv"),
        ([*COMMON, *(f"X{word}" for word in COMMON * 2)], "set capitalised_nouns: true"),
        ([*COMMON, "a" * 200_000], "line 151 is far too long"),
    ],
    ids=range(7),
)
def test_a_file_that_would_lose_much_is_refused_with_the_fix(write, lines, cause):
    with pytest.raises(WordFileError) as refusal:
        start(write(lines))
    assert cause in str(refusal.value)


def test_a_few_affix_flags_in_a_plain_list_are_ignored(write):
    assert beyond_common(start(write([*COMMON, "teach/FH", "km/h"]))) == {"TEACH"}


def test_a_file_isnt_read_as_latin_1_if_that_lacks_its_tiles(write):
    with pytest.raises(WordFileError, match="Latin-1 has no Ş"):
        start(write([*COMMON, "baş"], encoding="iso8859_9"), letters="Ş")


def test_a_dic_file_with_no_count_or_flags_is_known_by_its_affix_file(write):
    start(path := write(COMMON, "plain.dic"))
    write([], "other.aff")
    with pytest.raises(WordFileError, match="Hunspell"):
        start(path.rename(path.with_stem("other")))


def test_a_stray_byte_is_found_far_into_a_file(write):
    with pytest.raises(WordFileError, match="line 240,001 isn't UTF-8"):
        start(write([*["niño"] * 240_000, "caf\udce9"]))


def test_a_stray_byte_in_a_real_list_is_named(write):
    words = sorted(word.lower() for word in islice(SPANISH.word_list("all"), 86_000))
    for stray in ("caf\udce9", "caf\udce9s"):
        with pytest.raises(WordFileError, match="line 86,001 isn't UTF-8"):
            start(write([*words, stray]))


def test_the_limits_on_size_are_kept(write, monkeypatch):
    monkeypatch.setattr(entries, "MOST_SHORT_WORDS", 149)
    with pytest.raises(WordFileError, match="150 words of up to 5 letters"):
        start(path := write(COMMON))
    os.truncate(path, files.MOST_MEGABYTES * 10**6 + 1)
    with pytest.raises(WordFileError, match="too large"):
        start(path)


def test_the_doctor_says_what_was_left_out(write, capsys):
    write([*MIXED, "l'eau", "año"], encoding="latin-1")
    config = write(["database: a.db", "languages: {xx: words.txt}"], "config.yaml")
    assert main(["doctor", "-c", str(config)]) == 0
    said = capsys.readouterr().out
    assert "4 of 157 entries: 3 names or abbreviations, such as 'HAUS', 'BMW', 'GMBH'; 1" in said
    assert "read as Latin-1, with the letters ñ" in said


def facts(language):
    return (
        list(language.word_list("all")),
        vars(language.tile_set),
        language.triples,
        language.notes,
    )


def test_a_later_start_reads_the_cache(write):
    first = start(path := write(MIXED))
    with patch.object(added, "WordFile", side_effect=AssertionError):
        assert facts(start(path)) == facts(first)


def test_a_change_to_a_file_or_the_config_replaces_the_cached_entry(write, cache):
    start(write([*COMMON, "año"]))
    assert beyond_common(start(path := write([*COMMON, "uña"]))) == {"UNA"}
    assert beyond_common(start(path, letters="Ñ")) == {"UÑA"}
    assert len(list(cache.iterdir())) == 1


def test_an_entry_that_is_long_unused_is_removed(write, cache):
    start(path := write(COMMON), "aa")
    os.utime(next(cache.iterdir()), (0, 0))
    start(path, "bb")
    start(path, "cc")
    assert sorted(entry.name[:2] for entry in cache.iterdir()) == ["bb", "cc"]


@pytest.mark.parametrize("name", ["all", "summary.json.gz"])
@pytest.mark.parametrize("damage", [lambda raw: raw[:-9], lambda raw: raw[:-1] + b"\1"])
def test_a_damaged_cache_is_made_again(write, cache, name, damage):
    expected = facts(start(path := write(MIXED)))
    [file] = cache.glob(f"*/{name}")
    file.write_bytes(damaged := damage(file.read_bytes()))
    assert facts(start(path)) == expected
    assert file.read_bytes() != damaged


def test_a_cache_that_cant_be_written_only_costs_time(write, cache, caplog):
    cache.touch()
    assert beyond_common(start(write(MIXED))) == {"ESSEN"}
    assert FOLDER_VARIABLE in caplog.text


def test_the_advice_on_converting_names_an_encoding_with_the_letters(write):
    path = write([*COMMON, "baş", "dağ"], encoding="iso8859_9")
    with pytest.raises(WordFileError, match="iconv -f ISO-8859-9 "):
        start(path, letters="ĞŞ")
    wrongly = write(path.read_text("iso8859_2").split(), "converted.txt")
    assert "has no word with Ğ, Ş." in "".join(start(wrongly, letters="ĞŞ").notes)
