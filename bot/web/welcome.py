"""A page's first screen, for someone who has come to it with no table: it starts one."""

import secrets
from collections.abc import Awaitable, Callable
from typing import Annotated, NamedTuple

import msgspec
from aiohttp import web
from cachetools import TTLCache

from bot.games.contract import Refusal
from bot.render.renderer import Renderer
from bot.screens.blocks import Block, Button, Control, Menu, Row
from bot.screens.handlers.practice import QUICK_VARIANT
from bot.screens.markup import heading, lines, small
from bot.service.game_service import GameService
from bot.service.races.daily import Asker
from bot.service.races.runs import AlreadyRun
from bot.service.throttle import TurnedAway
from bot.tables.table import AnyTable, Person
from bot.text import Locale, msg
from bot.web.blocks import BlockEncoder
from bot.web.encoding import encoder
from bot.web.page_messages import page_locale

_SECONDS_A_TICKET_LASTS = 60 * 60
_MOST_TICKETS = 10_000
_Text = Annotated[str, msgspec.Meta(max_length=100)]


class Visitor(NamedTuple):
    person: Person
    #: The server that they have come from, if any.
    guild_id: int | None


class _Request(msgspec.Struct):
    ticket: _Text
    #: Blank to ask for the screen.
    control: _Text = ""


#: Takes a visitor and a button's argument, and gives the table to go to.
WayIn = Callable[[Visitor, str], Awaitable[AnyTable]]


class Welcome:
    def __init__(self, service: GameService, renderer: Renderer) -> None:
        self.service = service
        #: By the name of the control that each handles.
        self.ways_in: dict[str, WayIn] = {
            "quick": self._quick_game,
            "practice": self._practise,
            "lesson": self._lesson,
            "daily": self._daily,
            "back": self._own_table,
        }
        self._blocks = BlockEncoder(self.ways_in, renderer)
        self._visitors: TTLCache[str, Visitor] = TTLCache(_MOST_TICKETS, _SECONDS_A_TICKET_LASTS)

    def issue_ticket(self, visitor: Visitor) -> str:
        """A secret, with which a page acts for this visitor until it has a table's key."""
        self._visitors[ticket := secrets.token_urlsafe(24)] = visitor
        return ticket

    async def serve(self, request: web.Request) -> web.Response:
        """Answers with the screen's `blocks`, a table's `key`, or the `reason` for neither."""
        locale = page_locale(request)
        try:
            asked = msgspec.json.decode(await request.read(), type=_Request)
            visitor = self.visitor_with(asked.ticket)
            locale = await self.locale_of(visitor, locale)
            async with self.service.admission.admit(visitor.person.user_id):
                answer = await self._answer(visitor, asked.control)
        except msgspec.DecodeError:
            raise web.HTTPBadRequest from None
        except Refusal as refusal:
            answer = {"reason": refusal.on_page}
        except TurnedAway as error:
            answer = {"reason": error.text}
        return web.json_response(
            body=encoder(locale).encode(answer), headers={"Cache-Control": "no-store"}
        )

    async def locale_of(self, visitor: Visitor, browsers: Locale) -> Locale:
        """Someone from Discord reads their own language there, whatever their browser's is."""
        return await self.service.locales.of_person(visitor.person.user_id)

    def visitor_with(self, ticket: str) -> Visitor:
        if (visitor := self._visitors.get(ticket)) is None:
            raise Refusal(
                msg("This screen has been open for too long. Close it, and open it again.")
            )
        return visitor

    async def with_friends(self, visitor: Visitor) -> list[Block]:
        """The end of the screen."""
        return [small(msg("To play with friends, type /play in a server, and press Play live."))]

    def games(self, control: str) -> list[Button]:
        return [
            Button(variant.title, Control(control, argument=variant.name))
            for variant in self.service.tables.variants.values()
            if variant.has_lobby
        ]

    async def _answer(self, visitor: Visitor, pressed: str) -> dict[str, object]:
        if not pressed:
            return {"blocks": self._blocks.without_pictures(await self._screen(visitor))}
        control = Control.parse(pressed)
        if control is None or control.name not in self.ways_in:
            raise Refusal(msg("That button no longer works."))
        table = await self.ways_in[control.name](visitor, control.argument)
        return {"key": await self.service.links.issue(visitor.person, table)}

    async def _screen(self, visitor: Visitor) -> list[Block]:
        variants = self.service.tables.variants
        own = (
            Button(
                msg("Back to {title}", title=variants[each.variant].title),
                Control("back", 0, str(each.id)),
            )
            for each in await self._playable_tables(visitor)
        )
        return [
            lines(
                heading(msg("Welcome to Bunchbot"), 2),
                msg("Lay all your tiles as one crossword, before anyone."),
            ),
            *map(Row, own),
            Row(Button(msg("Play against the computer"), Control("quick")).primary()),
            Row(
                Button(msg("Learn to play"), Control("lesson")),
                Button(msg("Daily puzzle"), Control("daily")),
            ),
            Menu(msg("Another game, with a computer…"), self.games("practice")),
            *await self.with_friends(visitor),
        ]

    async def _playable_tables(self, visitor: Visitor) -> list[AnyTable]:
        tables = await self.service.tables.of_player(visitor.person.user_id)
        return [table for table in tables if not table.shared_options.chat_only]

    async def _own_table(self, visitor: Visitor, table_id: str) -> AnyTable:
        for table in await self._playable_tables(visitor):
            if str(table.id) == table_id:
                return table
        raise Refusal(msg("That game is over."))

    async def _quick_game(self, visitor: Visitor, _: str) -> AnyTable:
        practice, person = self.service.practice, visitor.person
        options = practice.usual_options(visitor.guild_id, QUICK_VARIANT)
        table = await practice.open(self.service.ids.new(), person, QUICK_VARIANT, options)
        return await practice.started(self._require_variant(table, QUICK_VARIANT), person)

    async def _practise(self, visitor: Visitor, variant: str) -> AnyTable:
        practice = self.service.practice
        options = practice.usual_options(visitor.guild_id, self.offered(variant))
        table = await practice.open(self.service.ids.new(), visitor.person, variant, options)
        return self._require_variant(table, variant)

    async def _lesson(self, visitor: Visitor, _: str) -> AnyTable:
        locale = await self.service.locales.of_person(visitor.person.user_id)
        return await self.service.practice.lesson(self.service.ids.new(), visitor.person, locale)

    async def _daily(self, visitor: Visitor, _: str) -> AnyTable:
        puzzles, asker = self.service.races.daily, Asker(*visitor)
        try:
            return await puzzles.enter(asker, await puzzles.wanted_by(asker, None, None))
        except AlreadyRun:
            raise Refusal(msg("You have had today's try. A new puzzle comes tomorrow.")) from None

    def offered(self, variant: str) -> str:
        """A page may send any name."""
        if variant not in (each.control.argument for each in self.games("")):
            raise Refusal(msg("There is no such game."))
        return variant

    def _require_variant(self, table: AnyTable, variant: str) -> AnyTable:
        if table.variant != variant:
            title = self.service.tables.variants[table.variant].title
            raise Refusal(
                msg(
                    "You are still playing {title}. Go back to it, and finish or give up.",
                    title=title,
                )
            )
        return table
