import asyncio
import re
import time
from random import Random

import pytest
from msgspec.structs import replace

from bot.config import Config
from bot.games.crossword.claims import LONGEST_NOTE
from bot.games.tiles import TILE_SET
from bot.players.solver import solve
from bot.players.vocabulary import vocabulary_of
from bot.screens.crossword.handlers import read_claim
from bot.words.lexicon import load_everyday
from tests.harness import buttons, components, menu_options, text


@pytest.mark.parametrize(
    "typed", ["sun fond", "Fond, Sun", "sun x fond", "SUN×FOND", "sun and fond"]
)
def test_a_crossing_is_named_any_usual_way(typed):
    assert read_claim(typed) == "FOND × SUN"


async def sun_and_fond(server, players=3):
    await server.start(players, "relations")
    await server.deal("SUNFOD", *["CAT"] * (players - 1), bunch="")
    await server.run(0, "word", text="sun, fond")


async def test_a_challenge_is_explained_and_voted_on_through_a_restart(server):
    await sun_and_fond(server)
    listing = await server.press(1, server.public(), "Challenge")
    await server.press(1, listing, "FOND × SUN")
    assert "No explanation yet" in text(server.dm(2))
    await server.wait(50)
    await server.restart()
    form = await server.press(0, server.dm(0), "Explain")
    await server.submit(0, form, because="I am *fond* of it")
    await server.wait(30)
    assert r"> I am \*fond\* of it" in text(server.public())
    assert "others decide" in text(await server.press(0, server.public(), "Let it stand"))
    await server.press(1, server.public(), "Vote it down")
    await server.press(2, server.dm(2), "Vote it down")
    assert "Voted down: FOND × SUN" in text(server.dm(0))
    assert "voted down" in text(await server.run(0, "bananas"))


async def test_a_challenge_with_no_other_ballots_is_upheld(server):
    await sun_and_fond(server)
    await server.run(1, "challenge", what="sun, fond")
    await server.wait(61)
    assert "The table voted down FOND × SUN" in text(server.dm(0))


async def test_a_review_survives_a_restart_and_runs_out(server):
    await sun_and_fond(server)
    await server.run(0, "explain", what="sun fond", because="Who isn't?")
    await server.run(0, "bananas")
    await server.restart()
    assert "**FOND × SUN**\n> Who isn't?" in text(server.public())
    await server.run(1, "accept")
    await server.wait(64)
    assert "Mango wins." in text(server.public())


async def test_an_upheld_challenge_resumes_play(server):
    await sun_and_fond(server, players=2)
    await server.run(0, "bananas")
    await server.press(1, server.public(), "FOND × SUN")
    await server.run(1, "vote", agree=True)
    await server.wait(60)
    assert "Play resumes" in text(server.public())
    assert buttons(server.dm(1))["Word"]


async def test_a_review_of_forty_crossings_pages_cleanly(server):
    await server.start(2, "relations")
    await server.lay_out(0, crossings_galore())
    claims = [each.claim for each in (await server.view(0)).boards[0].claims]
    assert len(claims) >= 40
    for claim in claims[:8]:
        await server.run(0, "explain", what=claim, because="*" * LONGEST_NOTE)
    await server.run(0, "bananas")

    seen, page = [], server.public()
    while True:
        assert len(components(page)) <= 40
        assert len(text(page)) <= 4000
        listed = re.findall(r"^\*\*(\w+ × \w+)\*\*", text(page), re.MULTILINE)
        assert set(listed) <= set(menu_options(page))
        seen += listed
        if not buttons(page)["Next"]:
            break
        page = await server.press(1, page, "Next")
    assert seen == claims


def crossings_galore():
    vocabulary = vocabulary_of(load_everyday(), longest=4)
    return solve(TILE_SET, vocabulary, Random(0), rebuilds=0).grid


async def review_of_animals(server):
    await server.start(2, "themed", theme="Animals")
    adviser, give_up = server.screens.adviser, time.perf_counter() + 90
    while server.config.relatedness_model and not adviser.ready and time.perf_counter() < give_up:
        await asyncio.to_thread(time.sleep, 0.2)
    await server.deal("HORSEINVOICTGER", "Q", bunch="")
    await server.run(0, "word", text="horse", at="A1 down")
    await server.run(0, "word", text="invoice", at="ZU5 across")
    await server.run(0, "word", text="tiger", at="ZU4 down")
    await server.run(0, "bananas")
    return re.findall(r"^\*\*([A-Z]+)\*\*", text(server.public()), re.MULTILINE)


async def test_without_the_model_a_review_is_in_reading_order(server):
    assert await review_of_animals(server) == ["HORSE", "TIGER", "INVOICE"]
    assert "doubtful" not in text(server.public())


async def test_with_the_real_model_the_most_doubtful_comes_first(server):
    server.config = replace(server.config, relatedness_model=Config().relatedness_model)
    await server.restart()
    assert (await review_of_animals(server))[0] == "INVOICE"
    assert "Most doubtful first" in text(server.public())
