"""A game night's use of its channel: opening a thread for each table, and checking a ping."""

import logging

import discord

from bot.chat import errors
from bot.chat.opening import create_thread
from bot.chat.send_queue import Priority, SendQueue
from bot.nights.night import Night
from bot.service.nights.nights import Nights

log = logging.getLogger(__name__)


class NightChannels:
    def __init__(self, client: discord.Client, nights: Nights, queue: SendQueue) -> None:
        self._client = client
        self._nights = nights
        self._queue = queue

    async def open_thread(self, night: Night, name: str) -> int | None:
        """Open a thread that archives after an idle hour, to keep the channel list short."""
        await self._queue.wait(Priority.NEWS)
        try:
            thread = await create_thread(await self._channel(night), name, brief=True)
        except errors.FAILURES as error:
            log.info("Can't open a thread for night %d: %s", night.id, errors.describe(error))
            if getattr(error, "code", None) in errors.CHANNEL_GONE:
                await self._nights.close_where(lambda each: each.id == night.id)
            return None
        return thread.id

    async def organiser_may_ping(self, night: Night, role_id: int) -> bool:
        """Check the permission again, since a weekly night may outlast the organiser's rights."""
        channel = await self._channel(night)
        if (role := channel.guild.get_role(role_id)) is None:
            return False
        await self._queue.wait(Priority.NEWS)
        try:
            organiser = await channel.guild.fetch_member(night.organiser.user_id)
        except discord.NotFound:
            return False
        return role.mentionable or channel.permissions_for(organiser).mention_everyone

    async def _channel(self, night: Night) -> discord.TextChannel:
        channel = self._client.get_channel(night.channel_id)
        found = channel or await self._client.fetch_channel(night.channel_id)
        assert isinstance(found, discord.TextChannel)
        return found
