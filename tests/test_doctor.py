import asyncio
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from assets import ASSETS
from bot.cli import main
from bot.hosting import doctor
from bot.store.database import MIGRATIONS, Database
from tests.loopback.server import TOKEN

STORED = min(Path(__file__).with_name("stored").glob("*.sqlite"))


@pytest.fixture
def consult(tmp_path, capsys):
    """Gives the exit status, and the lines with their spacing collapsed."""

    async def run(settings="database: bunchbot.db"):
        (tmp_path / "config.yaml").write_text(settings)
        status = await asyncio.to_thread(main, ["doctor", "-c", str(tmp_path / "config.yaml")])
        printed = capsys.readouterr()
        assert not printed.err
        return status, "\n".join(" ".join(line.split()) for line in printed.out.splitlines())

    return run


@pytest.fixture
async def database(config):
    shutil.copy(STORED, config.database)
    await (await Database.open(config.database)).close()
    return config.database


def execute(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def contents(folder):
    return {f.name: f.read_bytes() for f in folder.glob("*.db*") if not f.name.endswith("-shm")}


async def test_a_new_install_passes_and_nothing_is_made_or_asked(consult, tmp_path, loopback):
    status, report = await consult("database: data/bunchbot.db")
    assert (status, list(loopback.lines)) == (0, [])
    assert "isn't there yet" in report
    assert "DISCORD_TOKEN" in report
    assert not (tmp_path / "data").exists()


async def test_a_sound_database_is_left_as_it_was(consult, database):
    before = contents(database.parent)
    status, report = await consult()
    assert (status, contents(database.parent)) == (0, before)
    assert "all readable" in report


async def test_it_sees_a_running_game_which_then_goes_on(consult, server):
    await server.start()
    status, report = await consult()
    assert status == 0
    assert "1 stored, 1 running" in report
    await server.run(0, "end")
    assert "1 stored, 0 running" in (await consult())[1]


async def test_the_log_of_a_crashed_bot_is_read_and_left(consult, server, tmp_path):
    await server.start()
    crashed = tmp_path / "crashed"
    crashed.mkdir()
    for name in ("bunchbot.db", "bunchbot.db-wal"):
        shutil.copy(tmp_path / name, crashed)
    before = contents(crashed)
    assert "1 running" in (await consult("database: crashed/bunchbot.db"))[1]
    assert contents(crashed) == before


@pytest.mark.parametrize(
    ("harm", "status", "line"),
    [
        ("PRAGMA user_version = 999", 1, "FAIL schema version 999"),
        (f"PRAGMA user_version = {len(MIGRATIONS) - 1}", 0, "note schema"),
        ("PRAGMA application_id = 1", 1, "another program"),
        ("UPDATE tables SET document = '{' WHERE variant = 'shape'", 1, "FAIL games can't read 1"),
        ("UPDATE tables SET variant = 'chess' WHERE variant = 'shape'", 1, "FAIL games"),
        ("UPDATE tables SET document = '{' WHERE NOT live", 0, "note games can't read 1"),
    ],
)
async def test_it_names_a_fault_and_mends_nothing(consult, database, harm, status, line):
    execute(database, harm)
    before = contents(database.parent)
    found, report = await consult()
    assert (found, contents(database.parent)) == (status, before)
    assert line in report


@pytest.mark.parametrize("offset", [0, 4096 * 3])
async def test_a_damaged_file_calls_for_a_backup(consult, database, offset):
    with database.open("r+b") as file:
        file.seek(offset)
        file.write(b"\xff" * 4096)
    status, report = await consult()
    assert status == 1
    assert "estore a backup" in report


async def test_a_database_that_cannot_be_written_fails(consult, database, monkeypatch):
    assert "isn't a folder" in (await consult("database: bunchbot.db/inner.db"))[1]
    # Permissions don't bind root, who runs the tests in a container.
    monkeypatch.setattr(os, "access", lambda path, mode: path != database)
    status, report = await consult()
    assert status == 1
    assert f"FAIL writing {database} is read-only" in report


async def test_a_bad_config_fails_without_showing_the_token(consult, loopback):
    status, report = await consult(f"token: {TOKEN}\ndatabse: x")
    assert status == 1
    assert "Did you mean database?" in report
    assert TOKEN not in report


def test_it_misses_any_asset_that_the_bot_reads(tmp_path, monkeypatch):
    copy = shutil.copytree(ASSETS, tmp_path / "assets")
    monkeypatch.setattr(doctor, "ASSETS", copy)
    for asset in [f for kind in ("fonts", "rules", "words") for f in (copy / kind).iterdir()]:
        whole = asset.read_bytes()
        asset.write_bytes(b"" if asset.suffix == ".md" else whole[:100])
        assert asset.name in doctor._assets().text
        asset.write_bytes(whole)


async def test_a_good_token_gets_the_invite_link_by_only_reading(consult, loopback):
    status, report = await consult(f"database: bunchbot.db\ntoken: {TOKEN}")
    assert status == 0
    assert "client_id=7" in report
    assert TOKEN not in report
    assert list(loopback.lines) == ["GET users/@me", "GET oauth2/applications/@me"]


async def test_a_token_that_is_not_accepted_fails(consult, loopback):
    status, report = await consult("database: bunchbot.db\ntoken: bad.token")
    assert status == 1
    assert "Reset Token" in report
    assert "bad.token" not in report


@pytest.mark.parametrize("fault", ["an error", "a long wait"])
async def test_a_discord_that_does_not_answer_fails(consult, loopback, monkeypatch, fault):
    loopback.fail("GET users/@me", 503 if fault == "an error" else 429, times=5)
    if fault == "a long wait":
        monkeypatch.setattr(doctor, "_SECONDS_FOR_DISCORD", 0.1)
    status, report = await consult(f"database: bunchbot.db\ntoken: {TOKEN}")
    assert status == 1
    assert "the network" in report
    assert TOKEN not in report
