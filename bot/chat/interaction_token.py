"""An interaction that has been answered, kept so that its answer can be changed."""

from contextlib import suppress
from copy import copy
from datetime import timedelta

import discord

from bot.chat.layout import RenderedMessage

#: An interaction's token lasts 15 minutes.
_TOKEN_LIFE = timedelta(minutes=14)
#: What discord.py caches on an interaction. These lead back to the original.
_CACHED = ("_cs_response", "_cs_namespace")


class InteractionToken:
    """Thousands are kept, so this leaves out the bulk, and the cycles that delay its freeing."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = bare = copy(interaction)
        bare.message = bare.data = None
        for name in _CACHED:
            with suppress(AttributeError):
                delattr(bare, name)

    @property
    def is_fresh(self) -> bool:
        return discord.utils.utcnow() - self._interaction.created_at < _TOKEN_LIFE

    async def edit(self, message: RenderedMessage) -> None:
        await self._interaction.edit_original_response(**message.to_edit())

    async def delete(self) -> None:
        await self._interaction.delete_original_response()
