"""Asking which game a request in a DM is for, when its sender is in several."""

from collections.abc import Sequence
from dataclasses import replace

from cachetools import TTLCache

from bot.chat.request import ChatHandler, ChatRequest
from bot.screens import controls
from bot.screens.blocks import Button, Menu, Screen
from bot.screens.replies import Panel, Reply
from bot.screens.request import Request
from bot.screens.venues import venue
from bot.tables.table import AnyTable
from bot.text import msg

#: How long a request waits for its sender to pick a game.
SECONDS_TO_PICK = 10 * 60


class GamePicker:
    def __init__(self) -> None:
        #: By user: the handler to run once they have picked a game.
        self._waiting: TTLCache[int, ChatHandler] = TTLCache(10_000, ttl=SECONDS_TO_PICK)

    def ask(self, request: Request, tables: Sequence[AnyTable], then: ChatHandler) -> Screen:
        """A menu of the sender's games. `then` runs once they have picked one."""
        self._waiting[request.user_id] = then
        games = [
            Button(request.screens.title(table), controls.SWITCH(table.id), detail=venue(table))
            for table in tables
        ]
        return Screen.of(
            msg("Which game are your commands here for?"), Menu(msg("Pick a game"), games)
        )

    async def switch(self, request: Request) -> Reply:
        if len(tables := await request.tables.of_player(request.user_id)) > 1:
            return self.ask(request, tables, _show_panel)
        return Panel(await request.table())

    async def picked(self, request: ChatRequest) -> Reply:
        """Run the handler that was waiting for this pick, which the router has already stored."""
        reply = await self._waiting.pop(request.user_id, _show_panel)(request)
        return replace(reply, as_new_message=True) if isinstance(reply, Panel) else reply


async def _show_panel(request: Request) -> Reply:
    await request.seat()
    return Panel(await request.table())
