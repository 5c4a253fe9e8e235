"""Packing a finished game's log changes nothing that anyone can read from it."""

import json

from msgspec.structs import replace

from tests.cogs.test_privacy import DAY, a_past, dump
from tests.harness import file_of, text


async def rows_by_table(server):
    query = "SELECT table_id, count(*) FROM moves GROUP BY table_id"
    return dict(await server.service.store.database.rows(query))


async def everything_read(server, table):
    replay = await server.service.replays.load(table)
    exported = json.loads(await file_of(await server.run(0, "privacy", action="export")))
    moves = sorted(exported["moves"], key=lambda move: (move["table_id"], move["version"]))
    return [replay.at(number) for number in range(len(replay))], replay.as_json(), moves


async def test_a_log_is_packed_once_its_game_has_been_over_for_an_hour(server):
    await server.win()
    table = await server.table()
    before = await everything_read(server, table)
    await server.restart()
    assert await rows_by_table(server) == {table.id: table.version}
    await server.wait(DAY + 1)
    assert await rows_by_table(server) == {table.id: 1}
    assert await everything_read(server, table) == before
    assert all(len(part) > 2 for part in before)


async def test_a_running_game_is_not_packed(server):
    await server.start(2, "amarillo", pace="slow")
    await server.wait(2 * 60 * 60)
    await server.service.housekeeping.pack_logs()
    table = await server.table()
    assert (table.is_open, await rows_by_table(server)) == (True, {table.id: table.version})


async def test_erasing_a_person_reaches_into_packed_logs(server):
    await a_past(server)
    await server.run(0, "stuck")
    await server.wait(DAY + 1)
    logs, user_id = server.service.store.logs, str(server.users[1].id)

    async def logged():
        return str([await logs.read(table_id) for table_id in await rows_by_table(server)])

    assert set((await rows_by_table(server)).values()) == {1}
    assert user_id in await logged()
    await server.press(1, await server.run(1, "privacy", action="erase"), "Erase my data")
    await server.wait(DAY + 1)
    assert set((await rows_by_table(server)).values()) == {1}
    stored = await logged() + dump(server)
    assert user_id not in stored
    assert "Kiwi" not in stored
    replay = await server.press(0, await server.run(0, "history", number=2), "End")
    assert "A former player wins" in text(replay)


async def test_a_host_can_have_old_replays_deleted_and_the_results_stay(server):
    await server.win()
    old = await server.table()
    await server.wait(3 * DAY)
    assert (await rows_by_table(server)).keys() == {old.id}

    server.config = replace(server.config, keep_replays_days=2)
    await server.win()
    await server.restart()
    assert (await rows_by_table(server)).keys() == {(await server.table()).id}
    shown = await server.run(0, "history", number=2)
    assert "no longer kept" in text(shown)
    assert "Mango wins" in text(shown)
    exported = json.loads(await file_of(await server.press(0, shown, "Export as JSON")))
    assert (exported["players"][0]["won"], exported["moments"]) == (True, [])
    assert "Step 1 of" in text(await server.run(0, "history", number=1))
