"""A player's card."""

import discord
from discord import Interaction, app_commands

from bot.chat.cog import Cog
from bot.chat.request import Request
from bot.render.stats import draw_stats
from bot.screens.blocks import Picture, Screen
from bot.screens.markup import duration, escape, lines
from bot.screens.replies import Public, Reply
from bot.store.results import FIRST_RATING, OVERALL


class Stats(Cog):
    @app_commands.command(description="A player's record on this server")
    @app_commands.describe(
        player="You, if you leave this out",
        rival="Whoever they have met most, if you leave this out",
    )
    @app_commands.allowed_contexts(guilds=True, dms=False)
    async def stats(
        self,
        interaction: Interaction,
        player: discord.User | None = None,
        rival: discord.User | None = None,
    ) -> None:
        user = player or interaction.user
        await self.desk.answer(
            interaction, lambda request: self._card(request, user.id, user.display_name, rival)
        )

    async def _card(
        self, request: Request, user_id: int, name: str, rival: discord.User | None
    ) -> Reply:
        records, guild_id = self.house.store.records, request.guild_id
        stats = await records.stats(guild_id, user_id)
        if stats.favourite is None:
            return f"{escape(name)} hasn't finished a game here yet."
        rankings = await records.leaderboard(guild_id, OVERALL, range(0), user_id)
        figures = (
            ("Games", f"{stats.games} ({len(stats.ratings)} rated)"),
            ("Wins", str(stats.wins)),
            ("Place", f"{rankings[0].place} of {rankings[0].lines}" if rankings else "unrated"),
            ("Fastest win", "none" if stats.fastest_win is None else duration(stats.fastest_win)),
            ("Longest word", stats.longest_word or "none"),
            ("Most played", self.house.hall.variants[stats.favourite].title),
        )
        met = await records.rivalry(guild_id, user_id, rival.id if rival else None)
        record = (met.name, met.ahead, met.level, met.behind) if met else None
        ratings = (FIRST_RATING, *stats.ratings)
        said = [f"Rating: {ratings[-1]:.0f}.", *(f"{label}: {value}." for label, value in figures)]
        said += ["Against {}: {} ahead, {} level, {} behind.".format(*record)] if record else []
        card = Picture(
            draw_stats, (name, ratings, figures, record), " ".join(said), lines(*map(escape, said))
        )
        unmet = (
            f"No rated game against {escape(rival.display_name)} yet." if rival and not met else ""
        )
        screen = Screen.of(f"### {escape(name)}", card, unmet)
        return Public(screen.without_pictures() if request.preferences.text_only else screen)
