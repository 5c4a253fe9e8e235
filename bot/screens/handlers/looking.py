"""Bringing up a panel or a board."""

from bot.games.contract import Refusal
from bot.screens.players import find_player
from bot.screens.replies import Instead, Panel, Reply
from bot.screens.request import Handlers, Request
from bot.store.preferences import PreferenceStore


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


def handlers(preferences: PreferenceStore) -> Handlers:
    return {
        "hand": lambda request: show_hand(request, preferences),
        "choose": choose,
        "board": show_board,
    }
