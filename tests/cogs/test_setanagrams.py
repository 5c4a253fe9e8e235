import asyncio
import re
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from bot.games.setanagrams.grid import Grid
from bot.games.setanagrams.moves import Call
from bot.games.setanagrams.state import Caller
from bot.games.setanagrams.words import words_in
from bot.players.setanagrams import Skill
from bot.tables.actions import AddComputer, Play
from bot.tables.table import Person, Phase
from bot.words.lexicon import load_everyday, load_lexicon
from tests.harness import NAMES, alt_text, buttons, file_of, form_text, text


async def start(server, variant="setanagrams"):
    await server.start(2, variant)
    await server.rig(grid=Grid(3, "CATSDOGQQXXZ"), bag="EARNTEARNTEARNT")


@pytest.mark.parametrize("variant", ["setanagrams", "ascending"])
async def test_a_game_runs_to_its_recap_and_leaderboard_through_a_restart(server, variant):
    await server.start(2, variant)
    random = Random(0)
    for turn in range(400):
        if (await server.table()).phase is Phase.FINISHED:
            break
        match [
            step.move
            for step in Skill(chance_to_notice=1).decide(
                await server.view(turn % 2), random, load_lexicon()
            )
        ]:
            case [Call(word)]:
                await server.run(turn % 2, "word", text=word.lower())
            case _:
                await server.run(turn % 2, "more")
        if turn == 5:
            before = await server.view(0)
            await server.restart()
            assert await server.view(0) == before
    await server.wait(5)
    view, recap = await server.view(None), text(server.public())
    for name, score in zip(NAMES, view.scores, strict=False):
        assert f"**{name}:** {', '.join(score.words)}" in recap
    assert f"everyone missed: **{view.best_missed}**" in recap
    film = Image.open(BytesIO(await file_of(server.public(), -1)))
    assert film.format == "GIF"
    assert film.n_frames <= max(len(score.words) for score in view.scores) + 1
    assert "1 win in 1 game" in text(await server.run(0, "leaderboard", game=variant))


@pytest.mark.parametrize(
    ("variant", "words"), [("setanagrams", ("CATS", "DOGS")), ("ascending", ("O", "O"))]
)
async def test_of_two_calls_for_the_same_tiles_exactly_one_wins(server, variant, words):
    await start(server, variant)
    table_id, tables = (await server.table()).id, server.tables
    await asyncio.gather(
        *(
            tables.submit(table_id, Person(server.users[seat].id, ""), Play(Call(word)), seat + 1)
            for seat, word in enumerate(words)
        )
    )
    callers = (await server.table()).state.callers
    [winner] = [seat for seat, caller in enumerate(callers) if caller.words]
    assert f"{NAMES[winner]} took its tiles" in text(await server.run(1 - winner, "hand"))
    assert not callers[1 - winner].locked_until


async def test_buttons_and_forms_call_appeal_and_grow(server):
    await start(server)
    form = await server.press(0, server.public(), "Call a word")
    panel = await server.submit(0, form, text=" Zoqs! ")
    assert "ZOQS isn't in the dictionary" in text(panel)
    assert "locks you out" in text(await server.run(0, "word", text="cats"))
    await server.press(0, server.dm(0), "Appeal ZOQS")
    await server.run(1, "vote", agree=True)
    await server.wait(3)
    assert "last word **ZOQS**" in text(await server.press(0, server.dm(0), "Call ZOQS"))
    await server.wait(3)
    assert "Mango called **ZOQS** (+1)" in text(server.public())
    assert not buttons(await server.press(0, server.dm(0), "More tiles"))["More tiles"]
    await server.run(1, "more")
    assert len((await server.view(None)).grid.tiles) == 15


async def test_the_text_view_has_the_grid_and_says_what_a_word_lacks(server):
    await start(server)
    await server.run(0, "hand", view="text")
    panel = text(await server.run(0, "word", text="toast"))
    assert "C S G X\nA D Q X\nT O Q Z" in panel
    assert "TOAST needs 2 Ts. The grid had only a T." in panel


async def test_options_that_clash_are_refused(server):
    assert "3 × 4" in text(await server.run(0, "play setanagrams", scoring="alternate"))
    assert "3x5 or 4x4" in text(await server.run(0, "play setanagrams", minimum=5, grid="3x6"))
    assert "Grid: 3 × 6" in text(await server.run(0, "play setanagrams", minimum=6))
    await server.run(0, "options", option="grid", value="4x4")
    await server.run(0, "start")
    assert (await server.view(0)).grid.rows == 4


async def test_twenty_players_fit_the_table_and_its_recap(server):
    await server.lobby(1, "ascending")
    table_id, host = (await server.table()).id, Person(server.users[0].id, "")
    for number in range(19):
        await server.tables.submit(table_id, host, AddComputer(), number + 1)
    await server.run(0, "start")
    await server.rig(callers=(Caller(tuple("A" * length for length in range(1, 10))),) * 20)
    assert "AAAAAAAAA" in text(await server.run(0, "hand", view="text"))
    await server.run(0, "stuck")
    await server.wait(5)
    assert text(server.public()).count("AAAAAAAAA") == text(server.public()).count("rung 9") == 20


async def test_an_abandoned_game_expires(server):
    await server.start(1, "ascending")
    for _ in range(6):
        await server.wait(600)
    assert (await server.table()).phase is Phase.EXPIRED


async def test_the_call_form_repeats_the_grid_in_text_that_stays(server):
    await start(server)
    form = await server.press(0, server.public(), "Call a word")
    assert "C S G X\nA D Q X\nT O Q Z" in form_text(form)


async def test_a_press_meant_for_the_last_grid_does_not_pass_on_a_new_one(server):
    await start(server)
    await server.wait(5)
    await server.run(1, "word", text="cats")
    assert "just changed" in text(await server.press(0, server.dm(0), "More tiles"))
    assert (await server.view(0)).passed == ()
    await server.wait(3)
    assert "You have passed" in text(await server.press(0, server.dm(0), "More tiles"))
    assert (await server.view(0)).passed == (0,)


async def test_the_first_grid_can_be_passed_on_at_once(server):
    await start(server)
    await server.press(0, server.public(), "More tiles")
    assert (await server.view(0)).passed == (0,)


async def start_reading(server, code, tiles, variant="setanagrams", **options):
    """Mango reads this language, and Kiwi reads English."""
    await server.run(0, "settings", messages=code)
    await server.start(2, variant, **options)
    await server.rig(grid=Grid(3, tiles.ljust(12, "Z")), bag="EARNT" * 3)


@pytest.mark.parametrize(
    ("code", "call", "label", "late"),
    [
        ("es", "palabra cats", "Más fichas", "tarde para DOGS: usaste sus fichas en CATS."),
        ("fr", "mot cats", "Tuiles en plus", "tu as pris ses tuiles pour CATS."),
    ],
)
async def test_each_player_reads_a_call_in_their_own_language(server, code, call, label, late):
    await start_reading(server, code, "CATSDOG")
    assert label in buttons(await server.type(0, call))
    assert late in text(await server.type(0, "dogs"))
    assert "Mango took its tiles for CATS" in text(await server.type(1, "dogs"))


@pytest.mark.parametrize(
    ("code", "line"),
    [("es", "más"), ("es", "mas fichas"), ("es", "more"), ("fr", "je passe"), ("fr", "plus")],
)
async def test_a_pass_is_typed_in_the_readers_language_or_in_english(server, code, line):
    await start_reading(server, code, "CATSDOG")
    await server.type(0, line)
    assert (await server.view(0)).passed == (0,)


async def test_a_way_to_pass_is_called_only_if_it_is_a_word_at_this_table(server):
    await start_reading(server, "fr", "PASSERLU")
    await server.type(0, "plus !")
    assert (await server.view(0)).passed == (0,)
    await server.type(0, "plus")
    assert (await server.view(0)).scores[0].words == ("PLUS",)

    await server.run(0, "settings", messages="es")
    await server.rig(grid=Grid(3, "PASARZZZZZZZ"))
    await server.type(0, "pasar")
    view = await server.view(0)
    assert (view.passed, view.miss) == ((0,), None)


@pytest.mark.parametrize("variant", ["setanagrams", "ascending"])
@pytest.mark.parametrize(
    ("code", "tiles", "lines"),
    [
        ("en", "CATS", ("help", "hint", "help me")),
        ("en", "HELPINTME", ("help!", "hint?", "/help", "Hint!", "help me", "hint please")),
        ("es", "AYUDAPIST", ("ayuda", "¡Ayuda!", "pista", "help")),
        ("fr", "INDICEAZ", ("indice", "aide !", "hint")),
    ],
)
async def test_asking_for_help_or_a_hint_costs_nothing(server, variant, code, tiles, lines):
    await start_reading(server, code, tiles, variant)
    for line in lines:
        await server.type(0, line)
        assert (await server.table()).state.callers[0] == Caller(), line


async def test_the_review_praises_a_call_and_shows_a_better_word_that_nobody_called(server):
    await server.start(2, "setanagrams")
    dealt = await server.view(0)
    [word, *_] = words_in(dealt.grid.tiles, [4], load_lexicon())
    await server.wait(20)
    await server.run(0, "word", text=word)
    await server.get_under_way()
    for seat in (0, 1):
        await server.run(seat, "stuck")

    summary = await server.run(0, "review")
    assert "You called 1 word, for **1 point**." in text(summary)
    assert f"**{word}**" in text(summary)
    page = await server.press(0, summary, "Next")
    missed = re.search(r"Nobody called \*\*(\w+)\*\*", text(page))[1]
    assert missed in load_everyday()
    assert f"Stars mark the tiles of {missed}." in alt_text(page)
    assert "Try it from here" not in buttons(page)
    assert "You called no words. Mango reached 1 point." in text(await server.run(1, "review"))
