"""Each channel's newest token, for sending there without using up Discord's global limit.

Discord shows such a message as a reply to one that most readers can't see, which looks untidy.
And discord.py sends a follow-up again after a 5xx, with nothing to stop it from arriving twice.
So a token is only kept and lent while the bot is near the limit.
"""

import logging

import discord
from cachetools import LRUCache, TTLCache

from bot.chat import errors
from bot.chat.audience import MESSAGES_IN_MEMORY
from bot.chat.interaction_token import InteractionToken
from bot.chat.layout import RenderedMessage
from bot.chat.send_queue import SendQueue

log = logging.getLogger(__name__)

#: How long a channel that refused a follow-up gets no more. Refusals count towards a ban.
_SECONDS_AFTER_REFUSAL = 60 * 60


class SpareTokens:
    def __init__(self, limited: SendQueue) -> None:
        self._limited = limited
        self._tokens: LRUCache[int, InteractionToken] = LRUCache(MESSAGES_IN_MEMORY)
        self._refusing: TTLCache[int, bool] = TTLCache(MESSAGES_IN_MEMORY, _SECONDS_AFTER_REFUSAL)

    def offer(self, interaction: discord.Interaction) -> None:
        """Keep the token of an interaction that has been answered."""
        channel_id = interaction.channel_id
        if channel_id and self._limited.is_crowded and channel_id not in self._refusing:
            self._tokens[channel_id] = InteractionToken.of(interaction)

    def can_send(self, channel_id: int | None) -> bool:
        token = self._tokens.get(channel_id or 0) if self._limited.is_crowded else None
        return token is not None and not token.is_ageing

    async def send(
        self, channel_id: int, message: RenderedMessage, *, notify: bool
    ) -> tuple[int, InteractionToken] | None:
        """The new message's id, and a token that edits it. None if the bot must send it itself."""
        if not self.can_send(channel_id):
            return None
        try:
            return await self._tokens[channel_id].follow_up(message, notify=notify)
        except discord.HTTPException as error:
            if error.status >= 500:
                raise
            log.info("Couldn't send a follow-up: %s", errors.describe(error))
            self._tokens.pop(channel_id, None)
            if error.code != errors.TOO_MANY_FOLLOW_UPS:
                self._refusing[channel_id] = True
            return None
