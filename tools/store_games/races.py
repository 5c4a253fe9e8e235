"""Races, duels, time trials and the daily puzzle."""

from unittest.mock import patch

import simcord
from msgspec.structs import replace

from bot.games.crossword.cells import CENTRE
from bot.games.crossword.grid import ACROSS, Run
from bot.games.crossword.moves import Bananas, Shift
from bot.games.crossword.options import Options
from bot.players.dealing import Deal
from bot.tables.actions import Play
from bot.tables.table import AnyTable
from tools.store_games.moves import person_at
from tools.store_games.server import NAMES, SimulatedServer

#: The whole deal of each race and duel, so that a test can always finish a run.
_WORD = "GARDEN"


async def finish_time_trial(server: SimulatedServer) -> simcord.MemberActor:
    """It is a real deal, with peels. Returns its runner."""
    runner, channel = server.member(NAMES[0]), server.guild.create_text_channel("solo")
    await runner.slash(channel, "race solo")
    await runner.slash(channel, "start")
    await server.play_out(await server.table_of(runner.id))
    return runner


async def run_races(server: SimulatedServer) -> None:
    """Mango leads an open race that Kiwi is running, and has lost a duel to Papaya."""
    mango, kiwi, papaya, quince = map(server.member, (*NAMES, "Quince"))
    channel = server.guild.create_text_channel("duels")
    await _open(mango, channel, rival=papaya)
    await _run(server, mango, channel, seconds=40)
    await _run(server, papaya, channel, seconds=25)
    await _open(papaya, channel, rival=mango)
    await papaya.slash(channel, "race run")

    channel = server.guild.create_text_channel("race")
    await _open(mango, channel)
    await _run(server, mango, channel, seconds=30)
    await _run(server, quince, channel, seconds=45)
    await _solve_daily(server, mango, quince)
    await server.service.privacy.erase(quince.id)
    # Coming back is all that tells a test who was erased.
    await quince.slash(channel, "practice")
    await _start(server, kiwi, channel)


async def start_daily(server: SimulatedServer) -> AnyTable:
    solver = server.member(NAMES[1])
    await solver.slash(server.guild.channels["daily"], "daily", start=True)
    return await server.table_of(solver.id)


async def _solve_daily(server: SimulatedServer, *solvers: simcord.MemberActor) -> None:
    """The first is the fastest, and asks to be reminded."""
    channel = server.guild.create_text_channel("daily")
    await server.service.store.servers.change(server.guild.id, daily_channel=channel.id)
    for place, solver in enumerate(solvers, 1):
        await solver.slash(channel, "daily", start=True)
        await _lay_solution(server, await server.table_of(solver.id), seconds=50 * place)
    await solvers[0].slash(channel, "settings", reminder="9am Paris")


async def _open(
    host: simcord.MemberActor, channel: simcord.ChannelHandle, **options: object
) -> None:
    def deal(rules: Options, *_: object) -> Deal:
        return Deal(replace(rules, race_tiles=_WORD), Run(_WORD, CENTRE, ACROSS).tiles)

    with patch("bot.service.races.opening.deal_race", deal):
        await host.slash(channel, "race open", **options)


async def _start(
    server: SimulatedServer, runner: simcord.MemberActor, channel: simcord.ChannelHandle
) -> AnyTable:
    await runner.slash(channel, "race run")
    waiting = await server.table_of(runner.id)
    return await server.service.races.runs.start(person_at(waiting, 0), waiting)


async def _run(
    server: SimulatedServer,
    runner: simcord.MemberActor,
    channel: simcord.ChannelHandle,
    seconds: float,
) -> None:
    table = await _start(server, runner, channel)
    await _lay_solution(server, table, seconds)
    await server.tables.submit(table.id, person_at(table, 0), Play(Bananas()), None)
    await server.env.settle()


async def _lay_solution(server: SimulatedServer, table: AnyTable, seconds: float) -> None:
    assert table.run is not None
    race = await server.service.races.documents.get(table.run.race_id)
    await server.env.advance_time(seconds)
    await server.tables.submit(table.id, person_at(table, 0), Play(Shift({}, race.solution)), None)
