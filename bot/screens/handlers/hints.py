"""A hint, a step at a time."""

from zlib import crc32

import msgspec

from bot.games.contract import Refusal
from bot.screens import controls
from bot.screens.blocks import Row
from bot.screens.controls import routes
from bot.screens.replies import Panel, Reply
from bot.screens.request import Handlers, Request
from bot.service.hints import hint_for
from bot.text import msg, sentences


async def give_hint(request: Request, step: int = 1) -> Panel:
    table = await request.table()
    steps, move = await hint_for(request.tables, table, request.user_id)
    button = None
    if step < len(steps):
        button = controls.HINT.button(msg("Tell me more"), table.id, str(step + 1), None)
    elif move:
        button = controls.HINT.button(msg("Do it"), table.id, "do", _checksum(move)).success()
    return Panel(table, (sentences("💡", *steps[:step]), Row(button)))


async def _press(request: Request, step: str, checksum: str | None) -> Reply:
    if checksum is None:
        return await give_hint(request, int(step) if step.isdecimal() else 1)
    _, move = await hint_for(request.tables, await request.table(), request.user_id)
    if move is None or checksum != _checksum(move):
        raise Refusal(msg("The game has moved on since that hint, so I did nothing."))
    return await request.play(move)


def _checksum(move: object) -> str:
    """Identifies a move, which may itself be too long for a button's custom id."""
    return f"{crc32(msgspec.json.encode(move)):x}"


HANDLERS: Handlers = routes(controls.HINT.to(_press))
