"""A night's kinds of button. Each has 0 for its table, and the night's id as its first argument."""

from bot.nights.night import Night
from bot.screens.blocks import Button
from bot.screens.controls import ControlKind
from bot.text import Text

JOIN = ControlKind[int]("night-join")
#: The first asks, if leaving would cost anything.
LEAVE = ControlKind[int]("night-leave")
LEAVE_NOW = ControlKind[int]("night-left")
OWN_TABLE = ControlKind[int]("night-table")
PODIUM = ControlKind[int]("night-podium")
#: A page.
STANDINGS = ControlKind[int, int | None]("night-standings")
#: 0 for the night, a user or 0, and a page.
HISTORY = ControlKind[int, int, int]("night-history")

HOST = ControlKind[int]("night-host")
PEOPLE = ControlKind[int]("night-people")
#: The night's `stage`, and `CONFIRMED`.
START = ControlKind[int, str, str | None]("night-start")
#: `ONCE` or `FOR_GOOD`, and the `stage` at which the host was asked.
END = ControlKind[int, str | None, str | None]("night-end")
#: A user, and `CONFIRMED`.
REMOVE = ControlKind[int, int, str | None]("night-remove")
LET_BACK = ControlKind[int, int]("night-let-back")
CONFIRMED, ONCE, FOR_GOOD = "yes", "once", "for-good"

#: A start time, and its zone.
OPEN_AT = ControlKind[int, int, str]("night-open")
#: A part of the plan, its value and, after a format, 1 for pairs.
PLAN = ControlKind[int, str, str, int | None]("night-plan")
#: "time"; a switch, with "on" or "off"; or "chosen", with a start time and its zone.
SCHEDULE = ControlKind[int, str, str | None, str | None]("night-schedule")
#: A round, or 0 for all. Then a variant; then a setting's key, and the number of its choice.
ROUND = ControlKind[int, int]("night-round")
GAME = ControlKind[int, int, str]("night-game")
OPTION = ControlKind[int, int, str, str, int | None]("night-option")


def start_button(label: Text, night: Night, confirmed: str | None = None) -> Button:
    return START.button(label, 0, night.id, night.stage, confirmed)
