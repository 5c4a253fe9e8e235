"""Asking which start time was meant, when what was typed has more than one reading."""

from collections.abc import Callable, Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.screens.blocks import Button, Control, Row, Screen
from bot.screens.markup import code, countdown, lines, local_time, marked, small, timestamp
from bot.service.nights.start_times import Start, has_passed
from bot.service.zones import describe_zone
from bot.text import joined, markup, msg


def question(starts: Sequence[Start], control_for: Callable[[int, str], Control]) -> Screen:
    """`control_for` makes a button's control from its time and its zone."""
    rows, buttons = [], []
    for number, start in enumerate(starts, start=1):
        at = round(start.at or 0)
        local = datetime.fromtimestamp(at, ZoneInfo(start.zone))
        day, time = local_time(local, "MMMEd"), local_time(local, "Hm")
        label = markup("{number}. {day}, {time}", number=number, day=day, time=time)
        rows.append(marked(code(number), joined(", ", (timestamp(at, "F"), countdown(at)))))
        buttons.append(Button(label, control_for(at, start.zone)))
    zone = small(msg("The buttons are in {zone} time.", zone=describe_zone(starts[0].zone)))
    return Screen.of(lines(msg("Which start time do you mean?"), *rows, zone), Row(*buttons))


def chosen(at: int, zone: str, now: float) -> Start:
    if at <= now:
        raise has_passed(at)
    return Start(float(at), zone)
