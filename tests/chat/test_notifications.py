"""A layout's notification is blank on a phone, so whatever notifies must be plain content."""

import discord
from msgspec.structs import replace

from bot.chat.audience import TURN_PING
from bot.games.crossword.alerts import SECONDS_UNTIL_WAITING
from tests.harness import hand, text


def notifications(server, channel):
    """The text of each message that was posted there, other than silently."""
    path = f"/channels/{channel.id}/messages"
    posted = [r.json for r in server.env.http_requests if (r.method, r.path) == ("POST", path)]
    silent = discord.MessageFlags.suppress_notifications.flag
    return [each.get("content") for each in posted if not each.get("flags", 0) & silent]


async def test_the_deal_a_peel_and_the_last_tiles_each_say_what_they_are(server):
    await server.start(2)
    await server.deal("CAR", "DGOQ", bunch="EEEEE")
    await server.run(1, "word", text="dog")
    await server.wait(SECONDS_UNTIL_WAITING + 1)
    await server.run(0, "word", text="car peel")
    await server.run(0, "word", text="care peel")
    assert notifications(server, server.users[1].dm_channel) == [
        "🍌 Classic Bananagrams: your hand is here.",
        "🍌 Peel! You have a new tile.",
        "🍌 The last tiles are out!",
    ]
    [panel] = server.users[1].dm_channel.history()
    assert (hand(panel), panel.content) == ("QEE", "")


async def test_a_result_an_invitation_and_an_idle_warning_say_what_they_are(server):
    await server.win()
    await server.run(0, "rematch")
    await server.run(0, "start")
    while not (await server.table()).times.warned:
        await server.wait(120)
    result, invitation, warning = notifications(server, server.channel)
    assert result == "Classic Bananagrams is over. 🏆 **Mango wins.**"
    assert "a rematch of Classic Bananagrams?" in invitation
    assert warning.startswith("⏳ Still there?")
    assert "This idle game closes" in text(server.public())


async def test_a_ping_that_an_earlier_release_posted_as_a_layout_is_replaced_quietly(server):
    await server.start(2, "amarillo")
    table, store = await server.table(), server.service.store.messages
    posting = await store.load(table.id, TURN_PING)
    await store.save(table.id, TURN_PING, replace(posting, plain=False))
    await server.restart()
    [ping] = (each for each in server.channel.history() if "your turn!" in each.content)
    assert ping.id != posting.message_id
    assert len(notifications(server, server.channel)) == 1
