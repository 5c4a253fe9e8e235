"""What a crossword panel says about the other players."""

import pytest

from bot.games.crossword.alerts import SECONDS_UNTIL_WAITING
from tests.harness import buttons, hand, text

OFFER = "Peel for me from now on"


def dm_requests(server, seat):
    path = f"/channels/{server.users[seat].dm_channel.id}/"
    return [r.method for r in server.env.http_requests if r.path.startswith(path)]


async def test_the_panel_names_who_peeled_and_counts_each_rivals_tiles(server):
    await server.start(3)
    await server.deal("CAT", "DGO", "QUIZZES")
    assert "**Peel!** by you" in text(await server.run(0, "word", text="cat peel"))
    assert "New: **E** · **Peel!** by Mango" in text(server.dm(1))
    assert "Tiles left: Mango **1** · Papaya **8**" in text(server.dm(1))
    assert "by Mango" not in text(await server.run(1, "word", text="doge"))


async def test_a_rivals_count_waits_for_the_next_edit_until_they_are_about_to_win(server):
    await server.start(2)
    await server.deal("CARPETED", "DGO", bunch="")
    await server.run(1, "shuffle")
    before = dm_requests(server, 1)
    await server.run(0, "word", text="car")
    assert dm_requests(server, 1) == before
    assert "Tiles left: Mango **5**" in text(await server.run(1, "hand"))
    await server.run(0, "word", text="carpet")
    assert "Mango is down to 2 tiles!" in text(server.dm(1))


async def test_a_peel_notifies_only_a_waiting_player_and_the_last_tiles_notify_all(server):
    await server.start(2)
    await server.deal("CAR", "DGOQ", bunch="EQSQSQEQSQ")
    await server.run(1, "word", text="dog")

    async def notifies(word):
        earlier = server.dm(0).id, server.dm(1).id
        await server.run(0, "word", text=f"{word} peel")
        assert hand(server.dm(0))
        assert server.dm(0).id == earlier[0]
        return server.dm(1).id != earlier[1]

    assert not await notifies("car")
    await server.wait(SECONDS_UNTIL_WAITING + 1)
    assert await notifies("care")
    assert not server.dm(1).flags.suppress_notifications
    await server.wait(SECONDS_UNTIL_WAITING + 1)
    assert not await notifies("cares")
    assert not await notifies("caress")
    assert await notifies("re")
    assert "The last tiles are out" in text(server.dm(1))
    assert len(server.users[1].dm_channel.history()) == 1


async def test_a_team_mate_with_an_empty_hand_is_waiting_at_once(server):
    await server.start(2, "collaboration")
    await server.deal("CAT", "S")
    await server.run(0, "word", text="cat")
    earlier = server.dm(0).id
    await server.run(1, "word", text="cats peel")
    assert server.dm(0).id != earlier


async def test_auto_peel_is_offered_at_the_first_peel_and_peels_at_once(server):
    await server.start(2)
    await server.deal("CAR", "DGO")
    assert OFFER not in buttons(await server.run(0, "hand"))
    panel = await server.run(0, "word", text="car")
    await server.press(0, panel, OFFER)
    assert hand(panel) == "E"
    assert OFFER not in buttons(panel)
    assert hand(await server.run(0, "word", text="care")) == "E"


async def test_the_offer_ends_with_the_second_peel(server):
    await server.start(2)
    await server.deal("CAR", "DGO")
    assert OFFER in buttons(await server.run(0, "word", text="car peel"))
    assert OFFER not in buttons(await server.run(0, "word", text="care peel"))


async def test_the_panel_goes_on_saying_who_left_and_who_was_removed(server):
    await server.start(4)
    await server.run(1, "leave")
    await server.run(0, "remove", player="papaya")
    for _ in range(4):
        await server.run(0, "dump", letter=(await server.view(0)).hand.tiles[0])
        await server.run(3, "dump", letter=(await server.view(3)).hand.tiles[0])
    assert "Kiwi left.\nPapaya was removed." in text(server.dm(3))


@pytest.mark.parametrize("players", [2, 3])
async def test_every_panel_names_the_word_that_made_a_rotten_banana(server, players):
    await server.start(players, checks="honour")
    await server.deal("XQZ", *["DGO"] * (players - 1), bunch="")
    await server.run(0, "word", text="xqz")
    assert "You are a rotten banana, for **XQZ**" in text(await server.run(0, "bananas"))
    assert "Mango is a rotten banana, for **XQZ**" in text(server.dm(1))
