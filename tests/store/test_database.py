import sqlite3
from contextlib import closing

import pytest

from bot.chat.errors import turned_away
from bot.store.database import Database, side_files
from bot.store.errors import StoreError
from bot.store.upgrade import MIGRATIONS


def ask(path, query):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(query).fetchall()


@pytest.fixture
async def path(tmp_path):
    path = tmp_path / "new folder" / "bunchbot.db"
    database = await Database.open(path)
    await database.write("INSERT INTO clock VALUES (1, 42)")
    await database.close()
    return path


def later(tmp_path, script):
    (tmp_path / "later.sql").write_text(script)
    return [*MIGRATIONS, tmp_path / "later.sql"]


async def test_commits_are_durable(path):
    database = await Database.open(path)
    modes = await database.rows("SELECT * FROM pragma_journal_mode, pragma_synchronous")
    await database.close()
    assert modes == [("wal", 2)]


@pytest.mark.parametrize(("before", "after"), [(None, 0o600), (0o644, 0o640)])
async def test_other_users_of_the_machine_cannot_read_the_hands(path, tmp_path, before, after):
    if before:
        path.chmod(before)
    database = await Database.open(path, later(tmp_path, "UPDATE clock SET reading = 43;"))
    modes = {file.name: file.stat().st_mode & 0o777 for file in path.parent.iterdir()}
    await database.close()
    assert modes.pop(f"{path.name}.v{len(MIGRATIONS)}.backup") == 0o600
    assert modes == {path.name + side: after for side in ("", "-wal", "-shm")}


async def test_the_log_of_a_database_that_is_named_by_a_link_is_hidden_too(path, tmp_path):
    await (await Database.open(path)).close()
    path.chmod(0o644)
    (link := tmp_path / "link.db").symlink_to(path)
    database = await Database.open(link)
    modes = [file.stat().st_mode & 0o777 for file in (path, *side_files(path))]
    await database.close()
    assert modes == [0o640] * 3


async def test_a_migration_runs_after_a_backup(path, tmp_path):
    await (await Database.open(path, later(tmp_path, "UPDATE clock SET reading = 43;"))).close()
    [backup] = path.parent.glob("*.backup")
    assert ask(backup, "SELECT reading FROM clock") == [(42,)]
    assert ask(path, "SELECT reading FROM clock") == [(43,)]


async def test_a_migration_that_fails_changes_nothing(path, tmp_path):
    with pytest.raises(StoreError):
        await Database.open(path, later(tmp_path, "UPDATE clock SET reading = 43; NONSENSE;"))
    assert ask(path, "SELECT reading FROM clock") == [(42,)]
    assert ask(path, "PRAGMA user_version") == [(len(MIGRATIONS),)]


@pytest.mark.parametrize(
    ("change", "reason"),
    [("PRAGMA user_version = 999", "newer"), ("PRAGMA application_id = 1", "another program")],
)
async def test_a_file_that_is_not_ours_to_open_is_refused_untouched(path, change, reason):
    ask(path, change)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=reason):
        await Database.open(path)
    assert path.read_bytes() == before


async def test_a_file_that_is_no_database_is_refused_by_its_key(tmp_path):
    (tmp_path / "notes.txt").write_text("not a database " * 20)
    with pytest.raises(StoreError, match=r"^database: "):
        await Database.open(tmp_path / "notes.txt")


async def test_a_full_disk_is_called_that_to_the_host_and_to_players(path):
    database = await Database.open(path)
    await database.write("PRAGMA max_page_count = 1")
    with pytest.raises(StoreError, match="out of space") as caught:
        await database.write("INSERT INTO servers VALUES (1, hex(randomblob(100000)))")
    await database.close()
    assert "out of space" in str(turned_away(caught.value)[1])
