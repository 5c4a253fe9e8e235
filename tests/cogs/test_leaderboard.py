from bot.games.contract import Standing
from bot.store.results import FinishedGame, Finisher, record
from tests.harness import alt_text, buttons, text

DAY = 24 * 60 * 60


def names(answer):
    return [row.split("**")[1] for row in text(answer).splitlines() if "**" in row]


async def test_each_measure_ranks_in_its_own_way(server):
    await server.win(word="cat", seconds=30, winner=1)
    for _ in range(2):
        await server.win(word="planet", seconds=90)
    for by, expected, shown in [
        ("rating", ["Mango", "Kiwi"], "2 wins in 3 games"),
        ("wins", ["Mango", "Kiwi"], "1 win in 3 games"),
        ("points", ["Mango", "Kiwi"], "12 points"),
        ("fastest win", ["Kiwi", "Mango"], "30 secs"),
        ("longest word", ["Mango", "Kiwi"], "PLANET"),
    ]:
        board = await server.run(0, "leaderboard", by=by)
        assert names(board) == expected
        assert shown in text(board)
    card = alt_text(await server.run(0, "stats"))
    assert "Against Kiwi: 2 ahead, 0 level, 1 behind" in card
    rating = text(await server.run(0, "leaderboard")).split(" · ")[3]
    assert f"Rating: {rating}." in card


async def test_a_week_and_a_month_leave_older_games_out(server):
    # The simulated clock starts on Thursday 1 January.
    await server.win(winner=1)
    await server.wait(5 * DAY)
    await server.win()
    week = await server.run(0, "leaderboard", period="this week", by="wins")
    assert names(week) == ["Mango"]
    assert len(names(await server.press(0, week, "This month"))) == 2
    assert "(you) · \\+" in text(await server.run(0, "leaderboard", period="this week"))
    await server.wait(30 * DAY)
    assert "No rated games" in text(await server.run(0, "leaderboard", period="this month"))


async def test_it_pages_and_always_shows_the_askers_own_rank(server):
    ids = [*range(10, 34), server.users[0].id]
    people = tuple(
        Finisher(user, f"P{rank}", Standing(rank, rank == 1, 99 - rank), rated=True)
        for rank, user in enumerate(ids, start=1)
    )
    async with server.service.store.database.transaction() as connection:
        await record(connection, FinishedGame(1, server.guild.id, "classic", 1, 1, people))
    first = await server.run(0, "leaderboard", by="points")
    assert names(first) == [*(f"P{n}" for n in range(1, 11)), "Mango"]
    last = await server.press(0, await server.press(0, first, "Next"), "Next")
    assert names(last) == [*(f"P{n}" for n in range(21, 25)), "Mango"]
    assert not buttons(last)["Next"]
    assert "You aren't on this board" in text(await server.run(1, "leaderboard"))
