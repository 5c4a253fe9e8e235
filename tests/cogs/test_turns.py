import pytest

from tests.harness import buttons, text

MINUTE, HOUR = 60, 3600


def pings(server):
    """Whom each message that the bot has posted was allowed to ping."""
    sent = [
        r for r in server.env.http_requests if r.method == "POST" and r.path.endswith("/messages")
    ]
    allowed = [(r.json or {}).get("allowed_mentions", {}).get("users") for r in sent]
    return [int(user) for users in allowed for user in users or ()]


async def start(server, players=2, **options):
    """Returns the seat whose turn it is, and the next."""
    await server.lobby(players, "amarillo", **options)
    server.env.http_requests.clear()
    await server.run(0, "start")
    seat = (await server.view(None)).to_take
    return seat, (seat + 1) % players


async def move(server, seat):
    view = await server.view(seat)
    source, group = next(iter(view.offers))
    typed = {"source": str(source or "h"), "letter": view.groups[group][0]}
    return await server.run(seat, "draft", line=0, **typed)


@pytest.mark.parametrize(("pace", "turn"), [("live", 5 * MINUTE), ("slow", 24 * HOUR)])
async def test_a_turn_has_one_ping_one_reminder_and_then_a_stand_in(server, pace, turn):
    seat, following = await start(server, pace=pace)
    own, other = server.users[seat].id, server.users[following].id
    await server.restart()
    await server.wait(turn * 0.7)
    assert pings(server) == [own]
    await server.wait(turn * 0.1)
    await server.restart()
    await server.run(seat, "hand")
    assert pings(server) == [own, own]
    for seconds in (turn * 0.2, 1, 20):
        await server.wait(seconds)
    assert pings(server) == [own, own, other]
    assert "plays for them this once" in text(server.public())
    assert not (await server.table()).players[seat].automatic


async def miss_three(server):
    seat, other = await start(server)
    for _ in range(3):
        for seconds in (5 * MINUTE, 1, 20):
            await server.wait(seconds)
        await move(server, other)
    return seat, other


async def test_after_three_misses_the_computer_keeps_the_seat_until_they_come_back(server):
    seat, _ = await miss_three(server)
    assert (await server.table()).players[seat].automatic
    assert "playing for you" in text(await server.run(seat, "games"))
    await server.press(seat, server.dm(seat), "I'm back")
    player = (await server.table()).players[seat]
    assert (player.automatic, player.misses) == (False, 0)


async def test_a_pause_stops_every_clock_until_a_vote_resumes(server):
    seat, other = await start(server)
    await server.run(seat, "pause")
    await server.run(other, "vote", agree=True)
    await server.restart()
    await server.wait(48 * HOUR)
    assert "paused" in text(await move(server, seat))
    await server.press(other, server.public(), "Vote to resume")
    await server.press(seat, server.public(), "Yes")
    await move(server, seat)
    assert (await server.view(None)).to_take == other


async def test_a_race_cannot_be_paused(server):
    await server.start(2)
    assert "only for games that take turns" in text(await server.run(0, "pause"))


async def test_a_substitute_takes_a_leavers_seat_and_plays_for_no_rating(server):
    await start(server, 3)
    await server.get_under_way()
    assert "Every seat" in text(await server.run(3, "substitute"))
    await server.run(2, "leave")
    await server.press(3, server.public(), "Take over a seat")
    await server.run(0, "vote", agree=True)
    await server.run(1, "vote", agree=True)
    assert (await server.table()).people[server.users[3].id] == 2
    assert "Amarillo" in text(server.dm(3))
    await server.run(1, "leave")
    assert "only to that one" in text(await server.run(2, "substitute", player="kiwi"))
    await server.run(0, "stuck")
    await server.run(3, "vote", agree=True)
    board = text(await server.run(0, "leaderboard"))
    assert "Lychee" not in board
    assert board.index("Mango") < board.index("Kiwi")


async def test_a_slow_games_vote_stays_open_for_hours(server):
    seat, _ = await start(server, pace="slow")
    await server.run(seat, "pause")
    await server.wait(11 * HOUR)
    assert buttons(server.public())["Yes"]


async def test_games_lists_each_game_and_whose_turn_it_is(server):
    seat, other = await start(server)
    elsewhere = server.guild.create_text_channel("elsewhere")
    await server.members[seat].slash(elsewhere, "play classic")
    first, second = text(await server.run(seat, "games")).splitlines()[1:3]
    assert "Amarillo" in first
    assert "**your turn**" in first
    assert "in the lobby" in second
    assert "not your turn" in text(await server.run(other, "games"))
