import asyncio
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from assets import ASSETS
from bot.chat.invitation import PERMISSIONS
from bot.cli import main
from bot.hosting import doctor, login
from bot.store.database import Database
from bot.store.upgrade import MIGRATIONS
from tests.loopback import rules
from tests.loopback.server import TOKEN

STORED = min(Path(__file__).with_name("stored").glob("*.sqlite"))
WITH_TOKEN = f"database: bunchbot.db\ntoken: {TOKEN}"
GUILD, CHANNEL = 500, 501


@pytest.fixture
def consult(tmp_path, capsys):
    """Gives the exit status, and the lines with their spacing collapsed."""

    async def run(settings="database: bunchbot.db", *arguments):
        (tmp_path / "config.yaml").write_text(settings)
        command = ["doctor", "-c", str(tmp_path / "config.yaml"), *arguments]
        status = await asyncio.to_thread(main, command)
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
        monkeypatch.setattr(login, "_SECONDS_FOR_DISCORD", 0.1)
    status, report = await consult(f"database: bunchbot.db\ntoken: {TOKEN}")
    assert status == 1
    assert "the network" in report
    assert TOKEN not in report


def add_app(scopes, permissions=0):
    asked = {"scopes": scopes.split(), "permissions": str(permissions)}
    return {"integration_types_config": {"0": {"oauth2_install_params": asked}}}


@pytest.mark.parametrize(
    ("portal", "status", "line"),
    [
        (add_app("applications.commands"), 0, "add the scope bot, View Channel, Send Messages"),
        (add_app("bot", PERMISSIONS.value & ~(1 << 15)), 0, "doesn't ask for Attach Files."),
        (add_app("bot", PERMISSIONS.value), 0, "ok install Add App adds the bot"),
        (add_app("bot", 8), 0, "ok install Add App adds the bot"),
        ({"integration_types_config": {"1": {}}}, 1, "FAIL install Guild Install is off"),
        ({"integration_types_config": {"0": {}}}, 0, "note install User Install is off"),
        ({"integration_types_config": {"0": {}, "1": {}}}, 0, "commands&integration_type=1"),
        ({"bot_require_code_grant": True}, 1, "FAIL portal Requires OAuth2 Code Grant"),
        ({"interactions_endpoint_url": "https://example.invalid/"}, 1, "FAIL portal An Inter"),
    ],
)
async def test_it_reads_the_developer_portals_settings(consult, loopback, portal, status, line):
    loopback.application |= portal
    found, report = await consult(WITH_TOKEN)
    assert found == status
    assert line in report


@pytest.fixture
def rehearse(consult, loopback):
    loopback.guild_ids, loopback.channel_limit = [GUILD], 1000
    loopback.permissions = PERMISSIONS.value
    loopback.add_channel(CHANNEL, GUILD)
    return lambda channel=CHANNEL: consult(WITH_TOKEN, "--channel", str(channel))


async def test_a_rehearsal_tries_every_kind_of_message_and_leaves_none(
    rehearse, loopback, tmp_path
):
    sent = []
    loopback.watchers.append(lambda channel_id, data: sent.append(data))
    status, report = await rehearse(f"https://discord.com/channels/{GUILD}/{CHANNEL}")
    assert status == 0
    for place in ("channel", "thread"):
        assert report.count(f"ok {place}") == 10
        assert f"ok {place} a table and a hand of Settlers of Banan: sent, edited" in report
    files = {file["filename"].partition(".")[2] for d in sent for file in d.get("attachments", ())}
    assert files == {"png", "gif", "json"}
    assert (loopback.shown, loopback.notifications) == ({}, {})
    assert "A moderator can delete it" in report
    assert not (tmp_path / "bunchbot.db").exists()


async def test_a_rehearsal_gives_discords_reason_for_each_failure_and_goes_on(rehearse, loopback):
    loopback.uploads_blocked.add(GUILD)
    loopback.threads_left = 0
    status, report = await rehearse()
    assert status == 1
    assert "ok channel a ping" in report
    assert "FAIL channel an alert that turns into a hand: couldn't edit it: Access to" in report
    assert "FAIL channel a file: couldn't send it" in report
    assert "FAIL thread couldn't open one: Maximum number of active threads" in report
    assert loopback.shown == {}


@pytest.mark.parametrize(
    ("channel", "line"),
    [(1, "Unknown Channel"), (2, "Missing Access"), (3, "Give a channel or a post")],
)
async def test_a_rehearsal_says_why_a_channel_will_not_do(rehearse, loopback, channel, line):
    loopback.add_channel(2, GUILD + 1)
    loopback.add_channel(3, GUILD, rules.FORUM)
    status, report = await rehearse(f"<#{channel}>")
    assert status == 1
    assert line in report


async def test_a_rehearsal_needs_a_token_and_a_channels_id(consult, capsys):
    assert (await consult("database: bunchbot.db", "--channel", "5"))[0] == 1
    with pytest.raises(SystemExit):
        main(["doctor", "--channel", "#games"])
    assert "Copy Link" in capsys.readouterr().err
