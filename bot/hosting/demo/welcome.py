"""The demo's first screen. It stands in for Discord, which would say who is playing and where."""

import itertools
from collections.abc import Callable

from aiohttp import web

from bot.games.contract import Refusal
from bot.games.text import listed
from bot.players.contract import Level
from bot.render.renderer import Renderer
from bot.screens.blocks import Block, Button, Control, Menu, Row
from bot.screens.handlers.practice import QUICK_OPTIONS, QUICK_VARIANT
from bot.screens.markup import lines, small
from bot.service.game_service import GameService
from bot.tables.actions import Join
from bot.tables.table import AnyTable, Location, Person, Phase
from bot.web.blocks import BlockEncoder

VISITORS = ("Mango", "Kiwi", "Papaya", "Lychee", "Guava", "Quince", "Medlar", "Damson")

_SERVER = 1
_TABLES_LISTED = 4


class Welcome:
    def __init__(
        self,
        service: GameService,
        renderer: Renderer,
        require_own_origin: Callable[[web.Request], None],
    ) -> None:
        self._service = service
        self._require_own_origin = require_own_origin
        #: Each takes a new visitor and the button's argument, and gives the table to go to.
        self._ways_in = {
            "quick": self._quick_game,
            "practice": self._practise,
            "daily": self._daily,
            "lobby": self._open_lobby,
            "join": self._join,
        }
        self._blocks = BlockEncoder(self._ways_in, renderer)
        self._visits = itertools.count(1)

    async def show(self, _: web.Request) -> web.Response:
        tables = await self._service.tables.in_guild(_SERVER)
        shared = sorted((each for each in tables if not each.private), key=lambda each: -each.id)
        blocks: list[Block] = [
            lines("## Welcome to Bunchbot", "Lay all your tiles as one crossword, before anyone."),
            *(Row(self._way_to(table)) for table in shared[:_TABLES_LISTED]),
            Row(Button("Play against the computer", Control("quick")).primary()),
            Row(
                Button("Play with a friend", Control("lobby", argument=QUICK_VARIANT)),
                Button("Daily puzzle", Control("daily")),
            ),
            Menu("Another game, with a computer…", self._games("practice")),
            Menu("Another game, with a friend…", self._games("lobby")),
            small("A friend joins by opening this page in another tab. Nothing here is kept."),
        ]
        return web.json_response(self._blocks.without_pictures(blocks))

    async def press(self, request: web.Request) -> web.Response:
        self._require_own_origin(request)
        control = Control.parse(await request.text())
        if control is None or control.name not in self._ways_in:
            raise web.HTTPBadRequest
        number = next(self._visits)
        visitor = Person(number, VISITORS[(number - 1) % len(VISITORS)])
        try:
            table = await self._ways_in[control.name](visitor, control.argument)
            return web.Response(text=await self._service.links.issue(visitor, table))
        except Refusal as refusal:
            raise web.HTTPConflict(text=str(refusal)) from None
        except (KeyError, ValueError):
            raise web.HTTPBadRequest from None

    def _games(self, control: str) -> list[Button]:
        return [
            Button(variant.title, Control(control, argument=variant.name))
            for variant in self._service.tables.variants.values()
            if variant.has_lobby
        ]

    def _way_to(self, table: AnyTable) -> Button:
        verb = "Join" if table.phase is Phase.LOBBY else "Watch"
        people = listed(table.names[seat] for seat in table.people.values())
        title = self._service.tables.variants[table.variant].title
        return Button(f"{verb} {people}: {title}", Control("join", argument=str(table.id)))

    async def _quick_game(self, visitor: Person, _: str) -> AnyTable:
        practice, new_id = self._service.practice, self._service.ids.new()
        lobby = await practice.open(new_id, visitor, QUICK_VARIANT, QUICK_OPTIONS, [Level.EASY])
        return await practice.started(lobby, visitor)

    async def _practise(self, visitor: Person, variant: str) -> AnyTable:
        return await self._service.practice.open(self._service.ids.new(), visitor, variant, {})

    async def _daily(self, visitor: Person, _: str) -> AnyTable:
        return await self._service.daily.play(self._service.ids.new(), visitor, _SERVER)

    async def _open_lobby(self, visitor: Person, variant: str) -> AnyTable:
        new_id = self._service.ids.new()
        location = Location(_SERVER, channel_id=new_id, venue="The demo")
        return await self._service.lobbies.open(new_id, visitor, variant, {}, location)

    async def _join(self, visitor: Person, table_id: str) -> AnyTable:
        table = await self._service.tables.get(int(table_id))
        if table.phase is not Phase.LOBBY:
            return table
        return await self._service.tables.submit(table.id, visitor, Join(), None)
