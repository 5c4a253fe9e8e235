"""Tables in Spanish, in French and in a host's language, through the commands."""

import threading
from itertools import product

import pytest
from msgspec.structs import replace

from bot.games.settlers.pieces import Stage
from bot.words.added import AddedLanguage
from bot.words.catalogue import Catalogue
from bot.words.language import SPANISH
from tests.harness import hand, text
from tests.nights.venue import Venue


@pytest.fixture
def config(config, tmp_path):
    words = tmp_path / "swedish.txt"
    words.write_text("\n".join(map("".join, product("bdkmst", "aeåö", "lnrst"))), encoding="utf-8")
    swedish = AddedLanguage(code="sv", name="Swedish", words=words, letters="ÅÖ")
    return replace(config, languages=(swedish,))


async def language(server):
    return (await server.table()).shared_options.language


async def test_a_spanish_game_with_an_enye_is_played_to_its_end_and_rematched(server):
    lobby = await server.run(0, "play classic", language="es")
    assert "Ñ is a tile of its own. There is no K or W." in text(lobby)
    await server.run(1, "join")
    await server.run(0, "start")
    state = (await server.table()).state
    assert sorted(state.bunch + "".join(b.hand for b in state.boards)) == sorted(SPANISH.tiles)

    await server.deal("AÑOIN", "ÑUQ", bunch="SS")
    assert hand(await server.run(0, "sort")) == "AINÑO"
    assert "isn't in the dictionary" in text(await server.run(0, "word", text="nioa"))
    assert hand(await server.run(0, "word", text="Año")) == "IN"
    assert hand(await server.run(0, "lift", word="año")) == "INAÑO"
    assert hand(await server.type(1, "ñu")) == "Q"
    assert hand(await server.type(0, "niño")) == "A"
    await server.restart()
    assert hand(await server.type(0, "ña")) == ""
    assert hand(await server.type(0, "peel")) == "S"
    await server.type(0, "niños")
    await server.run(0, "bananas")
    assert "Mango wins" in text(server.public())
    assert (await server.table()).scoring.result[0].longest_word == "NIÑOS"

    await server.press(1, server.public(), "Rematch")
    assert "Language: Spanish" in text(server.public())


async def test_french_takes_a_word_with_its_accents_or_without(server):
    await server.start(2, language="Français")
    await server.deal("COEURTE", "COEUR")
    assert hand(await server.run(0, "word", text="cœur")) == "TE"
    assert hand(await server.type(0, "été")) == ""
    assert hand(await server.run(1, "word", text="coeur")) == ""
    assert "**GARCON** counts" in text(await server.run(0, "define", word="garçon"))
    assert "isn't in the dictionary" in text(await server.run(0, "define", word="kg"))


async def test_english_still_reads_an_enye_as_n(server):
    await server.start(2)
    await server.deal("PINATA", "DOG")
    assert hand(await server.type(0, "piñata")) == ""


async def test_a_word_with_an_enye_is_dumped_appealed_and_challenged(server):
    await server.start(2, "themed", language="es")
    await server.deal("ÑÑOP", "SOL")
    assert hand(await server.type(0, "dump ñ")) == "ÑOPEEE"
    await server.run(0, "appeal", word="ñop")
    await server.run(1, "vote", agree=True)
    assert hand(await server.run(0, "word", text="ñop")) == "EEE"
    await server.run(1, "challenge", what="ñop")
    assert [each.claim for each in (await server.table()).state.disputes] == ["ÑOP"]


async def test_the_lobby_changes_its_language_and_its_letters(server):
    await server.lobby(2, "relations", stash=True)
    assert "J, K, X and Z" in text(server.public())
    await server.press(0, await server.run(0, "options"), "Language: Spanish")
    assert ", ".join(SPANISH.tile_set.stash[:3]) in text(server.public())
    refusal = await server.run(0, "options", option="language", value="klingon")
    assert "English (en), Spanish (es), French (fr) and Swedish (sv)" in text(refusal)
    await server.run(0, "options", option="language", value="FR")
    assert await language(server) == "fr"


async def test_letter_groups_must_hold_the_languages_letters(server):
    groups = "abcde fghij klmno pqrst uvwxyz"
    assert "left out Ñ" in text(await server.run(0, "play amarillo", groups=groups, language="es"))
    await server.lobby(2, "amarillo", groups=f"{groups}ñ", language="es")
    assert "five groups" in text(await server.run(0, "options", option="language", value="en"))
    await server.run(0, "start")
    await server.rig(sources=("", "ÑUAB", "", "", "", ""), to_take=0)
    await server.run(0, "draft", source="1", letter="ñ", line=2)
    assert (await server.table()).state.mats[0].lines[1] == "ÑU"


async def test_ascending_starts_from_the_languages_one_letter_words(server):
    await server.start(1, "ascending", language="es")
    await server.rig(grid=(await server.table()).state.grid.__class__(3).with_tiles("YÑUIS"))
    assert "A, E, O, U or Y" in text(await server.run(0, "hand"))
    await server.type(0, "y")
    await server.type(0, "ñu")
    assert (await server.table()).state.callers[0].words == ("Y", "ÑU")


async def test_settlers_takes_spanish_verbs_trades_and_discards(server):
    await server.start(2, "settlers", language="es")

    async def holding(stage, own, owes=0):
        first, second = (await server.table()).state.settlers
        settlers = (replace(first, hand=own, owes=owes), replace(second, hand="Ñ"))
        await server.rig(stage=stage, current=0, dice=(1, 2), settlers=settlers)

    await holding(Stage.ACT, "AEINÑOSSU")
    assert "needs a verb" in text(await server.run(0, "build", item="card", word="niños"))
    assert sorted(hand(await server.run(0, "build", item="card", word="sueña"))) == list("INOS")
    await server.run(0, "offer", give="s", want="ñ")
    assert (await server.table()).state.offers[0].want == "Ñ"

    await holding(Stage.DISCARD, "ANÑÑ", owes=2)
    panel = await server.run(0, "discard", tiles="ñ")
    panel = await server.press(0, await server.press(0, panel, "Discard Ñ"), "Discard 2 tiles")
    assert sorted(hand(panel)) == list("AN")


async def test_a_server_chooses_the_language_of_its_games_and_words(server):
    boss = server.manager()
    assert "Manage Server" in text(await server.run(0, "settings", language="es"))
    await server.lobby(1, length="quick")
    await server.run(boss, "settings", defaults="save")
    await server.run(0, "end")
    settings = await server.run(boss, "settings", language="español", add_words="ñop")
    assert "Language: Spanish" in text(settings)
    assert "**ÑOP** counts" in text(await server.run(0, "define", word="ñop"))
    for variant, options, expected in [
        ("classic", {}, "es"),
        ("classic", {"language": "en"}, "en"),
        ("setanagrams", {}, "es"),
        ("banapples", {}, "en"),
    ]:
        await server.lobby(1, variant, **options)
        assert await language(server) == expected
        await server.run(0, "end")
    assert hand(await server.run(0, "learn"))
    assert [
        each.shared_options.language for each in await server.tables.of_player(server.users[0].id)
    ] == ["en"]


async def test_each_language_has_its_own_daily_puzzle_and_a_person_one_try(server):
    english = hand(await server.run(0, "daily", start=True))
    await server.run(server.manager(), "settings", language="es")
    panel = await server.run(1, "daily", start=True)
    assert "(Spanish)" in text(panel)
    spanish = hand(panel)
    assert hand(await server.run(2, "daily", start=True)) == spanish != english
    assert hand(await server.run(0, "daily", start=True)) == english
    [puzzle] = await server.tables.of_player(server.users[1].id)
    assert server.tables.context(puzzle).language is SPANISH

    store = server.service.store
    await store.database.write("UPDATE runs SET seconds = 60")
    runs = await store.runs.of_race(puzzle.run.race_id, server.guild.id)
    assert {each.name for each in runs} == {"Kiwi", "Papaya"}
    assert await store.dailies.place_among_all(puzzle.run.race_id, 60) == (1, 2)


async def test_a_night_keeps_its_language_through_a_change_of_games(server):
    venue = Venue(server)
    menus = await venue.open(2, language="es")
    await server.press(0, menus, "Three quick games")
    games = (await venue.night()).plan.games
    assert [game.options.get("language") for game in games] == ["es", "es", None]
    await server.run(0, "night start")
    assert [table.shared_options.language for table in await venue.tables()] == ["es"]


async def test_a_hosts_language_is_loaded_once_when_first_used_and_off_the_loop(
    server, monkeypatch
):
    loads, load = [], Catalogue.load

    def noting_the_thread(catalogue, code):
        loads.append((code, threading.current_thread() is threading.main_thread()))
        return load(catalogue, code)

    monkeypatch.setattr(Catalogue, "load", noting_the_thread)
    await server.lobby(2, "settlers")
    assert loads == []
    await server.run(0, "options", option="language", value="swedish")
    assert "any word of five letters buys a card" in text(server.public())
    await server.run(0, "end")
    await server.start(2, language="sv")
    await server.deal("DÖRA", "KAT")
    assert hand(await server.type(0, "dör")) == "A"
    assert loads == [("sv", False)]


async def test_practice_on_a_spanish_server_is_in_spanish(server):
    await server.run(server.manager(), "settings", language="es")
    assert "Language: Spanish" in text(await server.run(0, "practice"))
    assert "Language" not in text(await server.run(0, "practice", game="banapples"))


async def test_a_language_that_the_host_drops_frees_its_channel_and_its_server(server):
    await server.run(server.manager(), "settings", language="sv")
    await server.start(2)
    server.config = replace(server.config, languages=())
    await server.restart()
    await server.run(0, "hand")
    assert "Language: English" in text(await server.run(0, "play classic"))


async def test_familiar_words_and_the_two_letter_list_are_the_tables_languages(server):
    await server.lobby(2, language="es")
    await server.run(0, "options", option="familiar", value="on")
    await server.run(0, "start")
    assert "**UÑA** counts" in text(await server.run(0, "define", word="uña"))
    assert "familiar words" in text(await server.run(0, "define", word="abuñuelaseis"))
    short = text(await server.press(0, await server.run(0, "hand"), "Two-letter words")).split()
    assert ("YO" in short, "OF" in short) == (True, False)
