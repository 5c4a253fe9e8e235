"""Guests' phones, in a real browser: at a server's table, and at `bunchbot demo --lan`."""

import socket
from unittest.mock import MagicMock

import pytest
from playwright.async_api import expect

from bot.cli import main
from bot.config import ConfigError
from bot.hosting.demo import lan
from bot.hosting.demo.live import serving
from tests.harness import text
from tests.web.browser import SMALL_PHONE, launched
from tests.web.client import free_port, link_in
from tests.web.crossword import Crossword


async def give_name(tab, name):
    await tab.page.get_by_role("textbox", name="Your name").fill(name)
    await tab.button("Join").tap()


async def test_a_guests_phone_and_a_chat_player_finish_a_game_and_a_rematch(server, browser):
    await server.lobby(1)
    link = link_in(text(await server.run(0, "guest")))
    phone = await browser.open(link, SMALL_PHONE)
    await give_name(phone, "Mango")
    await phone.shows("Someone at this table has that name")
    await phone.audit()
    await give_name(phone, "Nana")
    await phone.shows("Nana (guest)")

    await server.run(0, "start")
    await server.deal("DGO", "CAT", bunch="")
    await phone.reload()
    await Crossword(phone).spell("CAT")
    await phone.tap(phone.page.locator(".call.lit"))
    await phone.shows("Nana (guest) wins")
    await server.env.settle()
    assert "Nana (guest) wins" in text(server.public())

    await server.press(0, server.public(), "Rematch")
    await phone.press("Join the rematch")
    await server.run(0, "start")
    await server.deal("DGO", "CAT", bunch="")
    # Scanning the code again opens a new tab.
    again = await phone.page.context.new_page()
    await again.goto(link)
    await expect(again.locator(".rack .tile")).to_have_count(3)
    await server.run(0, "word", text="dog")
    await server.run(0, "bananas")
    await phone.shows("Series, after 2 games: Mango 1 · Nana (guest) 1")


async def test_a_host_who_plays_live_shows_the_code_and_revokes_it(server, browser, open_tab):
    await server.lobby(1)
    host = await open_tab(0, SMALL_PHONE)
    await host.press("Invite a guest")
    await expect(host.page.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    link = await host.page.locator("dialog code").inner_text()
    await host.page.goto("about:blank")
    guest = await browser.open(link, SMALL_PHONE)
    await guest.shows("You are invited to Classic Bananagrams")
    await server.run(0, "guest", revoke=True)
    await give_name(guest, "Nana")
    await guest.shows("This invitation doesn't work any more")


async def test_phones_with_the_secret_play_the_demo_over_plain_http(config):
    # Unlike a loopback address, this name makes the browser withhold what needs https.
    url = f"http://kitchen.test:{(port := free_port())}/"
    async with (
        serving(config, "127.0.0.1", port, url, "sesame"),
        launched(
            "--host-resolver-rules=MAP kitchen.test 127.0.0.1", "--no-proxy-server"
        ) as browser,
    ):
        nana = await browser.open(url, SMALL_PHONE)
        assert not await nana.page.evaluate("isSecureContext")
        await nana.shows("To join, scan the QR code")
        assert await nana.page.evaluate("fetch('chat').then((answer) => answer.status)") == 404
        await nana.page.goto(f"{url}#guest=barley")
        await nana.shows("This invitation doesn't work")
        await nana.page.goto(f"{url}#guest=sesame")
        await give_name(nana, "Nana")
        await nana.shows("You are Nana")
        await nana.button("Play with a friend").tap()

        pop = await browser.open(f"{url}#guest=sesame", SMALL_PHONE)
        await give_name(pop, "Pop")
        await pop.page.get_by_role("button", name="Join Nana").tap()
        await nana.shows("2 of 8")
        await nana.press("Start")
        board = Crossword(pop)
        await pop.drag(board.rack.locator(".tile").first, board.felt)
        assert len(pop.parts["game"]["boards"][1]["grid"]) == 1
        await pop.page.goto(f"{url}#guest=sesame")
        await pop.shows("Back to Classic Bananagrams")


@pytest.fixture
def route(monkeypatch):
    """Stands in for the socket that asks the system which address it would send from."""
    module = MagicMock(wraps=socket, socket=MagicMock())
    monkeypatch.setattr(lan, "socket", module)
    return module.socket.return_value.__enter__.return_value


def test_lan_picks_only_an_address_on_a_home_network(route):
    route.getsockname.return_value = "192.168.1.20", 1
    assert lan.choose_address("") == "192.168.1.20"
    route.getsockname.return_value = "203.0.113.9", 1
    with pytest.raises(ConfigError, match="home network"):
        lan.choose_address("")
    route.connect.side_effect = OSError
    with pytest.raises(ConfigError, match="home network"):
        lan.choose_address("")
    for given in "0.0.0.0", "kitchen":
        with pytest.raises(ConfigError, match="IPv4"):
            lan.choose_address(given)


@pytest.mark.parametrize("flags", [(), ("--lan", "127.0.0.1")])
def test_only_lan_prints_a_code_and_a_secret(flags, tmp_path, monkeypatch, capsys):
    async def stop_at_once(service):
        pass

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("bot.service.game_service.GameService.run_timers", stop_at_once)
    assert main(["demo", "--no-browser", *flags]) == 0
    printed = capsys.readouterr().out
    assert "The demo is at http://127.0.0.1:" in printed
    assert ("█" in printed) == ("/#guest=" in printed) == bool(flags)
