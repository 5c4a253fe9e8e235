"""Asking which start time was meant, when what was typed has more than one reading."""

from collections.abc import Callable, Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.games.contract import Refusal
from bot.screens.blocks import Button, Control, Row, Screen
from bot.screens.markup import countdown, lines, small
from bot.service.nights.start_times import Start
from bot.service.zones import describe_zone


def question(starts: Sequence[Start], control_for: Callable[[int, str], Control]) -> Screen:
    """`control_for` makes a button's control from its time and its zone."""
    rows, buttons = [], []
    for number, start in enumerate(starts, start=1):
        at = round(start.at or 0)
        local = datetime.fromtimestamp(at, ZoneInfo(start.zone))
        label = f"{number}. {local:%a} {local.day} {local:%b}, {local:%H:%M}"
        rows.append(f"`{number}` <t:{at}:F>, {countdown(at)}")
        buttons.append(Button(label, control_for(at, start.zone)))
    zone = small(f"The buttons are in {describe_zone(starts[0].zone)} time.")
    return Screen.of(lines("Which start time do you mean?", *rows, zone), Row(*buttons))


def chosen(at: int, zone: str, now: float) -> Start:
    if at <= now:
        raise Refusal(f"That time, <t:{at}:f>, has passed.")
    return Start(float(at), zone)
