"""The monkey's short form. `python -m benchmarks.monkey` runs the same test for longer."""

import logging
import os
import re
from contextlib import suppress

import pytest
from simcord import SetupError

from bot.games.crossword.lesson import SCRIPTS
from bot.text import IN_ENGLISH, Text
from bot.text.escaping import escape
from bot.variants import VARIANTS
from tests import pseudo
from tests.monkey import LIVE, NAMES, ODD_TEXT, PLAIN_TEXT, TYPED_CALLS, Monkey, live_text
from tests.readers import words_sent

SEEDS = [int(seed) for seed in os.environ.get("MONKEY_SEEDS", "0").split()]
STEPS = int(os.environ.get("MONKEY_STEPS", "12"))
#: What follows a part of speech is the dictionary's own text, and is never translated.
DEFINITION = re.compile(r"(?<=\w\*: ).*")


@pytest.mark.parametrize("variant", [*VARIANTS, "daily"])
@pytest.mark.parametrize("seed", SEEDS)
async def test_whatever_people_do_is_answered_with_no_error_ping_or_live_text(
    server, variant, seed, caplog, request
):
    monkey = Monkey(server, variant, seed)
    await monkey.run(STEPS)
    request.node.user_properties += monkey.tally.items()
    assert [each.getMessage() for each in caplog.records if each.levelno >= logging.WARNING] == []


class PseudoLanguageMonkey(Monkey):
    """Everyone reads the pseudo-language, and nobody changes that."""

    async def run(self, steps):
        await self.server.service.store.servers.change(self.server.guild.id, messages=pseudo.CODE)
        for person in self.people:
            await self.server.service.locales.remember(person.id, pseudo.CODE)
        self.commands["settings"]["options"] = [
            each for each in self.commands["settings"]["options"] if "messages" not in each["name"]
        ]
        await super().run(steps)

    def _presses(self, message):
        return [each for each in super()._presses(message) if "messages" not in (each.value or "")]

    def check_words(self, request):
        if "/commands" in request.path or "choices" in (request.json.get("data") or ()):
            return
        names = "monkey Staff Players Sploof Plob Drimp"
        lesson = [word for script in SCRIPTS.values() for word in script]
        typed = (*ODD_TEXT, *PLAIN_TEXT, *TYPED_CALLS, names, *lesson)
        texts = (DEFINITION.sub("", each) for each in words_sent(request.json))
        found = [each for each in texts if pseudo.unmarked(each, typed)]
        assert [(pseudo.unmarked(each, typed), each) for each in found] == []
        self.tally["texts checked"] += 1


@pytest.mark.parametrize("variant", [*VARIANTS, "daily"])
@pytest.mark.parametrize("seed", SEEDS)
async def test_in_a_longer_language_no_text_is_unmarked_or_over_discords_limits(
    server, variant, seed, discord_languages, as_pseudo_language
):
    monkey = PseudoLanguageMonkey(server, variant, f"pseudo {seed}")
    discord_languages.update({person.id: "es-ES" for person in monkey.people})
    with as_pseudo_language():
        await monkey.run(STEPS)
    assert monkey.tally["texts checked"]


def test_the_pseudo_language_is_a_third_longer_and_shows_up_what_is_unmarked():
    english = "**{name}** peels, and everyone draws. Type /hand."
    assert len(pseudo.pseudo(english)) - len(english) >= len("peels and everyone draws Type") / 3
    assert pseudo.unmarked(pseudo.pseudo(english).format(name="Kiwi")) == []
    assert pseudo.unmarked(pseudo.pseudo("Hand") + ": A B (host)") == ["host"]


@pytest.mark.parametrize("typed", LIVE)
def test_the_monkey_tells_live_text_from_escaped(typed):
    assert live_text(f"You typed {typed.upper()}")
    assert not live_text(f"You typed {escape(typed)}")


@pytest.mark.parametrize("variant", ["classic", "banapples", "setanagrams", "amarillo", "settlers"])
async def test_a_name_stays_text_when_the_table_is_shown_without_pictures(server, variant):
    server.members[0] = server.guild.add_member(server.env.create_user("odd"), nick=NAMES[0])
    await server.start(3, variant)
    screen = server.screens.public(await server.table()).without_pictures()
    shown = "\n".join(
        IN_ENGLISH.markdown(block) for block in screen.blocks if isinstance(block, Text)
    )
    assert escape(NAMES[0]) in shown
    assert not live_text(shown)


async def test_a_lobby_cannot_be_opened_in_a_dm(server):
    with suppress(SetupError):  # Better still if Discord doesn't offer the command there.
        await server.users[0].slash("play classic")
    assert await server.tables.of_player(server.users[0].id) == []
