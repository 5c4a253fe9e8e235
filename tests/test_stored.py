"""Games that earlier releases stored go on. If this fails, write a migration: keep the files."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.chat.rendering import Studio
from bot.screens.table import TableScreens
from bot.service.clock import Clock
from bot.service.lexicons import Lexicons
from bot.service.replays import Replay
from bot.service.tables import TableService
from bot.store import Store
from bot.store.database import Database
from bot.store.preferences import Preferences
from bot.tables.actions import CastBallot, Start
from bot.tables.table import Phase
from bot.variants import VARIANTS
from tools import store_games
from tools.store_games import STORED, next_move, person_at

FILES = sorted(STORED.glob("*.sqlite"))


def rows(file, query):
    with closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as connection:
        return connection.execute(query).fetchall()


class Resumed:
    """A hall on a copy of the file. Its channels aren't the simulated server's, so none is told."""

    def __init__(self, file, store, clock, house):
        self.file, self.store = file, store
        lexicons = Lexicons(store.servers, family_filter=True)
        self.hall = TableService(store.tables, house.hall.variants, clock, lexicons)
        self.screens = TableScreens(self.hall, house.screens.adviser)
        self.screens.presenters = house.screens.presenters

    async def tables(self, phase):
        every = [await self.hall.table(id_) for (id_,) in rows(self.file, "SELECT id FROM tables")]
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
        sent = [(await Studio().draw(screen)).to_send() for screen in screens]
        assert all(each["view"].to_components() for each in sent)
        assert table.state is None or any(each.get("files") for each in sent)


@pytest.fixture(params=FILES, ids=lambda file: file.stem)
async def resumed(request, server, tmp_path):
    store = Store(await Database.open(shutil.copy(request.param, tmp_path / "stored.db")))
    try:
        await store.servers.load()
        clock = Clock(lambda: 2e9, await store.tables.clock_reading())
        yield Resumed(request.param, store, clock, server.house)
    finally:
        await store.database.close()


def test_every_variant_has_a_stored_game():
    """A release with a new variant adds a file of its own: python -m tools.store_games"""
    query = "SELECT variant FROM tables WHERE live"
    assert {name for file in FILES for (name,) in rows(file, query)} >= {*VARIANTS, "daily"}


async def test_each_running_game_is_drawn_and_takes_a_move(resumed):
    tables = await resumed.tables(Phase.PLAYING)
    live = rows(resumed.file, "SELECT DISTINCT variant FROM tables WHERE live")
    assert {(table.variant,) for table in tables} == set(live)
    for table in tables:
        await resumed.draw(table)
        after = await resumed.hall.submit(table.id, *next_move(resumed.hall, table), None)
        assert after.state != table.state, table.variant
        assert len(await resumed.store.tables.log(table.id)) == table.version + 1
        await resumed.draw(after)
        replay = await Replay.load(resumed.hall, after)
        assert all(replay.at(number).state for number in range(len(replay)))


async def test_the_lobby_starts(resumed):
    [lobby] = await resumed.tables(Phase.LOBBY)
    await resumed.draw(lobby)
    table = await resumed.hall.submit(lobby.id, person_at(lobby, 0), Start(), None)
    assert (table.phase, len(table.players), len(table.people)) == (Phase.PLAYING, 3, 2)


async def test_the_open_vote_is_carried_by_its_last_ballot(resumed):
    [table] = [t for t in await resumed.tables(Phase.PLAYING) if t.votes and len(t.people) == 3]
    after = await resumed.hall.submit(table.id, person_at(table, 2), CastBallot(None, True), None)
    assert after.phase is Phase.FINISHED


async def test_the_finished_game_replays(resumed):
    [table] = await resumed.tables(Phase.FINISHED)
    await resumed.draw(table)
    replay = await Replay.load(resumed.hall, table)
    assert replay.at(0).state != replay.at(len(replay) - 1).state == table.state
    assert b"Mango" in replay.as_json()


async def test_the_server_keeps_its_settings(resumed):
    [(guild_id, settings)] = resumed.store.servers.known.items()
    lexicon = resumed.hall.lexicons.of(guild_id)
    assert ("BLORF" in lexicon, "MOIST" in lexicon) == (True, False)
    assert settings.defaults == {"min-length": {"min_length": 4}}


def test_the_tool_does_not_overwrite_unasked(tmp_path, monkeypatch):
    (file := tmp_path / "kept.sqlite").write_text("kept")
    monkeypatch.setattr("sys.argv", ["store_games", str(file)])
    with pytest.raises(SystemExit):
        store_games.main()
    assert file.read_text() == "kept"
