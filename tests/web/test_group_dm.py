"""The live table, for a game in a group DM."""

from tests.club import eventually
from tests.loopback.connected import KIWI, said
from tests.loopback.visits import PEOPLE, Visit
from tests.web.client import Client, link_in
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
