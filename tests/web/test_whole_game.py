"""The real bot as a process, behind a real proxy, with a phone, a desktop and a chat player."""

import asyncio
import sqlite3
from contextlib import closing

import msgspec
from playwright.async_api import expect

from bot.games.contract import Context
from bot.tables.documents import decode
from bot.variants import VARIANTS
from bot.words import load_lexicon
from tests.loopback.process import Bot
from tests.loopback.server import Discord, slash
from tests.loopback.trials import rows
from tests.web.browser import DESKTOP
from tests.web.client import free_port, link_in
from tests.web.crossword import CENTRE, DOWN, Crossword
from tests.web.nginx import nginx

GUILD = CHANNEL = 500
PHONE_USER, DESKTOP_USER, CHAT_USER = 11, 12, 13
CLASSIC = VARIANTS["classic"]


def stored_table(bot):
    [(document,)] = rows(bot.database, "SELECT document FROM tables")
    return decode(document, CLASSIC)


def view(bot, seat):
    return CLASSIC.game.view(stored_table(bot).state, seat, Context(0, load_lexicon()))


def deal(bot, hands, bunch):
    """The bot must be stopped."""
    table, replace = stored_table(bot), msgspec.structs.replace
    boards = tuple(replace(b, hand=h) for b, h in zip(table.state.boards, hands, strict=True))
    dealt = replace(table, state=replace(table.state, boards=boards, bunch=bunch))
    with closing(sqlite3.connect(bot.database)) as connection, connection:
        connection.execute("UPDATE tables SET document = ?", [msgspec.json.encode(dealt).decode()])


async def test_a_game_is_played_through_a_dropped_connection_and_a_crash(tmp_path, browser):
    proxy_port, port = free_port(), free_port()
    url = f"http://127.0.0.1:{proxy_port}/bunch/"
    async with (
        Discord([GUILD]) as discord,
        Bot(discord, tmp_path, web_port=port, web_url=url, log_level="debug") as bot,
    ):

        async def run(user, command, **options):
            exchange = await discord.interact(slash(user, GUILD, CHANNEL, command, **options))
            return await exchange.answer

        await run(PHONE_USER, "play classic")
        await run(DESKTOP_USER, "join")
        await run(CHAT_USER, "join")
        await run(PHONE_USER, "start")
        links = [link_in(await run(user, "live")) for user in (PHONE_USER, DESKTOP_USER)]
        await bot.kill()
        deal(bot, ["CATRY", "STONE", "DOG"], bunch="SSSSSS")
        await bot.start()

        async with nginx(tmp_path, proxy_port, port):
            phone = Crossword(await browser.open(links[0]))
            desktop = Crossword(await browser.open(links[1], DESKTOP))
            await phone.lay("C", CENTRE)
            await desktop.spell("STONE")

        await phone.tab.shows("Reconnecting…")
        await phone.lay("A", CENTRE + 1)
        assert await phone.grid() == {CENTRE: "C", CENTRE + 1: "A"}
        assert view(bot, 0).boards[0].grid == {CENTRE: "C"}

        async with nginx(tmp_path, proxy_port, port):
            await expect(phone.page.locator("#offline")).to_be_hidden()
            await phone.lay("T", CENTRE + 2)
            await phone.tab.down(phone.held("R"))
            await phone.tab.slide(await phone.drop_point(CENTRE + DOWN))
            await asyncio.gather(phone.tab.up(), bot.kill())
            for board in phone, desktop:
                await board.tab.shows("Reconnecting…")
            await bot.start()
            for board in phone, desktop:
                await expect(board.page.locator("#offline")).to_be_hidden()
            await phone.lay("Y", CENTRE + 2 * DOWN)
            assert await phone.grid() == view(bot, 0).boards[0].grid
            assert sorted((await phone.grid()).values()) == list("ACRTY")

            await run(CHAT_USER, "word", text="dog")
            await run(CHAT_USER, "peel")
            await desktop.tab.caught_up(stored_table(bot))
            await desktop.lay("S", CENTRE + 5)
            await desktop.tab.press("Peel!")
            await phone.tab.caught_up(stored_table(bot))
            await phone.lay("S", CENTRE + 3)
            await phone.lay("S", CENTRE + DOWN + 3)
            await phone.move(CENTRE + DOWN + 3, CENTRE - DOWN)
            await phone.move(CENTRE + 3, CENTRE + DOWN + 2)
            await phone.tab.press("Undo")
            await phone.tab.audit()
            await run(CHAT_USER, "word", text="dogs")
            await phone.tab.press("Bananas!")
            for board in phone, desktop:
                await board.tab.shows("P11 wins")
            assert "P11 wins" in await run(CHAT_USER, "table")

    logs = bot.log.read_text() + (tmp_path / "access.log").read_text()
    assert "Traceback" not in logs
    assert not any(link.partition("#")[2] in logs for link in links)
