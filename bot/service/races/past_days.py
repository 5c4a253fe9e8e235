"""Reading which day's puzzle is meant, as people type it."""

import calendar
import re
from contextlib import suppress
from datetime import date, datetime, timedelta

from bot.games.contract import Refusal
from bot.games.text import means, plain
from bot.service.nights.time_words import in_english
from bot.text import Locale, msg, typed

_YESTERDAY = typed("yesterday")
_FILLER = re.compile(r"\b(?:at|on|the|of|last)\b|,|(?<=\d)(?:st|nd|rd|th|er)\b")
_FORMATS = ("%d %B", "%d %b", "%B %d", "%b %d", "%d %m", "%m %d")


def read_day(text: str, today: date, locale: Locale) -> date:
    """A date in the reader's language or in English. With no year, it is the latest such day."""
    with suppress(ValueError):
        return date.fromisoformat(text.strip())
    if means(text, _YESTERDAY, locale):
        return today - timedelta(1)
    lowered = " ".join(plain(text).lower().split())
    for words in (in_english(lowered, locale), lowered):
        days = _days_meant(" ".join(_FILLER.sub(" ", re.sub("[-/.]", " ", words)).split()), today)
        if len(days) > 1:
            raise Refusal(msg("That could be either of two days. Write the month's name."))
        if days:
            return days.pop()
    raise Refusal(
        msg("I can't tell which day that is. Try yesterday, Monday, 5 March or 2026-03-05.")
    )


def _days_meant(words: str, today: date) -> set[date]:
    if words == "today":
        return {today}
    for number, name in enumerate(calendar.day_name):
        if len(words) >= 3 and name.lower().startswith(words):
            return {today - timedelta((today.weekday() - number) % 7)}
    days = set()
    for pattern in _FORMATS:
        dated = (_parsed(f"{words} {year}", pattern) for year in (today.year, today.year - 1))
        days.add(_parsed(words, pattern) or next((d for d in dated if d and d <= today), None))
    return {each for each in days if each}


def _parsed(words: str, pattern: str) -> date | None:
    try:
        return datetime.strptime(words, f"{pattern} %Y").date()
    except ValueError:
        return None
