from random import Random

import pytest
from msgspec.structs import replace

from bot.games.amarillo.mat import Mat
from bot.games.amarillo.moves import HARVEST, Place
from bot.games.contract import Refusal
from bot.players.amarillo import Skill
from bot.screens.amarillo.choosing import chosen_move
from bot.screens.amarillo.handlers import read_source
from bot.text import locale_for
from bot.words import load_lexicon
from tests.harness import alt_text, buttons, components, form_text, text


@pytest.mark.parametrize("players", [2, 3, 4])
async def test_a_game_is_played_to_its_end_with_a_restart_during_scoring(server, players):
    await server.start(players, "amarillo", groups="2")
    game, random, restarted = server.tables.variants["amarillo"].game, Random(0), False
    while (table := await server.table()).is_open:
        seat = min(game.actors(table.state))
        view = await server.view(seat)
        move = Skill().decide(view, random, load_lexicon())[0].move
        if isinstance(move, Place):
            await server.run(seat, "score", letter=move.letter, column="abcde"[move.column])
            if not restarted:
                restarted = await server.restart() or True
        else:
            typed = {"source": str(move.source or "Harvest"), "letter": view.groups[move.group][0]}
            typed |= {"compost": move.compost} if move.compost else {}
            await server.run(seat, "draft", line=0 if move.line is None else move.line + 1, **typed)
    assert restarted
    assert "🥇" in text(server.public())
    assert (
        len(text(await server.run(0, "leaderboard", game="amarillo")).splitlines()) == 2 + players
    )


async def test_a_turn_is_a_few_presses_with_its_cost_shown_before_confirming(server):
    await server.start(2, "amarillo")
    await server.rig(sources=("", "APTV", "", "", "", ""), to_take=0)
    panel = await server.press(0, await server.run(0, "hand"), "Tree 1: ● A P T V")
    panel = await server.press(0, panel, "Line 2")
    assert "T V, which costs **2 points**" in text(panel)
    panel = await server.press(0, panel, "Keep V, not A")
    assert "P V is no word" in text(panel)
    for label in ("Keep T, not V", "Keep A, not P", "Move V to the end: P V"):
        panel = await server.press(0, panel, label)
    assert "full: **AT**" in text(panel)
    panel = await server.press(0, panel, "Confirm")
    panel = await server.press(0, panel, "T on C2, for 1")
    assert "T alone +1" in text(panel)
    await server.press(0, panel, "Confirm")
    assert "Mango: 0 · T alone +1 · compost PV –2 · never below zero +1 = **0**" in text(
        server.public()
    )


async def test_a_stale_confirmation_never_scores_another_line(server):
    await server.start(2, "amarillo")
    full = replace(Mat(), lines=("A", "AT", "", "", ""))
    await server.rig(sources=("",) * 6, to_take=None, mats=(full, full))
    await server.run(1, "score", letter="a", column="A1")
    stale = await server.press(0, server.dm(0), "A on A1, for 1")
    confirm = next(c["custom_id"] for c in components(stale) if c.get("label") == "Confirm")
    assert confirm.startswith("amarillo|")
    await server.run(0, "score", letter="a", column="b")
    view = await server.view(0)
    with pytest.raises(Refusal, match="moved on"):
        chosen_move(view, confirm.split("|")[2], load_lexicon())


async def to_take(server, tree, *lines):
    await server.start(2, "amarillo")
    mats = (Mat((*lines, *[""] * (5 - len(lines)))), Mat())
    await server.rig(sources=("", tree, "Q", "", "", ""), to_take=0, mats=mats)
    return await server.run(0, "hand")


async def test_what_is_kept_makes_a_word_if_it_can_and_a_full_line_says_so(server):
    panel = await server.press(0, await to_take(server, "FORR", "A", "", "CT"), "Tree 1: ■ F O R R")
    assert not buttons(panel)["Line 1"]
    assert "Full until this round is scored: line 1." in text(panel)
    panel = await server.press(0, panel, "Line 3")
    assert "full: **COT**" in text(panel)
    await server.press(0, panel, "Confirm")
    assert "line 3 C O T, compost F R R" in alt_text(server.public())
    assert "C O T  3" in text(await server.run(0, "hand", view="text"))


@pytest.mark.parametrize(("held", "line"), [("CT", "COT"), ("IX", "FIX"), ("OT", "OT")])
async def test_a_typed_draft_keeps_the_word_if_only_one_can_be_made(server, held, line):
    await to_take(server, "FORR", "", "", held)
    answer = await server.run(0, "draft", source="1", letter="f", line=3)
    assert (await server.view(0)).mats[0].lines[2] == line
    assert ("Say which" in text(answer)) == (line == held)


async def test_a_rivals_scoring_leaves_a_half_made_choice_alone(server):
    await server.start(2, "amarillo")
    full = replace(Mat(), lines=("A", "AT", "", "", ""))
    await server.rig(sources=("",) * 6, to_take=None, mats=(full, full))
    await server.run(1, "score", letter="a", column="a")
    await server.press(0, server.dm(0), "A on C1, for 1")
    await server.run(1, "score", letter="t", column="a")
    await server.press(0, server.dm(0), "Confirm")
    assert (await server.view(0)).mats[0].rows[0] == "..A.."


async def test_after_a_vote_to_end_the_sums_are_headed_by_the_round_that_they_are_from(server):
    await server.start(2, "amarillo")
    await server.rig(
        sources=("",) * 6, to_take=None, round=2, mats=(Mat(("A", "", "", "", "")), Mat())
    )
    await server.run(0, "score", letter="a", column="a")
    assert "Round 3 begins" in text(server.public())
    await server.run(0, "stuck")
    await server.run(1, "vote", agree=True)
    assert not (await server.table()).is_open
    assert "**Round 2's sums**" in text(server.public())


async def test_the_form_that_looks_up_a_word_repeats_the_trees_and_the_lines(server):
    panel = await to_take(server, "FORR", "", "", "CT")
    shown = form_text(await server.press(0, panel, "Look up a word"))
    assert "Tree 1: F O R R" in shown
    assert "C T _  3" in shown


@pytest.mark.parametrize(
    ("code", "typed", "source"),
    [
        ("en", "The harvest.", HARVEST),
        ("en", "t3", 3),
        ("es", "la cosecha", HARVEST),
        ("es", "Árbol 2", 2),
        ("es", "tree 2", 2),
        ("fr", "recolte", HARVEST),
        ("fr", "harvest", HARVEST),
        ("fr", "l’arbre 9", 9),
        ("fr", "4", 4),
    ],
)
def test_a_source_is_typed_in_english_or_the_readers_language(code, typed, source):
    assert read_source(typed, locale_for(code)) == source


@pytest.mark.parametrize("typed", ["", "arbre", "arbre 0", "arbre 12", "récolte 1", "cosecha"])
def test_anything_else_names_no_source(typed):
    with pytest.raises(Refusal, match="Name a tree"):
        read_source(typed, locale_for("fr"))


async def test_a_spanish_and_a_french_reader_share_an_english_table(server, discord_languages):
    discord_languages.update({server.users[0].id: "es-ES", server.users[1].id: "fr"})
    panel = await to_take(server, "APTV")
    for label in "Árbol 1: ● A P T V", "Línea 2":
        panel = await server.press(0, panel, label)
    assert "El compost tendrá T V y costará **2 puntos**." in text(panel)
    await server.press(0, panel, "Confirmar")
    assert "Mango took A P T V from tree 1 for line 2, and composted T V." in text(server.public())

    refusal = await server.run(1, "draft", source="la récolte", letter="q", line=1)
    assert "La récolte n’a aucune des lettres" in text(refusal)
    await server.run(1, "draft", source="arbre 2", letter="q", line=1)
    assert "Tu tapete: 0 puntos, línea 2" in alt_text(await server.run(0, "hand"))
    panel = await server.press(1, await server.run(1, "hand"), "Q en B1, rapporte 1")
    assert "Q seul +1" in text(panel)


async def test_the_text_view_keeps_its_diagram_in_another_language(server, discord_languages):
    discord_languages[server.users[0].id] = "es-ES"
    await to_take(server, "FORR", "", "", "CT")
    shown = text(await server.run(0, "hand", view="text"))
    assert "\n    C T _  3  . . . . .\n" in shown
    assert "Compost: vacío. Puntos: 0\n```" in shown


async def compost_first_offer(server, members=(0, 1, 2)):
    """`members` has who is in each seat. Returns the seat that moved."""
    view = await server.view(None)
    source, group = next(iter(view.offers))
    typed = {"source": str(source or "h"), "letter": view.groups[group][0]}
    await server.run(members[view.to_take], "draft", line=0, **typed)
    return view.to_take


async def test_a_game_that_ended_early_is_reviewed_by_each_players_own_moves(server):
    await server.start(2, "amarillo")
    await server.get_under_way()
    mover = await compost_first_offer(server)
    for seconds in 5 * 60, 1, 20:
        await server.wait(seconds)
    assert (await server.view(None)).to_take == mover
    await server.run(0, "stuck")
    await server.run(1, "vote", agree=True)

    assert "You made no move" in text(await server.run(1 - mover, "review"))
    summary = await server.press(mover, server.public(), "Review")
    assert "0 lines completed" in text(summary)
    page = await server.press(mover, summary, "Next")
    assert "Round 1: taking tiles" in text(page)
    assert "The hard computer would have taken" in text(page)
    assert "Tree 1:" in alt_text(page)
    assert "Your mat: 0 points" in alt_text(page)
    assert "Try it from here" not in buttons(page)


async def test_a_substitute_is_not_reviewed_on_the_moves_of_whoever_left(server):
    await server.start(3, "amarillo")
    await server.get_under_way()
    for _ in range(3):
        await compost_first_offer(server)
    await server.run(2, "leave")
    await server.press(3, server.public(), "Take over a seat")
    for member in 0, 1:
        await server.run(member, "vote", agree=True)
    for _ in range(3):
        await compost_first_offer(server, members=(0, 1, 3))
    await server.run(1, "leave")
    await server.run(0, "stuck")
    await server.run(3, "vote", agree=True)
    assert "leaves out 1 move in your seat" in text(await server.run(3, "review"))
    assert "0 lines completed" in text(await server.run(1, "review"))
