"""Reading when a night starts, as people type it."""

import calendar
import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.games.contract import Refusal
from bot.games.text import plain
from bot.service.zones import find_zone

MOST_DAYS_AHEAD = 31

_EXAMPLES = "Try 20:00, 8pm, Friday 7:30pm, tomorrow 19:00, 5 March 8pm or in 30 minutes."
_TIMESTAMP = re.compile(r"<t:(\d{1,11})(?::\w)?>")
_DELAY = re.compile(
    r"(?:in )?(?:(?P<hours>\d{1,3}(?:\.\d+)?) ?(?:h|hrs?|hours?))?(?: and)? ?"
    r"(?:(?P<minutes>\d{1,4}) ?(?:m|mins?|minutes?))?"
)
#: With minutes, or am or pm, or both; or else a bare hour at the end, after no month.
_TIME = re.compile(
    r"\b(?P<hour>\d\d?)(?:[:.h](?P<minute>\d\d))? ?(?P<half>[ap])\.?m\b\.?"
    r"|\b(?P<hour24>\d\d?)(?:[:.h](?P<minute24>\d\d)\b|h\b|(?<!-\d\d)$)"
)
_FILLER = re.compile(r"\b(?:at|on|this|next|every|the|of)\b|,|(?<=\d)(?:st|nd|rd|th)\b")
_DATE_FORMATS = ("%d %B", "%d %b", "%B %d", "%b %d")


def read_start(text: str, zone: str, now: float) -> tuple[float, str]:
    """A Unix time, and the zone that it was read in: `zone`, unless the text ends with another."""
    typed = " ".join(plain(text).lower().split())
    rest, _, last_word = typed.rpartition(" ")
    if _TIME.search(rest) and (named := find_zone(last_word)):
        typed, zone = rest, named
    starts_at = _read(typed, datetime.fromtimestamp(now, ZoneInfo(zone)))
    if starts_at <= now:
        raise Refusal(f"That time, <t:{round(starts_at)}:f>, has passed.")
    if starts_at > now + timedelta(MOST_DAYS_AHEAD).total_seconds():
        raise Refusal(f"A game night can be opened up to {MOST_DAYS_AHEAD} days ahead.")
    return starts_at, zone


def _read(typed: str, now: datetime) -> float:
    if stamp := _TIMESTAMP.fullmatch(typed):
        return float(stamp[1])
    typed = typed.replace("half an hour", "30 min").replace("an hour", "1 hour")
    delay = _DELAY.fullmatch(typed)
    # "20h" is a time of day, and "in 20h" isn't.
    if delay and any(delay.groups()) and not re.fullmatch(r"(1\d|2[0-3])h", typed):
        hours, minutes = float(delay["hours"] or 0), int(delay["minutes"] or 0)
        return now.timestamp() + timedelta(hours=hours, minutes=minutes).total_seconds()

    typed = re.sub(r"\b(noon|midday)\b", "12pm", typed).replace("midnight", "12am")
    if (found := _TIME.search(typed)) is None:
        raise Refusal(f"I can't read a time in that. {_EXAMPLES}")
    day = " ".join(_FILLER.sub(" ", typed[: found.start()] + typed[found.end() :]).split())
    time_of_day = _time_of_day(found)
    starts = [datetime.combine(each, time_of_day, now.tzinfo) for each in _dates(day, now.date())]
    return next((each for each in starts if each > now), starts[-1]).timestamp()


def _time_of_day(found: re.Match[str]) -> time:
    digits = found["hour"] or found["hour24"]
    hour, minute = int(digits), int(found["minute"] or found["minute24"] or 0)
    if hour > (12 if found["half"] else 23) or minute > 59:
        raise Refusal(f"There is no such time. {_EXAMPLES}")
    if found["half"]:
        hour = hour % 12 + (12 if found["half"] == "p" else 0)
    elif hour < 12 and not digits.startswith("0"):
        # It is a game night, so "8:30" is in the evening. "08:30" is in the morning.
        hour += 12
    return time(hour, minute)


def _dates(day: str, today: date) -> list[date]:
    """Those that the words could mean, the soonest first."""
    match day:
        case "":
            return [today, today + timedelta(1)]
        case "today" | "tonight":
            return [today]
        case "tomorrow" | "tomorrow night":
            return [today + timedelta(1)]
    weekday = day.removesuffix(" night").removesuffix("s")
    for number, name in enumerate(calendar.day_name):
        if len(weekday) >= 3 and name.lower().startswith(weekday):
            soonest = today + timedelta((number - today.weekday()) % 7)
            return [soonest, soonest + timedelta(7)]
    with suppress(ValueError):
        return [date.fromisoformat(day)]
    for year in (today.year, today.year + 1):
        for pattern in _DATE_FORMATS:
            with suppress(ValueError):
                if (found := datetime.strptime(f"{day} {year}", f"{pattern} %Y").date()) >= today:
                    return [found]
    raise Refusal(f"I can't tell which day that is. {_EXAMPLES}")
