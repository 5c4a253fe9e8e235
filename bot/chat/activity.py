"""Signing in to the Activity. Only Discord is trusted for a person's identity and channel."""

import asyncio
import logging
from typing import Any

import aiohttp
import discord
from discord.http import Route

from bot.chat import errors
from bot.games.contract import Refusal
from bot.service.sign_in import SignedIn
from bot.tables.table import Person
from bot.text import msg

log = logging.getLogger(__name__)

_TIMEOUT = aiohttp.ClientTimeout(total=10)
#: Limits on retrying a request that Discord has rate-limited.
_MOST_TRIES = 3
_LONGEST_WAIT_SECONDS = 5
_USE_THE_LINK = msg("/live in Discord gives you a link instead.")


class ActivitySignIn:
    def __init__(self, client: discord.Client, client_secret: str) -> None:
        self._client = client
        self._client_secret = client_secret

    async def __call__(self, code: str, instance_id: str) -> SignedIn:
        try:
            access_token, user = await self._identify(code)
            instance = await self._client.http.request(
                Route(
                    "GET",
                    "/applications/{application_id}/activity-instances/{instance_id}",
                    application_id=self._client.application_id,
                    instance_id=instance_id,
                )
            )
        except errors.FAILURES as error:
            # Log only the error's type and status: its text may quote the code or the token.
            log.info("A sign-in failed: %s %s", type(error).__name__, getattr(error, "status", ""))
            raise Refusal(
                msg("Discord didn't confirm who you are."), in_chat=_USE_THE_LINK
            ) from None
        if user["id"] not in instance["users"]:
            raise Refusal(
                msg("Discord says that you aren't in this Activity."), in_chat=_USE_THE_LINK
            )
        name = user.get("global_name") or user["username"]
        person = Person(int(user["id"]), name, username=user["username"])
        location = instance["location"]
        guild_id = int(location["guild_id"]) if location.get("guild_id") else None
        return SignedIn(access_token, person, guild_id, int(location["channel_id"]))

    async def _identify(self, code: str) -> tuple[str, dict[str, str]]:
        form = {
            "client_id": str(self._client.application_id),
            "client_secret": self._client_secret,
            "grant_type": "authorization_code",
            "code": code,
        }
        headers = {"User-Agent": self._client.http.user_agent}
        async with aiohttp.ClientSession(timeout=_TIMEOUT, headers=headers) as session:
            token = (await _ask(session, "POST", "/oauth2/token", data=form))["access_token"]
            bearer = {"Authorization": f"Bearer {token}"}
            return token, await _ask(session, "GET", "/users/@me", headers=bearer)


async def _ask(session: aiohttp.ClientSession, method: str, path: str, **details: Any) -> Any:
    """Make a request that doesn't carry the bot's token, which discord.py can't do."""
    tries_left = _MOST_TRIES
    while True:
        tries_left -= 1
        async with session.request(method, Route.BASE + path, **details) as response:
            is_limited = response.status == 429 and tries_left
            wait = (await response.json()).get("retry_after", 1) if is_limited else None
            if wait is None or wait > _LONGEST_WAIT_SECONDS:
                response.raise_for_status()
                return await response.json()
        await asyncio.sleep(wait)
