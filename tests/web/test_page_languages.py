"""The page in its reader's language."""

import pytest

from bot.text.locales import read_catalogue
from bot.web.page_messages import PAGE
from tests import pseudo
from tests.web.browser import SMALL_PHONE
from tests.web.fingers.crossword import LONG_REASON
from tests.web.test_touch_monkey import GAMES
from tests.web.touch_monkey import TouchMonkey

_ALL_WORDS = """() => [
  document.body.innerText,
  ...[...document.querySelectorAll("[aria-label], [title], [alt]")].flatMap((each) =>
    ["aria-label", "title", "alt"].map((name) => each.getAttribute(name) ?? "")),
]"""


async def test_the_page_follows_its_person_and_not_their_browser(server, link, browser):
    await server.start(2)
    await server.run(0, "settings", messages="fr")
    french = await browser.open(await link(0), locale="es-ES")
    english = await browser.open(await link(1), locale="es-ES")
    await french.page.wait_for_selector("html[lang=fr] [aria-label=Son]")
    await french.shows("Bananagrams classique")
    await english.page.wait_for_selector("html[lang=en] [aria-label=Sound]")
    await english.shows("Classic Bananagrams")
    await server.run(1, "settings", messages="es")
    await english.page.wait_for_selector("html[lang=es] [aria-label=Sonido]")
    await english.shows("Bananagrams clásico")


@pytest.mark.parametrize(
    ("accepted", "code"),
    [("fr-CA,fr;q=0.9,en;q=0.8", "fr"), ("de,es;q=0.5", "es"), ("de", "en"), ("*", "en")],
)
async def test_until_it_knows_its_person_the_page_follows_the_browser(
    server, session, config, accepted, code
):
    async with session.get(config.page_url, headers={"Accept-Language": accepted}) as response:
        assert f'<html lang="{code}">' in await response.text()


@pytest.fixture
def _pseudo_page(monkeypatch):
    def page_messages(locale):
        entries = (each.id for each in read_catalogue(pseudo.CODE) if each.context == PAGE)
        templates = ((each,) if isinstance(each, str) else each for each in entries)
        return {
            forms[0]: {"one": pseudo.pseudo(forms[0]), "other": pseudo.pseudo(forms[1])}
            if len(forms) > 1
            else pseudo.pseudo(forms[0])
            for forms in templates
        }

    monkeypatch.setattr("bot.web.static.page_messages", page_messages)


class ReadingMonkey(TouchMonkey):
    """It finds buttons by their labels in English, so it leaves dialogs and votes to others."""

    async def read(self, steps, typed):
        for _ in range(steps):
            if not (await self.server.table()).is_open:
                break
            await self.random.choice([self.rivals_move, self.own_move])()
            await self.tab.caught_up(await self.server.table())
            words = await self.page.evaluate(_ALL_WORDS)
            assert pseudo.unmarked("\n".join(words), typed) == []
            assert await self.tab.hidden("header button, #question :is(p, button)") == []


@pytest.mark.parametrize(("finger", "variant", "people", "options"), GAMES)
@pytest.mark.usefixtures("_pseudo_page")
async def test_no_board_shows_or_speaks_an_unmarked_word(
    server, open_tab, as_pseudo_language, finger, variant, people, options
):
    await server.start(people, variant, **options)
    await server.run(0, "settings", messages=pseudo.CODE)
    with as_pseudo_language():
        await server.restart()
        monkey = ReadingMonkey(finger(server, await open_tab(0, SMALL_PHONE)), variant)
        await monkey.read(12, typed=[options.get("theme", ""), LONG_REASON])
