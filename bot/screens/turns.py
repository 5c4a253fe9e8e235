"""How turns, pauses and stand-ins show at a table."""

from bot.games.contract import Seat
from bot.screens import controls
from bot.screens.blocks import Block, Button, Row, Screen
from bot.screens.markup import countdown, mention, small
from bot.screens.options import Choice, Setting
from bot.screens.presenter import AnyScene, action_button
from bot.store.people import is_on_discord
from bot.tables import actions, turns
from bot.tables.table import AnyTable, Pace, Pause, Resume
from bot.text import listed, msg, plural

PACE = Setting(
    "pace",
    msg("Pace"),
    (
        Choice(Pace.LIVE, msg("live"), msg("Five minutes a turn")),
        Choice(Pace.SLOW, msg("slow"), msg("A day a turn")),
    ),
    description="live is five minutes a turn, and slow is a day",
)


def status(table: AnyTable, scene: AnyScene, seat: Seat | None) -> list[Block]:
    if table.paused:
        label = msg("Resume") if table.private else msg("Vote to resume")
        resume = action_button(label, table.id, actions.Propose(Resume()))
        return [msg("⏸️ **This game is paused.**"), Row(resume.primary())]
    if seat is not None and table.players[seat].automatic:
        back = action_button(msg("I'm back"), table.id, actions.StillHere()).primary()
        return [msg("🤖 The computer is playing for you."), Row(back)]
    waiting = turns.waiting_for(table)
    if seat is not None:
        waiting = {seat: waiting[seat]} if seat in waiting else {}
    if not waiting:
        return []
    due = countdown(scene.unix_time(min(turns.due(table, turn) for turn in waiting.values())))
    return [
        small(
            msg(
                "The computer moves for {names} {when}.",
                names=listed(map(scene.name, waiting)),
                when=due,
            )
        )
    ]


def menu_entries(table: AnyTable, seat: Seat | None) -> list[Button]:
    """The More menu's entries for pausing, and for taking over a seat."""
    if table.night:
        return []
    buttons = []
    if not table.paused:
        label = msg("Pause") if table.private else msg("Vote to pause")
        buttons.append(action_button(label, table.id, actions.Propose(Pause())))
    if seat is None and any(map(turns.takes_a_substitute, table.players)):
        buttons.append(controls.SUBSTITUTE.button(msg("Take over a seat"), table.id, None))
    return buttons


def turn_ping(table: AnyTable, scene: AnyScene, muted: frozenset[int]) -> Screen | None:
    """A message that pings when a turn starts, and is replaced by one that pings to remind."""
    waiting = {
        user_id: turn
        for seat, turn in turns.waiting_for(table).items()
        if is_on_discord(user_id := table.players[seat].user_id) and user_id not in muted
    }
    if not waiting:
        return None
    latest = max(waiting.values(), key=lambda turn: turn.since)
    mentions = listed(map(mention, waiting))
    due = countdown(scene.unix_time(turns.due(table, latest)))
    text = (
        plural(
            "⏳ {names}, your turn ends {when}.",
            "⏳ {names}, your turn ends {when}.",
            len(waiting),
            names=mentions,
            when=due,
        )
        if latest.reminded
        else plural("{names}, your turn!", "{names}, your turn!", len(waiting), names=mentions)
    )
    return Screen.notice(
        text,
        Row(controls.HAND.button(msg("My hand"), table.id, None).primary()),
        notification_key=f"{latest.since} {latest.reminded}",
        pings=tuple(user_id for user_id, turn in waiting.items() if turn.since == latest.since),
    )
