"""Who reads which language, and what they may type in it."""

import pytest

from tests.harness import alt_text, buttons, menu_options, text
from tests.monkey import NAMES, live_text

IN_LOBBY = {"en": "**Players**", "es": "**Jugadores**", "fr": "**Joueurs**"}
SETTINGS = {"en": "Your settings", "es": "Tus ajustes", "fr": "Tes paramètres"}
MORE = {"en": "Text only", "es": "Solo texto", "fr": "Texte seul"}


@pytest.fixture
def speak(server, discord_languages):
    """Sets the language of each member's Discord, in order of seat."""
    return lambda *tags: discord_languages.update(zip((u.id for u in server.users), tags))  # noqa: B905


async def manage(server, **settings):
    return await server.run(server.manager(), "settings", **settings)


@pytest.mark.parametrize(
    ("tag", "code"),
    [("es-ES", "es"), ("es-419", "es"), ("fr", "fr"), ("de", "en"), ("en-GB", "en")],
)
async def test_a_private_answer_follows_the_persons_discord(server, speak, tag, code):
    speak(tag)
    assert SETTINGS[code] in text(await server.run(0, "settings"))


async def test_a_chosen_language_comes_before_discords_and_acts_at_once(server, speak):
    speak("es-ES")
    await server.start(2)
    assert SETTINGS["fr"] in text(settings := await server.run(0, "settings", messages="fr"))
    assert MORE["fr"] in menu_options(server.dm(0))
    assert SETTINGS["en"] in text(await server.press(0, settings, "Messages\xa0: English"))
    assert "Hand: " in text(server.dm(0))
    assert SETTINGS["es"] in text(await server.run(0, "settings", messages="auto"))


async def test_what_is_public_follows_the_server_and_not_whoever_asked(server, speak):
    speak("fr")
    await server.lobby(1)
    assert IN_LOBBY["en"] in text(server.public())
    await manage(server, language="es")
    assert IN_LOBBY["es"] in text(server.public())
    await manage(server, server_messages="fr")
    assert IN_LOBBY["fr"] in text(server.public())
    await manage(server, server_messages="en")
    assert "Leaderboard" in text(await server.run(0, "leaderboard"))
    assert "Rejoindre" not in buttons(server.public())


@pytest.mark.parametrize("variant", ["classic", "setanagrams", "banapples", "amarillo", "settlers"])
async def test_three_readers_at_one_table_never_get_each_others_words(server, speak, variant):
    speak("es-ES", "fr", "en-US")
    await manage(server, server_messages="fr")
    await server.start(3, variant)
    for _ in range(2):
        for seat, code in enumerate(["es", "fr", "en"]):
            for panel in server.dm(seat), await server.run(seat, "hand"):
                assert set(MORE.values()).intersection(menu_options(panel)) == {MORE[code]}
        boards = [await server.run(seat, "board", player="Mango") for seat in range(3)]
        assert len({alt_text(each) or text(each) for each in boards}) == 3
        assert "Ma main" in buttons(server.public())
        await server.restart()


async def test_a_dm_is_answered_in_the_language_last_seen_even_after_a_restart(server, speak):
    speak("es-ES")
    await server.run(0, "help")
    await server.restart()
    await server.users[0].send_dm("hola")
    assert "¡Hola!" in text(server.users[0].dm_channel.history()[-1])


async def test_a_ping_for_a_turn_is_in_the_language_of_whoever_is_pinged(server, speak):
    speak("fr", "fr")
    await server.start(2, "amarillo")
    assert any("à toi" in text(each) for each in server.channel.history())
    assert "My hand" in buttons(server.public())


@pytest.mark.parametrize(("tag", "yes", "no"), [("es-ES", "Sí", "no"), ("fr", "oui !", "Non")])
async def test_a_vote_takes_yes_and_no_in_the_voters_language(server, speak, tag, yes, no):
    speak("en-US", tag)
    await server.start(2)
    await server.run(0, "stuck")
    await server.type(1, no)
    assert not (await server.table()).votes
    await server.run(0, "stuck")
    await server.type(1, yes)
    assert not (await server.table()).is_open


async def test_an_option_is_named_and_set_in_the_readers_language(server, speak):
    speak("es-ES")
    await server.lobby(1)
    await server.run(0, "options", option="pistas", value="sí")
    await server.run(0, "options", option="idioma", value="francés")
    chosen = (await server.table()).shared_options
    assert (chosen.hints, chosen.language) == (True, "fr")


@pytest.mark.parametrize("code", ["es", "fr"])
@pytest.mark.parametrize("name", [*NAMES, "{name} {0}"])
async def test_a_name_and_a_theme_stay_text_in_every_language(server, code, name):
    server.members[0] = server.guild.add_member(server.env.create_user("odd"), nick=name)
    await manage(server, server_messages=code)
    await server.start(2, "themed", theme=name)
    await server.run(0, "stuck")
    shown = text(server.public())
    assert not live_text(shown)
    assert shown.replace("\\", "").replace("\u200b", "").count(name) >= 2


async def test_the_remembered_language_is_exported_and_erased(server, speak):
    speak("fr")
    export = await server.run(0, "privacy", action="export")
    assert b"discord_language" in await export.response.attachments[0].read()
    await server.press(0, await server.run(0, "privacy", action="erase"), "Effacer mes données")
    assert await server.service.store.database.rows("SELECT * FROM preferences") == []
