import asyncio
import errno
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.app import create_bot
from bot.cli import main
from bot.store import backup
from bot.store.backup import back_up
from bot.store.database import Database, side_files
from bot.store.errors import StoreError
from bot.tables.table import Phase


@pytest.fixture
async def database(config):
    await (await Database.open(config.database)).close()
    return config.database


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups"


def names(folder):
    return [each.name for each in folder.iterdir()]


async def test_a_game_restored_from_a_backup_goes_on_from_that_moment(server, config, folder):
    await server.start()
    await server.deal("CATS", "DOG", bunch="")
    await server.run(0, "word", text="cat")
    then = await server.table()
    copy = await asyncio.to_thread(back_up, config.database, folder)
    await server.run(0, "end")

    await server.env.bot.close()
    for file in (config.database, *side_files(config.database)):
        file.unlink(missing_ok=True)
    shutil.copy(copy, config.database)
    await server.env.restart_bot(create_bot(config))

    assert await server.table() == then
    await server.run(0, "word", text="cats")
    await server.run(0, "bananas")
    assert (await server.table()).phase is Phase.FINISHED


async def test_a_copy_made_amid_writes_holds_whole_transactions(database, folder):
    live = await Database.open(database)
    await live.write("CREATE TABLE pairs (padding BLOB)")

    async def write():
        while True:
            async with live.transaction() as connection:
                for _ in range(2):
                    await connection.execute("INSERT INTO pairs VALUES (zeroblob(5000))")
            written.set()

    written, counts = asyncio.Event(), []
    writer = asyncio.create_task(write())
    try:
        for number in range(8):
            written.clear()
            await asyncio.wait_for(written.wait(), 10)
            copy = await asyncio.to_thread(back_up, database, folder / str(number))
            with closing(sqlite3.connect(copy)) as connection:
                counts += connection.execute("SELECT count(*) FROM pairs").fetchone()
    finally:
        writer.cancel()
        await asyncio.wait([writer])
        await live.close()
    assert counts[0] < counts[-1]
    assert not any(count % 2 for count in counts)


def test_the_command_prints_the_name_of_one_private_file(database, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("config.yaml").write_text("database: bunchbot.db")
    assert main(["backup"]) == 0
    copy = Path(capsys.readouterr().out.strip())
    assert set(names(tmp_path)) == {"config.yaml", "bunchbot.db", copy.name}
    assert copy.stat().st_mode & 0o077 == 0
    for refused in (copy.name, "bunchbot.db", "nowhere/", "nowhere/copy.db"):
        assert main(["backup", refused]) == 2
    assert len(names(tmp_path)) == 3


def test_a_file_that_appears_meanwhile_is_not_overwritten(database, folder, monkeypatch):
    copy, target = backup._copy, folder / "copy.db"
    monkeypatch.setattr(backup, "_copy", lambda *paths: (copy(*paths), target.write_text("mine")))
    with pytest.raises(StoreError, match="never overwrites"):
        back_up(database, target)
    assert (names(folder), target.read_text()) == (["copy.db"], "mine")


def test_a_drive_without_links_takes_a_backup(database, folder, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EPERM, "Operation not permitted")

    monkeypatch.setattr(Path, "hardlink_to", refuse)
    assert back_up(database, folder).stat().st_size == database.stat().st_size


def test_a_damaged_database_leaves_no_copy(database, folder):
    with database.open("r+b") as file:
        file.seek(4096 * 3)
        file.write(b"\xff" * 4096)
    with pytest.raises(StoreError, match=r"damaged|malformed"):
        back_up(database, folder)
    assert names(folder) == []


def test_a_missing_database_is_not_made(config, tmp_path):
    with pytest.raises(StoreError, match="no database"):
        back_up(config.database)
    assert names(tmp_path) == []
