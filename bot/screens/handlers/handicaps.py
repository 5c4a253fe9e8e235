"""Setting one player's handicap."""

from bot.games.contract import Refusal
from bot.screens import controls, handicaps
from bot.screens.controls import routes
from bot.screens.players import find_player
from bot.screens.replies import Instead, Reply
from bot.screens.request import Handlers, Request
from bot.tables.actions import SetHandicap
from bot.tables.handicaps import usual_hand
from bot.tables.table import Phase
from bot.text import msg


async def set_for(request: Request, player: str, tiles: int | None, hints: bool | None) -> Reply:
    table = await request.table()
    key = table.players[find_player(table, player)].key
    return await change(request, SetHandicap(key, tiles or (0 if hints is None else None), hints))


async def change(request: Request, action: SetHandicap) -> Reply:
    await request.submit(action)
    return await _show(request, action.key)


async def _show(request: Request, key: str) -> Reply:
    table = await request.table()
    table.require_host(request.person)
    usual = usual_hand(table, request.tables.game(table))
    if usual is None or table.phase is not Phase.LOBBY:
        raise Refusal(msg("Handicaps are set in a crossword game's lobby."))
    return Instead(handicaps.choices(table, find_player(table, key), usual))


HANDLERS: Handlers = routes(controls.HANDICAP.to(_show))
