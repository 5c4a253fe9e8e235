"""The demo's first screen. It stands in for Discord, which would say who is playing and where."""

from contextlib import suppress

from bot.games.contract import Refusal
from bot.render.renderer import Renderer
from bot.screens.blocks import Block, Button, Control, Menu, Row
from bot.screens.handlers.practice import QUICK_VARIANT
from bot.screens.markup import small
from bot.service.game_service import GameService
from bot.tables.actions import Join, Leave
from bot.tables.table import AnyTable, Kind, Location, Person, Phase
from bot.text import Locale, Text, listed, msg
from bot.web.welcome import Visitor, Welcome

VISITORS = ("Mango", "Kiwi", "Papaya", "Lychee", "Guava", "Quince", "Medlar", "Damson")

SERVER = 1
_TABLES_LISTED = 4


class DemoWelcome(Welcome):
    def __init__(self, service: GameService, renderer: Renderer) -> None:
        super().__init__(service, renderer)
        self.ways_in.update(lobby=self._open_lobby, join=self._join)
        #: By the ticket that each tab makes up for itself.
        self._tabs: dict[str, Visitor] = {}

    def visitor_with(self, ticket: str) -> Visitor:
        number = len(self._tabs)
        newcomer = Person(self.service.ids.new(), VISITORS[number % len(VISITORS)])
        return self._tabs.setdefault(ticket, Visitor(newcomer, SERVER))

    async def locale_of(self, visitor: Visitor, browsers: Locale) -> Locale:
        """A visitor has no Discord, and reads their browser's language."""
        await self.service.locales.remember(visitor.person.user_id, browsers.code)
        return browsers

    async def with_friends(self, visitor: Visitor) -> list[Block]:
        others = [
            table
            for table in await self.service.tables.in_guild(SERVER)
            if not table.private and visitor.person.user_id not in table.people
        ]
        others.sort(key=lambda table: -table.id)
        return [
            *(Row(self._join_button(table)) for table in others[:_TABLES_LISTED]),
            Row(Button(msg("Play with a friend"), Control("lobby", argument=QUICK_VARIANT))),
            Menu(msg("Another game, with a friend…"), self.games("lobby")),
            small(self.footnote(visitor)),
        ]

    def footnote(self, visitor: Visitor) -> Text:
        return msg(
            "You are {name}. A friend joins by opening this page in a new tab. Nothing here "
            "is kept.",
            name=visitor.person.name,
        )

    async def _practise(self, visitor: Visitor, variant: str) -> AnyTable:
        await self._drop_practice_other_than(visitor, variant)
        return await super()._practise(visitor, variant)

    async def _quick_game(self, visitor: Visitor, argument: str) -> AnyTable:
        await self._drop_practice_other_than(visitor, QUICK_VARIANT)
        return await super()._quick_game(visitor, argument)

    async def _drop_practice_other_than(self, visitor: Visitor, variant: str) -> None:
        """Leave the visitor's other practice games, so that they can try one after another."""
        for table in await self.service.tables.of_player(visitor.person.user_id):
            if table.kind is Kind.PRACTICE and table.variant != variant:
                await self.service.tables.submit(table.id, visitor.person, Leave(), None)

    def _join_button(self, table: AnyTable) -> Button:

        people = listed(table.names[seat] for seat in table.people.values())
        title = self.service.tables.variants[table.variant].title
        if table.phase is Phase.LOBBY:
            label = msg("Join {names}: {title}", names=people, title=title)
        else:
            label = msg("Watch {names}: {title}", names=people, title=title)
        return Button(label, Control("join", argument=str(table.id)))

    async def _open_lobby(self, visitor: Visitor, variant: str) -> AnyTable:
        person, new_id = visitor.person, self.service.ids.new()
        for table in await self.service.tables.of_player(person.user_id):
            if (table.kind, table.phase, table.variant) == (Kind.CHANNEL, Phase.LOBBY, variant):
                return table
        location = Location(SERVER, channel_id=new_id, venue="")
        return await self.service.lobbies.open(new_id, person, self.offered(variant), {}, location)

    async def _join(self, visitor: Visitor, table_id: str) -> AnyTable:
        for table in await self.service.tables.in_guild(SERVER):
            if str(table.id) == table_id:
                # Someone who can't have a seat, or has one already, still goes to the table.
                with suppress(Refusal):
                    await self.service.tables.submit(table.id, visitor.person, Join(), None)
                return table
        raise Refusal(msg("That game is over."))
