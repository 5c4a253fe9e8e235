"""Whether someone is still in a server. The bot isn't told when a member leaves, so it asks."""

import logging

import discord
from cachetools import TTLCache

from bot.chat import errors

log = logging.getLogger(__name__)

_ANSWERS_IN_MEMORY = 5000
_SECONDS_IN_MEMORY = 10 * 60


class Membership:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._answers: TTLCache[tuple[int, int], bool] = TTLCache(
            _ANSWERS_IN_MEMORY, _SECONDS_IN_MEMORY
        )

    async def is_member(self, guild_id: int, user_id: int) -> bool:
        """While Discord can't say, they are taken to be one, so that no try is lost."""
        if (answer := self._answers.get((guild_id, user_id))) is not None:
            return answer
        try:
            await self._client.http.get_member(guild_id, user_id)
            answer = True
        except (discord.NotFound, discord.Forbidden):
            answer = False
        except errors.FAILURES as error:
            log.info("Couldn't look up a member: %s", errors.describe(error))
            return True
        self._answers[guild_id, user_id] = answer
        return answer
