"""Settings, and finished games with what they leave in the records."""

import discord

from bot.games.crossword.grid import runs
from bot.games.crossword.moves import Define
from bot.tables.actions import Play
from bot.tables.table import AnyTable
from tools.store_games.moves import person_at
from tools.store_games.server import SimulatedServer


async def change_settings(server: SimulatedServer) -> None:
    role = server.guild.create_role("Players", mentionable=True, permissions=discord.Permissions())
    await server.service.store.servers.change(
        server.guild.id,
        added_words=("BLORF",),
        banned_words=("MOIST",),
        family_filter=True,
        defaults={"min-length": {"min_length": 4}},
        ping_role=role.id,
    )


async def finish_games(server: SimulatedServer) -> AnyTable:
    """Returns an ordinary one."""
    ordinary = await server.under_way(2)
    await server.vote_to_stop(ordinary)
    await _strike_and_bar(server)
    await _coin_a_word(server)
    team = await server.table("collaboration", 2, "start", channel_name="team", length="quick")
    await server.play_out(team)
    return await server.tables.get(ordinary.id)


async def _strike_and_bar(server: SimulatedServer) -> None:
    table, moderation = await server.under_way(2, "struck"), server.service.moderation
    await server.vote_to_stop(table)
    await moderation.strike(server.moderator, server.guild.id, table.id)
    await moderation.bar(server.moderator, server.guild.id, person_at(table, 1).user_id)


async def _coin_a_word(server: SimulatedServer) -> None:
    table = await server.play(await server.table("made-up", 2, "start", channel_name="glossary"))
    grids = [board.grid for board in server.tables.view(table, 0).boards]
    seat = 0 if grids[0] else 1
    word = runs(server.tables.view(table, seat).boards[seat].grid)[0].word
    define = Play(Define(word, "A bruise on a banana"))
    await server.tables.submit(table.id, person_at(table, seat), define, None)
    await server.env.advance_time(60)
    await server.vote_to_stop(table)
