from random import Random

import pytest

from bot.tables.table import Phase
from tests.harness import NAMES, buttons, hand, text


@pytest.mark.parametrize(("players", "length"), [(2, "quick"), (8, "full")])
async def test_a_game_runs_from_lobby_to_leaderboard_through_a_restart(server, players, length):
    server.close_dms(1)
    await server.run(0, "play classic", length=length)
    for seat in range(1, players):
        await server.press(seat, server.public(), "Join")
    await server.press(0, server.public(), "Start")

    dealt = 21 if players == 2 else 11
    assert len(hand(server.dm(0))) == dealt
    assert server.users[1].dm_channel.history() == []
    assert len(hand(await server.press(1, server.public(), "My hand"))) == dealt

    random = Random(players)
    for turn in range(2000):
        if (await server.table()).phase is Phase.FINISHED:
            break
        await server.build(turn % players, random)
        if turn == players:
            before = [hand(await server.run(seat, "hand")) for seat in range(players)]
            await server.restart()
            after = [await server.press(s, server.public(), "My hand") for s in range(players)]
            assert [hand(panel) for panel in after] == before

    result = (await server.table()).state.result
    [winner] = [NAMES[seat] for seat, standing in enumerate(result) if standing.won]
    assert f"{winner} wins" in text(server.public())
    assert buttons(server.dm(0))["Rematch"]

    rows = text(await server.run(0, "leaderboard")).splitlines()[2:]
    assert len(rows) == players
    assert winner in rows[0]
    assert "1 win in 1 game" in rows[0]


async def test_a_computer_player_takes_its_time_and_plays_on_after_a_restart(server):
    await server.lobby(1, length="quick")
    await server.press(0, server.public(), "Add computer")
    await server.run(0, "start")
    await server.wait(10)
    assert (await server.view(None)).boards[1].grid == {}

    await server.wait(60)
    assert "Cavendish Bot laid" in text(server.public())
    await server.restart()
    for _ in range(40):
        await server.wait(30)
    # Mango never peels, so each tile past the first 21 came from the computer's own call.
    assert len((await server.view(None)).boards[1].grid) > 21
