"""A hint, a step at a time."""

from zlib import crc32

import msgspec

from bot.games.contract import Refusal
from bot.screens.blocks import Button, Control, Row
from bot.screens.replies import Panel, Reply
from bot.screens.request import Handlers, Request
from bot.service.hints import hint_for


async def give_hint(request: Request, step: int = 1) -> Reply:
    table, pressed = await request.table(), request.control.argument
    steps, move = await hint_for(request.tables, table, request.user_id)
    # A move may be too long for a button, which holds its checksum instead.
    do_it = f"do {crc32(msgspec.json.encode(move)):x}"
    if pressed.startswith("do "):
        if move is None or pressed != do_it:
            raise Refusal("The game has moved on since that hint, so I did nothing.")
        return await request.play(move)
    step, button = int(pressed or step), None
    if step < len(steps):
        button = Button("Tell me more", Control("hint", table.id, str(step + 1)))
    elif move:
        button = Button("Do it", Control("hint", table.id, do_it)).lit_if(True)
    return Panel(table, ("💡 " + " ".join(steps[:step]), Row(button)))


HANDLERS: Handlers = {"hint": give_hint}
