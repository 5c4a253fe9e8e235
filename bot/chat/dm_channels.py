"""Opening DMs. Discord refuses a bot that opens them too fast, whoever they are with."""

import asyncio
import logging

import discord

from bot.chat import errors
from bot.chat.redraws import NotYet
from bot.store.messages import Messages

log = logging.getLogger(__name__)

#: In seconds. Discord doesn't say how long to wait, so each refusal in a row doubles the pause.
FIRST_PAUSE, _LONGEST_PAUSE = 15, 10 * 60


class DmChannels:
    def __init__(self, client: discord.Client, store: Messages) -> None:
        self._client = client
        self._store = store
        #: DMs are opened one at a time, so that the first refusal pauses all the rest.
        self._opening = asyncio.Lock()
        self._paused_until = 0.0
        self._pause = 0.0
        #: Users whom Discord refused. They wait out the pause even if their DM is open.
        self._refused: set[int] = set()

    async def is_open(self, user_id: int) -> bool:
        return await self._store.dm_channel(user_id) is not None

    async def require_no_pause(self, user_id: int) -> None:
        """Raises `NotYet` if a first message to this person has to wait."""
        seconds = self._seconds_paused()
        if seconds and (user_id in self._refused or not await self.is_open(user_id)):
            raise NotYet(seconds)

    async def channel_id(self, user_id: int) -> int:
        """The id of a person's DM, opened if it isn't stored. Raises `NotYet` during a pause."""
        if (stored := await self._store.dm_channel(user_id)) is not None:
            return stored
        async with self._opening:
            await self.require_no_pause(user_id)
            try:
                channel = await self._client.create_dm(discord.Object(user_id))
            except discord.HTTPException as error:
                if error.code != errors.DMS_TOO_FAST:
                    raise
                raise NotYet(self.pause(user_id, error)) from None
        await self._store.save_dm_channel(user_id, channel.id)
        return channel.id

    def pause(self, user_id: int, refusal: discord.HTTPException) -> float:
        """Stop opening DMs. Returns for how many seconds."""
        if not self._seconds_paused():
            now = asyncio.get_running_loop().time()
            is_in_a_row = now < self._paused_until + self._pause
            self._pause = min(2 * self._pause, _LONGEST_PAUSE) if is_in_a_row else FIRST_PAUSE
            self._paused_until = now + self._pause
            self._refused.clear()
        self._refused.add(user_id)
        seconds = self._seconds_paused()
        log.warning("Opening no DMs for %.0f s: %s", seconds, errors.describe(refusal))
        return seconds

    def _seconds_paused(self) -> float:
        return max(self._paused_until - asyncio.get_running_loop().time(), 0)
