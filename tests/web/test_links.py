"""A link, and the pages that it opened, die when they should."""

import pytest

from bot.games.crossword import moves
from bot.screens.blocks import Control
from bot.service.links import PAGE_OUTLIVES_GAME_SECONDS
from tests.harness import text
from tests.web.client import Client, link_in


@pytest.fixture
async def friend(server, link, session):
    """A page that was opened with Mango's forwarded link, at a game that has just ended."""
    await server.start(2)
    address = await link(0)
    page = await Client.open(session, address)
    page.reconnect = lambda: Client.open(session, f"{address.split('#')[0]}#{page.greeting['key']}")
    await server.run(0, "end")
    await page.caught_up(await server.table())
    return page


async def test_a_new_link_shuts_out_a_page_that_slept_through_the_rematch(server, friend, connect):
    await friend.socket.close()
    await server.run(0, "rematch")
    await server.run(0, "start")
    own = await connect(0)
    again = await friend.reconnect()
    assert (again.greeting["type"], again.parts) == ("Goodbye", {})
    assert not (await own.play(moves.ShuffleHand())).get("refused")


async def test_a_new_link_shuts_out_a_page_that_was_carried_to_the_rematch(server, friend, link):
    await server.run(0, "rematch")
    await friend.caught_up(await server.table())
    await link(0)
    assert "replaced" in await friend.goodbye()
    assert (await friend.reconnect()).greeting["type"] == "Goodbye"


async def test_a_page_cannot_press_its_way_to_a_seat_that_has_a_newer_link(
    server, connect, session
):
    await server.start(2)
    old = await connect(0)
    await server.users[0].slash("learn")
    own = await Client.open(session, link_in(text(await server.users[0].slash("live"))))
    await server.run(0, "end")
    await old.send(type="Press", id=1, control=str(Control("learn")))
    assert "replaced" in await old.goodbye()
    assert old.parts["table"]["title"] != "Lesson"
    assert not (await own.play(moves.ShuffleHand())).get("refused")


async def test_links_to_two_running_games_both_work(server, connect, session):
    await server.start(2)
    first = await connect(0)
    await server.users[0].slash("learn")
    await server.users[0].slash("live")
    assert not (await first.play(moves.ShuffleHand())).get("refused")


@pytest.mark.parametrize("is_discord_down", [False, True])
async def test_a_socket_left_open_dies_two_hours_after_its_game(server, friend, is_discord_down):
    table = await server.table()
    server.service.clock.set_running(not is_discord_down)
    await server.wait(PAGE_OUTLIVES_GAME_SECONDS + 1)
    await friend.send(type="Press", id=1, control=str(Control("rematch", table.id)))
    assert "This game is over" in await friend.goodbye()
    assert (await server.table()).id == table.id


async def test_a_barred_members_page_closes_and_their_link_is_refused(server, link, session):
    await server.start(3)
    address = await link(1)
    page = await Client.open(session, address)
    await server.moderator().slash(server.channel, "moderate bar", member=server.users[1])
    assert "barred" in await page.goodbye()
    assert "barred" in (await Client.open(session, address)).greeting["reason"]


async def test_a_fault_in_a_handler_is_logged_and_owned_up_to(server, connect, caplog, monkeypatch):
    await server.start(2)
    page = await connect(0)
    monkeypatch.setattr(server.screens, "board", lambda *_: {}["oops"])
    answer = await page.use(str(Control("board")))
    assert "went wrong" in str(answer["note"])
    assert "KeyError: 'oops'" in caplog.text
    assert not (await page.play(moves.ShuffleHand())).get("refused")
