"""The endpoint where a page inside Discord trades its sign-in code for a key or a ticket."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Annotated, NamedTuple

import msgspec
from aiohttp import web

from bot.games.contract import Refusal
from bot.service.game_service import GameService
from bot.service.sign_in import SignedIn
from bot.tables.table import AnyTable
from bot.text import Message, msg
from bot.web import limits
from bot.web.page_messages import page_locale
from bot.web.welcome import Visitor, Welcome

_Token = Annotated[str, msgspec.Meta(pattern=r"^[\w.-]{1,200}\Z")]


class _SignInRequest(msgspec.Struct):
    """A page's sign-in. It names no user or channel, since only Discord is trusted for those."""

    code: _Token
    instance: _Token


class Activity(NamedTuple):
    application_id: int
    #: Takes a code and an instance's id. It may raise a `Refusal`.
    sign_in: Callable[[str, str], Awaitable[SignedIn]]
    #: By user: the table whose Play live button they have just pressed.
    pressed_at_table: Mapping[int, int]

    @property
    def origin(self) -> str:
        """Discord's proxy serves the page from here."""
        return f"https://{self.application_id}.discordsays.com"


class SignIns:
    def __init__(self, activity: Activity, service: GameService, welcome: Welcome) -> None:
        self._activity = activity
        self._tables = service.tables
        self._links = service.links
        self._welcome = welcome
        self._rate = limits.rate_limit(limits.SIGN_INS_A_SECOND, limits.SIGN_INS_AT_ONCE)

    async def serve(self, request: web.Request) -> web.Response:
        try:
            asked = msgspec.json.decode(await request.read(), type=_SignInRequest)
        except msgspec.DecodeError:
            return _refusal(request, 400, msg("That isn't a sign-in."))
        if not await limits.try_acquire(self._rate):
            return _refusal(request, 429, msg("Many people are signing in. Try again in a moment."))
        try:
            signed_in = await self._activity.sign_in(asked.code, asked.instance)
        except Refusal as refusal:
            return _refusal(request, 403, refusal.text)
        body = {"accessToken": signed_in.access_token} | await self._key_or_ticket(signed_in)
        return web.json_response(body, headers={"Cache-Control": "no-store"})

    async def _key_or_ticket(self, signed_in: SignedIn) -> dict[str, str]:
        """A table's key or, with no table to open, a ticket to the welcome."""
        for table in await self._likely_tables(signed_in):
            # Refused if, for example, the table is chat only.
            with suppress(Refusal):
                return {"key": await self._links.issue(signed_in.person, table)}
        return {"ticket": self._welcome.issue_ticket(Visitor(signed_in.person, signed_in.guild_id))}

    async def _likely_tables(self, signed_in: SignedIn) -> list[AnyTable]:
        """The table whose button the person pressed, then their own, then the channel's."""
        user_id, pressed, here = signed_in.person.user_id, None, None
        with suppress(Refusal):
            if table_id := self._activity.pressed_at_table.get(user_id):
                pressed = await self._tables.get(table_id)
            here = await self._tables.in_channel(signed_in.channel_id)
        own = await self._tables.of_player(user_id)
        own.sort(
            key=lambda table: (table.channel_id != signed_in.channel_id, -table.times.active_at)
        )
        return [table for table in (pressed, *own, here) if table]


def _refusal(request: web.Request, status: int, reason: Message) -> web.Response:
    return web.json_response({"reason": page_locale(request).plain(reason)}, status=status)
