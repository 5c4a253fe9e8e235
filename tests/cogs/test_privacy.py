import gzip
import json
import sqlite3
from contextlib import closing

import pytest

from bot.tables.actions import Join
from bot.tables.table import Person
from tests.club import stored_bytes
from tests.harness import alt_text, file_of, text

DAY = 24 * 60 * 60


def dump(server):
    with closing(sqlite3.connect(server.config.database)) as connection:
        return "\n".join(connection.iterdump())


async def a_past(server):
    await server.run(1, "settings", pings="off")
    await server.run(1, "daily", start=True)
    await server.run(1, "stuck")
    await server.win(winner=1)
    await server.start(2, "amarillo")
    await server.run(1, "leave")
    await server.run(1, "substitute")
    await server.run(0, "vote", agree=True)
    await server.run(1, "leave")


async def test_a_player_exports_their_own_data_and_nobody_elses(server):
    await a_past(server)
    exported = await file_of(await server.run(1, "privacy", action="export"))
    data = json.loads(exported)
    assert [result["won"] for result in data["results"]] == [1]
    assert all(data[part] for part in ("preferences", "ratings", "runs", "moves"))
    assert b"Mango" not in exported


async def test_erasing_leaves_no_trace_and_the_others_results_whole(server):
    await a_past(server)
    before = alt_text(await server.run(0, "stats")).split(" Place")[0]
    assert "/leave your games" in text(
        await server.press(0, await server.run(0, "privacy", action="erase"), "Erase my data")
    )
    await server.press(1, await server.run(1, "privacy", action="erase"), "Erase my data")
    assert "Kiwi" not in dump(server)
    assert str(server.users[1].id) not in dump(server)
    assert alt_text(await server.run(0, "stats")).startswith(before)
    await server.run(0, "stuck")
    replay = await server.press(0, await server.run(0, "history", number=2), "End")
    assert "A former player wins" in text(replay)


async def test_a_servers_data_goes_thirty_days_after_the_bot_is_removed(server):
    await server.win()
    await server.env.bot.get_guild(server.guild.id).leave()
    await server.wait(29 * DAY)
    await server.restart()
    assert str(server.guild.id) in dump(server)
    await server.wait(2 * DAY)
    assert str(server.guild.id) not in dump(server)
    assert "Mango" not in dump(server)


async def erase(server, seat):
    question = await server.run(seat, "privacy", action="erase")
    assert "is erased" in text(await server.press(seat, question, "Erase my data"))


def assert_no_trace(server, seat):
    stored, user = stored_bytes(server.config.database), server.users[seat]
    assert user.name.lower().encode() not in stored.lower()
    assert str(user.id).encode() not in stored
    assert user.id.to_bytes(8) not in stored


async def test_a_thread_that_the_bot_opens_keeps_nothing_of_whoever_asked_for_it(server):
    await server.lobby(1)
    await server.press(1, await server.run(1, "play classic"), "Play in a new thread")
    [table] = await server.tables.of_player(server.users[1].id)
    await server.press(2, await server.run(2, "games"), "Join Classic Bananagrams")
    await server.users[1].slash("leave")
    await erase(server, 1)
    thread = server.env.bot.get_channel(table.channel_id)
    assert thread.name == "Classic Bananagrams, table 2"
    assert_no_trace(server, 1)


async def test_a_packed_log_stays_packed_and_an_unreadable_table_goes(server):
    await server.win()
    packed = await server.table()
    await server.service.store.logs.pack(packed.id)
    await server.start(2)
    database = server.service.store.database
    await database.write("UPDATE tables SET document = document || '}' WHERE live")
    await server.restart()
    await erase(server, 1)
    assert_no_trace(server, 1)
    store = server.service.store
    assert await store.database.rows("SELECT table_id FROM moves") == [(packed.id,)]
    movers = {each.user_id for each in await store.logs.read(packed.id)}
    assert movers == {server.users[0].id, None}


async def test_an_export_too_large_for_one_message_comes_whole_in_several(server, monkeypatch):
    monkeypatch.setattr("bot.store.exports._LARGEST_PART", 100_000)
    await server.start(1)
    await server.service.store.database.write(
        "WITH RECURSIVE n (version) AS (SELECT 10 UNION ALL SELECT version + 1 FROM n LIMIT 5000)"
        " INSERT INTO moves SELECT ?, version, 0, ?, NULL, hex(randomblob(50)), '[]', NULL FROM n",
        *((await server.table()).id, server.users[0].id),
    )
    answer = await server.run(0, "privacy", action="export")
    files = [await file_of(each) for each in (answer, *answer.followups)]
    assert f"in {len(files)} files" in text(answer)
    assert max(map(len, files)) < 200_000 < sum(map(len, files))
    assert sum(len(json.loads(gzip.decompress(each))["moves"]) for each in files) == 5002


@pytest.mark.parametrize("is_shared", [False, True])
async def test_what_a_person_wrote_leaves_the_game_and_its_replay_and_what_others_wrote_stays(
    server, is_shared
):
    await server.lobby(2, "made-up-relations")
    if is_shared:
        await server.run(0, "options", option="collaboration", value="on")
    await server.run(0, "start")
    await server.deal("BLORFE", "BSNIBE")
    for seat, word, meaning in (0, "blorf", "a mango's pip"), (1, "snib", "my home in Zagreb"):
        await server.run(seat, "word", text=word)
        await server.run(seat, "define", word=word, meaning=meaning)
    for seat in 0, 1:
        await server.run(seat, "stuck")
    table = await server.table()
    await server.service.store.logs.pack(table.id)
    steps = len(await server.service.replays.load(table))

    await erase(server, 1)
    replay = await server.service.replays.load(await server.table())
    shown = repr([replay.at(number) for number in range(steps)])
    assert ("Zagreb" in shown, "a mango's pip" in shown, len(replay)) == (False, True, steps)
    assert b"Zagreb" not in stored_bytes(server.config.database)


async def test_a_seat_taken_while_an_erasure_runs_is_given_up(server, monkeypatch):
    await server.lobby(1)
    erasure, kiwi = server.service.store.erasure, Person(server.users[1].id, "Kiwi")
    erase_records = erasure.erase_records

    async def join_meanwhile(*arguments):
        await server.tables.submit((await server.table()).id, kiwi, Join(), None)
        await erase_records(*arguments)

    monkeypatch.setattr(erasure, "erase_records", join_meanwhile)
    await server.press(1, await server.run(1, "privacy", action="erase"), "Erase my data")
    assert "former player" not in text(server.public())
    assert list((await server.table()).people) == [server.users[0].id]
