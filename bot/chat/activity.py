"""Signing in to the Activity. Who someone is, and where, is only ever taken from Discord."""

import logging
from collections.abc import Mapping
from typing import Any

import aiohttp
import discord
from discord.http import Route

from bot.chat import errors
from bot.games.contract import Refusal
from bot.service.links import Links
from bot.service.tables import TableService
from bot.tables.table import AnyTable, Person

log = logging.getLogger(__name__)

_TIMEOUT = aiohttp.ClientTimeout(total=10)
_USE_THE_LINK = "/live in Discord gives you a link instead."


class ActivitySignIn:
    def __init__(
        self,
        client: discord.Client,
        client_secret: str,
        tables: TableService,
        links: Links,
        pressed_at_table: Mapping[int, int],
    ) -> None:
        self._client = client
        self._client_secret = client_secret
        self._tables = tables
        self._links = links
        self._pressed_at_table = pressed_at_table

    async def __call__(self, code: str, instance_id: str) -> tuple[str, str]:
        """Discord's access token, which the page needs, and a key to the person's table."""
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
            # Only its kind and status: its text may quote the code or the token.
            log.info("A sign-in failed: %s %s", type(error).__name__, getattr(error, "status", ""))
            raise Refusal(f"Discord didn't confirm who you are. {_USE_THE_LINK}") from None
        if user["id"] not in instance["users"]:
            raise Refusal(f"Discord says that you aren't in this Activity. {_USE_THE_LINK}")
        name = user.get("global_name") or user["username"]
        person = Person(int(user["id"]), name, username=user["username"])
        table = await self._table_for(person.user_id, int(instance["location"]["channel_id"]))
        return access_token, await self._links.issue(person, table)

    async def _identify(self, code: str) -> tuple[str, Any]:
        form = {
            "client_id": str(self._client.application_id),
            "client_secret": self._client_secret,
            "grant_type": "authorization_code",
            "code": code,
        }
        async with aiohttp.ClientSession(timeout=_TIMEOUT, raise_for_status=True) as session:
            async with session.post(f"{Route.BASE}/oauth2/token", data=form) as response:
                access_token: str = (await response.json())["access_token"]
            bearer = {"Authorization": f"Bearer {access_token}"}
            async with session.get(f"{Route.BASE}/users/@me", headers=bearer) as response:
                return access_token, await response.json()

    async def _table_for(self, user_id: int, channel_id: int) -> AnyTable:
        """The one whose button they pressed, or else the one in the Activity's channel."""
        if pressed := self._pressed_at_table.get(user_id):
            table = await self._tables.get(pressed)
            if table.live:
                return table
        if here := await self._tables.in_channel(channel_id):
            return here
        raise Refusal("There is no game here. Open one with /play, and press Play live on it.")
