from random import Random

import pytest
from msgspec.structs import replace

from bot.games.amarillo.mat import Mat
from bot.games.amarillo.moves import Place
from bot.games.contract import Refusal
from bot.players.amarillo import Skill
from bot.screens.amarillo.choosing import confirmed
from bot.words import load_lexicon
from tests.harness import components, text


@pytest.mark.parametrize("players", [2, 3, 4])
async def test_a_game_is_played_to_its_end_with_a_restart_during_scoring(server, players):
    await server.start(players, "amarillo", groups="2")
    game, random, restarted = server.tables.variants["amarillo"].game, Random(0), False
    while (table := await server.table()).live:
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
    await server.run(0, "score", letter="a", column="b")
    view = await server.view(0)
    with pytest.raises(Refusal, match="moved on"):
        confirmed(view, confirm.split("|")[2])
