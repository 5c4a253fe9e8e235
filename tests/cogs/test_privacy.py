import json
import sqlite3
from contextlib import closing

from tests.harness import alt_text, file_of, text

DAY = 24 * 60 * 60


def dump(server):
    with closing(sqlite3.connect(server.config.database)) as connection:
        return "\n".join(connection.iterdump())


async def a_past(server):
    await server.run(1, "settings", pings="off")
    await server.run(1, "daily")
    await server.run(1, "stuck")
    await server.win(winner=1)
    await server.start(2, "amarillo")
    await server.run(0, "remove", player="kiwi")
    await server.run(1, "substitute")
    await server.run(0, "vote", agree=True)
    await server.run(1, "leave")


async def test_a_player_exports_their_own_data_and_nobody_elses(server):
    await a_past(server)
    exported = await file_of(await server.run(1, "privacy", action="export"))
    data = json.loads(exported)
    assert [result["won"] for result in data["results"]] == [1]
    assert all(data[part] for part in ("preferences", "ratings", "dailies", "moves"))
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
