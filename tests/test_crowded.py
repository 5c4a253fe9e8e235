"""Near Discord's global limit, messages go through interactions' tokens."""

import asyncio

import pytest

from bot.chat.send_queue import Priority, SendQueue
from tests.club import eventually
from tests.loopback.connected import CHANNEL, KIWI, MANGO, Guild
from tests.loopback.rules import EPHEMERAL, LAYOUT


@pytest.fixture
def guild(loopback, config):
    return Guild(loopback, config)


@pytest.fixture
def changes(loopback):
    loopback.followers.append((seen := []).append)
    return seen


@pytest.fixture
def crowded(monkeypatch):
    monkeypatch.setattr(SendQueue, "is_crowded", True)


def tables_in(loopback):
    return [
        message_id
        for message_id, shown in loopback.shown.items()
        if shown.channel_id == CHANNEL and shown.flags & (LAYOUT | EPHEMERAL) == LAYOUT
    ]


def to_table(changes):
    return [
        (each.method, each.is_limited)
        for each in changes
        if each.channel_id == CHANNEL and not each.shown.flags & EPHEMERAL
    ]


async def start_and_restart(guild):
    """Returns the table's message, whose token has gone with the restart."""
    async with guild.connected():
        table, _ = await guild.start()
        await guild.message_with("Hand: ", KIWI)
    return table


async def dump(guild, user_id):
    [table] = await guild.bot.service.tables.of_player(user_id)
    await guild.run(user_id, "dump", letter=table.state.boards[table.people[user_id]].hand[0])


async def test_a_table_with_no_token_moves_to_a_follow_up_and_is_then_free(guild, changes, crowded):
    old = await start_and_restart(guild)
    async with guild.connected():
        await guild.run(MANGO, "hand")
        await dump(guild, MANGO)
        await guild.message_with("P11 swapped", CHANNEL)
        await eventually(lambda: old not in guild.discord.shown)
        changes.clear()
        await dump(guild, KIWI)
        shown = await guild.message_with("P12 swapped", CHANNEL)
    assert (tables_in(guild.discord), set(to_table(changes))) == ([shown], {("PATCH", False)})


async def test_with_room_to_spare_a_table_stays_where_it_is(guild):
    old = await start_and_restart(guild)
    async with guild.connected():
        await guild.run(MANGO, "hand")
        await dump(guild, MANGO)
        assert await guild.message_with("P11 swapped", CHANNEL) == old


async def test_a_refused_follow_up_is_sent_by_the_bot_itself_and_not_tried_again(guild, crowded):
    await start_and_restart(guild)
    async with guild.connected():
        guild.discord.fail("POST webhooks", 403, 50013, times=5)
        await guild.run(MANGO, "hand")
        await dump(guild, MANGO)
        moved = await guild.message_with("P11 swapped", CHANNEL)
        await eventually(lambda: len(tables_in(guild.discord)) == 1)
        await guild.run(KIWI, "hand")
        await dump(guild, KIWI)
        assert await guild.message_with("P12 swapped", CHANNEL) == moved
    assert guild.discord.counts["fault"] == 1


async def test_a_turn_ping_sent_by_token_still_notifies(guild, changes, crowded):
    async with guild.connected():
        await guild.start("amarillo")
        ping = await guild.message_with("your turn!", CHANNEL)
    assert not next(each.is_limited for each in changes if each.message_id == ping)
    assert any("your turn!" in text for text in guild.discord.notifications[CHANNEL])


async def test_typing_after_a_press_costs_no_limited_request(guild, changes, crowded):
    async with guild.connected():
        await guild.start()
        panel = await guild.message_with("Hand: ", KIWI)
        await guild.press(KIWI, panel, "Shuffle")
        changes.clear()
        typed = await guild.discord.write_in_dm(KIWI, "shuffle")
        await eventually(lambda: panel not in guild.discord.shown)
    in_dm = [each for each in changes if each.channel_id == KIWI]
    assert {"POST", "DELETE"} <= {each.method for each in in_dm}
    assert not any(each.is_limited for each in in_dm)
    assert await guild.message_with("Hand: ", KIWI) > typed


async def test_a_queue_is_crowded_only_after_much_of_its_limit_is_used(monkeypatch):
    # That is 20 messages in ten seconds.
    monkeypatch.setattr("bot.chat.send_queue._CROWDED_SHARE", 0.001)
    queue = SendQueue(2000, lambda: False)
    await asyncio.gather(*(queue.wait(Priority.TABLE) for _ in range(20)))
    assert not queue.is_crowded
    await queue.wait(Priority.TABLE)
    assert queue.is_crowded
