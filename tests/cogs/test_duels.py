"""Duels, and the ways that a loser or a pair of friends might bend them."""

import pytest

from bot.games.contract import Refusal
from tests.club import stored_bytes
from tests.harness import buttons, text
from tests.racing import HOUR, deal_one_word, finish, pinged, post, posts, run, start


@pytest.fixture(autouse=True)
def _one_word(monkeypatch):
    deal_one_word(monkeypatch)


async def challenge(server, seat=0, rival=1):
    return await server.run(seat, "race open", rival=server.users[rival])


async def gains(server):
    """What each name has gained at duels. None is an unrated result."""
    query = "SELECT name, sum(gain) FROM results WHERE variant = 'duel' GROUP BY name"
    return dict(await server.service.store.database.rows(query))


async def test_one_ping_a_result_for_both_and_a_rematch_that_keeps_the_series(server):
    mango, kiwi = (user.id for user in server.users[:2])
    message = await challenge(server)
    assert list(buttons(message)) == ["Run", "Decline", "Withdraw"]
    assert "for those two" in text(await server.press(2, message, "Run"))
    await start(server, 0)
    await server.wait(11)
    shown = text(post(server))
    await finish(server, 0, 26)
    await server.wait(11)
    assert text(post(server)) == shown
    told = [await server.run(1, command) for command in ("race standings", "games", "race run")]
    assert not any("37" in text(each).split("<t:")[0] for each in told)
    assert pinged(server) == [{kiwi}]

    assert "You beat **Mango** by 17 secs" in await run(server, 1, 20)
    [result] = posts(server)
    assert f"<@{kiwi}> wins the duel with <@{mango}>" in text(result)
    assert pinged(server) == [{kiwi}, {mango, kiwi}]
    assert (await gains(server))["Kiwi"] > 0 > (await gains(server))["Mango"]
    assert "🥇 **Kiwi** · 1" in text(await server.run(2, "leaderboard", game="duel"))

    assert "Only those two" in text(await server.press(2, result, "Rematch"))
    for seat in 0, 1:
        await server.press(seat, await server.press(seat, result, "Rematch"), "Start")
    assert pinged(server)[2:] == [{kiwi}]
    await finish(server, 0, 5)
    await finish(server, 1, 5)
    assert "Series, after 2 games: Mango **1** · Kiwi **1**" in text(post(server))


async def test_declining_ignoring_and_withdrawing_leave_no_result(server):
    await challenge(server)
    await run(server, 0, 20)
    assert "Only the person" in text(await server.press(0, post(server), "Decline"))
    await server.press(1, post(server), "Decline")
    assert "declined" in text(post(server))
    await server.press(0, await challenge(server), "Withdraw")
    assert "withdrew" in text(post(server))
    await challenge(server)
    await run(server, 0, 20)
    await server.wait(48 * HOUR)
    assert "didn't run your duel in time" in text(post(server))
    assert await gains(server) == {}


async def give_up(server, seat):
    await server.run(seat, "stuck")


async def end(server, seat):
    asked = await server.users[seat].slash("end")
    await server.press(seat, asked, "Give up")


async def remove_oneself(server, seat):
    await server.users[seat].slash("remove", player=server.users[seat].name)


async def walk_away(server, seat):
    await server.restart()
    await server.wait(HOUR)


async def be_barred(server, seat):
    await server.moderator().slash(server.channel, "moderate bar", member=server.users[seat])


async def erase(server, seat):
    await give_up(server, seat)
    await server.press(seat, await server.run(seat, "privacy", action="erase"), "Erase my data")
    assert server.users[seat].name.encode() not in stored_bytes(server.config.database)


@pytest.mark.parametrize("loser", [0, 1], ids=["challenger", "rival"])
@pytest.mark.parametrize("dodge", [give_up, end, remove_oneself, walk_away, be_barred, erase])
async def test_neither_side_can_dodge_a_loss_once_they_have_started(server, dodge, loser):
    await challenge(server)
    await start(server, loser)
    await server.wait(61)
    [race_id] = await server.service.store.races.open_ids()
    way_out = getattr(server.service.races.closing, ("withdraw", "decline")[loser])
    with pytest.raises(Refusal, match="the duel stands"):
        await way_out(server.users[loser].id, race_id)
    await server.run(loser, "settings", challenges="off")
    await dodge(server, loser)
    await run(server, 1 - loser, 20)
    assert (await gains(server))[server.users[1 - loser].name] > 0


async def test_a_challenger_who_never_runs_loses(server):
    await challenge(server)
    await run(server, 1, 20)
    assert list(buttons(post(server))) == ["Run"]
    await server.restart()
    await server.wait(48 * HOUR)
    assert "Mango never ran" in text(post(server))
    assert (await gains(server))["Kiwi"] > 0 > (await gains(server))["Mango"]


async def test_a_challenger_is_pinged_once_when_the_rival_runs_first(server):
    await challenge(server)
    await run(server, 1, 20)
    assert "you lose it unless you run by then" in text(post(server))
    await start(server, 0)
    await server.wait(11)
    assert pinged(server) == [{server.users[1].id}, {server.users[0].id}]


async def test_no_rating_is_gained_without_finishing(server):
    await challenge(server)
    await start(server, 1)
    await server.wait(48 * HOUR)
    assert "nobody gains rating" in text(post(server))
    assert (await gains(server))["Kiwi"] is None
    assert (await gains(server))["Mango"] < 0
    assert "Kiwi" not in text(await server.run(2, "leaderboard", by="wins"))


async def test_giving_up_at_once_takes_nothing_from_a_rival_who_finished(server):
    await challenge(server)
    assert "once your rival has run" in await run(server, 0, 90)
    await start(server, 1)
    await give_up(server, 1)
    assert (await gains(server))["Mango"] > 0


async def test_a_move_goes_to_the_run_whose_panel_was_shown_last(server):
    await server.run(0, "daily", start=True)
    await challenge(server)
    await start(server, 0)
    await server.run(0, "daily")
    assert "Solved in" in text(await server.run(0, "word", text="cat"))


async def test_a_run_that_ran_out_says_so_even_if_dms_are_closed(server):
    server.close_dms(0)
    await challenge(server)
    await start(server, 0)
    await server.wait(HOUR / 2 + 5)
    assert "Time is up" in text(await server.run(0, "hand"))
    await server.wait(HOUR)
    assert "no game in this channel" in text(await server.run(0, "hand"))


async def test_a_moderator_can_neither_bar_their_rival_nor_strike_their_loss(server):
    manager = server.manager()
    await challenge(server, manager)
    await run(server, manager, 90)
    assert "in a duel with them" in text(
        await server.run(manager, "moderate bar", member=server.users[1])
    )
    await run(server, 1, 10)
    assert "You lost that game" in text(await server.run(manager, "moderate strike", number=1))


async def test_the_limits_on_challenges(server):
    assert "takes two" in text(await challenge(server, 0, 0))
    await server.run(8, "settings", challenges="off")
    assert "switched challenges off" in text(await challenge(server, 0, 8))
    for rival in range(1, 6):
        await challenge(server, 0, rival)
    assert "still open" in text(await challenge(server, 0, 1))
    assert "5 duels waiting" in text(await challenge(server, 0, 6))
    await start(server, 5)
    for _ in range(3):
        await server.press(0, await challenge(server, 0, 6), "Withdraw")
    assert "came to nothing" in text(await challenge(server, 0, 6))


async def test_challenge_is_on_a_card_and_on_a_finished_table(server):
    await server.win(3)
    finished = server.public()
    choice = await server.press(1, finished, "Challenge")
    assert "Start" in buttons(await server.press(1, choice, "Papaya"))
    await server.press(3, await server.run(0, "stats"), "Challenge")
    assert pinged(server) == [{server.users[2].id}, {server.users[0].id}]


async def test_both_hear_the_result_by_dm_if_the_channel_is_lost(server):
    await challenge(server)
    await run(server, 0, 20)
    await start(server, 1)
    path = f"/channels/{server.channel.id}/messages*"
    server.env.inject_error("*", path, status=403, code=50001, times=None)
    await finish(server, 1, 30)
    assert all("wins the duel" in text(server.dm(seat)) for seat in (0, 1))
