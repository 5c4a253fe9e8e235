"""The list of one's own games, of what waits for one, and of the server's other tables."""

from bot.games.roles import TakesTurns
from bot.screens import controls
from bot.screens.blocks import MOST_MENU_OPTIONS, Block, Button, Menu, Screen
from bot.screens.markup import bold, countdown, dotted, heading, lines, marked, shortened, small
from bot.screens.night.finding import visible_nights
from bot.screens.night.wording import round_title
from bot.screens.presenter import action_button
from bot.screens.races.records import RaceRecords
from bot.screens.replies import Reply
from bot.screens.request import Request
from bot.screens.venues import venue, with_channel
from bot.service.nights.nights import Nights
from bot.service.tables import TableOnHold
from bot.tables import actions, seating, turns
from bot.tables.table import AnyTable, Phase
from bot.text import Text, abridged, channel, msg

_OTHERS_LISTED = 12
_NIGHTS_LISTED = 5
_LONGEST_NAME = 16


async def list_games(request: Request, nights: Nights, races: RaceRecords) -> Reply:
    no_game = msg("You aren't in a game. Try /practice or /learn, or /play in a server.")
    return Screen.of(
        *(await _own_games(request) or [no_game]),
        *await races.waiting(request),
        *await _other_tables(request),
        *_game_nights(request, nights),
    )


async def _own_games(request: Request) -> list[Block]:
    try:
        tables = await request.tables.to_choose_from(request.user_id, None)
    except TableOnHold as refusal:
        return [marked("⏸️", refusal.text)]
    if not (tables := [each for each in tables if not each.awaits_start]):
        return []
    tables.sort(key=lambda table: table.people[request.user_id] not in turns.waiting_for(table))
    shown, title = tables[:MOST_MENU_OPTIONS], request.screens.title
    rows = [
        dotted(with_channel(bold(title(table)), table), _status(request, table)) for table in shown
    ]
    panels = (
        Button(title(each), controls.HAND(each.id, None), detail=venue(each)) for each in shown
    )
    return [
        lines(heading(msg("Your games")), *rows, _more(tables, shown)),
        Menu(msg("Open a panel…"), panels),
    ]


async def _other_tables(request: Request) -> list[Block]:
    """The server's tables that this person isn't at, those with a free seat first."""
    if request.guild_id is None:
        return []
    tables = [
        table
        for table in await request.tables.in_guild(request.guild_id)
        if table.channel_id is not None and request.can_see(table.channel_id)
        if request.user_id not in table.people
    ]
    if not tables:
        return []
    tables.sort(key=lambda table: (not _has_room(request, table), -table.id))
    shown = tables[:_OTHERS_LISTED]
    rows = [_describe(request, table) for table in shown]
    entries = [button for table in shown if (button := _join_or_watch(request, table))]
    return [
        lines(heading(msg("Other tables on this server")), *rows, _more(tables, shown)),
        Menu(msg("Join or watch…"), entries) if entries else "",
    ]


def _game_nights(request: Request, nights: Nights) -> list[Block]:
    return [
        dotted(
            msg("🌙 **Game night** in {channel}", channel=channel(night.channel_id)),
            round_title(night) if night.rounds else msg("signing up"),
        )
        for night in visible_nights(request, nights)[:_NIGHTS_LISTED]
    ]


def _describe(request: Request, table: AnyTable) -> Text:
    status = msg("under way")
    if table.phase is Phase.LOBBY:
        status = msg("🟢 **open**") if _has_room(request, table) else msg("about to start")
    names = abridged([shortened(name, _LONGEST_NAME) for name in table.names])
    return dotted(
        with_channel(bold(request.screens.title(table)), table),
        status,
        names,
    )


def _join_or_watch(request: Request, table: AnyTable) -> Button | None:
    title = request.screens.title(table)
    if table.phase is Phase.PLAYING:
        return Button(
            msg("Watch {title}", title=title), controls.BOARD(table.id, None), detail=venue(table)
        )
    if not _has_room(request, table):
        return None
    join = action_button("", table.id, actions.Join()).control
    return Button(msg("Join {title}", title=title), join, detail=venue(table))


def _has_room(request: Request, table: AnyTable) -> bool:
    return seating.has_room(table, request.tables.game(table))


def _more(tables: list[AnyTable], shown: list[AnyTable]) -> Text:
    return (
        small(msg("And {count} more.", count=len(tables) - len(shown)))
        if len(tables) > len(shown)
        else ""
    )


def _status(request: Request, table: AnyTable) -> Text:
    seat = table.people[request.user_id]
    if table.phase is Phase.LOBBY:
        return msg("in the lobby")
    if table.paused:
        return msg("paused")
    if table.players[seat].automatic:
        return msg("the computer is playing for you")
    if turn := turns.waiting_for(table).get(seat):
        ends_at = request.tables.unix_time(table, turns.due(table, turn))
        return msg("🟢 **your turn**, which ends {when}", when=countdown(ends_at))
    return (
        msg("not your turn")
        if isinstance(request.tables.game(table), TakesTurns)
        else msg("under way")
    )
