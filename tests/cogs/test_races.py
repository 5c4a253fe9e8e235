"""Open races and time trials."""

import json

import pytest

from tests.club import stored_bytes
from tests.harness import alt_text, buttons, file_of, hand, menu_options, press, text
from tests.racing import (
    HOUR,
    deal_one_word,
    finish,
    pinged,
    play_out,
    post,
    posts,
    run,
    start,
    table_of,
)


@pytest.fixture
def one_word(monkeypatch):
    deal_one_word(monkeypatch)


async def erase(server, seat):
    return await server.press(
        seat, await server.run(seat, "privacy", action="erase"), "Erase my data"
    )


async def test_a_real_deal_is_run_twice_and_the_second_runner_races_the_first(server):
    message = await server.run(0, "race open", hours=2)
    waiting = await server.press(0, message, "Run")
    assert ("26 tiles" in text(waiting), "Hand" in text(waiting)) == (True, False)
    await server.wait(300)
    dealt = hand(await server.press(0, waiting, "Start"))
    first = await play_out(server, 0, 4)
    assert first.times.seconds_played < 300

    panel = await start(server, 1)
    assert hand(panel) == dealt
    assert "👻 **Mango** · 26 to lay · you are level" in text(panel)
    await server.wait(first.run.splits[0] + 1)
    requests = len(server.env.http_requests)
    await server.wait(1)
    assert len(server.env.http_requests) == requests
    panel = await server.run(1, "hand")
    assert "1 peel · you trail by 2" in text(panel)
    ghosts = await server.press(1, panel, "See the ghosts")
    assert "no letters" in alt_text(ghosts)
    await play_out(server, 1, 4)
    assert "**Mango** beat you by" in text(server.dm(1))

    await server.wait(2 * HOUR)
    [result] = posts(server)
    assert f"<@{server.users[0].id}> wins the race" in text(result)
    assert "The gap opened most before the first peel" in text(result)
    assert len(result.attachments) == 1


@pytest.mark.usefixtures("one_word")
class TestOneWord:
    async def test_one_message_fills_in_and_is_edited_at_most_once_in_ten_seconds(self, server):
        message = await server.run(0, "race open")
        for seat in range(4):
            await start(server, seat)
        await finish(server, 2, 3)
        await finish(server, 1, 3)
        await server.run(3, "stuck")

        def edits():
            path = f"/messages/{message.response.id}"
            return sum(
                r.method == "PATCH" and r.path.endswith(path) for r in server.env.http_requests
            )

        assert edits() == 1
        await server.wait(5)
        assert edits() == 2
        [shown] = posts(server)
        rows = "🥇 **Papaya** · 3 secs\n🥈 **Kiwi** · 6 secs\n• **Lychee** · unfinished, 0 tiles"
        assert rows in text(shown)
        assert "Running now: Mango" in text(shown)

    async def test_a_person_has_one_run_however_they_end_it(self, server):
        await server.run(0, "race open")
        panel = await start(server, 0)
        assert "no appeals" in text(await server.run(0, "appeal", word="tca"))
        assert "no hints" in text(await server.run(0, "hint"))
        assert "Appeal a word" not in menu_options(panel)
        await server.press(0, await server.run(0, "leave"), "Give up")
        await start(server, 1)
        await server.wait(HOUR / 2)
        assert "Time is up" in text(server.dm(1))
        await run(server, 2, 5)
        for seat in range(3):
            again = await server.press(seat, post(server), "Run")
            assert "Start" not in buttons(again)
            assert "🥇 **Papaya**" in text(again)
        await erase(server, 2)
        assert "had your run" in text(await server.press(2, post(server), "Run"))
        assert b"Papaya" not in stored_bytes(server.config.database)
        await server.wait(11)
        assert "🥇 **A former player**" in text(post(server))

    async def test_ghosts_are_the_best_the_nearest_and_the_latest(self, server):
        await server.run(4, "race solo")
        await server.run(4, "start")
        await finish(server, 4, 41)
        await server.run(0, "race open")
        for seat, seconds in (0, 40), (1, 10), (2, 25), (3, 90):
            await run(server, seat, seconds)
        await start(server, 4)
        await server.restart()
        await server.wait(12)
        ghosts = [line for line in text(await server.run(4, "hand")).splitlines() if "👻" in line]
        assert ghosts == [
            "👻 **Kiwi** finished in 10 secs",
            "👻 **Mango** · 3 to lay · you are level",
            "👻 **Lychee** · 3 to lay · you are level",
        ]
        await erase(server, 1)
        assert "Kiwi" not in text(await server.run(4, "hand"))

    async def test_it_waits_for_a_run_that_began_in_time_and_takes_no_more(self, server):
        await server.run(0, "race open", hours=1)
        await run(server, 0, 50)
        late = await server.run(2, "race run")
        await server.wait(HOUR - 60)
        await start(server, 1)
        await server.wait(20)
        assert "has closed" in text(await server.press(2, late, "Start"))
        assert "secret" in text(await server.press(2, post(server), "Grids"))
        await finish(server, 1, 10)
        assert "The margin was 20 secs" in text(post(server))
        assert pinged(server) == [{server.users[1].id}]
        assert "CAT" in alt_text(await server.press(2, post(server), "Grids"))

    async def test_an_outage_puts_off_its_close_but_counts_towards_a_time(self, server):
        await server.run(0, "race open", hours=1)
        await start(server, 0)
        server.service.clock.set_running(False)
        await server.wait(2 * HOUR)
        server.service.clock.set_running(True)
        assert "Bananas, in 2 hrs" in await finish(server, 0, 1)
        assert "Start" in buttons(await server.run(1, "race run"))

    async def test_a_full_race_says_so(self, server, monkeypatch):
        monkeypatch.setattr("bot.service.races.runs.MOST_RUNNERS", 2)
        await server.run(0, "race open")
        third = await server.run(2, "race run")
        for seat in 0, 1:
            await start(server, seat)
        assert "full, with 2 runners" in text(await server.press(2, third, "Start"))

    async def test_start_acts_once_and_outlasts_its_table(self, server):
        await server.run(0, "race open")
        waiting = await server.run(0, "race run")
        await server.wait(HOUR)
        assert await server.tables.of_player(server.users[0].id) == []
        await server.press(0, waiting, "Start")
        await server.wait(7)
        assert "Hand: A C T" in text(await server.press(0, post(server), "Run"))
        assert "Bananas, in 8 secs" in await finish(server, 0, 1)

    async def test_a_run_that_waits_takes_no_move_from_a_game_and_is_no_default(self, server):
        await server.run(0, "race open")
        await server.run(0, "practice")
        await server.run(0, "start")
        await server.run(0, "race run")
        assert "practice" in text(await server.type(0, "shuffle"))
        assert "practice" in text(await server.run(0, "hand"))
        await server.run(0, "start")
        assert "Hand: (empty)" in text(await server.type(0, "cat"))
        manager = server.manager()
        await server.run(manager, "race run")
        settings = await server.run(manager, "settings")
        assert "Open a lobby" in text(
            await server.press(manager, settings, "Save this channel's lobby as defaults")
        )

    async def test_races_are_in_the_lists_and_the_records(self, server):
        await server.run(0, "race open", hours=1)
        assert "Race: Classic Bananagrams" in menu_options(await server.run(1, "games"))
        await run(server, 0, 30)
        await run(server, 1, 20)
        assert "Race: Classic" not in text(await server.run(1, "games"))
        await server.wait(HOUR)
        history = await server.run(2, "history")
        assert "🏆 Kiwi, then Mango" in text(history)
        result = await server.press(2, history, "1. Race")
        record = json.loads(await file_of(await server.press(2, result, "Export as JSON")))
        assert [(each["name"], each["seconds"]) for each in record["players"]] == [
            ("Kiwi", 20),
            ("Mango", 30),
        ]
        assert "Races won: **1** of 1" in text(await server.run(1, "stats"))
        assert "🥇 **Kiwi** · 1 win in 1 game" in text(
            await server.run(0, "leaderboard", game="race")
        )
        assert "No rated games" in text(await server.run(0, "leaderboard"))
        manager = server.manager()
        await server.press(
            manager, await server.run(manager, "moderate strike", number=1), "Strike it"
        )
        assert "Nobody is on this board" in text(await server.run(0, "leaderboard", game="race"))

    async def test_a_latecomer_is_offered_a_race_or_a_second_table(self, server):
        await server.start(2, "no-es")
        offer = await server.run(2, "join")
        assert list(buttons(offer)) == ["Run a race", "Play at a second table"]
        assert "There are no E's" in text(await server.press(2, offer, "Run a race"))
        await server.press(3, await server.run(3, "play classic"), "Run a race")
        assert (await table_of(server, 2)).run.race_id == (await table_of(server, 3)).run.race_id
        assert "second table, in" in text(
            await server.press(4, await server.run(4, "hand"), "Play at a second table")
        )

    async def test_a_lobbys_options_can_be_raced_without_its_hints_or_honour(self, server):
        await server.lobby(1, "min-length", length="half", checks="honour", language="fr")
        await server.run(0, "options", option="hints", value="on")
        await server.press(0, await server.run(0, "options"), "Open a race with these options")
        [table] = [each for each in await server.tables.of_player(server.users[0].id) if each.run]
        wanted = {
            "min_length": 5,
            "length": "half",
            "checks": "strict",
            "language": "fr",
            "hints": False,
        }
        assert wanted.items() <= table.all_options.items()

    async def test_a_time_trial_in_a_dm_celebrates_a_personal_best(self, server):
        user = server.users[0]

        async def trial(waiting, seconds):
            await press(user, waiting, "Start")
            await server.wait(seconds - 6)
            await server.type(0, "cat")
            return await server.type(0, "bananas")

        first = await trial(await user.slash("race solo"), 30)
        assert "first time" in text(first)
        second = await trial(await press(user, first, "Run another"), 40)
        assert "Your best is 30 secs: 10 secs faster" in text(second)
        assert "**A personal best,** by 8 secs" in text(
            await trial(await user.slash("race solo"), 22)
        )
        assert "time trial: **22 secs**" in text(await server.run(0, "stats"))
        assert "time trial" not in text(await server.run(1, "stats", player=user))
        assert "needs a server" in text(await user.slash("race open"))
        await erase(server, 0)
        assert await server.service.store.database.rows("SELECT * FROM races") == []
