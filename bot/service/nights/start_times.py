"""Reading when a night starts, as people type it."""

import calendar
import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.games.contract import Refusal
from bot.games.text import plain
from bot.service.nights.time_words import in_english
from bot.service.zones import find_zone
from bot.text import Locale, markup, msg, sentences

MOST_DAYS_AHEAD = 31

# Translators: each example must be one that the `typed` words for a start time can read.
_EXAMPLES = msg("Try 20:00, 8pm, Friday 7:30pm, tomorrow 19:00, 5 March 8pm or in 30 minutes.")
_TIMESTAMP = re.compile(r"<t:(\d{1,11})(?::\w)?>")
_DELAY = re.compile(
    r"(?:in )?(?:(?P<hours>\d{1,3}(?:\.\d+)?) ?(?:h|hrs?|hours?))?(?: and)? ?"
    r"(?:(?P<minutes>\d{1,4}) ?(?:m|mins?|minutes?))?"
)
#: With minutes, or am or pm, or both; or else a bare hour, at the end or before a day's name.
_TIME = re.compile(
    r"\b(?P<hour>\d\d?)(?:[:.h](?P<minute>\d\d))? ?(?P<half>[ap])\.?m\b\.?"
    r"|\b(?P<hour24>\d\d?)(?:[:.h](?P<minute24>\d\d)\b|h\b|(?<![-/]\d\d)(?<!/\d)$"
    r"|(?= (?:today|tomorrow|day|next|mon|tue|wed|thu|fri|sat|sun)))"
)
#: "9h" or "1h30", which some people write for a time of day, and others for a delay.
_HOURS_WITH_H = re.compile(r"(?P<hours>\d\d?)h(?P<minutes>[0-5]\d)?")
_PART_OF_DAY = re.compile(r"\b(?:morning|afternoon|evening|night)s?\b")
_FILLER = re.compile(r"\b(?:at|on|in|this|every|the|of)\b|,|(?<=\d)(?:st|nd|rd|th)\b")
_DATE_FORMATS = ("%d %B", "%d %b", "%B %d", "%b %d", "%d/%m", "%m/%d")
#: A night goes on until this hour of the next day.
_DAWN = 6
_DAY, _WEEK = timedelta(1), timedelta(7)


class Start(NamedTuple):
    #: A Unix time. With None, the night starts when its host says.
    at: float | None
    #: The time zone that it was read in.
    zone: str


def has_passed(at: float) -> Refusal:
    return Refusal(msg("That time, {time}, has passed.", time=markup(f"<t:{round(at)}:f>")))


def read_start(text: str, zone: str, now: float, locale: Locale) -> list[Start]:
    """Each start that the text could mean, the soonest first, and at least one.

    It is in the reader's language or in English. It is read in `zone`, unless it ends with another.
    """
    typed = " ".join(plain(text).lower().split())
    try:
        readings = _read_either(typed, datetime.fromtimestamp(now, ZoneInfo(zone)), locale)
    except Refusal:
        if (split := _split_off_zone(typed)) is None:
            raise
        typed, zone = split
        readings = _read_either(typed, datetime.fromtimestamp(now, ZoneInfo(zone)), locale)
    if not (to_come := sorted({each for each in readings if each > now})):
        raise has_passed(max(readings))
    latest = now + timedelta(MOST_DAYS_AHEAD).total_seconds()
    if to_come[0] > latest:
        raise Refusal(
            msg("A game night can be opened up to {most} days ahead.", most=MOST_DAYS_AHEAD)
        )
    return [Start(each, zone) for each in to_come if each <= latest]


def _split_off_zone(typed: str) -> tuple[str, str] | None:
    """The text without the time zone that it ends with, and that zone."""
    words = typed.removesuffix(" time").split()
    for count in range(1, len(words)):
        if zone := find_zone(" ".join(words[count:])):
            return " ".join(words[:count]).removesuffix(" in").rstrip(","), zone
    return None


def _read_either(typed: str, now: datetime, locale: Locale) -> list[float]:
    """The reader's own language comes first: "mar" is a Tuesday in Spanish, if that makes sense."""
    try:
        return _read(in_english(typed, locale), now)
    except Refusal:
        with suppress(Refusal):
            return _read(typed, now)
        raise


def _read(typed: str, now: datetime) -> list[float]:
    if stamp := _TIMESTAMP.fullmatch(typed):
        return [float(stamp[1])]
    typed = typed.replace("half an hour", "30 min").replace("an hour", "1 hour")
    if (short := _HOURS_WITH_H.fullmatch(typed)) and int(short["hours"]) < 24:
        may_be_delay = int(short["hours"]) <= 12 and not typed.startswith("0")
        return [*_read_day_and_time(typed, now), *([_after(short, now)] if may_be_delay else [])]
    delay = _DELAY.fullmatch(typed) or _HOURS_WITH_H.fullmatch(typed.removeprefix("in "))
    if delay and any(delay.groups()):
        return [_after(delay, now)]
    return _read_day_and_time(typed, now)


def _after(delay: re.Match[str], now: datetime) -> float:
    hours, minutes = float(delay["hours"] or 0), int(delay["minutes"] or 0)
    return now.timestamp() + timedelta(hours=hours, minutes=minutes).total_seconds()


def _read_day_and_time(typed: str, now: datetime) -> list[float]:
    typed = re.sub(r"\b(?:12 ?)?(?:noon|midday)\b", "12pm", typed)
    typed = re.sub(r"\b(?:12 ?)?midnight\b", "12am night", typed).replace("tonight", "today night")
    parts = [each.removesuffix("s") for each in _PART_OF_DAY.findall(typed)]
    typed = _PART_OF_DAY.sub("", typed)
    typed = " ".join(_FILLER.sub(" ", typed).split())
    if (found := _TIME.search(typed)) is None:
        raise Refusal(sentences(msg("I can't read a time in that."), _EXAMPLES))
    day = " ".join(f"{typed[: found.start()]} {typed[found.end() :]}".split())
    readings = []
    part_of_day = "night" if "night" in parts else next(iter(parts), "")
    for since_midnight in _times_of_day(found, part_of_day):
        # At half past midnight, "tonight at 1" still means the night that began yesterday.
        is_after_midnight = day in ("", "today") and since_midnight >= _DAY
        today = now.date()
        choices = [[today - _DAY, today]] if is_after_midnight else _dates(day, today)
        for dates in choices:
            readings += _first_to_come(dates, since_midnight, now)
    if not readings:
        raise Refusal(msg("There is no such time that day, because the clocks go forward."))
    return readings


def _times_of_day(found: re.Match[str], part_of_day: str) -> list[timedelta]:
    """Each time that the text could mean, from the named day's start. It may pass 24:00."""
    digits, half = found["hour"] or found["hour24"], found["half"]
    hour, minute = int(digits), int(found["minute"] or found["minute24"] or 0)
    if hour > (12 if half else 23) or minute > 59:
        raise Refusal(sentences(msg("There is no such time."), _EXAMPLES))
    if half:
        hours = [hour % 12 + (12 if half == "p" else 0)]
    elif hour > 12 or digits.startswith("0") or part_of_day == "morning":
        hours = [hour]
    elif part_of_day == "night" and hour % 12 < _DAWN:
        hours = [hour % 12]
    elif "h" in found[0] and not part_of_day:
        hours = [hour, hour % 12 + 12]
    else:
        # It is a game night, so "8:30" is in the evening. "08:30" is in the morning.
        hours = [hour % 12 + 12]
    if part_of_day == "night":
        hours = [each + 24 if each < _DAWN else each for each in hours]
    elif half == "a" and hour == 12 and not part_of_day:
        # "Friday 12am" is the start of Friday to some people, and the end of it to others.
        hours = [0, 24]
    return [timedelta(hours=each, minutes=minute) for each in hours]


def _first_to_come(dates: list[date], since_midnight: timedelta, now: datetime) -> list[float]:
    """That time on the first date when it hasn't passed, or else on the last.

    On the night when the clocks change, it may come twice, or not at all.
    """
    moments: list[float] = []
    for day in dates:
        local = datetime.combine(day, time(), now.tzinfo) + since_midnight
        first, second = local.timestamp(), local.replace(fold=1).timestamp()
        moments = [first, second] if first <= second else []
        if max(first, second) > now.timestamp():
            break
    return moments


def _dates(day: str, today: date) -> list[list[date]]:
    """For each reading of the words, the dates to try in turn."""
    match day:
        case "":
            return [[today, today + _DAY]]
        case "today":
            return [[today]]
        case "tomorrow":
            return [[today + _DAY]]
        case "day after tomorrow":
            return [[today + 2 * _DAY]]
    weekday = day.removeprefix("next ").removesuffix("s")
    for number in range(7):
        if _is_weekday(weekday, number):
            soonest = today + timedelta((number - today.weekday()) % 7)
            if not day.startswith("next "):
                return [[soonest, soonest + _WEEK]]
            if soonest == today:
                return [[today + _WEEK]]
            # On a Thursday, "next Friday" is tomorrow to some people, and next week's to others.
            is_this_week = number > today.weekday()
            return [[soonest], [soonest + _WEEK]] if is_this_week else [[soonest]]
    # A date may follow its weekday, as in "Friday 3 April", if the two agree.
    weekday, _, rest = day.partition(" ")
    named = [each for each in _calendar_dates(rest, today) if _is_weekday(weekday, each.weekday())]
    if dates := named or _calendar_dates(day, today):
        return [[each] for each in dates]
    raise Refusal(sentences(msg("I can't tell which day that is."), _EXAMPLES))


def _is_weekday(word: str, number: int) -> bool:
    return len(word) >= 3 and calendar.day_name[number].lower().startswith(word)


def _calendar_dates(day: str, today: date) -> list[date]:
    """The dates that the text could mean. `3/4` could mean two."""
    with suppress(ValueError):
        # The calendar's very last day has no midnight to end it.
        return [min(date.fromisoformat(day), date.max - _WEEK)]
    dates = []
    for pattern in _DATE_FORMATS:
        for year in (today.year, today.year + 1):
            with suppress(ValueError):
                if (found := datetime.strptime(f"{day} {year}", f"{pattern} %Y").date()) >= today:
                    dates.append(found)
    return dates
