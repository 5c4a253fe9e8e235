"""/play collaboration"""

from typing import Literal

from discord import Interaction, app_commands

from bot.chat.cog import VariantCog
from bot.chat.command_options import (
    Checks,
    Choices,
    LanguageName,
    Length,
    Text,
    describe_crossword_options,
    matching_players,
)
from bot.screens.crossword.handlers import pass_tile


class Collaboration(VariantCog):
    variant = "collaboration"

    @describe_crossword_options(
        peel="anyone with an empty hand may peel, or only everyone together"
    )
    async def open(
        self,
        interaction: Interaction,
        peel: Literal["anyone", "together"] | None = None,
        checks: Checks = None,
        length: Length = None,
        language: LanguageName | None = None,
    ) -> None:
        """Collaboration: build one crossword together, against the clock"""
        await self.open_lobby(interaction, language, peel=peel, checks=checks, length=length)

    @app_commands.command(description="Pass a tile to a team-mate")
    @app_commands.describe(letter="The tile to pass", player="Who gets it")
    async def give(
        self, interaction: Interaction, letter: Text, player: Text | None = None
    ) -> None:
        await self.answer(interaction, pass_tile, letter, player)

    @give.autocomplete("player")
    async def players(self, interaction: Interaction, typed: str) -> Choices:
        return await matching_players(await self.router.request_for(interaction), typed)
