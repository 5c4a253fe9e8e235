"""A table's public message and its turn ping, where the bot has only interactions' tokens."""

from functools import partial

from bot.chat.audience import TURN_PING, Audience, ScreenCache
from bot.chat.interaction_token import InteractionToken
from bot.chat.token_channels import Target, TokenChannels
from bot.screens.blocks import Screen
from bot.store.messages import Messages, Posting


class TokenTables:
    def __init__(self, channels: TokenChannels, screens: ScreenCache, store: Messages) -> None:
        self._channels = channels
        self._screens = screens
        self._store = store

    async def update(self, audience: Audience) -> None:
        table, screen = await self._screens.newest(audience)
        assert table.guild_id is not None
        assert table.channel_id is not None
        old, is_ping = await self._store.load(*audience), audience.user_id == TURN_PING
        save = partial(self._store.save, *audience)
        if screen is not None:
            may_repost = table.is_open and not is_ping
            target = Target(table.guild_id, table.channel_id, old, save, may_repost, is_ping)
            await self._channels.show(target, screen)
        elif old.message_id:
            await save(Posting())
            await self._channels.delete(old)

    async def adopt(
        self, audience: Audience, posting: Posting, screen: Screen, token: InteractionToken
    ) -> None:
        """Track `posting` as the audience's message, and delete any earlier one."""
        earlier = await self._store.load(*audience)
        self._channels.adopt(posting.message_id, token, screen)
        await self._store.save(*audience, posting)
        await self._channels.delete(earlier)
