"""The kinds of option that several slash commands share, and their autocomplete."""

from collections.abc import Callable, Iterable

from discord import Interaction, app_commands

from bot.games.text import LONGEST_TEXT, plain
from bot.screens.request import Request
from bot.service.game_service import GameService
from bot.tables.table import Player
from bot.variants import VARIANTS

#: Typed text. Discord itself stops anything longer.
Text = app_commands.Range[str, 1, LONGEST_TEXT]
Choices = list[app_commands.Choice[str]]


class _VariantChoices(app_commands.Transformer):
    @property
    def choices(self) -> list[app_commands.Choice[str | int | float]]:
        return [
            app_commands.Choice(name=str(each.title), value=each.name) for each in VARIANTS.values()
        ]

    async def transform(self, interaction: Interaction, value: str, /) -> str:
        return value


VariantName = app_commands.Transform[str, _VariantChoices]


class _LanguageChoices(app_commands.Transformer):
    """Languages come by autocomplete and not as fixed choices, since a host may add some."""

    async def autocomplete(
        self, interaction: Interaction, value: str | int | float, /
    ) -> list[app_commands.Choice[str | int | float]]:
        service: GameService = interaction.client.service  # type: ignore[attr-defined]
        catalogue, typed = service.tables.languages.catalogue, str(value).strip()
        preferences = await service.locales.remember(interaction.user.id, interaction.locale.value)
        names = {code: preferences.locale.plain(each) for code, each in catalogue.titles.items()}
        return [
            app_commands.Choice(name=name, value=code)
            for code, name in names.items()
            if plain(typed) in plain(name) or catalogue.code_for(typed) == code
        ]

    async def transform(self, interaction: Interaction, value: str, /) -> str:
        return value


LanguageName = app_commands.Transform[str, _LanguageChoices]


def matching(options: Iterable[str], typed: str) -> Choices:
    """The options that contain the typed text. A set comes out in alphabetical order."""
    ordered = sorted(options) if isinstance(options, set) else options
    found = [option for option in ordered if plain(typed).strip() in plain(option)]
    return [app_commands.Choice(name=option, value=option) for option in found[:25]]


async def matching_players(
    request: Request,
    typed: str,
    wanted: Callable[[Player[object]], bool] = lambda player: not player.left,
) -> Choices:
    table = await request.table_if_any()
    if table is None:
        return []
    return [
        app_commands.Choice(name=name, value=player.key)
        for player, name in zip(table.players, map(request.locale.plain, table.names), strict=False)
        if typed.strip().casefold() in name.casefold() and wanted(player)
    ]
