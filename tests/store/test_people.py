import asyncio
import gzip
import json
import tracemalloc
from functools import partial

from bot.service import server_settings
from bot.store import Store
from bot.store.exports import export_person
from tests.club import person


async def test_two_changes_to_preferences_at_once_both_hold(club):
    change = club.store.preferences.change
    await asyncio.gather(change(5, text_only=True), change(5, pings=False))
    stored = await Store(club.store.database).preferences.of(5)
    assert (stored.text_only, stored.pings) == (True, False)
    assert stored == await club.store.preferences.of(5)


async def test_two_changes_to_a_servers_words_at_once_both_hold(club):
    edits = (partial(server_settings.add_words, words=[word]) for word in ("YEET", "RIZZ"))
    await asyncio.gather(*(club.store.servers.update(1, edit) for edit in edits))
    await club.store.servers.load()
    assert club.store.servers.of(1).added_words == ("RIZZ", "YEET")


async def test_a_long_export_is_whole_and_is_never_all_in_memory(club):
    table, user_id, moves = await club.start(1), person(0).user_id, 100_000
    await club.store.database.write(
        "WITH RECURSIVE n (version) AS (SELECT 10 UNION ALL SELECT version + 1 FROM n LIMIT ?)"
        " INSERT INTO moves"
        " SELECT ?, version, 0, ?, NULL, printf('%.100c', 'x'), '[]', NULL FROM n",
        *(moves, table.id, user_id),
    )
    tracemalloc.start()
    [(name, data)] = export_person(club.store.database.path, user_id, [])
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    text = gzip.decompress(data)
    assert (name, len(json.loads(text)["moves"])) == ("bunchbot-data.json.gz", moves + 2)
    assert peak < len(text) / 5
