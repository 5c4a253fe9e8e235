import discord
import pytest

from bot.tables.table import Phase
from tests.harness import buttons, hand, menu_options, press, text


async def test_play_opens_a_public_lobby_with_the_host_seated(server):
    lobby = await server.run(0, "play classic")
    assert not lobby.ephemeral
    assert "Mango (host)" in text(lobby)
    assert {"Join", "Leave", "Add computer", "Options", "Start"} <= buttons(lobby).keys()


async def test_joining_twice_or_after_the_start_is_refused(server):
    await server.lobby(2)
    assert "already" in text(await server.run(1, "join"))
    await server.run(0, "start")
    assert "has started" in text(await server.run(2, "join"))


async def test_a_ninth_person_is_refused_but_a_computer_gives_up_its_seat(server):
    await server.lobby(7)
    await server.run(0, "computer")
    assert "full" in text(await server.run(0, "computer"))
    await server.run(7, "join")
    assert "Cavendish" not in text(server.public())
    assert "full" in text(await server.run(8, "join"))


@pytest.mark.parametrize("command", ["start", "end", "computer", "options"])
async def test_only_the_host_or_a_moderator_runs_the_table(server, command):
    await server.lobby(2)
    assert "Only the host" in text(await server.run(1, command))
    assert "Only the host" not in text(await server.moderator().slash(server.channel, command))


async def test_options_show_in_the_lobby_and_shape_the_deal(server):
    await server.lobby(2)
    options = await server.press(0, server.public(), "Options")
    await server.press(0, options, "Length: quick")
    await server.press(0, options, "Checks: honour")
    assert "Checks: honour · Length: quick" in text(server.public())
    assert "Bunch: 10" in text(await server.run(0, "start"))


async def test_a_table_in_play_names_only_the_options_that_were_changed(server):
    await server.lobby(2)
    await server.press(0, await server.press(0, server.public(), "Options"), "Length: quick")
    assert "Checks: strict" in text(server.public())
    await server.run(0, "start")
    assert text(server.public()).splitlines()[1] == "-# Length: quick"


async def test_the_next_person_hosts_when_the_host_leaves(server):
    await server.lobby(2)
    await server.press(0, server.public(), "Leave")
    assert "Kiwi (host)" in text(server.public())


async def test_the_channel_is_free_once_everyone_has_left(server):
    await server.start(1)
    await server.run(0, "leave")
    assert "Everyone left" in text(server.public())
    assert "Join" in buttons(await server.run(1, "play classic"))


async def test_a_second_play_offers_a_thread_and_keeps_its_options(server):
    await server.lobby(1)
    offer = await server.run(1, "play classic", length="quick")
    assert offer.ephemeral
    await server.restart()
    await server.press(1, offer, "Play in a new thread")
    [thread] = server.channel.threads
    assert "Kiwi (host)" in text(server.public(thread))
    assert "Length: quick" in text(server.public(thread))
    assert len(hand(await server.members[1].slash(thread, "start"))) == 21


async def test_a_removed_players_tiles_return_and_the_rest_play_on(server):
    await server.start(3)
    assert "Only the host" in text(await server.run(1, "remove", player="papaya"))
    await server.run(0, "remove", player="papaya")
    assert "Papaya was removed" in text(server.public())
    assert "Hand:" not in text(server.dm(2))
    assert (await server.view(None)).bunch == 144 - 42
    assert "aren't in this game" in text(await server.run(2, "peel"))


async def test_removing_leaving_and_ending_work_by_menus_alone(server):
    await server.start(3)
    whom = await server.press(0, server.public(), "Remove a player")
    assert list(menu_options(whom)) == ["Mango", "Kiwi", "Papaya"]
    await server.press(0, whom, "Kiwi")
    await server.press(2, await server.press(2, server.public(), "Leave the game"), "Leave")
    assert list((await server.table()).people.values()) == [0]
    await server.press(0, await server.press(0, server.public(), "End the game"), "End the game")
    assert (await server.table()).phase is Phase.ENDED
    assert "hasn't finished" in text(await server.run(0, "stats"))


@pytest.mark.parametrize(("started", "minutes"), [(False, 20), (True, 45)])
async def test_an_idle_table_is_warned_and_then_expires(server, started, minutes):
    await (server.start if started else server.lobby)(2)
    await server.wait(minutes * 60 - 5)
    assert "Still there" not in text(server.public())
    await server.wait(10)
    assert "Still there" in text(server.public())
    await server.wait(10 * 60)
    assert "idle for too long" in text(server.public())
    assert "Join" in buttons(await server.run(2, "play classic"))


async def test_still_here_keeps_a_warned_table_open(server):
    await server.start(2)
    await server.wait(46 * 60)
    await server.press(1, server.public(), "Still here")
    await server.wait(30 * 60)
    assert (await server.table()).is_open
    assert "Still there" not in text(server.public())


async def test_a_rematch_keeps_the_options_and_computers_and_seats_only_those_who_ask(server):
    await server.lobby(3, length="quick")
    await server.run(0, "computer")
    await server.run(0, "start")
    await server.run(0, "end")
    old = server.public()
    await server.press(1, old, "Rematch")
    await press(server.users[0], server.dm(0), "Rematch")
    lobby = text(server.public())
    assert all(part in lobby for part in ("Kiwi (host)", "Mango", "Cavendish Bot", "Length: quick"))
    assert "- Papaya" not in lobby


async def test_deleting_the_channel_closes_its_game(server):
    await server.start(2)
    await server.env.bot.get_channel(server.channel.id).delete()
    await server.env.settle()
    assert "aren't in a game" in text(await server.users[0].slash("hand"))


async def test_play_names_a_permission_that_the_bot_lacks(server):
    server.env.backend.get_guild(server.guild.id).members[server.env.bot.user.id].role_ids.clear()
    closed = {server.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    channel = server.guild.create_text_channel("strict", overwrites=closed)
    assert "Attach Files" in text(await server.members[0].slash(channel, "play classic"))


@pytest.mark.parametrize("command", ["join", "start", "hand", "board", "peel", "leave", "end"])
async def test_a_command_with_no_game_says_how_to_open_one(server, command):
    answer = await server.run(0, command)
    assert answer.ephemeral
    assert "/play" in text(answer)


async def test_players_can_go_on_without_a_host_who_has_walked_away(server):
    await server.start(3)
    assert "nothing for 5 minutes" in text(await server.run(1, "remove", player="mango"))
    await server.wait(301)
    await server.run(1, "remove", player="mango")
    await server.run(2, "vote", agree=True)
    assert "Mango was removed" in text(server.public())


async def test_a_host_gains_no_rating_by_removing_their_rival(server):
    await server.start(2)
    await server.run(0, "remove", player="kiwi")
    await server.run(0, "stuck")
    assert "No rated games" in text(await server.run(0, "leaderboard"))
