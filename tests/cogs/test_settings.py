from dataclasses import replace

import pytest

from bot.players.simulation import play_out
from bot.variants import VARIANTS
from bot.words.lexicon import load_everyday, load_lexicon
from tests.harness import buttons, menu_options, text
from tests.nights.venue import Venue


async def test_only_a_manager_sees_or_changes_the_servers_settings(server):
    assert "This server" not in text(await server.run(0, "settings"))
    assert "Manage Server" in text(await server.run(0, "settings", family_filter="off"))
    assert "Manage Server" in text(await server.run(0, "settings", reset_leaderboard=True))
    assert "Family filter: on" in text(await server.run(server.manager(), "settings"))


async def test_lobbies_open_only_in_allowed_channels(server):
    boss, elsewhere = server.manager(), server.guild.create_text_channel("elsewhere")
    await server.press(
        boss, await server.run(boss, "settings"), "Add this channel to those allowed"
    )
    await server.restart()
    assert f"plays in <#{server.channel.id}>" in text(
        await server.members[0].slash(elsewhere, "play classic")
    )
    assert "Players" in text(await server.run(0, "play classic"))


async def test_saved_defaults_start_each_lobby_and_can_be_overridden(server):
    boss = server.manager()
    await server.lobby(1, length="quick", checks="honour")
    await server.run(boss, "settings", defaults="save")
    await server.run(0, "end")
    assert "Checks: strict · Length: quick" in text(
        await server.run(0, "play classic", checks="strict")
    )


async def test_added_and_banned_words_and_the_filter_hold_in_one_server(server):
    boss = server.manager()
    await server.run(boss, "settings", add_words="Zoq, blorf", ban_words="cat", family_filter="off")
    await server.start(1)
    await server.deal("ZOQCATSHIT")
    assert "🚫" not in text(await server.run(0, "word", text="zoq"))
    assert "🚫" not in text(await server.run(0, "word", text="shit"))
    assert "🚫" in text(await server.run(0, "word", text="cat"))
    refusal = text(await server.run(0, "appeal", word="cat"))
    assert "this server doesn't allow that word. It can't be appealed" in refusal
    form = await server.press(boss, await server.run(boss, "settings"), "Unlist words")
    assert "2 added, 0 banned" in text(await server.submit(boss, form, words="CAT"))

    other = server.env.create_guild("Elsewhere")
    channel, member = other.create_text_channel("general"), other.add_member(server.users[1])
    assert "isn't in the dictionary" in text(await member.slash(channel, "define", word="zoq"))


async def test_a_reset_is_confirmed_and_keeps_the_history(server):
    boss = server.manager()
    await server.win()
    sure = await server.run(boss, "settings", reset_leaderboard=True)
    assert "Mango" in text(await server.run(0, "leaderboard"))
    await server.press(boss, sure, "Reset them")
    assert "No rated games" in text(await server.run(0, "leaderboard"))
    assert "🏆 Mango, then Kiwi" in text(await server.run(0, "history"))


async def test_a_players_own_settings_hold_in_their_next_game(server):
    own = await server.run(1, "settings", view="text", autopeel="on")
    assert buttons(await server.press(1, own, "Panels: DM"))["Panels: ephemeral"]
    await server.start(2)
    panel = await server.run(1, "hand")
    assert "Auto-peel is on" in text(panel)
    assert not panel.response.attachments
    assert server.users[1].dm_channel.history() == []
    assert "Auto-peel is on" not in text(server.dm(0))


async def test_nobody_is_pinged_who_has_turned_pings_off(server):
    for seat in range(2):
        await server.run(seat, "settings", pings="off")
    await server.start(2, "amarillo")
    assert all("<@" not in text(message) for message in server.channel.history())


async def test_the_lobby_sets_each_computers_level(server):
    await server.lobby(1)
    await server.run(0, "computer", level="easy")
    assert "(computer, easy)" in text(server.public())
    await server.press(0, server.public(), "Cavendish Bot: hard")
    assert "Cavendish Bot: easy" in menu_options(server.public())
    assert (await server.table()).players[1].level == "hard"


@pytest.mark.parametrize("variant", ["amarillo", "settlers"])
def test_computer_players_finish_a_game_in_which_their_words_are_banned(variant):
    variant, lexicon = VARIANTS[variant], load_lexicon()
    banned = replace(lexicon, filtered=frozenset(word for word in load_everyday() if "T" in word))
    players = [variant.computers["medium"]] * 3
    assert play_out(variant.game, variant.defaults, players, 0, banned).finished


async def test_auto_peel_reaches_a_running_game_and_is_no_move(server):
    await server.start(2)
    for value in "on", "off":
        await server.run(1, "settings", autopeel=value)
        assert ("Auto-peel is on" in text(server.dm(1))) == (value == "on")
    assert not (await server.table()).players[1].moved


async def test_auto_peel_that_is_set_during_a_ready_check_holds_at_the_deal(server):
    venue = Venue(server)
    await venue.open(2)
    await server.run(0, "night start")
    await server.run(1, "settings", autopeel="on")
    await server.wait(300)
    [table] = await venue.tables()
    assert table.state.boards[table.people[server.users[1].id]].auto_peel


async def test_peel_for_me_from_now_on_lasts_into_the_next_game(server):
    await server.start(2)
    await server.deal("CAT", "DOG")
    await server.press(0, await server.run(0, "word", text="cat"), "Peel for me from now on")
    assert (await server.view(0)).hand.tiles == "E"
    await server.run(0, "end")
    await server.start(2)
    assert (await server.view(0)).hand.auto_peel
