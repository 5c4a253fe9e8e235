"""What a game night adds to the screens of its tables."""

from collections.abc import Callable

from bot.screens import controls
from bot.screens.blocks import Block, Button, Row, Screen
from bot.screens.markup import countdown, lines, marked, mention, small
from bot.screens.night.controls import STANDINGS
from bot.screens.presenter import action_button
from bot.tables import actions
from bot.tables.table import AnyTable, Ending, NightTable, Phase
from bot.text import Message, Text, channel, listed, msg, sentences

#: Gives the time of day for a reading of the table's clock.
UnixTime = Callable[[float], float]

_MUST_MOVE = msg("Anyone who makes no move scores nothing, and is withdrawn.")


def call(table: AnyTable, night: NightTable, title: Text) -> Screen:
    """The ping to a table's players. It is posted in their thread, to lead them straight there."""
    players = tuple(table.people)
    return Screen.notice(
        msg(
            "🌙 Round {number}, {game}: {players}, this is your table.",
            number=night.round,
            game=title,
            players=listed(map(mention, players)),
        ),
        Row(_ready(table)),
        notification_key="call",
        pings=players,
    )


def ready_check(
    table: AnyTable, night: NightTable, heading: Text, options: Text, unix_time: UnixTime
) -> list[Block]:
    rows = (
        marked("✅" if player.ready else "⏳", name)
        for player, name in zip(table.players, table.names, strict=True)
    )
    return [
        lines(heading, small(options), *rows),
        lines(_deal_comes(night, unix_time), small(_MUST_MOVE)),
        Row(_ready(table), controls.RULES.button(msg("Rules"), table.id, None)),
    ]


def waiting(table: AnyTable, night: NightTable, user_id: int, unix_time: UnixTime) -> list[Block]:
    """A seated player's panel. It turns into their hand at the deal."""
    if table.players[table.people[user_id]].ready:
        ready = msg("You're ready, and your hand will come here.")
        return [sentences(ready, _deal_comes(night, unix_time))]
    return [_deal_comes(night, unix_time), Row(_ready(table))]


def round_clock(table: AnyTable, unix_time: UnixTime) -> Text:
    if table.night is None or not table.is_open:
        return ""
    ends = countdown(unix_time(table.night.ends_at))
    return small(msg("🌙 Round {number} ends {when}.", number=table.night.round, when=ends))


def without_result(table: AnyTable) -> Message:
    if table.phase is Phase.ENDED:
        return msg("The night was ended while this table was on hold, so it has no result.")
    if table.phase is Phase.CALLED_OFF and table.state is None:
        return msg("This table couldn't be dealt. Whoever stayed is credited with the round.")
    if table.phase is Phase.DESERTED:
        return msg("This table closed before anyone had moved.")
    if table.phase is Phase.CALLED_OFF:
        return msg("This game was called off before anyone had moved, so it has no result.")
    if table.scoring.ending is Ending.ROUND_CUT_SHORT:
        return msg(
            "The round was ended early, before anyone here had moved, so there is no result."
        )
    return msg("Nobody made a move, so this game has no result.")


def afterwards(night: NightTable, *more: Button | None) -> list[Block]:
    return [
        msg(
            "🌙 The night's news is in {channel}. I'll ping you if you have another game.",
            channel=channel(night.channel_id),
        ),
        Row(STANDINGS.button(msg("Standings"), 0, night.id, None).primary(), *more),
    ]


def _ready(table: AnyTable) -> Button:
    return action_button(msg("Ready"), table.id, actions.Start()).success()


def _deal_comes(night: NightTable, unix_time: UnixTime) -> Message:
    when = countdown(unix_time(night.deals_at))
    return msg("I deal when everyone is ready, or {when}.", when=when)
