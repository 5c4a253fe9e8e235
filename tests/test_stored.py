"""Games that earlier releases stored go on. If this fails, write a migration: keep the files."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest

from bot.games.crossword.moves import Shift
from bot.screens.blocks import Screen
from bot.screens.presenter import Past
from bot.screens.table import TableScreens
from bot.screens.venues import venue
from bot.service.clock import TimeSource
from bot.service.game_service import GameService
from bot.service.races.daily import Asker
from bot.store.preferences import Preferences
from bot.tables.actions import CastBallot, Play, Propose, Start
from bot.tables.table import Phase, Stop
from bot.variants import HOSTED, PRESENTERS, VARIANTS
from tests.club import ManualTime, eventually, stored_bytes
from tests.harness import rendered
from tools import store_games
from tools.store_games import LINK_KEY, STORED, next_move, person_at

FILES = sorted(STORED.glob("*.sqlite"))


def rows(file, query):
    with closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as connection:
        return connection.execute(query).fetchall()


class Resumed:
    """A service on a copy of the file, with no front end."""

    def __init__(self, file, service):
        self.file, self.store, self.tables = file, service.store, service.tables
        self.replays, self.lexicons = service.replays, service.lexicons
        self.screens = TableScreens(self.tables, PRESENTERS, service.adviser)

    async def in_phase(self, phase):
        every = [await self.tables.get(id_) for (id_,) in rows(self.file, "SELECT id FROM tables")]
        return [table for table in every if table.phase is phase]

    async def draw(self, table):
        screens = [] if table.private else [self.screens.public(table)]
        if table.state is not None:
            user_id = person_at(table, 0).user_id
            screens += [
                self.screens.board(table, 0, Preferences()),
                self.screens.panel(table, user_id, Preferences()),
                self.screens.panel(table, user_id, Preferences(text_only=True)),
            ]
        sent = [(await rendered(screen)).to_send() for screen in screens]
        assert all(each["view"].to_components() for each in sent)
        assert table.state is None or any(each.get("files") for each in sent)


@pytest.fixture(params=FILES, ids=lambda file: file.stem)
async def resumed(request, config):
    shutil.copy(request.param, config.database)
    service = await GameService.open(config, HOSTED, TimeSource())
    yield Resumed(request.param, service)
    await service.close()


def test_every_variant_has_a_stored_game():
    """A release with a new variant adds a file of its own: python -m tools.store_games"""
    query = "SELECT variant FROM tables WHERE live"
    assert {name for file in FILES for (name,) in rows(file, query)} >= {*VARIANTS, "daily"}


async def test_each_running_game_is_drawn_and_takes_a_move(resumed):
    tables = await resumed.in_phase(Phase.PLAYING)
    live = rows(resumed.file, "SELECT DISTINCT variant FROM tables WHERE live")
    assert {(table.variant,) for table in tables} == set(live)
    for table in tables:
        await resumed.draw(table)
        after = await resumed.tables.submit(table.id, *next_move(resumed.tables, table), None)
        assert after.state != table.state, table.variant
        assert len(await resumed.store.logs.read(table.id)) == table.version + 1
        await resumed.draw(after)
        replay = await resumed.replays.load(after)
        assert all(replay.at(number).state for number in range(len(replay)))


async def test_the_lobby_starts(resumed):
    [lobby] = await resumed.in_phase(Phase.LOBBY)
    await resumed.draw(lobby)
    table = await resumed.tables.submit(lobby.id, person_at(lobby, 0), Start(), None)
    assert (table.phase, len(table.players), len(table.people)) == (Phase.PLAYING, 3, 2)


async def test_the_open_vote_is_carried_by_its_last_ballot(resumed):
    [table] = [t for t in await resumed.in_phase(Phase.PLAYING) if t.votes and len(t.people) == 3]
    after = await resumed.tables.submit(table.id, person_at(table, 2), CastBallot(None, True), None)
    assert after.phase is Phase.FINISHED


async def test_the_finished_game_replays(resumed):
    [table] = await resumed.in_phase(Phase.FINISHED)
    await resumed.draw(table)
    replay = await resumed.replays.load(table)
    assert replay.at(0).state != replay.at(len(replay) - 1).state == table.state
    assert b"Mango" in replay.as_json()


async def test_every_game_is_reviewed_as_far_as_its_log_goes(resumed):
    for table in await resumed.in_phase(Phase.PLAYING) + await resumed.in_phase(Phase.FINISHED):
        replay, lexicon = await resumed.replays.load(table), resumed.tables.context(table).lexicon
        user_id, seat = next(iter(table.people.items()))
        scenes = [resumed.screens.scene(replay.at(number), seat) for number in range(len(replay))]
        past = Past(replay.history(user_id, seat, lexicon), scenes.__getitem__)
        pages = PRESENTERS[table.variant].review(past)
        assert pages, table.variant
        for page in pages:
            assert (await rendered(Screen.of(*page.blocks))).to_send()["view"].to_components()


async def test_every_log_reads_the_same_once_it_is_packed(resumed):
    logs = resumed.store.logs
    for (table_id,) in rows(resumed.file, "SELECT id FROM tables"):
        before = await logs.read(table_id)
        await logs.pack(table_id)
        assert await logs.read(table_id) == before != []


async def test_the_server_keeps_its_settings(resumed):
    [(guild_id, settings)] = resumed.store.servers.known.items()
    lexicon = resumed.lexicons.of(guild_id)
    assert ("BLORF" in lexicon, "MOIST" in lexicon) == (True, False)
    assert settings.defaults == {"min-length": {"min_length": 4}}


@pytest.mark.parametrize("file", FILES[1:], ids=lambda file: file.stem)
async def test_a_night_a_live_game_and_a_spanish_one_go_on(file, config):
    shutil.copy(file, config.database)
    service = await GameService.open(config, HOSTED, TimeSource())
    try:
        held = await service.links.open(LINK_KEY)
        live = await service.tables.get(held.table_id)
        assert len(service.tables.view(live, 0).boards[0].grid) == 1
        assert await service.tables.was_applied(live.id, held.person.user_id, 1)

        tables = await service.tables.in_guild(live.guild_id)
        assert sum("AÑO" in service.tables.context(each).lexicon for each in tables) == 1

        [night_id] = service.nights.documents.open
        [table] = await service.nights.running_tables(await service.nights.documents.get(night_id))
        running = asyncio.create_task(service.night_runner.run(None))
        for seat in range(3):
            await service.tables.submit(table.id, person_at(table, seat), Propose(Stop()), None)
            if not (await service.tables.get(table.id)).is_open:
                break
        await eventually(lambda: service.nights.documents.open[night_id].resumes_at)
        running.cancel()
        await asyncio.wait([running])
    finally:
        await service.close()


def test_the_tool_does_not_overwrite_unasked(tmp_path, monkeypatch):
    (file := tmp_path / "kept.sqlite").write_text("kept")
    monkeypatch.setattr("sys.argv", ["store_games", str(file)])
    with pytest.raises(SystemExit):
        store_games.main()
    assert file.read_text() == "kept"


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
async def test_an_upgrade_turns_stored_sentences_into_facts(file, config):
    shutil.copy(file, config.database)
    headings = "Quick game + Stash, 2 players", "Full game, 12 players with computers"
    with closing(sqlite3.connect(config.database)) as connection, connection:
        connection.execute("DELETE FROM team_times")
        connection.executemany("INSERT INTO team_times VALUES (?, 1, ?, 60)", enumerate(headings))
    service = await GameService.open(config, HOSTED, TimeSource())
    try:
        times = await service.store.records.team_times(1, 3)
        assert [each.team[:2] for each in times] == [(2, False), (12, True)]
        query = "SELECT id, json_extract(document, '$.venue') FROM tables"
        for table_id, before in rows(file, query):
            table = await service.tables.get(table_id)
            assert str(venue(table)) == before
            assert table.venue.startswith("#") or (table.private and not table.venue)
    finally:
        await service.close()


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
async def test_an_upgrade_keeps_every_result_and_skill_and_drops_a_threads_name(file, config):
    shutil.copy(file, config.database)
    with closing(sqlite3.connect(config.database)) as connection, connection:
        named = "#Themed with Zebedee · Orchard"
        connection.execute("UPDATE tables SET document = json_set(document, '$.venue', ?)", [named])
        connection.execute("DELETE FROM seats")
    service = await GameService.open(config, HOSTED, TimeSource())
    try:
        for query in (
            "SELECT table_id, user_id, seconds, name, rank, won, points FROM results",
            "SELECT guild_id, variant, user_id, mu, sigma FROM ratings",
            "SELECT * FROM seats",
            "SELECT * FROM preferences",
        ):
            assert await service.store.database.rows(query) == rows(file, query)
        tables = [await service.tables.get(id_) for (id_,) in rows(file, "SELECT id FROM tables")]
        assert {table.venue for table in tables if not table.private} == {"#Themed"}
        assert all(table.times.real_start for table in tables if table.phase is Phase.PLAYING)
        await service.privacy.scrubber.scrub()
        assert b"Zebedee" not in stored_bytes(config.database)
    finally:
        await service.close()


@pytest.mark.parametrize("file", FILES[:2], ids=lambda file: file.stem)
async def test_a_stored_daily_try_goes_on_and_its_streak_carries_over(file, config):
    shutil.copy(file, config.database)
    [(user_id, guild_id, table_id)] = rows(file, "SELECT user_id, guild_id, table_id FROM dailies")
    with closing(sqlite3.connect(config.database)) as connection, connection:
        connection.executemany(
            "INSERT INTO dailies (user_id, day, guild_id, table_id, name, seconds)"
            " VALUES (?, ?, ?, ?, 'Mango', 50)",
            [(user_id, f"2025-12-{day}", guild_id, day) for day in (28, 30, 31)],
        )
    time = ManualTime()
    time.seconds = datetime(2026, 1, 1, 12, tzinfo=UTC).timestamp()
    service = await GameService.open(config, HOSTED, time)
    try:
        daily, table = service.races.daily, await service.tables.get(table_id)
        asker = Asker(person_at(table, 0), guild_id)
        puzzle = await daily.wanted_by(asker, None, None)
        assert (await daily.enter(asker, puzzle)).id == table_id
        assert await daily.streak(user_id) == 2
        solution = (await daily.with_solution(puzzle)).solution
        finish = Play(Shift(table.state.boards[0].grid, solution))
        await service.tables.submit(table_id, asker.person, finish, None)
        assert (
            await daily.streak(user_id) == await daily.streak_of_server(guild_id, puzzle.day) == 3
        )
        [attempt] = await service.store.runs.ranked_tries(guild_id, "2026-01-01")
        assert attempt.seconds > 0
    finally:
        await service.close()
