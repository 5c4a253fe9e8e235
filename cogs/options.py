"""Choosing a lobby's options."""

from collections.abc import Sequence
from contextlib import suppress

from discord import Interaction, app_commands

from bot.games.contract import Refusal
from bot.tables.actions import SetOptions
from bot.tables.table import AnyTable, Phase
from bot.ui.cog import Choices, DeskCog, Text, control, matching
from bot.ui.replies import Instead, Reply
from bot.ui.screen import Field, Form
from bot.ui.settings import Setting, find_setting
from bot.ui.visit import Visit


class Options(DeskCog):
    @app_commands.command(description="Change the options of your lobby")
    @app_commands.describe(option="Leave this out for menus of them all", value="Its new value")
    async def options(
        self, interaction: Interaction, option: Text | None = None, value: Text | None = None
    ) -> None:
        async def choose(visit: Visit) -> Reply:
            if option and value:
                return await self._set(visit, option, value)
            return await self.show(visit)

        await self.desk.answer(interaction, choose)

    @options.autocomplete("option")
    async def titles(self, interaction: Interaction, typed: str) -> Choices:
        settings = self._settings(await Visit(self.house, interaction).peek())
        return matching([setting.title for setting in settings], typed)

    @options.autocomplete("value")
    async def values(self, interaction: Interaction, typed: str) -> Choices:
        settings = self._settings(await Visit(self.house, interaction).peek())
        with suppress(Refusal):
            if settings:
                setting = find_setting(settings, interaction.namespace.option or "")
                return matching(setting.labels, typed)
        return []

    @control("options")
    async def show(self, visit: Visit) -> Reply:
        table = await visit.table()
        if table.phase is not Phase.LOBBY:
            raise Refusal("Options are chosen before the game starts.")
        table.require_host(visit.person, "change the options")
        return self.house.screens.options(table)

    @control("option")
    async def own_value_form(self, visit: Visit) -> Reply:
        if visit.fields:
            return await self._set(visit, visit.control.argument, visit.fields["value"])
        setting = find_setting(self._settings(await visit.table()), visit.control.argument)
        assert setting.typed is not None
        field = Field("value", setting.typed.prompt, setting.typed.example)
        return Form(setting.title, visit.control, (field,))

    async def _set(self, visit: Visit, option: str, value: str) -> Reply:
        setting = find_setting(self._settings(await visit.table()), option)
        table = await visit.do(SetOptions({setting.key: setting.read(value)}))
        return Instead(self.house.screens.options(table))

    def _settings(self, table: AnyTable | None) -> Sequence[Setting]:
        return self.house.screens.presenters[table.variant].all_settings if table else ()
