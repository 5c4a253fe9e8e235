"""The address at which a page inside Discord trades its sign-in code for a key."""

from collections.abc import Awaitable, Callable
from typing import Annotated, NamedTuple

import msgspec
from aiohttp import web

from bot.games.contract import Refusal
from bot.web import limits

_Token = Annotated[str, msgspec.Meta(pattern=r"^[\w.-]{1,200}\Z")]


class _SignInRequest(msgspec.Struct):
    """It names no user and no channel, since nothing that the page says of those is believed."""

    code: _Token
    instance: _Token


class Activity(NamedTuple):
    application_id: int
    #: From a code and an instance's id to Discord's access token and a key, or a `Refusal`.
    sign_in: Callable[[str, str], Awaitable[tuple[str, str]]]

    @property
    def origin(self) -> str:
        """Discord's proxy serves the page from here."""
        return f"https://{self.application_id}.discordsays.com"


class SignIns:
    def __init__(self, activity: Activity) -> None:
        self._activity = activity
        self._rate = limits.RateLimit(limits.SIGN_INS_A_SECOND, limits.SIGN_INS_AT_ONCE)

    async def serve(self, request: web.Request) -> web.Response:
        try:
            asked = msgspec.json.decode(await request.read(), type=_SignInRequest)
        except msgspec.DecodeError:
            return _refusal(400, "That isn't a sign-in.")
        if not self._rate.allows_one_more():
            return _refusal(429, "Many people are signing in. Try again in a moment.")
        try:
            access_token, key = await self._activity.sign_in(asked.code, asked.instance)
        except Refusal as refusal:
            return _refusal(403, str(refusal))
        body = {"accessToken": access_token, "key": key}
        return web.json_response(body, headers={"Cache-Control": "no-store"})


def _refusal(status: int, reason: str) -> web.Response:
    return web.json_response({"reason": reason}, status=status)
