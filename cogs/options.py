"""Choosing a lobby's options."""

from collections.abc import Sequence
from contextlib import suppress

from discord import Interaction, app_commands

from bot.chat.cog import Choices, Cog, Text, control, matching
from bot.chat.request import Request
from bot.games.contract import Refusal
from bot.screens.blocks import Field, Form
from bot.screens.options import Setting, find_setting
from bot.screens.replies import Instead, Reply
from bot.tables.actions import SetOptions
from bot.tables.table import AnyTable, Phase


class Options(Cog):
    @app_commands.command(description="Change the options of your lobby")
    @app_commands.describe(option="Leave this out for menus of them all", value="Its new value")
    async def options(
        self, interaction: Interaction, option: Text | None = None, value: Text | None = None
    ) -> None:
        async def choose(request: Request) -> Reply:
            if option and value:
                return await self._set(request, option, value)
            return await self.show(request)

        await self.desk.answer(interaction, choose)

    @options.autocomplete("option")
    async def titles(self, interaction: Interaction, typed: str) -> Choices:
        settings = self._settings(await Request(self.house, interaction).peek())
        return matching([setting.title for setting in settings], typed)

    @options.autocomplete("value")
    async def values(self, interaction: Interaction, typed: str) -> Choices:
        settings = self._settings(await Request(self.house, interaction).peek())
        with suppress(Refusal):
            if settings:
                setting = find_setting(settings, interaction.namespace.option or "")
                return matching(setting.labels, typed)
        return []

    @control("options")
    async def show(self, request: Request) -> Reply:
        table = await request.table()
        if table.phase is not Phase.LOBBY:
            raise Refusal("Options are chosen before the game starts.")
        table.require_host(request.person, "change the options")
        return self.house.screens.options(table)

    @control("option")
    async def own_value_form(self, request: Request) -> Reply:
        if request.fields:
            return await self._set(request, request.control.argument, request.fields["value"])
        setting = find_setting(self._settings(await request.table()), request.control.argument)
        assert setting.typed is not None
        field = Field("value", setting.typed.prompt, setting.typed.example)
        return Form(setting.title, request.control, (field,))

    async def _set(self, request: Request, option: str, value: str) -> Reply:
        setting = find_setting(self._settings(await request.table()), option)
        table = await request.do(SetOptions({setting.key: setting.read(value)}))
        return Instead(self.house.screens.options(table))

    def _settings(self, table: AnyTable | None) -> Sequence[Setting]:
        return self.house.screens.presenters[table.variant].all_settings if table else ()
