"""Guests, through their link and their page's socket, beside members in chat."""

import asyncio
import json
import logging
import time

import pytest
from yarl import URL

from bot.screens.handlers.at_table import table_handlers
from bot.store.people import is_guest
from bot.tables.table import Phase
from tests.club import stored_bytes
from tests.harness import buttons, menu_options, text
from tests.web.client import Client, link_in

DEAD = "This invitation doesn't work any more. Ask the host for a new one."
DAY = 24 * 60 * 60


class Door:
    """Does what a guest's browser does."""

    def __init__(self, server, session):
        self.server, self.session = server, session

    async def invite(self):
        return link_in(text(await self.server.run(0, "guest")))

    async def knock(self, link, language="en", **fields):
        url = URL(link)
        body = {"secret": url.fragment.removeprefix("guest="), **fields}
        headers = {"Origin": str(url.origin()), "Accept-Language": language}
        async with self.session.post(url.join(URL("guest")), json=body, headers=headers) as answer:
            return await answer.json()

    async def seat(self, name="Nana", link=None, language="en"):
        link = link or await self.invite()
        key = (await self.knock(link, language, name=name))["key"]
        client = await Client.open(self.session, address := str(URL(link).with_fragment(key)))
        client.address = address
        await self.server.env.settle()
        return client

    async def finish(self, players, word="cat"):
        """Start the lobby's game, which the host wins."""
        await self.server.run(0, "start")
        await self.server.deal(word.upper(), *["DGO"] * (players - 1), bunch="")
        await self.server.wait(75)
        await self.server.run(0, "word", text=word)
        await self.server.run(0, "bananas")


@pytest.fixture
def door(server, session):
    return Door(server, session)


async def guest_id(server):
    [user_id] = filter(is_guest, (await server.table()).people)
    return user_id


async def test_guessed_revoked_replaced_and_used_up_links_are_refused_quickly(server, door, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    await server.lobby(1, "amarillo")
    replaced = await door.invite()
    answer = await server.press(0, server.public(), "Invite a guest")
    assert answer.response.ephemeral
    revoked = link_in(text(answer))
    assert "form" in await door.knock(revoked)
    assert await door.knock(replaced) == {"reason": DEAD}
    await server.press(0, answer, "Revoke the link")
    assert await door.knock(revoked) == {"reason": DEAD}

    used_up = await door.invite()
    for name in "Ana", "Ben", "Cy":
        guest = await door.seat(name, used_up)
        await guest.send(type="Press", id=1, control='do|0|{"type":"Leave"}')
        assert "no longer have a seat" in await guest.goodbye()

    guessed = [f"{used_up[:-4]}{number:04}" for number in range(97)]
    started = time.process_time()
    for link in replaced, revoked, used_up, *guessed:
        assert await door.knock(link, name="Eve") == {"reason": DEAD}
    assert time.process_time() - started < 2
    assert len((await server.table()).players) == 1
    secret = used_up.rpartition("=")[2]
    assert secret not in caplog.text
    assert secret.encode() not in stored_bytes(server.config.database)


async def test_a_crowd_gets_only_the_free_seats_and_only_until_the_start(server, door):
    await server.lobby(2, "amarillo")
    link = await door.invite()
    answers = await asyncio.gather(*(door.knock(link, name=f"Kid {n}") for n in range(6)))
    assert sorted(each.get("reason", "") for each in answers) == [
        *[""] * 2,
        *["This table is full."] * 4,
    ]
    await server.run(1, "leave")
    await server.run(0, "start")
    assert "has started" in (await door.knock(link, name="Late"))["reason"]
    await server.run(0, "end")
    await server.run(0, "rematch")
    assert await door.knock(link, name="Late") == {"reason": DEAD}


async def test_a_removed_guest_loses_their_page_and_the_link_dies(server, door):
    await server.lobby(2)
    assert "Only the host" in text(await server.run(1, "guest"))
    assert "Only the host" in text(await server.run(1, "guest", revoke=True))
    guest = await door.seat(link=(link := await door.invite()))
    await server.run(0, "remove", player="Nana")
    assert "no longer have a seat" in await guest.goodbye()
    assert await door.knock(link, name="Nana B", key=URL(guest.address).fragment) == {
        "reason": DEAD
    }


async def test_a_name_is_plain_polite_unused_and_marked(server, door):
    await server.run(server.manager(), "settings", family_filter="off", ban_words="voldemort")
    await server.lobby(1)
    link = await door.invite()
    for name, reason in {
        "@everyone": "letters and digits",
        "**Kiwi** (host)": "letters and digits",
        "Kiwi\u202e": "letters and digits",
        "\u3164": "letters and digits",
        "  ": "letters and digits",
        "A" * 17: "16 characters",
        "Big Shit": "family filter",
        "s h i t": "family filter",
        "Voldemort": "family filter",
        "mangó": "has that name",
    }.items():
        assert reason in (await door.knock(link, name=name))["reason"], name
    for name in "evil.com", " José  María ", "दीपा":
        guest = await door.seat(name, link)
    assert guest.parts["table"]["players"][2]["name"] == "~José María (guest)"
    shown = text(server.public())
    assert "José María (guest)" in shown
    assert "दीपा (guest)" in shown
    assert "evil.com" not in shown


async def test_a_server_can_switch_guests_off(server, door):
    await server.lobby(1)
    guest = await door.seat(link=(link := await door.invite()))
    await server.run(server.manager(), "settings", guests="off")
    assert await door.knock(link, name="Pop") == {"reason": "Guests are switched off here."}
    assert "switched off" in text(await server.run(0, "guest"))
    await door.finish(2)
    await server.run(0, "rematch")
    assert "Invite a guest" not in buttons(server.public())
    assert (await guest.use("rematch|0|"))["refused"]


async def test_a_guest_and_chat_only_exclude_each_other(server, door):
    await server.lobby(1)
    link = await door.invite()

    async def choose_chat_only(label):
        options = await server.run(0, "options")
        [entry] = (each for each in menu_options(options) if each.startswith(label))
        return text(await server.press(0, options, entry))

    await choose_chat_only("Add Chat only")
    assert "chat only" in (await door.knock(link, name="Nana"))["reason"]
    await choose_chat_only("Drop Chat only")
    await door.seat(link=link)
    assert "A guest has no chat" in await choose_chat_only("Add Chat only")


async def test_a_guest_moves_no_rating_leaves_no_record_and_sees_nobodys(server, door):
    await server.win()
    store = server.service.store
    before = await store.database.rows("SELECT * FROM ratings")
    await server.lobby(2)
    guest = await door.seat()
    await door.finish(3, "banana")
    assert "Unrated: a guest played" in text(server.public())
    assert "personal best" in text(server.public())
    await guest.caught_up(await server.table())
    assert "personal best" not in guest.transcript()
    assert await store.database.rows("SELECT * FROM ratings") == before
    for kind in "results", "names":
        assert not any(map(is_guest, await store.database.column(f"SELECT user_id FROM {kind}")))
    assert "Nana (guest)" in text(await server.run(0, "history"))
    challenge = await server.press(0, server.public(), "Challenge")
    assert "Whom do you challenge" not in text(challenge)


async def test_a_guest_reaches_nothing_beyond_their_table(server, door):
    await server.lobby(2)
    guest = await door.seat()
    await door.finish(3)
    table, database = await server.table(), server.service.store.database
    await database.write(
        "INSERT INTO glossary VALUES (NULL, ?, 'ZORP', 'an in-joke', 5, 'Quince')", server.guild.id
    )
    await guest.use("define|0|", word="zorp")
    assert "dialog" in await guest.press("Review")
    assert "data" in await guest.press("Replay")
    assert (await guest.use("rematch|0|"))["refused"]
    for argument in "", "0":
        # A socket of its own, to stay under the limit on messages.
        curious = await Client.open(door.session, guest.address)
        for name in table_handlers(server.service, None):
            await curious.use(f"{name}|0|{argument}")
        guest.heard += curious.heard
    assert await database.column("SELECT id FROM tables") == [table.id]
    assert await database.rows("SELECT * FROM races") == []

    await server.run(2, "play classic")
    assert (await guest.use("rematch|0|"))["refused"]
    heard = "".join(guest.heard)
    ids = server.guild.id, server.channel.id, *(user.id for user in server.users)
    for private in "Orchard", "Papaya", "in-joke", "duel-at-table", "this channel", *map(str, ids):
        assert private not in heard


async def test_discord_is_never_asked_to_reach_a_guest(server, door):
    await server.lobby(1, "amarillo")
    guest = await door.seat()
    user_id = await guest_id(server)
    await server.run(0, "start")
    for _ in range(4):
        await server.wait(160)
    assert (await server.table()).players[1].misses
    await server.run(0, "stuck")
    await guest.caught_up(await server.table())
    await guest.use('do|0|{"type":"CastBallot","number":null,"in_favour":true}')
    assert (await server.table()).phase is Phase.FINISHED
    await server.run(0, "rematch")
    assert "Yet to join: Nana (guest)." in text(server.public())
    sent = repr(server.env.http_requests)
    assert f"<@{server.users[0].id}>" in sent
    assert str(user_id) not in sent


async def test_a_member_inherits_the_table_and_guests_alone_only_finish_a_game(server, door):
    await server.lobby(1)
    guest = await door.seat()
    await server.run(1, "join")
    await server.run(0, "leave")
    assert (await server.table()).host_id == server.users[1].id
    await server.run(1, "leave")
    assert (await server.table()).phase is Phase.DESERTED
    assert (await guest.use("rematch|0|"))["refused"]

    await server.lobby(1)
    guest = await door.seat()
    await server.run(0, "start")
    await server.run(0, "leave")
    await guest.caught_up(await server.table())
    assert "dialog" in await guest.press("End the game")
    await guest.use('do|0|{"type":"Propose","motion":{"type":"Stop"}}')
    assert (await server.table()).phase is Phase.FINISHED


async def test_a_link_a_seat_and_a_handicap_outlast_a_restart_and_a_rematch(server, door, session):
    await server.lobby(1)
    link = await door.invite()
    await server.restart()
    guest = await door.seat(link=link, language="fr")
    assert guest.parts["table"]["locale"] == "fr"
    await server.run(0, "computer", level="match")
    await server.press(0, server.public(), "Even it up")
    await server.run(0, "handicap", player="Nana", tiles=9)
    await door.finish(3)
    await server.run(0, "rematch")
    await server.restart()
    key = URL(guest.address).fragment
    guest = await Client.open(session, guest.address)
    await guest.use("rematch|0|")
    await server.run(0, "start")
    assert await door.knock(link, key=key) == {"key": key}
    table = await server.table()
    assert len(table.state.boards[table.people[await guest_id(server)]].hand) == 9


async def played_twice(server, door):
    await server.lobby(1)
    guest = await door.seat("Zebedee")
    await door.finish(2)
    await server.run(0, "rematch")
    await guest.use("rematch|0|")
    await door.finish(2)
    await guest.caught_up(await server.table())
    return guest, await guest_id(server)


def is_stored(server, user_id):
    stored = stored_bytes(server.config.database)
    return any(each in stored for each in (b"Zebedee", b"%d" % user_id, user_id.to_bytes(8)))


async def test_a_guest_is_forgotten_after_thirty_days(server, door, monkeypatch):
    _, user_id = await played_twice(server, door)
    [export] = await server.service.privacy.export(server.users[0].id)
    assert "Zebedee" not in str(json.loads(export.data))
    now = server.service.clock.real_time()
    for days, is_kept in (29, True), (30, False):
        monkeypatch.setattr(server.service.clock, "real_time", lambda days=days: now + days * DAY)
        await server.service.guests.forget_old()
        assert is_stored(server, user_id) == is_kept
    assert "A former player" in text(await server.run(0, "history"))
    assert "a guest played" in str(server.screens.ending(await server.table()))


async def test_a_guest_can_be_forgotten_at_once(server, door):
    guest, user_id = await played_twice(server, door)
    [_, row] = (await guest.press("Forget me"))["dialog"]
    assert is_stored(server, user_id)
    await guest.send(type="Press", id=10**6, control=row["buttons"][0]["control"])
    assert "no longer have a seat" in await guest.goodbye()
    assert not is_stored(server, user_id)


async def test_a_guest_who_was_left_out_of_a_rematch_is_told_what_to_do(server, door):
    await server.lobby(1)
    page = await door.seat()
    assert "Add computer" not in str(page.parts)
    await door.finish(2)
    for command in "rematch", "end", "rematch":
        await server.run(0, command)
    again = await Client.open(door.session, page.address)
    assert "ask its host for a new link" in str(again.parts)
