"""Who may open the live table's socket, what they are sent, and what they may send."""

import asyncio
import logging
from random import Random

import aiohttp
import pytest
from msgspec.structs import replace

from bot.chat.delivery import LIVE_TABLE_SECONDS
from bot.games.contract import Refusal
from bot.games.crossword import moves
from bot.service.links import PAGE_OUTLIVES_GAME_SECONDS
from bot.tables.table import Person
from bot.variants import VARIANTS
from bot.web import limits
from tests.club import eventually
from tests.harness import buttons, hand, text
from tests.loopback.trials import rows
from tests.nights.venue import Venue
from tests.web.client import Client, link_in
from tests.web.crossword import CENTRE


def lay(letter, cell=CENTRE):
    return moves.Shift({}, {cell: letter})


@pytest.fixture
async def game(server):
    await server.start(2)
    await server.deal("CAT", "DOG")


async def test_with_no_web_port_chat_never_mentions_the_page(server):
    server.config = replace(server.config, web_port=None)
    await server.restart()
    await server.start(2)
    assert "Play live" not in buttons(server.public()) | buttons(server.dm(0))
    assert "hasn't switched the live table on" in text(await server.run(0, "live"))


async def test_the_button_gives_a_private_link_that_is_never_stored_or_logged(
    server, game, session, caplog
):
    caplog.set_level(logging.DEBUG, "bot")
    caplog.set_level(logging.DEBUG, "aiohttp")
    assert "Play live" in buttons(server.dm(0))
    answer = await server.press(0, server.public(), "Play live")
    assert answer.response.ephemeral
    link = link_in(text(answer))
    client = await Client.open(session, link)
    assert client.parts["game"]["hand"]["tiles"] == "CAT"
    stored = repr(rows(server.config.database, "SELECT * FROM links"))
    for secret in link.partition("#")[2], client.greeting["key"]:
        assert len(secret) >= 32
        assert secret not in stored + caplog.text


async def test_the_page_is_served_under_a_strict_policy(server, session):
    async with session.get(server.config.page_url) as response:
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]
        assert "unsafe" not in response.headers["Content-Security-Policy"]
        assert "main.js" in await response.text()
    async with session.get(f"{server.config.page_url}files/0/..%2F..%2Fconfig.py") as response:
        assert response.status == 404


async def test_a_link_plays_only_its_own_seat_at_its_own_table(server, game, connect):
    other = server.guild.create_text_channel("other")
    await server.members[2].slash(other, "play classic")
    elsewhere = await server.tables.in_channel(other.id)
    kiwi, watcher = await connect(1), await connect(3)

    assert (await kiwi.play(lay("C")))["refused"]
    assert (await kiwi.use(f'do|{elsewhere.id}|{{"type":"Join"}}'))["refused"]
    assert (await kiwi.use('do|0|{"type":"Tick"}'))["refused"]
    assert (await kiwi.use("settings|0|"))["refused"]
    assert watcher.parts["game"]["hand"] is None
    assert (await watcher.play(lay("C")))["refused"]
    assert [board.grid for board in (await server.view(None)).boards] == [{}, {}]
    assert await server.tables.in_channel(other.id) == elsewhere


async def test_a_made_up_revoked_or_expired_link_is_refused(server, game, link, session):
    first = await link(0)
    assert (await Client.open(session, first[:-1])).greeting["type"] == "Goodbye"
    old_page = await Client.open(session, first)
    second = await link(0)
    assert "replaced" in await old_page.goodbye()
    for key in first.partition("#")[2], old_page.greeting["key"]:
        stale = await Client.open(session, f"{server.config.page_url}#{key}")
        assert "doesn't work any more" in stale.greeting["reason"]

    page = await Client.open(session, second)
    reload = f"{server.config.page_url}#{page.greeting['key']}"
    await server.run(0, "end")
    assert "over" in (await Client.open(session, second)).greeting["reason"]
    assert (await Client.open(session, reload)).parts["table"]["phase"] == "ended"
    await server.wait(PAGE_OUTLIVES_GAME_SECONDS + 1)
    assert (await Client.open(session, reload)).greeting["type"] == "Goodbye"


async def test_a_dead_link_is_deleted_within_a_day(server, game, link):
    await link(0)
    await server.run(0, "end")
    await server.restart()
    kept = "SELECT user_id FROM links"
    assert await server.service.store.database.rows(kept) == [(server.users[0].id,)]
    await server.wait(24 * 60 * 60 + 1)
    assert await server.service.store.database.rows(kept) == []


async def test_someone_who_leaves_their_seat_stops_seeing_its_hand(server, connect):
    await server.start(3)
    page = await connect(2)
    await server.run(2, "leave")
    await page.caught_up(await server.table())
    assert (page.parts["table"]["seat"], page.parts["game"]["hand"]) == (None, None)


@pytest.mark.parametrize("origin", ["https://example.invalid", "null", "http://127.0.0.1:1"])
async def test_another_origin_is_refused(game, link, session, origin):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await Client.connect(session, await link(0), origin)


async def test_a_malformed_oversized_or_flooding_page_is_dropped_and_harms_nobody(
    server, game, link, session, connect
):
    mango, kiwis_link = await connect(0), await link(1)
    for message in "", "{", "[]", '{"type":"Play"}', '{"type":"Play","id":-1,"move":1}', "[" * 9000:
        page = await Client.open(session, kiwis_link)
        await page.socket.send_str(message)
        assert "can't read" in await page.goodbye()

    page = await Client.open(session, kiwis_link)
    for move in 7, {"type": "Win"}, {"type": "Shift", "lifted": {}, "laid": {"-5": "DOG"}}:
        assert (await page.play(move))["refused"]
    for control in "", "board|0|x", "board|0|99", "word|0|", "move|0|{", "rules|0|../../README":
        assert (await page.use(control, unasked="?")).get("refused")
    await page.send(type="Ping", padding="x" * limits.LONGEST_MESSAGE)
    assert await page.goodbye() is None
    assert page.socket.close_code == aiohttp.WSCloseCode.MESSAGE_TOO_BIG

    page = await Client.open(session, kiwis_link)
    for _ in range(2 * limits.MESSAGES_AT_ONCE):
        await page.send(type="Ping")
    assert "too many" in await page.goodbye()
    assert "refused" not in await mango.play(lay("C"))


async def test_a_socket_that_shows_no_key_or_reads_nothing_is_dropped(
    server, game, link, session, monkeypatch
):
    monkeypatch.setattr(limits, "SECONDS_TO_IDENTIFY", 0.05)
    silent = await Client.connect(session, await link(0))
    assert await silent.goodbye() is None

    monkeypatch.setattr(limits, "SECONDS_TO_IDENTIFY", 5)
    monkeypatch.setattr(limits, "SECONDS_TO_READ", 0.05)
    deaf = await Client.open(session, await link(0))
    deaf.socket._conn.transport.pause_reading()
    monkeypatch.setattr("bot.screens.handlers.guide.page", lambda *_, **__: "rules " * 10**6)
    for number in range(1, 9):
        await deaf.send(type="Press", id=number, control="rules|0|")
    async with asyncio.timeout(20):
        while server.service.presence.open_pages:  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_two_tabs_agree_and_a_fifth_closes_the_oldest(server, game, link, session):
    mine = await link(0)
    first, second = [await Client.open(session, mine) for _ in range(2)]
    await first.play(lay("C"))
    await second.play(lay("A", CENTRE + 1))
    await first.caught_up(await server.table())
    assert first.parts == second.parts
    assert first.parts["game"]["hand"]["tiles"] == "T"
    others = [await Client.open(session, mine) for _ in range(limits.SOCKETS_PER_PERSON - 1)]
    assert "too many places" in await first.goodbye()
    assert "refused" not in await others[0].play(moves.Undo())


async def test_a_move_that_is_sent_again_after_a_restart_lands_once(server, game, link, session):
    mine = await link(0)
    page = await Client.open(session, mine)
    await page.play(moves.Dump("C"), request_id=77)
    await server.restart()
    page = await Client.open(session, mine, unanswered=[77, 78])
    assert page.greeting["applied"] == [77]
    await page.play(moves.Dump("A"), request_id=77)
    assert page.parts["game"]["hand"]["tiles"] == "ATEEE"


async def test_hidden_tiles_change_no_byte_that_others_are_sent(server, connect):
    heard = []
    for hidden, bunch in ("CQXZ", "EEEEEEEEEE"), ("CIOU", "RSTLNRSTLN"):
        await server.start(2)
        await server.deal(hidden, "DOG", bunch=bunch)
        mango, *others = [await connect(seat) for seat in range(3)]
        for move in lay("C"), moves.Dump(hidden[1]):
            assert "refused" not in await mango.play(move)
            for page in others:
                await page.caught_up(await server.table())
        table_id = str((await server.table()).id)
        heard.append(["".join(page.heard[1:]).replace(table_id, "") for page in others])
        await server.run(0, "end")
    assert "Dumped" in heard[0][0]
    assert heard[0] == heard[1]


async def test_a_table_that_is_chat_only_takes_no_live_moves(server, connect):
    await server.lobby(2)
    early = await connect(1)
    await server.press(0, await server.press(0, server.public(), "Options"), "Add Chat only")
    await server.run(0, "start")
    await server.deal("CAT", "DOG")
    assert "Play live" not in buttons(server.public())
    assert "chat only" in text(await server.run(0, "live"))
    assert "chat only" in (await early.play(lay("D")))["note"][0]["text"]
    assert (await early.use("word|0|", text="dog"))["refused"]
    assert (await connect(2)).parts["table"]["seat"] is None


async def test_chat_follows_live_moves_slowly_and_catches_up_when_the_page_closes(
    server, game, connect, monkeypatch
):
    monkeypatch.setattr("bot.chat.delivery.LIVE_TABLE_SECONDS", LIVE_TABLE_SECONDS)
    page = await connect(0)
    await server.wait(10)
    assert "⚡ Playing live: Mango" in text(server.public())
    requests = len(server.env.http_requests)
    for number, letter in enumerate("CA"):
        await page.play(lay(letter, CENTRE + number))
        await server.wait(1)
    await server.wait(10)
    assert len(server.env.http_requests) - requests <= 2
    assert hand(server.dm(0)) != "T"

    await page.socket.close()
    while server.service.presence.open_pages:  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    await server.wait(10)
    assert hand(server.dm(0)) == "T"
    assert "Playing live" not in text(server.public())


async def test_a_rematch_carries_every_page_on(server, game, connect):
    mango, kiwi = await connect(0), await connect(1)
    await server.run(0, "end")
    await mango.caught_up(await server.table())
    await mango.press("Rematch")
    await server.press(1, server.public(), "Join")
    await mango.press("Start")
    await kiwi.caught_up(await server.table())
    assert len(kiwi.parts["game"]["hand"]["tiles"]) == 21


async def test_a_page_follows_its_player_from_round_to_round_of_a_night(server, session):
    venue = Venue(server)
    await venue.start(4)
    [first] = await venue.tables()
    page = await Client.open(session, link_in(text(await venue.run(0, first, "live"))))
    await venue.play(first)
    await venue.take_the_break()
    [second] = await venue.tables()
    await page.caught_up(second)
    await page.press("Ready")
    for person in 1, 2, 3:
        await server.members[person].click(venue.notices(venue.thread(second))[0], label="Ready")
    await page.caught_up(await server.tables.get(second.id))
    assert page.parts["table"]["phase"] == "playing"
    assert "Round 2 ends" in str(page.parts["notices"])


@pytest.mark.parametrize("variant", ["classic", "made-up-relations", "shape", "word-limit"])
async def test_a_page_that_follows_a_game_agrees_with_one_that_has_just_opened(
    server, link, session, variant
):
    await server.start(2, variant)
    await server.deal("SHITAE", "DOGCAT")
    links, random = [await link(seat) for seat in range(3)], Random(0)
    pages = [await Client.open(session, each) for each in links]
    rude = [(0, lay(letter, CENTRE + number)) for number, letter in enumerate("SHIT")]
    others = [(1, lay(letter, CENTRE + random.randrange(6))) for letter in "DOGCAT"]
    for seat, move in [*rude, *others, (0, moves.Undo()), (0, moves.Dump("A"))]:
        await pages[seat].play(move)
        for board in (await server.table()).state.boards:
            board.memo.clear()
        for page, each in zip(pages, links, strict=True):
            await page.caught_up(await server.table())
            fresh = await Client.open(session, each)
            await fresh.socket.close()
            for part in "game", "tools", "notices", "question", "menu", "events":
                assert page.parts[part] == fresh.parts[part]
    heard = "".join(pages[1].heard)
    assert "Rearranged" in heard
    assert '"113115":"?"' in heard
    assert '"113115":"T"' not in "".join(each for each in pages[2].heard if '"seat":0' in each)


async def test_redraws_in_chat_give_way_while_live_moves_queue(server, connect):
    await server.start(4)
    pages = [await connect(seat) for seat in range(4)]
    is_busy, table = server.env.bot.delivery.queue._busy, await server.table()
    assert not is_busy()
    async with server.tables._lock(table.id):
        plays = [
            asyncio.create_task(page.play(lay(board.hand[0])))
            for page, board in zip(pages, table.state.boards, strict=True)
        ]
        await eventually(is_busy)
    assert not any("refused" in answer for answer in await asyncio.gather(*plays))
    assert not is_busy()


@pytest.mark.parametrize("variant", VARIANTS)
async def test_a_page_is_sent_little_and_never_the_seed(server, connect, variant):
    await server.start(4, variant)
    seed = (await server.table()).state.chance.seed
    for seat in 0, 5:
        sent = "".join((await connect(seat)).heard)
        assert (len(sent) < 30_000, str(seed) in sent) == (True, False)


async def test_nobody_else_gets_a_link_to_a_daily_puzzle(server):
    await server.run(0, "daily", start=True)
    [puzzle] = await server.tables.of_player(server.users[0].id)
    with pytest.raises(Refusal, match="private"):
        await server.service.links.issue(Person(server.users[1].id, "Kiwi"), puzzle)
