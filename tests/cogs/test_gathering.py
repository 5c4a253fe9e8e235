"""Getting a table together."""

import discord
import pytest

from tests.harness import buttons, text
from tests.racing import HOUR, pinged, post


@pytest.fixture
async def role(server):
    role = server.guild.create_role("Players", mentionable=True, permissions=discord.Permissions())
    await server.run(server.manager(), "settings", ping_role=role)
    return role


async def has_role(server, seat, role):
    member = await server.env.bot.get_guild(server.guild.id).fetch_member(server.users[seat].id)
    return member.get_role(role.id) is not None


async def test_people_give_themselves_the_role_and_take_it_off(server, role):
    lobby = await server.run(0, "play classic")
    told = await server.press(1, lobby, "Call me for games")
    assert await has_role(server, 1, role)
    await server.press(1, told, "Stop calling me")
    assert not await has_role(server, 1, role)
    server.env.inject_error("PUT", "/guilds/*", status=403, code=50013)
    assert "I need Manage Roles" in text(await server.press(1, lobby, "Call me for games"))


async def test_a_host_calls_the_role_at_most_once_an_hour_in_a_server(server, role):
    lobby = await server.run(0, "play amarillo", pace="slow")
    assert "Only the host" in text(await server.press(1, lobby, "Call players"))
    call = await server.press(0, lobby, "Call players")
    assert f"<@&{role.id}>" in text(call)
    await server.restart()
    assert "within the hour" in text(await server.press(0, lobby, "Call players"))
    await server.wait(HOUR)
    await server.press(0, lobby, "Call players")
    sent = (
        each.json.get("data") or {}
        for each in server.env.http_requests
        if each.method == "POST" and each.json
    )
    assert sum(bool((each.get("allowed_mentions") or {}).get("roles")) for each in sent) == 2
    await server.press(2, call, "Join")
    assert server.users[2].id in (await server.table()).people


async def test_a_role_with_powers_cannot_be_named(server):
    assert "Call players" not in buttons(await server.run(0, "play classic"))
    powers = discord.Permissions(kick_members=True)
    role = server.guild.create_role("Mods", mentionable=True, permissions=powers)
    assert "Manage Server" in text(await server.run(0, "settings", ping_role=role))
    assert "mustn't have permissions" in text(
        await server.run(server.manager(), "settings", ping_role=role)
    )


async def test_a_slow_lobby_lasts_three_days_and_tells_its_host_of_each_newcomer_once(server):
    await server.run(0, "play amarillo", pace="slow")
    for command in "join", "leave", "join":
        await server.run(1, command)
    await server.wait(24 * HOUR)
    await server.run(2, "join")
    assert "at your table now: Kiwi and Papaya" in text(post(server))
    assert pinged(server) == [{server.users[0].id}] * 2
    await server.wait(71.9 * HOUR)
    assert (await server.table()).is_open
    await server.wait(0.2 * HOUR)
    assert not (await server.table()).is_open


async def test_practice_starts_as_a_quick_game(server):
    assert "Length: quick" in text(await server.run(0, "practice"))
