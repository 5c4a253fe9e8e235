"""Bringing up a panel or a board."""

from bot.games.contract import Refusal, Seat
from bot.screens import controls
from bot.screens.blocks import Screen
from bot.screens.controls import routes
from bot.screens.players import find_player
from bot.screens.replies import Instead, Panel, Reply
from bot.screens.request import Handlers, Request
from bot.store.preferences import PreferenceStore
from bot.text import msg


async def show_hand(request: Request, preferences: PreferenceStore, view: str | None) -> Reply:
    if view:
        await preferences.change(request.user_id, text_only=view == "text")
    await request.seat()
    return Panel(await request.table())


async def show_board_of(request: Request, player: str | None) -> Screen:
    table = await request.table(or_latest=True)
    if table.state is None:
        raise Refusal(msg("There are no boards until the game starts."))
    seat = find_player(table, player) if player else table.people.get(request.user_id, 0)
    return request.screens.board(table, seat, request.preferences)


async def show_board(request: Request, seat: Seat | None) -> Reply:
    """Show a seat's board, in place of the board whose menu was used."""
    table = await request.table()
    if seat is None or table.state is None:
        return await show_board_of(request, None)
    if seat not in range(len(table.players)):
        raise Refusal(msg("That player isn't at this table."))
    return Instead(request.screens.board(table, seat, request.preferences))


def handlers(preferences: PreferenceStore) -> Handlers:
    return routes(
        controls.HAND.to(lambda request, view: show_hand(request, preferences, view)),
        controls.CHOOSE.to(Request.choose),
        controls.BOARD.to(show_board),
    )
