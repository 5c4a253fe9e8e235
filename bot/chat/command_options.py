"""The kinds of option that several slash commands share, and their autocomplete."""

from collections.abc import Callable, Iterable, Mapping

from discord import Interaction, app_commands

from bot.games.crossword.racing import can_be_raced
from bot.games.text import LONGEST_TEXT, plain
from bot.screens.races.wording import RECORDED_KINDS
from bot.screens.request import Request
from bot.service.game_service import GameService
from bot.tables.table import Player
from bot.variants import VARIANTS

#: Typed text. Discord itself stops anything longer.
Text = app_commands.Range[str, 1, LONGEST_TEXT]
Choices = list[app_commands.Choice[str]]


class _GameChoices(app_commands.Transformer):
    def __init__(self, titles: Mapping[str, object]) -> None:
        self._titles = titles

    @property
    def choices(self) -> list[app_commands.Choice[str | int | float]]:
        return [app_commands.Choice(name=str(t), value=name) for name, t in self._titles.items()]

    async def transform(self, interaction: Interaction, value: str, /) -> str:
        return value


_TITLES = {name: variant.title for name, variant in VARIANTS.items()}
_RACED = {name: _TITLES[name] for name, each in VARIANTS.items() if can_be_raced(each.defaults)}

VariantName = app_commands.Transform[str, _GameChoices(_TITLES)]
RacedVariantName = app_commands.Transform[str, _GameChoices(_RACED)]
#: A variant, or a kind of race that has records of its own.
RecordedGameName = app_commands.Transform[str, _GameChoices(_TITLES | RECORDED_KINDS)]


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
