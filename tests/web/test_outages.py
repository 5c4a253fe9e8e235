"""The live table while Discord is unreachable."""

import pytest

from bot.games.crossword import moves
from bot.games.setanagrams.moves import Call
from bot.screens.presenter import action_button
from bot.tables.actions import Leave
from bot.tables.table import Ending
from tests.club import eventually
from tests.harness import text


async def lose_discord(server):
    await server.env.bot.on_shard_disconnect(0)
    await server.wait(5)


async def regain_discord(server):
    await server.env.bot.on_shard_resumed(0)
    await server.wait(1)


async def until(page, condition):
    while not condition(str(page.parts["notices"])):
        assert await page.receive()


async def test_a_table_with_someone_in_chat_waits_and_its_pages_say_why(server, connect):
    await server.start(2)
    page = await connect(0)
    await server.run(1, "stuck")
    await lose_discord(server)
    await until(page, lambda notices: "Discord can't be reached" in notices)
    before = await server.table()
    await server.wait(600)
    assert "waits for those who play in chat" in str(await page.play(moves.ShuffleHand()))
    assert (await page.press("Yes"))["refused"]
    assert await server.table() == before

    await regain_discord(server)
    await until(page, lambda notices: "Discord can't be reached" not in notices)
    assert not (await page.play(moves.ShuffleHand())).get("refused")
    assert (await server.table()).votes


async def test_a_move_made_while_the_bot_reconnects_lands_once_it_has(server, connect):
    await server.start(2)
    page = await connect(0)
    await server.env.bot.on_shard_disconnect(0)
    await page.send(type="Play", id=7, move=moves.ShuffleHand())
    await eventually(lambda: server.service.admission._admitted)
    await server.env.bot.on_shard_resumed(0)
    while "answer" not in (message := await page.receive()):
        pass
    assert not message["answer"].get("refused")


async def test_a_win_during_an_outage_takes_its_real_time(server, connect):
    await server.start(2)
    await server.deal("CAT", "DGO", bunch="")
    page, _ = await connect(0), await connect(1)
    await lose_discord(server)
    await server.wait(295)
    await page.play(moves.Lay(("CAT",)))
    await page.play(moves.Bananas())
    await regain_discord(server)
    assert "· 5 mins ·" in text(await server.run(0, "leaderboard", by="fastest win"))


async def test_leaving_after_five_minutes_of_an_outage_is_a_rated_loss(server, connect):
    await server.start(2)
    pages = await connect(0), await connect(1)
    await lose_discord(server)
    for page in pages:
        await page.play(moves.ShuffleHand())
    await server.wait(300)
    table = await server.table()
    await pages[0].use(str(action_button("", table.id, Leave()).control))
    table = await server.table()
    assert (table.scoring.rated, table.scoring.ending, table.scoring.result[1].won) == (
        True,
        Ending.LAST_ONE_IN,
        True,
    )


async def test_an_all_live_tables_lock_outs_and_computer_players_go_on(server, connect):
    await server.lobby(1, "setanagrams")
    await server.run(0, "computer", level="hard")
    await server.run(0, "start")
    page = await connect(0)
    await server.env.bot.on_shard_disconnect(0)
    await page.play(Call("QQQQ"))
    assert (await page.play(Call("QQQQ"))).get("refused")
    await server.wait(3)
    assert not (await page.play(Call("QQQQ"))).get("refused")
    await server.wait(90)
    assert (await server.table()).state.callers[1].words


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_deadline_comes_on_time_after_an_outage_that_its_table_played_through(
    server, connect, restarts
):
    await server.start(2)
    pages = await connect(0), await connect(1)
    await server.run(1, "stuck")
    await lose_discord(server)
    await server.wait(35)
    await regain_discord(server)
    for page in pages:
        await page.socket.close()
    await eventually(lambda: not server.service.presence.open_pages)
    await server.env.bot.delivery.finish(5)
    if restarts:
        await server.restart()
    await server.wait(15)
    assert (await server.table()).votes
    await server.wait(6)
    assert not (await server.table()).votes
