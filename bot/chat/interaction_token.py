"""An interaction's token, with which its answer can be edited or deleted for 15 minutes."""

from contextlib import suppress
from copy import copy
from datetime import timedelta

import discord

from bot.chat.layout import RenderedMessage

#: A minute short of Discord's limit.
_TOKEN_LIFE = timedelta(minutes=14)
_AGEING_FROM = timedelta(minutes=11)
#: Attributes that discord.py caches on an interaction. They refer back to the whole of it.
_CACHED = ("_cs_response", "_cs_namespace", "_cs_followup")


class InteractionToken:
    """A copy of the interaction without its message and data, since thousands are kept."""

    def __init__(self, interaction: discord.Interaction, followup_id: int | None = None) -> None:
        """`followup_id` is the answer's id, if it wasn't the interaction's original response."""
        self.guild_id = interaction.guild_id
        self._followup_id = followup_id
        self._interaction = bare = copy(interaction)
        bare.message = bare.data = None
        for name in _CACHED:
            with suppress(AttributeError):
                delattr(bare, name)

    @property
    def is_valid(self) -> bool:
        return discord.utils.utcnow() - self._interaction.created_at < _TOKEN_LIFE

    @property
    def is_ageing(self) -> bool:
        return discord.utils.utcnow() - self._interaction.created_at >= _AGEING_FROM

    async def edit(self, message: RenderedMessage, *, clear_text: bool = False) -> None:
        """Discord requires `clear_text` of the edit that turns plain text into components."""
        changes = message.to_edit()
        if clear_text:
            changes["content"] = None
        if self._followup_id is None:
            await self._interaction.edit_original_response(**changes)
        else:
            await self._interaction.followup.edit_message(self._followup_id, **changes)

    async def follow_up(
        self, message: RenderedMessage, *, notify: bool
    ) -> tuple[int, "InteractionToken"]:
        """Send a public message. Returns its id, and the token that edits it."""
        sent = await self._interaction.followup.send(
            **message.to_send(),
            allowed_mentions=message.mentions() if notify else discord.AllowedMentions.none(),
            silent=not notify,
            wait=True,
        )
        return sent.id, InteractionToken(self._interaction, sent.id)

    async def delete(self) -> None:
        if self._followup_id is None:
            await self._interaction.delete_original_response()
        else:
            await self._interaction.followup.delete_message(self._followup_id)
