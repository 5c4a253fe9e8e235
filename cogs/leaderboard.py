"""A server's records."""

from itertools import groupby

import discord
from discord import Interaction, app_commands

from bot.games.text import counted, listed
from bot.store.records import OVERALL, Ranking, TeamTime
from bot.ui.cog import DeskCog
from bot.ui.markup import duration, escape, lines, place, small
from bot.ui.replies import Public, Reply
from bot.ui.screen import Screen
from bot.ui.variants import VariantName
from bot.ui.visit import Visit

TOP = 10


class Leaderboard(DeskCog):
    @app_commands.command(description="This server's best players")
    @app_commands.describe(game="All games together, if you leave this out")
    @app_commands.guild_only()
    async def leaderboard(self, interaction: Interaction, game: VariantName | None = None) -> None:
        async def show(visit: Visit) -> Reply:
            variant = self.house.hall.variants.get(game or OVERALL)
            if variant and variant.game.team_event(variant.defaults):
                return _team_times(await self.house.store.records.team_times(visit.guild_id, 3))
            rankings = await self.house.store.records.leaderboard(
                interaction.guild_id or 0, game or OVERALL, TOP, visit.user_id
            )
            if not rankings:
                return "No rated games yet. A game is rated when two people or more play it out."
            title = self.house.hall.variants[game].title if game else "All games"
            rows = lines(*map(_row, rankings))
            return Public(Screen.of(lines("### 🏆 Leaderboard", small(title)), rows))

        await self.desk.answer(interaction, show)

    @app_commands.command(description="A player's record on this server")
    @app_commands.describe(player="You, if you leave this out")
    @app_commands.guild_only()
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        async def show(visit: Visit) -> Reply:
            records, guild_id = self.house.store.records, interaction.guild_id or 0
            user = player or interaction.user
            stats = await records.stats(guild_id, user.id)
            if not stats.games:
                return f"{escape(user.display_name)} hasn't finished a game here yet."
            rankings = await records.leaderboard(guild_id, OVERALL, 0, user.id)
            text = lines(
                f"### {escape(user.display_name)}",
                *(f"Rating: **{own.rating:.0f}** · place {own.place}" for own in rankings),
                f"Games: **{stats.games}** ({stats.rated_games} rated)",
                f"Wins: **{stats.wins}**",
                None
                if stats.fastest_win is None
                else f"Fastest win: **{duration(stats.fastest_win)}**",
                f"Longest word: **{stats.longest_word}**" if stats.longest_word else None,
            )
            return Public(Screen.of(text))

        await self.desk.answer(interaction, show)


def _row(ranking: Ranking) -> str:
    record = f"{counted(ranking.wins, 'win')} in {counted(ranking.games, 'game')}"
    record += f" · {counted(ranking.bonus, 'bonus point')}" * bool(ranking.bonus)
    return f"{place(ranking.place)} **{escape(ranking.name)}** · {ranking.rating:.0f} · {record}"


def _team_times(times: list[TeamTime]) -> Reply:
    if not times:
        return "No team has finished yet. Try /play collaboration."
    rows = []
    for event, teams in groupby(times, key=lambda team: team.event):
        rows.append(f"**{event}**")
        for rank, team in enumerate(teams, start=1):
            rows.append(
                f"{place(rank)} {duration(team.seconds)} · {listed(map(escape, team.names))}"
            )
    return Public(Screen.of(lines("### 🏆 Fastest teams", *rows)))
