"""The list of one's own games, and of the server's other tables."""

from bot.games.roles import TakesTurns
from bot.games.text import abridged
from bot.screens import controls
from bot.screens.blocks import MOST_MENU_OPTIONS, Block, Button, Menu, Screen
from bot.screens.markup import countdown, cut, dotted, escape, lines, small
from bot.screens.night.finding import visible_nights
from bot.screens.night.wording import round_title
from bot.screens.presenter import action_button
from bot.screens.replies import Reply
from bot.screens.request import Request
from bot.service.nights.nights import Nights
from bot.service.tables import TableOnHold
from bot.tables import actions, seating, turns
from bot.tables.table import AnyTable, Phase

_OTHERS_LISTED = 12
_NIGHTS_LISTED = 5
_LONGEST_NAME = 16


async def list_games(request: Request, nights: Nights) -> Reply:
    own = await _own_games(request)
    others = [*await _other_tables(request), *_game_nights(request, nights)]
    if not own and not others:
        return "You aren't in a game. Try /practice or /learn, or /play in a server."
    return Screen.of(*(own or ["You aren't in a game. /play opens one."]), *others)


async def _own_games(request: Request) -> list[Block]:
    try:
        tables = await request.tables.to_choose_from(request.user_id, None)
    except TableOnHold as refusal:
        return [f"⏸️ {refusal}"]
    if not tables:
        return []
    tables.sort(key=lambda table: table.people[request.user_id] not in turns.waiting_for(table))
    shown, title = tables[:MOST_MENU_OPTIONS], request.screens.title
    rows = [f"**{title(table)}**{_where(table)} · {_status(request, table)}" for table in shown]
    panels = (
        Button(title(each), controls.HAND(each.id, None), detail=each.venue) for each in shown
    )
    return [lines("### Your games", *rows, _more(tables, shown)), Menu("Open a panel…", panels)]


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
        lines("### Other tables on this server", *rows, _more(tables, shown)),
        Menu("Join or watch…", entries) if entries else "",
    ]


def _game_nights(request: Request, nights: Nights) -> list[Block]:
    return [
        f"🌙 **Game night** in <#{night.channel_id}> · "
        f"{round_title(night).lower() if night.rounds else 'signing up'}"
        for night in visible_nights(request, nights)[:_NIGHTS_LISTED]
    ]


def _describe(request: Request, table: AnyTable) -> str:
    status = "under way"
    if table.phase is Phase.LOBBY:
        status = "🟢 **open**" if _has_room(request, table) else "about to start"
    names = abridged([escape(cut(name, _LONGEST_NAME)) for name in table.names])
    return dotted(f"**{request.screens.title(table)}**{_where(table)}", status, names)


def _join_or_watch(request: Request, table: AnyTable) -> Button | None:
    title = request.screens.title(table)
    if table.phase is Phase.PLAYING:
        return Button(f"Watch {title}", controls.BOARD(table.id, None), detail=table.venue)
    if not _has_room(request, table):
        return None
    join = action_button("", table.id, actions.Join()).control
    return Button(f"Join {title}", join, detail=table.venue)


def _has_room(request: Request, table: AnyTable) -> bool:
    return seating.has_room(table, request.tables.game(table))


def _more(tables: list[AnyTable], shown: list[AnyTable]) -> str:
    return small(f"And {len(tables) - len(shown)} more.") if len(tables) > len(shown) else ""


def _where(table: AnyTable) -> str:
    return "" if table.private else f" in <#{table.channel_id}>"


def _status(request: Request, table: AnyTable) -> str:
    seat = table.people[request.user_id]
    if table.phase is Phase.LOBBY:
        return "in the lobby"
    if table.paused:
        return "paused"
    if table.players[seat].automatic:
        return "the computer is playing for you"
    if turn := turns.waiting_for(table).get(seat):
        ends_at = request.tables.unix_time(table, turns.due(table, turn))
        return f"🟢 **your turn**, which ends {countdown(ends_at)}"
    return "not your turn" if isinstance(request.tables.game(table), TakesTurns) else "under way"
