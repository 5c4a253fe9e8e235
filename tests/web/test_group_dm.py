"""The live table, for a game in a group DM."""

from tests.club import eventually
from tests.loopback.connected import KIWI, MANGO, said
from tests.loopback.visits import PEOPLE, Visit
from tests.web.client import Client, link_in
from tests.web.test_guests import Door
from tools.store_games import next_move


async def test_a_friend_with_no_commands_plays_live_and_the_group_sees_it(
    loopback, config, session
):
    visit = Visit(loopback, config, "group")
    async with visit.connected():
        table, _ = await visit.deal("classic", PEOPLE[:2])
        link = link_in(said(await visit.press(KIWI, table, "Play live")))
        page = await Client.open(session, link)
        _, play = next_move(visit.bot.service.tables, await visit.table(), but_not=0)
        assert not (await page.play(play.move)).get("refused")
        await eventually(lambda: "P12 laid" in loopback.shown[table])
        assert not visit.public(link)


async def test_a_member_can_end_a_game_that_only_a_guest_is_still_in(loopback, config, session):
    visit = Visit(loopback, config, "group")
    async with visit.connected():
        lobby = (await visit.run(MANGO, "play amarillo")).original
        link = link_in(said(await visit.run(MANGO, "guest")))
        assert "key" in await Door(None, session).knock(link, name="Nana")
        await visit.seen("Nana")
        await visit.press(MANGO, lobby, "Start")
        await visit.run(MANGO, "leave")
        assert (await visit.table()).is_open
        await visit.run(MANGO, "end")
        assert not (await visit.table()).is_open
