import asyncio
import os
import sqlite3
from contextlib import closing
from random import Random

import pytest

from bot.service.scrubber import Scrubber
from bot.store.database import REQUEST_SCRUB
from tests.club import eventually, stored_bytes

DAY = 24 * 60 * 60
NAMES = [f"Person{number:03}" for number in range(300)]
EVERYTHING = "SELECT * FROM names ORDER BY 1, 2"


@pytest.fixture
def database(club):
    return club.store.database


async def churn(database, rounds=20_000):
    """Rows that grow and shrink make SQLite move them about, and leave old copies behind."""
    random = Random(0)
    rows = [
        (user, random.randrange(8), NAMES[user], "x" * random.randrange(400))
        for user in random.choices(range(len(NAMES)), k=rounds)
    ]
    async with database.transaction() as connection:
        await connection.executemany("REPLACE INTO names VALUES (?, ?, ?, ?)", rows)


async def erase_half(database):
    await database.write("DELETE FROM names WHERE user_id % 2")
    await database.write(REQUEST_SCRUB)


def traces(database):
    stored = stored_bytes(database.path)
    return [name for name in NAMES[1::2] if name.encode() in stored]


async def test_a_scrub_takes_out_what_deleting_and_emptying_the_log_leave(club, database):
    await churn(database)
    await erase_half(database)
    await database.rows("PRAGMA wal_checkpoint(TRUNCATE)")
    assert traces(database)
    kept = await database.rows(EVERYTHING)

    await Scrubber(database, club.time).scrub()
    assert (traces(database), await database.is_scrub_due()) == ([], False)
    assert await database.rows(EVERYTHING) == kept
    # The bot's own cache of pages doesn't bring any back.
    await database.write("UPDATE names SET username = replace(username, 'x', 'y')")
    assert traces(database) == []
    assert await database.rows("PRAGMA integrity_check") == [("ok",)]


async def test_writes_go_on_during_a_scrub_and_all_are_kept(club, database):
    await churn(database)
    await erase_half(database)
    scrubbing, written = asyncio.create_task(Scrubber(database, club.time).scrub()), 0
    while not scrubbing.done():
        written += 1
        await database.write("INSERT INTO names VALUES (?, ?, 'New', '')", written % 300, -written)
        await asyncio.sleep(0.001)
    assert await database.rows("SELECT count(*) FROM names WHERE guild_id < 0") == [(written,)]
    assert await database.rows("PRAGMA integrity_check") == [("ok",)]
    assert traces(database) == []


async def test_a_scrub_that_a_backup_or_a_kill_held_up_is_done_later(club, database):
    await churn(database, 500)
    with closing(sqlite3.connect(database.path)) as backup:
        backup.executescript("BEGIN; SELECT count(*) FROM names")
        await erase_half(database)
        scrubbing = asyncio.create_task(Scrubber(database, club.time).run())
        await asyncio.sleep(0)
        assert traces(database)
    await eventually(lambda: not traces(database))
    scrubbing.cancel()


async def test_the_copy_from_before_an_upgrade_goes_after_a_week_and_a_backup_stays(club, database):
    copy, backup = (database.path.with_name(name) for name in ("club.db.v7.backup", "club-1.db"))
    for file in copy, backup:
        file.touch()
        os.utime(file, (club.time.seconds, club.time.seconds))
    scrubber = Scrubber(database, club.time)
    club.time.seconds += 7 * DAY - 60
    assert (scrubber._delete_old_copies(), copy.exists()) == (60, True)
    club.time.seconds += 60
    running = asyncio.create_task(scrubber.run())
    await eventually(lambda: not copy.exists())
    running.cancel()
    assert backup.exists()


async def test_an_old_copy_goes_even_if_scrubs_keep_failing(club, database, monkeypatch, tmp_path):
    copy = database.path.with_name("club.db.v7.backup")
    copy.touch()
    os.utime(copy, (club.time.seconds - 8 * DAY,) * 2)
    await database.write(REQUEST_SCRUB)
    monkeypatch.setattr("bot.store.scrub.__file__", str(tmp_path / "missing.py"))
    running = asyncio.create_task(Scrubber(database, club.time).run())
    await eventually(lambda: not copy.exists())
    running.cancel()
    assert await database.is_scrub_due()
