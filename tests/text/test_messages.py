import pickle

import pytest

from bot.text import (
    IN_ENGLISH,
    abridged,
    duration,
    joined,
    listed,
    locale_for,
    markup,
    msg,
    number,
    plural,
)

SPANISH, FRENCH = locale_for("es-419"), locale_for("fr")


def test_a_message_can_be_compared_hashed_and_pickled():
    def made():
        return msg("{name} left.", name=listed(["Kiwi", duration(65)]))

    assert pickle.loads(pickle.dumps(made())) == made()
    assert len({made(), made(), msg("{name} left.", name="Kiwi")}) == 2
    assert pickle.loads(pickle.dumps(FRENCH)) is FRENCH


def test_a_string_is_escaped_once_and_only_in_markdown():
    message = joined("\n", [markup("**{name}**", name=listed(["a_b", "{x}"])), "# c"])
    assert IN_ENGLISH.markdown(message) == "**a\\_b and {x}**\n\\# c"
    assert IN_ENGLISH.plain(message) == "**a_b and {x}**\n# c"


@pytest.mark.parametrize(
    ("message", "english", "spanish", "french"),
    [
        (plural("{count} point", "{count} points", 0), "0 points", "0 puntos", "0 point"),
        (plural("{count} point", "{count} points", 2), "2 points", "2 puntos", "2 points"),
        (listed("ABC"), "A, B and C", "A, B y C", "A, B et C"),
        (listed("AB", "or"), "A or B", "A o B", "A ou B"),
        (
            abridged("ABCDEFG"),
            "A, B, C, D and 3 more",
            "A, B, C, D y 3 más",
            "A, B, C, D et 3 autres",
        ),
        (duration(185), "3 mins 5 secs", "3 min 5 s", "3\xa0min 5\u202fs"),
        (number(1.5), "1.5", "1,5", "1,5"),
    ],
)
def test_each_language_has_its_own_plurals_lists_and_numbers(message, english, spanish, french):
    worded = [locale.plain(message) for locale in (IN_ENGLISH, SPANISH, FRENCH)]
    assert worded == [english, spanish, french]


def test_a_language_with_no_catalogue_reads_english():
    assert locale_for("de") is locale_for("") is locale_for("../es") is IN_ENGLISH


def test_a_join_of_nothing_is_blank():
    assert not joined(" ", ["", None, joined(" ", [])])
