"""Races on the live table, and what they may never show."""

import re

import pytest
import simcord
from msgspec.structs import replace
from playwright.async_api import expect

from bot.app import create_bot
from tests.harness import SIMULATION, Server, text
from tests.racing import (
    HOUR,
    deal_one_word,
    finish,
    next_moves,
    play_out,
    post,
    solve_daily,
    start,
    table_of,
)
from tests.web.client import Client, free_port, link_in
from tests.web.crossword import Crossword


async def test_a_duel_between_chat_and_the_page_a_day_apart_is_played_to_its_rating(
    server, connect
):
    await server.run(0, "race open", rival=server.users[1])
    await start(server, 0)
    await play_out(server, 0, 6)
    await server.wait(24 * HOUR)
    await server.restart()

    await server.run(1, "race run")
    page = await connect(1)
    assert (page.parts["game"], page.parts["ghosts"]) == (None, [])
    await server.wait(100)
    await page.press("Start")
    assert page.parts["ghosts"] == [
        {"name": "Mango", "cells": [], "status": "26 to lay", "hasFinished": False}
    ]
    await server.wait(7)
    await page.receive()
    assert page.parts["ghosts"][0]["cells"]
    while page.parts["table"]["phase"] == "playing":
        for move in next_moves(server.tables, await table_of(server, 1)):
            assert not (await page.play(move)).get("refused")
    assert "You beat **Mango**" in str(page.parts["notices"])
    assert "wins the duel" in str((await page.press("Result"))["dialog"])
    await server.wait(1)
    assert f"<@{server.users[1].id}> wins the duel" in text(post(server))
    assert "🥇 **Kiwi** · 10" in text(await server.run(2, "leaderboard", game="duel"))


async def test_a_ghost_grows_and_finishes_beside_the_runner(server, browser, link, monkeypatch):
    deal_one_word(monkeypatch)
    await server.run(0, "race open")
    await start(server, 0)
    await server.wait(10)
    await server.run(0, "word", text="at")
    await finish(server, 0, 10)
    await server.run(1, "race run")
    tab = await browser.open(await link(1), (320, 568))
    await tab.shows("The clock starts when you press Start")
    await tab.press("Start")
    card = tab.page.locator(".rivals button:visible")
    await expect(card).to_contain_text("3 to lay")
    await server.wait(11)
    await expect(card).to_contain_text("1 to lay")
    await tab.tap(card)
    assert list((await Crossword(tab).grid()).values()) == [" ", " "]
    await tab.press("Back to mine")
    await server.wait(10)
    await expect(card).to_contain_text("🏁 20 secs")
    await tab.audit()
    await Crossword(tab).spell("CAT")
    await tab.press("Bananas!")
    await tab.shows("beat you by")
    await tab.audit()


async def test_a_page_cannot_reach_tomorrows_puzzle_or_another_servers_race(
    server, session, monkeypatch
):
    deal_one_word(monkeypatch)
    daily = server.service.races.daily
    tomorrow = await daily.puzzle(daily.today_in(None).replace(day=2), "en")
    await server.run(1, "race open")
    [race_id] = await server.service.store.races.open_ids()
    await server.users[0].slash("daily")
    page = await Client.open(session, link_in(text(await server.users[0].slash("live"))))
    for control in "race-run|0|{}", "race-start|0|{} 0", "race-grids|0|{} 0", "race-standings|0|{}":
        for each in tomorrow.id, race_id:
            answer = await page.use(control.format(each))
            assert answer.get("refused") or "secret" in str(answer)
    assert page.parts["game"] is None


async def sent_to_others(config, session, monkeypatch, kind, word):
    """All that reaches the channel, a bystander and a waiting page, and then a runner's ghosts."""
    deal_one_word(monkeypatch, word)
    env = simcord.Env(create_bot(config, SIMULATION), settle_timeout=25)
    await env.start()
    server, seen = Server(env, config), []
    await env.settle()
    try:
        if kind == "daily":
            await server.run(server.manager(), "settings", daily="here")
            await solve_daily(server, 0, 20, word)
            seen += [await server.run(0, "daily", share=True), await server.run(1, "daily")]
        else:
            await server.run(0, "race open", **{"rival": server.users[1]} if kind == "duel" else {})
            await start(server, 0)
            await finish(server, 0, 20, word)
            await server.wait(11)
            seen += [await server.run(1, each) for each in ("race standings", "race run")]
        seen += [
            await server.run(1, each) for each in ("games", "history", "board", "rules", "hand")
        ]
        seen += [await server.run(1, "stats", player=server.users[0]), post(server)]
        seen.append(await server.run(1, "privacy", action="export"))
        page = await Client.open(session, link_in(text(await server.run(1, "live"))))
        race_id = (await table_of(server, 1)).run.race_id
        for control in f"race-grids|0|{race_id} 0", f"race-standings|0|{race_id}", "board|0|0":
            await page.use(control)
        before_start = re.sub(r'"id":\d+', "", page.transcript())
        messages = list(filter(None, (getattr(each, "response", each) for each in seen)))
        files = [await file.read() for each in messages for file in each.attachments]
        await page.press("Start")
        await server.wait(21)
        await page.receive()
        ghosts = await server.press(1, await server.run(1, "hand"), "See the ghosts")
        files.append(await ghosts.response.attachments[0].read())
        words = (
            [(m.content, m.components) for m in messages],
            text(ghosts),
            page.parts["ghosts"],
            files,
        )
        return re.sub(r"\d{10,}(\.\d+)?", "", repr(words)), before_start
    finally:
        await env.shutdown()


@pytest.mark.parametrize("kind", ["race", "duel", "daily"])
async def test_a_deals_letters_change_no_byte_for_others_and_none_of_a_ghost(
    config, session, monkeypatch, tmp_path, kind
):
    sent = []
    for word in "CAT", "DOG":
        fresh = replace(config, database=tmp_path / f"{word}.db", web_port=free_port())
        sent.append(await sent_to_others(fresh, session, monkeypatch, kind, word))
    assert sent[0] == sent[1]
