"""A game whose words can't be read waits, whole."""

from errno import EIO
from pathlib import Path
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from bot.service.nights.runner import RETRY_SECONDS
from bot.words import added
from bot.words.added import load_added
from tests.club import stored_bytes
from tests.cogs.test_languages import config  # noqa: F401  (it adds Swedish)
from tests.harness import hand, text
from tests.nights.venue import Venue

DAY = 24 * 60 * 60


async def damage_words(server):
    """Returns a function that mends them."""
    [swedish] = server.config.languages
    words = swedish.words.read_bytes()
    swedish.words.write_bytes(b"")
    load_added.cache_clear()
    await server.restart()

    async def mend():
        swedish.words.write_bytes(words)

    return mend


async def drop_language(server):
    """Returns a function that puts it back."""
    with_it, server.config = server.config, replace(server.config, languages=())
    await server.restart()

    async def mend():
        server.config = with_it
        await server.restart()

    return mend


@pytest.fixture
async def game(server):
    await server.start(2, language="sv")
    await server.deal("DÖRA", "KAT")
    await server.get_under_way()
    await server.run(0, "word", text="dör")
    await server.run(1, "stuck")
    return server.public()


@pytest.mark.parametrize("spoil", [damage_words, drop_language])
async def test_it_comes_back_with_its_seats_and_all_its_time(server, game, spoil):
    mend = await spoil(server)
    await server.wait(3 * DAY)
    assert "runs this bot" in text(await server.press(0, game, "My hand"))
    await mend()
    assert hand(await server.press(0, game, "My hand")) == "A"
    assert len(await server.tables.of_player(server.users[1].id)) == 1
    await server.wait(55)
    table = await server.table()
    assert (table.is_open, table.times.warned, len(table.votes)) == (True, False, 1)
    await server.wait(10)
    assert not (await server.table()).votes


async def test_whoever_types_is_told_why_it_waits(server, game):
    await damage_words(server)
    assert "This game waits" in text(await server.type(0, "a"))
    assert "This game waits" in text(await server.users[0].slash("hand"))
    assert "This game waits" in text(await server.run(0, "games"))


async def test_it_waits_for_a_game_that_has_taken_its_channel(server, game):
    mend = await drop_language(server)
    await server.wait(120)
    await server.run(2, "play classic")
    await mend()
    assert "can go on once" in text(await server.press(0, game, "My hand"))
    await server.run(2, "end")
    assert hand(await server.press(0, game, "My hand")) == "A"


@pytest.mark.parametrize("spoil", [damage_words, drop_language])
async def test_erasing_meanwhile_leaves_nothing_and_is_resigning(server, game, spoil):
    mend = await spoil(server)
    await server.press(1, await server.run(1, "privacy", action="erase"), "Erase my data")
    assert b"Kiwi" not in stored_bytes(server.config.database)
    await mend()
    assert "Mango has won" in text(await server.press(0, game, "My hand"))


@pytest.mark.parametrize("spoil", [damage_words, drop_language])
async def test_someone_who_is_barred_meanwhile_has_resigned(server, game, spoil):
    mend = await spoil(server)
    await server.moderator().slash(server.channel, "moderate bar", member=server.users[1])
    await mend()
    assert "Mango has won" in text(await server.press(0, game, "My hand"))
    assert await server.tables.of_player(server.users[1].id) == []


async def test_a_moderator_cannot_bar_their_rival_meanwhile(server):
    manager = server.manager()
    await server.lobby(1, language="sv")
    await server.run(manager, "join")
    await server.run(0, "start")
    await server.get_under_way()
    await server.run(0, "stuck")
    await damage_words(server)
    await server.run(manager, "moderate bar", member=server.users[0])
    assert not server.service.store.servers.has_barred(server.guild.id, server.users[0].id)


@pytest.fixture
async def night_table(server):
    """Its game is under way."""
    venue = Venue(server)
    await venue.start(2, language="sv")
    [table] = await venue.tables()
    await venue.ready(table)
    await server.wait(60)
    for person in (0, 1):
        board = (await server.tables.get(table.id)).state.boards[person]
        await venue.run(person, table, "dump", letter=board.hand[0])
    return table


@pytest.mark.parametrize("spoil", [damage_words, drop_language])
async def test_a_nights_retries_read_write_and_log_nothing(server, night_table, spoil, caplog):
    await spoil(server)
    await server.wait(2 * RETRY_SECONDS)
    assert "ERROR" in caplog.text
    caplog.clear()
    database = server.service.store.database
    with (
        patch.object(added, "opened", wraps=added.opened) as read,
        patch.object(database, "transaction", wraps=database.transaction) as write,
    ):
        await server.wait(5 * RETRY_SECONDS)
    assert (read.call_count, write.call_count, "ERROR" in caplog.text) == (0, 0, False)


async def test_a_word_file_that_is_mended_in_two_tries_is_read_each_time(server, game, caplog):
    mend = await damage_words(server)
    await server.press(0, game, "My hand")
    server.config.languages[0].words.write_text("katt")
    await server.press(0, game, "My hand")
    assert "only 1 words" in caplog.text
    await mend()
    assert hand(await server.press(0, game, "My hand")) == "A"


async def test_a_read_that_failed_is_tried_again_though_the_file_is_the_same(server, game):
    [swedish], open_file = server.config.languages, Path.open

    def fail_for_swedish(path, *arguments, **options):
        if path == swedish.words:
            raise OSError(EIO, "Input/output error")
        return open_file(path, *arguments, **options)

    load_added.cache_clear()
    with patch.object(Path, "open", fail_for_swedish):
        await server.restart()
        assert "This game waits" in text(await server.press(0, game, "My hand"))
    assert hand(await server.press(0, game, "My hand")) == "A"


@pytest.mark.parametrize("spoil", [damage_words, drop_language])
async def test_a_table_whose_night_is_ended_meanwhile_counts_for_nothing(
    server, night_table, spoil
):
    mend = await spoil(server)
    await server.press(0, await server.run(0, "night end"), "End it")
    await mend()
    await server.tables.get(night_table.id)
    await server.wait(60 * 60)
    table = await server.tables.get(night_table.id)
    assert (table.is_open, table.scoring.result) == (False, None)
    [thread] = server.channel.threads
    assert "night was ended while this table was on hold" in text(server.public(thread))
    assert await server.tables.of_player(server.users[1].id) == []
