"""Tables whose alphabets have many letters, or a dotted İ, through the commands."""

# ruff: noqa: RUF001

from random import Random

import pytest
from msgspec.structs import replace

from bot.games.amarillo.moves import Place
from bot.games.crossword.cells import cell_name
from bot.games.settlers.pieces import Stage
from bot.players.amarillo import Skill
from bot.words import load_lexicon
from tests.alphabets import small_language
from tests.harness import hand, menu_options, text


@pytest.fixture(scope="module")
def languages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("words")
    return tuple(small_language(folder, code) for code in ("tr", "pl", "xx"))


@pytest.fixture
def config(config, languages):
    return replace(config, languages=languages)


async def test_typed_turkish_keeps_its_dots_and_commands_still_work(server):
    await server.start(2, language="tr")
    await server.deal("BİRİYİ", "ILIKİ")
    assert hand(await server.type(0, "bir i5 down")) == "İYİ"
    assert cell_name(min((await server.view(0)).boards[0].grid)) == "I5"
    assert hand(await server.type(0, "lift Bir")) == "İYİBİR"
    assert hand(await server.run(0, "word", text="iyi")) == "BİR"
    assert hand(await server.type(1, "Ilık")) == "İ"
    assert hand(await server.type(1, "undo")) == "İILIK"
    assert hand(await server.type(1, "dump i")) == "ILIKEEE"
    assert hand(await server.type(1, "dump ı")).count("I") == 1
    assert "has no hints" in text(await server.type(1, "hint"))
    assert "wiktionary.org/w/index.php?search=bir>" in text(
        await server.run(0, "define", word="BİR")
    )


async def test_a_turkish_game_of_the_first_edition_keeps_its_spelling(server, monkeypatch):
    monkeypatch.setattr("bot.tables.seating.EDITION", 1)
    await server.start(2, language="tr")
    await server.deal("BIRYI", "BA", bunch="")
    assert hand(await server.type(0, "bir")) == "YI"
    await server.restart()
    assert hand(await server.type(0, "iyi")) == ""
    await server.run(0, "bananas")
    assert "Mango wins" in text(server.public())


async def test_a_word_that_is_a_command_but_for_its_tiles_is_laid(server):
    await server.start(2, language="tr")
    await server.deal("ŞORTA", "BİR")
    assert hand(await server.type(0, "şort")) == "A"


async def test_a_letter_that_is_no_accented_form_can_be_typed(server):
    await server.start(2, language="xx")
    await server.deal("ÞÚA", "BA")
    assert hand(await server.type(0, "þú")) == "A"


async def test_a_servers_words_and_appeals_keep_their_dots(server):
    await server.run(server.manager(), "settings", language="tr", add_words="ikiiı")
    assert "**İKİİI** counts" in text(await server.run(0, "define", word="İkiiı"))
    await server.start(2)
    await server.deal("İİKA", "BİR")
    await server.run(0, "appeal", word="iik")
    await server.run(1, "vote", agree=True)
    assert hand(await server.run(0, "word", text="İİK")) == "A"


async def test_the_glossary_finds_a_turkish_word_typed_in_lower_case(server):
    await server.start(2, "made-up", language="tr", sayable=False)
    await server.deal("ŞİİŞ", "BA", bunch="")
    await server.type(0, "şiiş")
    await server.run(0, "define", word="şiiş", meaning="a hat")
    await server.run(0, "bananas")
    if (await server.table()).is_open:
        await server.press(1, server.public(), "Accept it all")
    assert "ŞİİŞ" in text(await server.run(0, "glossary", search="şii"))


async def test_turkish_setanagrams_reads_a_call_and_more_tiles(server):
    await server.start(1, "setanagrams", language="tr")
    grid = (await server.table()).state.grid
    await server.type(0, "more tiles")
    assert len((await server.table()).state.grid.tiles) > len(grid.tiles)
    await server.rig(grid=type(grid)(3).with_tiles("ILIKBİR"))
    await server.type(0, "ılık")
    assert (await server.table()).state.callers[0].words == ("ILIK",)


async def settlers_holding(server, language, stage, tiles, owes=0):
    await server.start(2, "settlers", language=language)
    first, second = (await server.table()).state.settlers
    groups = (await server.view(0)).board.island.groups
    settlers = (replace(first, hand=tiles, owes=owes), replace(second, hand=groups[0][0]))
    await server.rig(stage=stage, current=0, dice=(1, 2), settlers=settlers)
    return groups


async def test_turkish_settlers_tells_a_resource_from_tiles(server):
    groups = await settlers_holding(server, "tr", Stage.ACT, "Iİ")
    await server.run(0, "offer", give="i", want="1 brick")
    [offer] = (await server.table()).state.offers
    assert (offer.give, offer.want) == ("İ", groups[0][0])


async def test_any_letter_of_the_largest_alphabet_can_be_picked_to_discard(server, languages):
    letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ" + languages[-1].letters
    await settlers_holding(server, "xx", Stage.DISCARD, letters, owes=25)
    panel = await server.run(0, "discard", tiles="a")
    assert {f"Discard {letter}" for letter in letters[1:]} <= menu_options(panel).keys()
    assert "Keep Ž" in menu_options(await server.press(0, panel, "Discard Ž"))


async def test_a_polish_crossword_with_a_stash_is_played_to_its_end(server, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 5)
    await server.start(2, "relations", stash=True, language="pl", length="quick")
    await server.rig(bunch=(await server.table()).state.bunch[:4])
    for turn in range(100):
        if not (table := await server.table()).is_open:
            break
        if review := table.state.review:
            await server.press(1 - review.caller, server.public(), "Accept it all")
        else:
            await server.build(turn % 2, Random(turn))
    assert "wins." in text(server.public())


async def test_amarillo_takes_uneven_groups_of_the_largest_alphabet(server, languages):
    groups = f"a b c d efghijklmnopqrstuvwxyz{languages[-1].letters.lower()}"
    await server.lobby(2, "amarillo", language="xx", groups=groups)
    await server.run(0, "options")
    await server.run(0, "start")
    game = server.tables.variants["amarillo"].game
    while (table := await server.table()).state.round == 1:
        await amarillo_turn(server, min(game.actors(table.state)))


async def amarillo_turn(server, seat):
    view, language = await server.view(seat), server.tables.language(await server.table())
    move, lower = (
        Skill().decide(view, Random(0), load_lexicon(language))[0].move,
        language.alphabet.lower,
    )
    if isinstance(move, Place):
        reply = await server.run(
            seat, "score", letter=lower(move.letter), column="abcde"[move.column]
        )
    else:
        typed = {
            "source": str(move.source or "Harvest"),
            "letter": lower(view.groups[move.group][-1]),
        }
        typed |= {"compost": lower(move.compost)} if move.compost else {}
        reply = await server.run(
            seat, "draft", line=0 if move.line is None else move.line + 1, **typed
        )
    assert "🚫" not in text(reply)
