"""Working out which game a request in a DM is for, and asking the sender if that isn't clear."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Any

from cachetools import TTLCache

from bot.games.contract import Refusal
from bot.screens import controls
from bot.screens.blocks import Button, Menu, Screen
from bot.screens.replies import Panel, Reply
from bot.screens.request import Request, WhichGame
from bot.tables.table import AnyTable, Kind

#: How long a request waits for its sender to pick a game.
SECONDS_TO_PICK = 10 * 60

_AnyHandler = Callable[[Any], Awaitable[Reply]]


def meant_table(request: Request, tables: Sequence[AnyTable]) -> AnyTable:
    """The table that the sender used last, or their only one. Otherwise raises `WhichGame`."""
    if not tables:
        raise Refusal("You aren't in a game. Try /practice or /learn, or /play in a server.")
    for table in tables:
        if table.id == request.preferences.dm_table:
            return table
    # A lesson that was left unfinished gives way to a real game.
    likely = [table for table in tables if table.kind is not Kind.LESSON] or tables
    if len(likely) > 1:
        raise WhichGame(tables)
    return likely[0]


class GamePicker:
    def __init__(self) -> None:
        #: By user: the handler to run once they have picked a game.
        self._waiting: TTLCache[int, _AnyHandler] = TTLCache(10_000, ttl=SECONDS_TO_PICK)

    def ask(self, request: Request, tables: Sequence[AnyTable], then: _AnyHandler) -> Screen:
        """A menu of the sender's games. `then` runs once they have picked one."""
        self._waiting[request.user_id] = then
        games = [
            Button(request.screens.title(table), controls.SWITCH(table.id), detail=table.venue)
            for table in tables
        ]
        return Screen.of("Which game are your commands here for?", Menu("Pick a game", games))

    async def switch(self, request: Request) -> Reply:
        if len(tables := await request.tables.of_player(request.user_id)) > 1:
            return self.ask(request, tables, _show_panel)
        return Panel(await request.table())

    async def picked(self, request: Request) -> Reply:
        """Run the handler that was waiting for this pick, which the router has already stored."""
        reply = await self._waiting.pop(request.user_id, _show_panel)(request)
        return replace(reply, as_new_message=True) if isinstance(reply, Panel) else reply


async def _show_panel(request: Request) -> Reply:
    await request.seat()
    return Panel(await request.table())
