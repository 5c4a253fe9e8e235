import discord
from discord import Interaction, app_commands

from bot.chat.cog import Cog, Services
from bot.chat.request import is_moderator
from bot.screens.handlers.moderation import ModerationScreens
from bot.tables.table import Person


class Moderate(Cog):
    moderate = app_commands.Group(
        name="moderate",
        description="For moderators: bar a member, or strike a result",
        allowed_contexts=app_commands.AppCommandContext(
            guild=True, dm_channel=False, private_channel=False
        ),
    )

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._screens = ModerationScreens(
            services.game.moderation, services.game.store.records, services.races
        )
        self.router.handlers.update(self._screens.handlers)

    @moderate.command(description="Keep a member out of my games in this server")
    @app_commands.describe(member="They resign any game that they are in")
    async def bar(self, interaction: Interaction, member: discord.User) -> None:
        await self.answer(interaction, self._screens.bar, _person(member))

    @moderate.command(description="Let a barred member play here again")
    @app_commands.describe(member="Who may play again")
    async def unbar(self, interaction: Interaction, member: discord.User) -> None:
        await self.answer(interaction, self._screens.unbar, _person(member))

    @moderate.command(description="Take a result out of the ratings and records; you confirm first")
    @app_commands.describe(number="As plain /history counts; the latest is 1")
    async def strike(
        self, interaction: Interaction, number: app_commands.Range[int, 1, 1_000_000]
    ) -> None:
        await self.answer(interaction, self._screens.confirm_strike, number)


def _person(user: discord.User | discord.Member) -> Person:
    """The `Person` for a Discord user. Someone who has left the server has no permissions."""
    moderates = isinstance(user, discord.Member) and is_moderator(
        user.resolved_permissions or user.guild_permissions
    )
    return Person(user.id, user.display_name, moderates, user.name)
