import discord
from discord import Interaction, app_commands

from bot.chat.cog import Cog, Services
from bot.chat.command_options import RecordedGameName
from bot.screens.handlers import history
from bot.screens.night import history as night_history


class History(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        game = services.game
        self._nights = game.nights
        self._history = history.History(
            game.store.records, game.replays, game.nights, services.races
        )
        self.router.handlers.update(self._history.handlers)

    @app_commands.command(description="This server's past games, to step through or export")
    @app_commands.describe(
        game="Only this game",
        player="Only this player's games",
        number="Open this one; the latest is 1",
        export="With a number: get its record as JSON",
        nights="List past game nights, and not games",
    )
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=True)
    async def history(
        self,
        interaction: Interaction,
        game: RecordedGameName | None = None,
        player: discord.User | None = None,
        number: app_commands.Range[int, 1, 1_000_000] | None = None,
        export: bool = False,
        nights: bool = False,
    ) -> None:
        variant, user_id = game or "", player.id if player else 0
        if nights:
            await self.answer(interaction, night_history.show_list, self._nights, user_id)
        elif number is None and not export:
            await self.answer(interaction, self._history.show_list, variant, user_id)
        else:
            await self.answer(
                interaction, self._history.show_game, variant, user_id, number or 1, export=export
            )
