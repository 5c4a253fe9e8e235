import os
from random import Random

import pytest
from playwright.sync_api import expect
from tests.browser import CHROMIUM, demo

from bot.games.crossword.grid import runs
from bot.players.solver import solve
from bot.players.vocabulary import vocabulary_of
from bot.words import load_lexicon


@pytest.mark.skipif(not CHROMIUM and not os.environ.get("CI"), reason="Chromium isn't installed")
def test_with_no_token_the_demo_plays_in_a_browser(tmp_path):
    with demo(tmp_path) as page:
        assert "No token" in page.greeting
        page.command("play classic")
        page.press("Add computer")
        page.become("Kiwi")
        page.press("Join")
        page.become("Mango")
        page.press("Start")
        page.shows("Hand: ")
        dealt = page.hand()
        word = runs(solve(dealt, vocabulary_of(load_lexicon()), Random(0), rebuilds=0).grid)[0].word
        page.press("Word")
        page.submit(word.lower())
        page.shows(f"Mango laid {word}")
        assert len(page.hand()) == 21 - len(word)

        page.become("Kiwi")
        assert page.channel.inner_text().count("Hand: ") == 1
        assert len(page.hand()) == 21
        page.shows("Cavendish Bot laid", seconds=90)
        picture = page.channel.locator("img[alt*='crossword']").first
        expect(picture).to_have_js_property("naturalWidth", 960, timeout=15_000)
    assert list(tmp_path.iterdir()) == []
