"""An interaction's token, with which its messages can be edited or deleted for 15 minutes."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import cast

import discord

from bot.chat.layout import RenderedMessage

#: A minute short of Discord's limit.
_TOKEN_LIFE = timedelta(minutes=14)
_AGEING_FROM = timedelta(minutes=11)


class _Original:
    """Stands for the id of an interaction's first response. discord.py would escape a string."""

    def __str__(self) -> str:
        return "@original"


_ORIGINAL = cast(int, _Original())


@dataclass(frozen=True, slots=True, eq=False)
class InteractionToken:
    """Thousands are kept, so this doesn't refer to the interaction itself."""

    guild_id: int | None
    _webhook: discord.Webhook
    _created_at: datetime
    _message_id: int

    @classmethod
    def of(
        cls, interaction: discord.Interaction, followup_id: int | None = None
    ) -> "InteractionToken":
        """`followup_id` is the answer's id, if it wasn't the interaction's original response."""
        message_id = followup_id or _ORIGINAL
        return cls(interaction.guild_id, interaction.followup, interaction.created_at, message_id)

    @property
    def is_valid(self) -> bool:
        return discord.utils.utcnow() - self._created_at < _TOKEN_LIFE

    @property
    def is_ageing(self) -> bool:
        return discord.utils.utcnow() - self._created_at >= _AGEING_FROM

    async def edit(self, message: RenderedMessage, *, clear_text: bool = False) -> None:
        """Discord requires `clear_text` of the edit that turns plain text into components."""
        changes = message.to_edit()
        if clear_text:
            changes["content"] = None
        await self._webhook.edit_message(self._message_id, **changes)

    async def follow_up(
        self, message: RenderedMessage, *, notify: bool
    ) -> tuple[int, "InteractionToken"]:
        """Send a public message. Returns its id, and the token that edits it."""
        sent = await self._webhook.send(**message.to_post(notify=notify), wait=True)
        return sent.id, replace(self, _message_id=sent.id)

    async def delete(self) -> None:
        await self._webhook.delete_message(self._message_id)
