"""Asking which start time was meant, when what was typed has more than one reading."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.games.contract import Refusal
from bot.screens.blocks import Button, Control, Row, Screen
from bot.screens.markup import countdown, lines, small
from bot.screens.night.finding import details
from bot.screens.request import Request
from bot.service.nights.start_times import Start
from bot.service.zones import describe_zone


def question(starts: Sequence[Start], control: Control) -> Screen:
    """Each button's control is `control`, followed by its time and its zone."""
    rows, buttons = [], []
    for number, start in enumerate(starts, start=1):
        at = round(start.at or 0)
        local = datetime.fromtimestamp(at, ZoneInfo(start.zone))
        label = f"{number}. {local:%a} {local.day} {local:%b}, {local:%H:%M}"
        rows.append(f"`{number}` <t:{at}:F>, {countdown(at)}")
        argument = f"{control.argument} {at} {start.zone}"
        buttons.append(Button(label, control._replace(argument=argument)))
    zone = small(f"The buttons are in {describe_zone(starts[0].zone)} time.")
    return Screen.of(lines("Which start time do you mean?", *rows, zone), Row(*buttons))


def chosen(request: Request, now: float) -> Start:
    *_, at, zone = details(request)
    if int(at) <= now:
        raise Refusal(f"That time, <t:{at}:f>, has passed.")
    return Start(float(at), zone)
