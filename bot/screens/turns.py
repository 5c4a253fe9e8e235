"""How turns, pauses and stand-ins show at a table."""

from bot.games.contract import Seat
from bot.games.text import listed
from bot.screens import controls
from bot.screens.blocks import Block, Button, Row, Screen
from bot.screens.markup import countdown, mention, small
from bot.screens.options import Choice, Setting
from bot.screens.presenter import AnyScene, action_button
from bot.tables import actions, turns
from bot.tables.table import AnyTable, Pace, Pause, Resume

PACE = Setting(
    "pace",
    "Pace",
    (Choice(Pace.LIVE, "live", "Five minutes a turn"), Choice(Pace.SLOW, "slow", "A day a turn")),
    description="live is five minutes a turn, and slow is a day",
)


def status(table: AnyTable, scene: AnyScene, seat: Seat | None) -> list[Block]:
    if table.paused:
        resume = action_button(_label(table, "resume"), table.id, actions.Propose(Resume()))
        return ["⏸️ **This game is paused.**", Row(resume.primary())]
    if seat is not None and table.players[seat].automatic:
        back = action_button("I'm back", table.id, actions.StillHere()).primary()
        return ["🤖 The computer is playing for you.", Row(back)]
    waiting = turns.waiting_for(table)
    if seat is not None:
        waiting = {seat: waiting[seat]} if seat in waiting else {}
    if not waiting:
        return []
    due = countdown(scene.unix_time(min(turns.due(table, turn) for turn in waiting.values())))
    return [small(f"The computer moves for {listed(map(scene.name, waiting))} {due}.")]


def menu_entries(table: AnyTable, seat: Seat | None) -> list[Button]:
    """The More menu's entries for pausing, and for taking over a seat."""
    if table.night:
        return []
    buttons = []
    if not table.paused:
        buttons.append(action_button(_label(table, "pause"), table.id, actions.Propose(Pause())))
    if seat is None and any(map(turns.takes_a_substitute, table.players)):
        buttons.append(controls.SUBSTITUTE.button("Take over a seat", table.id, None))
    return buttons


def _label(table: AnyTable, verb: str) -> str:
    return verb.capitalize() if table.private else f"Vote to {verb}"


def turn_ping(table: AnyTable, scene: AnyScene, muted: frozenset[int]) -> Screen | None:
    """A message that pings when a turn starts, and is replaced by one that pings to remind."""
    waiting = {
        user_id: turn
        for seat, turn in turns.waiting_for(table).items()
        if (user_id := table.players[seat].user_id) is not None and user_id not in muted
    }
    if not waiting:
        return None
    latest = max(waiting.values(), key=lambda turn: turn.since)
    mentions = listed(map(mention, waiting))
    due = countdown(scene.unix_time(turns.due(table, latest)))
    text = f"⏳ {mentions}, your turn ends {due}." if latest.reminded else f"{mentions}, your turn!"
    return Screen.notice(
        text,
        Row(controls.HAND.button("My hand", table.id, None).primary()),
        notification_key=f"{latest.since} {latest.reminded}",
        pings=tuple(user_id for user_id, turn in waiting.items() if turn.since == latest.since),
    )
