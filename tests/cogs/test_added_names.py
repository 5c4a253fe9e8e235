"""An added language's names: the start-up log, and games that were dealt while they counted."""

import asyncio
import logging
from itertools import product

import pytest
from msgspec.structs import replace

from bot.words.added import AddedLanguage
from bot.words.lexicon import EDITION
from tests.racing import deal_one_word, start, table_of


@pytest.fixture
def config(config, tmp_path):
    words = [*map("".join, product("bdkmst", "aeiou", "lnrst")), "Lund"]
    (path := tmp_path / "swedish.txt").write_text("\n".join(words), encoding="utf-8")
    return replace(config, languages=(AddedLanguage(code="sv", name="Swedish", words=path),))


def counts(server, word, table, edition=None):
    if edition is not None:
        table = replace(table, words=replace(table.words, edition=edition))
    return word in server.tables.context(table).lexicon


async def test_the_start_up_log_says_what_was_left_out(server, caplog):
    caplog.set_level(logging.INFO)
    await server.restart()
    async with asyncio.timeout(20):
        while "1 names or abbreviations, such as 'LUND'" not in caplog.text:  # noqa: ASYNC110
            await asyncio.sleep(0.01)


@pytest.mark.parametrize(("language", "word", "last"), [("sv", "LUND", 1), ("en", "PARIS", 0)])
async def test_a_name_counts_only_in_games_of_the_editions_that_had_it(
    server, language, word, last
):
    await server.run(0, "play classic", language=language)
    await server.run(0, "start")
    table = await server.table()
    assert not counts(server, word, table)
    assert [counts(server, word, table, edition) for edition in (last, last + 1)] == [True, False]


async def test_a_run_has_the_words_that_its_race_was_dealt_with(server, monkeypatch):
    deal_one_word(monkeypatch)
    with monkeypatch.context() as older:
        older.setattr("bot.service.races.opening.EDITION", 1)
        await server.run(0, "race open")
    await start(server, 0)
    assert (await table_of(server, 0)).words.edition == 1
    await server.run(1, "daily", start=True)
    assert (await table_of(server, 1)).words.edition == EDITION
