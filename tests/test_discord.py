"""What only Discord enforces: the connected bot, against the loopback Discord."""

import asyncio
import logging
import sqlite3
from contextlib import closing

import discord
import pytest

from bot.app import create_bot
from bot.chat.invitation import PERMISSIONS
from bot.chat.rendering import SECONDS_WITHOUT_UPLOADS, MessageRenderer
from bot.chat.responding import Responder
from tests.club import eventually
from tests.harness import SIMULATION
from tests.loopback import rules
from tests.loopback.connected import CHANNEL, GUILD, KIWI, MANGO, Guild, said
from tests.loopback.games import seed
from tests.loopback.server import GLOBAL_LIMIT, TOKEN

#: The two ways to defer.
THINKING, HOLD = 5, 6


@pytest.fixture
def guild(loopback, config):
    yield Guild(loopback, config)
    assert not loopback.counts["late"]
    assert all(all(texts) for texts in loopback.notifications.values()), "a blank notification"
    assert not loopback.refusals[50035] or loopback.counts["fault"]


async def test_an_activitys_entry_point_is_kept_and_causes_no_second_sync(guild, loopback):
    async def log_in():
        async with create_bot(guild.config, SIMULATION) as bot:
            await bot.login(TOKEN)

    loopback.switch_activities_on()
    await log_in()
    await log_in()
    assert loopback.counts["syncs"] == 1
    loopback.commands[0]["integration_types"] = [0]
    await log_in()
    assert loopback.counts["syncs"] == 2
    assert [each["handler"] for each in loopback.commands if each["type"] == 4] == [2]


async def test_commands_keep_their_names_and_a_changed_translation_is_synced(guild, loopback):
    async def log_in():
        async with create_bot(guild.config, SIMULATION) as bot:
            await bot.login(TOKEN)
        return next(each for each in loopback.commands if each["name"] == "hand")

    hand = await log_in()
    translations = hand["description_localizations"]
    assert translations.keys() == {"es-ES", "es-419", "fr"}
    assert not hand.get("name_localizations")
    assert hand["options"][0]["choices"][0]["name_localizations"]["fr"] in ("texte", "images")
    await log_in()
    assert loopback.counts["syncs"] == 1
    translations["fr"] = "Une ancienne traduction"
    assert (await log_in())["description_localizations"]["fr"] == "Affiche ton panneau privé"
    assert loopback.counts["syncs"] == 2


async def test_a_hand_and_a_turn_notify_with_text(guild, loopback):
    async with guild.connected():
        await guild.start("amarillo")
        for user_id in (MANGO, KIWI):
            await guild.message_with("picture-1.png", user_id)
            assert loopback.notifications[user_id] == ["🍌 Amarillo: your hand is here."]
            assert len(loopback.messages[user_id]) == 1
        await guild.message_with("your turn!", CHANNEL)
        assert "your turn!" in loopback.notifications[CHANNEL][-1]


async def test_a_hand_is_posted_afresh_if_its_alert_cannot_be_turned_into_it(guild, loopback):
    loopback.fail(f"PATCH channels/{KIWI}/", 400, 50035)
    async with guild.connected():
        await guild.start()
        await guild.message_with("Hand: ", KIWI)
        await eventually(lambda: len(loopback.messages[KIWI]) == 1)
    assert len(loopback.notifications[KIWI]) == 1


async def test_a_server_with_the_commands_but_no_bot_is_offered_the_invite_link(guild, loopback):
    loopback.guild_ids = []
    async with guild.connected():
        for command in ("play classic", "night open"):
            answer = said(await guild.run(MANGO, command))
            assert "client_id=7&scope=bot" in answer
            assert "moderator" not in answer
        assert "1 of 8" in said(await guild.run(MANGO, "learn"))


async def test_blocked_uploads_are_tried_once_and_the_game_goes_on_in_text(guild, loopback, caplog):
    loopback.uploads_blocked.add(GUILD)
    async with guild.connected():
        assert "blocked uploads" in said(await guild.run(MANGO, "help"))
        table, panel = await guild.start()
        assert "Hand: " in said(panel)
        await eventually(lambda: "The bunch has" in loopback.shown[table])
        await guild.message_with("picture-1.png", KIWI)
    async with guild.connected():
        for _ in range(5):
            assert "Hand: " in said(await guild.run(MANGO, "shuffle"))
        assert loopback.refusals == {400001: 1}
        assert "uploads has been limited" in caplog.text
        assert "can't send you that file" in said(await guild.run(KIWI, "privacy", action="export"))

        loopback.uploads_blocked.clear()
        servers = guild.bot.service.store.servers
        earlier = servers.of(GUILD).uploads_blocked_at - SECONDS_WITHOUT_UPLOADS
        await servers.change(GUILD, uploads_blocked_at=earlier)
        assert "picture-1.png" in said(await guild.run(MANGO, "hand"))


async def test_a_block_that_begins_at_the_deal_leaves_no_message_behind(guild, loopback):
    loopback.uploads_blocked.add(GUILD)
    async with guild.connected():
        table = (await guild.run(MANGO, "play classic")).original
        waiting = (await guild.run(KIWI, "join")).original
        assert "Hand: " in said(await guild.run(MANGO, "start"))
        await eventually(lambda: "The bunch has" in loopback.shown[table])
        await eventually(lambda: "Hand: " in loopback.shown[waiting])


async def test_a_refused_answer_is_logged_and_owned_up_to(guild, loopback, caplog):
    caplog.set_level(logging.INFO, "bot")
    async with guild.connected():
        loopback.fail("POST interactions/", 400, 200000)
        assert "wouldn't show my answer (error 200000)" in said(await guild.run(MANGO, "rules"))
        loopback.fail("DELETE webhooks/", 404, 10008)
        await guild.start(others=())
        await guild.run(MANGO, "hand")
        await eventually(lambda: "delete an old panel: Unknown Message" in caplog.text)
    assert "code 200000" in caplog.text


async def test_a_press_is_rejected_once_its_id_has_left_the_message(guild, loopback):
    async with guild.connected():
        table = (await guild.run(MANGO, "play classic")).original
        join = loopback.press(KIWI, table, "Join")
        await guild.run(MANGO, "start")
        await eventually(lambda: "My hand" in loopback.shown[table])
        assert said(await guild.send(join)) is None
        assert "Hand: " in said(await guild.press(MANGO, table, "My hand"))
    assert loopback.counts["rejected presses"] == 1


async def test_dms_opened_too_fast_pause_the_whole_bot_and_then_everyone_is_dealt(
    guild, loopback, monkeypatch
):
    monkeypatch.setattr("bot.chat.dm_channels.FIRST_PAUSE", 600)
    crowd, loopback.dms_left = range(KIWI, KIWI + 4), 1
    async with guild.connected():
        await guild.start(others=crowd)
        await guild.message_with("Hand: ", MANGO)
        for user_id in crowd:
            await guild.run(user_id, "shuffle")
        await guild.run(99, "play classic", CHANNEL + 1)
    assert loopback.refusals == {40003: 1}

    monkeypatch.setattr("bot.chat.dm_channels.FIRST_PAUSE", 0.1)
    async with guild.connected():
        await eventually(lambda: loopback.refusals[40003] >= 3)
        loopback.dms_left = 100
        for user_id in crowd:
            await guild.message_with("Hand: ", user_id)
        await eventually(lambda: loopback.counts["DMs opened"] == 6)


async def test_after_a_slow_rematch_the_new_panel_turns_into_the_hand(guild, loopback, monkeypatch):
    async with guild.connected():
        await guild.start()
        old = (await guild.run(KIWI, "hand")).original
        await guild.run(MANGO, "end")
        await eventually(lambda: "Rematch" in loopback.shown[old])
        await guild.run(MANGO, "rematch")
        with monkeypatch.context() as slow:
            slow.setattr("bot.chat.router.DEFER_AFTER", 0)
            assert (await guild.press(KIWI, old, "Rematch")).response_type == HOLD
        new = await guild.message_with("You're in!", CHANNEL)
        await guild.run(MANGO, "start")
        await eventually(lambda: "Hand: " in loopback.shown[new])
        await guild.run(KIWI, "hand")
        await eventually(lambda: new not in loopback.shown)
    assert "Rematch" in loopback.shown[old]


async def test_on_a_slow_link_an_answer_is_deferred_before_its_pictures_go(
    guild, loopback, monkeypatch
):
    async def late(responder, request, reply, prepare=Responder.prepare):
        response, _ = await asyncio.gather(prepare(responder, request, reply), asyncio.sleep(1.3))
        return response

    # The bot times the upload of its commands.
    loopback.upload_speed = 20_000
    async with guild.connected():
        monkeypatch.setattr(Responder, "prepare", late)
        exchange = await guild.run(MANGO, "help")
    assert exchange.response_type == THINKING
    assert "picture-1.png" in said(exchange)


async def test_redraws_that_are_ready_at_one_moment_keep_to_the_global_limit(
    guild, loopback, monkeypatch
):
    games = await seed(guild.config.database, 18, short=True, scripts=1)
    with closing(sqlite3.connect(guild.config.database)) as connection, connection:
        connection.execute("UPDATE tables SET changed_at = 0")
    loopback.guild_ids = [game.id for game in games]
    messages = sum(1 + game.script.players for game in games)
    assert messages > GLOBAL_LIMIT
    drawn, all_drawn = [], asyncio.Event()

    async def stalled(renderer, screen, guild_id, render=MessageRenderer.render):
        message = await render(renderer, screen.without_pictures(), guild_id)
        drawn.append(message)
        if len(drawn) == messages:
            all_drawn.set()
        await all_drawn.wait()
        return message

    monkeypatch.setattr(MessageRenderer, "render", stalled)
    # The stand-in shares this event loop, so on a busy machine it sees requests bunch up.
    monkeypatch.setattr("bot.app._SENDS_A_SECOND", GLOBAL_LIMIT // 2)
    async with guild.connected():
        await eventually(lambda: len(loopback.latest) == messages)
    assert not loopback.counts["429"]


async def test_a_server_at_its_limit_of_threads_is_told_so(guild, loopback):
    loopback.threads_left = 0
    async with guild.connected():
        await guild.run(MANGO, "play classic")
        offer = await guild.run(KIWI, "play amarillo")
        answer = await guild.press(KIWI, offer.original, "Play in a new thread")
    assert "as many active threads as Discord allows" in said(answer)


async def test_games_run_in_posts_voice_chats_and_announcement_channels(guild, loopback):
    forum, post, voice, announcements = range(601, 605)
    loopback.add_channel(forum, GUILD, rules.FORUM)
    loopback.add_channel(post, GUILD, rules.THREAD, parent_id=forum)
    loopback.add_channel(voice, GUILD, rules.VOICE)
    loopback.add_channel(announcements, GUILD, rules.ANNOUNCEMENTS)
    loopback.permissions = PERMISSIONS.value
    async with guild.connected():
        assert "I need Connect" in said(await guild.run(MANGO, "play classic", voice))
        loopback.permissions |= discord.Permissions(connect=True).value
        for channel in (post, voice, announcements):
            await guild.start("amarillo", channel)
            await guild.message_with("your turn!", channel)
        for channel, advice in ((post, "another post"), (voice, "another channel")):
            assert advice in said(await guild.run(99, "play classic", channel))
            assert "in a text channel" in said(await guild.run(99, "night open", channel))
        offer = await guild.run(99, "play classic", announcements)
        answer = await guild.press(99, offer.original, "Play in a new thread")
        assert "Your lobby is open" in said(answer)
    assert not loopback.refusals
