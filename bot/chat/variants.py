"""A slash-command option that names a variant."""

from discord import Interaction, app_commands

from bot.variants import VARIANTS


class _VariantChoices(app_commands.Transformer):
    @property
    def choices(self) -> list[app_commands.Choice[str | int | float]]:
        return [app_commands.Choice(name=each.title, value=each.name) for each in VARIANTS.values()]

    async def transform(self, interaction: Interaction, value: str, /) -> str:
        return value


VariantName = app_commands.Transform[str, _VariantChoices]
