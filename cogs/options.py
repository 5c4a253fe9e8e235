"""Choosing a lobby's options."""

from contextlib import suppress

from discord import Interaction, app_commands

from bot.chat.cog import Cog
from bot.chat.command_options import Choices, Text, matching
from bot.games.contract import Refusal
from bot.screens.handlers import lobby_options
from bot.screens.options import find_setting


class Options(Cog):
    @app_commands.command(description="Change the options of your lobby")
    @app_commands.describe(option="Leave this out for menus of them all", value="Its new value")
    async def options(
        self, interaction: Interaction, option: Text | None = None, value: Text | None = None
    ) -> None:
        if option and value:
            await self.answer(interaction, lobby_options.set_option, option, value)
        else:
            await self.answer(interaction, lobby_options.show)

    @options.autocomplete("option")
    async def titles(self, interaction: Interaction, typed: str) -> Choices:
        request = await self.router.request_for(interaction)
        settings = await lobby_options.settings_here(request)
        return matching([request.locale.plain(setting.title) for setting in settings], typed)

    @options.autocomplete("value")
    async def values(self, interaction: Interaction, typed: str) -> Choices:
        request = await self.router.request_for(interaction)
        settings = await lobby_options.settings_here(request)
        with suppress(Refusal):
            if settings:
                setting = find_setting(settings, interaction.namespace.option or "")
                return matching(map(request.locale.plain, setting.labels), typed)
        return []
