"""Putting a start time that was typed in another language into the English that is read.

Days and months come from Babel, and the other words from the language's catalogue.
"""

import calendar
import re
from functools import cache

from bot.games.text import plain, ways_to_type
from bot.text import IN_ENGLISH, Locale, typed

#: By the English that takes their place. Where phrases overlap, the longest wins.
_KEYWORDS = {
    # Translators: small words in a game night's start time, which are passed over.
    "at": typed("at, on, the, of, this, every"),
    # Translators: what comes before a delay, as in "in 30 minutes".
    "in": typed("in, within"),
    # Translators: as in "in 2 hours and 5 minutes".
    "and": typed("and, plus"),
    # Translators: as in "in an hour".
    "1": typed("an, one"),
    # Translators: what follows the hour, in a delay or in a time of day.
    "h": typed("hour, hours"),
    "minutes": typed("minute, minutes"),
    "30 minutes": typed("half an hour"),
    "15 minutes": typed("a quarter of an hour"),
    # Translators: what follows an hour, to add 30 minutes to it.
    ":30": typed("and a half"),
    # Translators: what follows an hour, to add 15 minutes to it.
    ":15": typed("and a quarter"),
    "today": typed("today"),
    "tonight": typed("tonight"),
    "tomorrow": typed("tomorrow"),
    "day after tomorrow": typed("the day after tomorrow"),
    # Translators: as in "next Friday". It may come before the day, or after it.
    "next": typed("next, coming"),
    "morning": typed("morning, in the morning"),
    "afternoon": typed("afternoon, in the afternoon"),
    "evening": typed("evening, in the evening"),
    "night": typed("night, at night"),
    "noon": typed("noon, midday"),
    "midnight": typed("midnight"),
    # Translators: what comes between a time and the city whose time it is.
    "": typed("by the time in"),
}

_LETTER = r"[^\W\d]"
_JOINT = re.compile(rf"(?<={_LETTER})[-'’](?={_LETTER})")
_HALF_OF_DAY = re.compile(r"(?<=\d) ?([ap])\.? ?m\b\.?")
_MONTHS = "|".join(calendar.month_name[1:]).lower()
#: Applied in turn, once the words are English.
_REWRITES = (
    # "8 h :30" and "20 h 30", but not "20h 15 march" or "2h 30 minutes".
    (r"(?<=\d) ?h :(?=\d\d)", "h"),
    (r"(?<=\d) :(?=\d\d)", ":"),
    (rf"(?<=\d) ?h ([0-5]\d)\b(?![-/:]| (?:at )?(?:min|{_MONTHS}))", r"h\1"),
    (r"(?<=\d) h\b", "h"),
    # "20:30h", but not "in 1.25h".
    (r"^(?!in )(.*\d[:.]\d\d)h\b", r"\1"),
    (r"\b(\w+day) next\b", r"next \1"),
)


def in_english(text: str, locale: Locale) -> str:
    """The text is in lower case, with no accents. Words that aren't known are left as they are."""
    if locale is IN_ENGLISH:
        return text
    phrase, english = _phrases(locale)
    text = _HALF_OF_DAY.sub(r"\1m", _JOINT.sub(" ", text))
    text = " ".join(phrase.sub(lambda found: f" {english[found[1]]} ", text).split())
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    return text


@cache
def _phrases(locale: Locale) -> tuple[re.Pattern[str], dict[str, str]]:
    """A pattern for any of a language's phrases, and the English for each."""
    english = {}
    for width in ("abbreviated", "wide"):
        for number, name in locale.formats.months["format"][width].items():
            english[name] = calendar.month_name[number]
        for number, name in locale.formats.days["format"][width].items():
            english[name] = english[f"{name}s"] = calendar.day_name[number]
    for meaning, keyword in _KEYWORDS.items():
        ways = ways_to_type(keyword, locale) - ways_to_type(keyword, IN_ENGLISH)
        english |= dict.fromkeys(filter(None, ways), meaning)
    english = {_bare(phrase): meaning.lower() for phrase, meaning in english.items()}
    longest_first = "|".join(map(re.escape, sorted(english, key=len, reverse=True)))
    return re.compile(rf"(?<!{_LETTER})({longest_first})(?!{_LETTER})\.?"), english


def _bare(phrase: str) -> str:
    return _JOINT.sub(" ", plain(phrase).lower()).removesuffix(".")
