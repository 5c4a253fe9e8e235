import re
from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.games.contract import Refusal
from bot.service.nights.start_times import MOST_DAYS_AHEAD, read_start
from bot.text import locale_for


def paris(*when):
    return datetime(2026, *when, tzinfo=ZoneInfo("Europe/Paris")).timestamp()


#: A Thursday. The clocks go forward on the Sunday after it.
TYPED_AT = paris(3, 26, 18)


def readings(typed, now=TYPED_AT, code="en"):
    return [start.at for start in read_start(typed, "Europe/Paris", now, locale_for(code))]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((each, (3, 26, 20)) for each in ("8pm", "20:00", "8", " 8 P.M. ", "20h", "tonight at 8")),
        *(
            (each, (3, 26, 20, 30))
            for each in ("8:30", "20h30", "8.30pm", "in 2h 30m", "2.5 hours", "in 2h30")
        ),
        *(
            (each, (3, 27, 19))
            for each in (
                "Fri 7pm",
                "tomorrow, 19:00",
                "7pm on Friday",
                "Friday night at 7",
                "7 tomorrow evening",
            )
        ),
        *(
            (each, (4, 5, 20))
            for each in (
                "5 April 8pm",
                "Apr 5th at 20:00",
                "2026-04-05 20:00",
                "5/4 8pm",
                "4/5 8pm",
            )
        ),
        *(
            (each, (3, 27, 0))
            for each in (
                "midnight",
                "tonight at midnight",
                "tonight at 12",
                "12 midnight",
                "Thursday midnight",
                "12am",
                "00:00",
            )
        ),
        *(
            (each, (3, 28, 0))
            for each in ("Friday midnight", "tomorrow at midnight", "midnight on Friday")
        ),
        *((each, (3, 27, 9)) for each in ("09h", "9am", "tomorrow morning at 9")),
        *(
            (each, (3, 26, 20))
            for each in ("3pm EST", "19:00 UTC", "3pm New York", "3pm in Boston", "8pm Paris time")
        ),
        *((each, (3, 27, 15, 30)) for each in ("Friday 8pm Mumbai", "Friday 20:00 UTC+5:30")),
        ("Friday 3 April 8pm", (4, 3, 20)),
        ("the day after tomorrow at 8", (3, 28, 20)),
        ("8 tonight", (3, 26, 20)),
        ("tonight 1am", (3, 27, 1)),
        ("Friday night at 1", (3, 28, 1)),
        ("next Thursday 8pm", (4, 2, 20)),
        ("Thursday 8pm", (3, 26, 20)),
        ("next Monday 8pm", (3, 30, 20)),
        ("8pm 28 March", (3, 28, 20)),
        ("in 9h", (3, 27, 3)),
        ("5pm", (3, 27, 17)),
        ("08:30", (3, 27, 8, 30)),
        ("thursdays 5pm", (4, 2, 17)),
        ("sunday noon", (3, 29, 12)),
        ("in an hour", (3, 26, 19)),
        ("45 min", (3, 26, 18, 45)),
        (f"<t:{round(paris(3, 28, 9))}:F>", (3, 28, 9)),
    ],
)
@pytest.mark.parametrize("code", ["en", "es", "fr"])
def test_a_start_time_is_read_in_english_whatever_the_language(typed, meant, code):
    assert readings(typed, code=code) == [paris(*meant)]


_IN_OTHER_LANGUAGES = {
    "es": {
        (3, 26, 18, 30): "en 30 minutos; dentro de media hora",
        (3, 26, 19): "en una hora; en 1 hora",
        (3, 26, 19, 30): "en una hora y media; en 1 hora y 30 minutos",
        (3, 26, 20): "a las 20 horas; esta noche a las 8; 20hs; a las 13 hora de Ciudad de México",
        (3, 26, 20, 30): "hoy 20:30; a las 8 y media; 20:30h; hoy a las 20.30 h",
        (3, 27, 0): "a medianoche; hoy a las 12 de la noche",
        (3, 27, 9): "mañana a las 9 de la mañana; mañana por la mañana a las 9; manana 9 a. m.",
        (3, 27, 12): "mañana al mediodía; mañana a las 12 del mediodía",
        (
            3,
            27,
            20,
        ): "viernes a las 20; mañana a las 8 de la tarde; vie 20:00; viernes 15:00 La Paz",
        (3, 28, 20): "pasado mañana a las 8; todos los sábados a las 20; 28 mar 20:00",
        (3, 31, 20): "mar 20:00; el próximo martes a las 8; el martes que viene a las 8",
        (4, 3, 21): "el 3 de abril a las 9; viernes 3 de abril, 21:00",
    },
    "fr": {
        (3, 26, 18, 15): "dans un quart d'heure; dans 15 mn",
        (3, 26, 18, 30): "dans une demi-heure; dans 30 minutes",
        (3, 26, 19): "dans une heure",
        (3, 26, 19, 30): "dans une heure et demie; dans 1 h 30",
        (3, 26, 20): "20 h; à 20 heures; aujourd’hui à 20h; 8 heures du soir; 20h heure de Paris",
        (3, 26, 21): "ce soir 21h; ce soir à 9h",
        (3, 27, 0): "à minuit; ce soir à minuit",
        (3, 27, 12): "demain midi",
        (3, 27, 15): "demain à 3h de l'après-midi",
        (3, 27, 20): "vendredi à 20h; ven. 20h; tous les vendredis à 20h",
        (3, 27, 20, 30): "demain 20h30; demain à 20 h 30; demain soir à 8h et demie",
        (3, 28, 0): "demain soir à minuit",
        (3, 28, 20): "après-demain 20h; 20h 28 mars",
        (3, 30, 20): "lundi prochain à 20h",
        (4, 1, 20): "le 1er avril à 20h; mercredi 1 avr. 20h",
    },
}


@pytest.mark.parametrize(
    ("code", "typed", "meant"),
    [
        (code, typed, meant)
        for code, times in _IN_OTHER_LANGUAGES.items()
        for meant, ways in times.items()
        for typed in ways.split("; ")
    ],
)
def test_a_start_time_is_read_in_the_hosts_language(code, typed, meant):
    assert readings(typed, code=code) == [paris(*meant)]


@pytest.mark.parametrize("code", ["en", "es", "fr"])
def test_each_example_in_a_refusal_can_be_read(code):
    with pytest.raises(Refusal) as refused:
        readings("?", code=code)
    advice = locale_for(code).plain(refused.value.text)
    examples = re.split(", | (?:or|o|ou) ", advice[advice.index("20") :].removesuffix("."))
    assert len(examples) >= 5
    assert all(readings(each, paris(3, 1, 12), code) for each in examples)


@pytest.mark.parametrize(
    ("code", "typed", "why"),
    [
        ("es", "el viernes", "can't read a time"),
        ("es", "hoy a las 25:00", "no such time"),
        ("es", "lunes 3 de abril a las 20", "which day"),
        ("fr", "aujourd'hui à 17h", "has passed"),
        ("en", "demain 20h30", "which day"),
    ],
)
def test_a_start_time_in_another_language_is_refused_for_its_true_reason(code, typed, why):
    with pytest.raises(Refusal, match=why):
        readings(typed, code=code)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("9h", [(3, 26, 21), (3, 27, 3), (3, 27, 9)]),
        ("Friday 9h30", [(3, 27, 9, 30), (3, 27, 21, 30)]),
        ("next Friday 8pm", [(3, 27, 20), (4, 3, 20)]),
        ("Friday 12am", [(3, 27, 0), (3, 28, 0)]),
    ],
)
def test_a_time_with_several_readings_gives_them_all(typed, meant):
    assert readings(typed) == [paris(*each) for each in meant]


def test_an_hour_that_comes_twice_has_two_readings():
    first, second = readings("Sunday 02:30", paris(10, 23, 12))
    assert (first, second - first) == (paris(10, 25, 2, 30), 60 * 60)


def test_after_midnight_tonight_is_still_the_same_night():
    assert readings("tonight at 1", paris(3, 27, 0, 30)) == [paris(3, 27, 1)]


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("soon", "can't read a time"),
        ("friday", "can't read a time"),
        ("2026-04-05", "can't read a time"),
        ("5/4", "can't read a time"),
        ("April 5", "which day"),
        ("25:00", "no such time"),
        ("13pm", "no such time"),
        ("Sunday 02:30", "clocks go forward"),
        ("31 February 8pm", "which day"),
        ("8pm Narnia", "which day"),
        ("today 5pm", "has passed"),
        ("0001-01-01 8pm", "has passed"),
        ("in 0 minutes", "has passed"),
        ("1 June 8pm", "31 days ahead"),
        ("9999-12-31 midnight", "31 days ahead"),
    ],
)
def test_a_start_time_that_cannot_be_meant_is_refused(typed, why):
    with pytest.raises(Refusal, match=why):
        readings(typed)


@pytest.mark.parametrize("code", ["en", "fr"])
def test_any_words_are_refused_or_give_a_few_times_to_come(code):
    words = (
        "next tonight tomorrow Friday night morning midnight noon 9h 12h 0 12am 8 23:59 at in 3/4 "
        "March 0001-01-01 9999-12-31 UTC+14 UTC-12 Mumbai time 24h"
    ).split()
    random, read = Random(0), 0
    for _ in range(3000):
        typed = " ".join(random.sample(words, random.randint(1, 4)))
        now = TYPED_AT + random.uniform(0, 365 * 86400)
        try:
            found = readings(typed, now, code)
        except Refusal:
            continue
        read += 1
        assert 1 <= len(found) <= 5, "They must fit in one row of buttons."
        assert all(now < each <= now + MOST_DAYS_AHEAD * 86400 for each in found)
    assert read > 300
