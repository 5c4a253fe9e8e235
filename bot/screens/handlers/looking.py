"""Bringing up a panel, a board, or the list of one's games."""

from bot.games.contract import Refusal
from bot.screens.blocks import MOST_MENU_OPTIONS, Button, Control, Menu, Screen
from bot.screens.markup import countdown, lines, small
from bot.screens.players import find_player
from bot.screens.replies import Instead, Panel, Reply
from bot.screens.request import Handlers, Request
from bot.service.clock import Clock
from bot.store.preferences import PreferenceStore
from bot.tables import turns
from bot.tables.table import AnyTable, Phase


async def show_hand(
    request: Request, preferences: PreferenceStore, view: str | None = None
) -> Reply:
    if view := view or request.control.argument:
        await preferences.change(request.user_id, text_only=view == "text")
    await request.seat()
    return Panel(await request.table())


async def choose(request: Request) -> Reply:
    """One press of a move that takes several. See `Scene.choose`."""
    return await request.choose(request.control.argument)


async def show_board(request: Request, player: str | None = None) -> Reply:
    table = await request.table(or_latest=True)
    if table.state is None:
        raise Refusal("There are no boards until the game starts.")
    if player:
        seat = find_player(table, player)
    else:
        seat = int(request.control.argument or table.people.get(request.user_id, 0))
    screen = request.screens.board(table, seat, request.preferences)
    return Instead(screen) if request.control.argument else screen


async def list_games(request: Request, clock: Clock) -> Reply:
    tables = await request.tables.of_player(request.user_id)
    if not tables:
        return "You aren't in a game. Try /practice or /learn, or /play in a server."
    tables.sort(key=lambda table: table.people[request.user_id] not in turns.waiting_for(table))
    shown, title = tables[:MOST_MENU_OPTIONS], request.screens.title
    rows = [
        f"**{title(table)}**{_where(table)} · {_status(request, table, clock)}" for table in shown
    ]
    if len(tables) > len(shown):
        rows.append(small(f"And {len(tables) - len(shown)} more."))
    panels = (Button(title(each), Control("hand", each.id), detail=each.venue) for each in shown)
    return Screen.of(lines("### Your games", *rows), Menu("Open a panel…", panels))


def _where(table: AnyTable) -> str:
    return "" if table.private else f" in <#{table.channel_id}>"


def _status(request: Request, table: AnyTable, clock: Clock) -> str:
    seat = table.people[request.user_id]
    if table.phase is Phase.LOBBY:
        return "in the lobby"
    if table.paused:
        return "paused"
    if table.players[seat].automatic:
        return "the computer is playing for you"
    if turn := turns.waiting_for(table).get(seat):
        return f"🟢 **your turn**, which ends {countdown(clock.unix_time(turns.due(table, turn)))}"
    return "not your turn" if request.tables.game(table).takes_turns else "under way"


def handlers(preferences: PreferenceStore) -> Handlers:
    return {
        "hand": lambda request: show_hand(request, preferences),
        "choose": choose,
        "board": show_board,
    }
