"""/help, /learn, and games in the DM alone."""

from random import Random

import pytest

from bot.games.contract import Refusal
from bot.games.crossword import lesson
from bot.games.crossword.options import Options
from bot.games.tiles import without
from bot.players.dealing import Deal
from bot.screens.crossword.lesson import Step
from bot.tables.actions import Join
from bot.tables.table import Person
from bot.variants import VARIANTS
from bot.words import load_lexicon
from bot.words.anagrams import anagrams
from bot.words.language import BUILT_IN
from tests.cogs.test_daily import solve
from tests.harness import alt_text, buttons, file_of, hand, menu_options, press, text

LINES = ("banana", "bed", "peel", "bred", "peel", "dump q", "pear", "bananas")


@pytest.fixture
def loner(server):
    """Someone who is in no server."""
    server.users.append(server.env.create_user("Hermit"))
    return len(server.users) - 1


async def rows(server, query):
    return await server.service.store.database.rows(query)


async def test_help_is_a_picture_three_lines_and_buttons(server):
    answer = await server.run(0, "help")
    assert (await file_of(answer)).startswith(b"\x89PNG")
    assert len(text(answer).splitlines()) == 3
    assert list(buttons(answer))[:4] == ["Learn", "Quick game", "Daily", "All games"]
    assert "`undo!`" in text(await server.press(0, answer, "Tips"))
    assert "/play settlers" in text(await server.press(0, answer, "All games"))
    assert "1 of 8" in text(await server.press(0, answer, "Learn"))
    lobby = await server.press(0, answer, "Quick game")
    assert (lobby.ephemeral, "quick" in text(lobby), "Join" in buttons(lobby)) == (
        False,
        True,
        True,
    )


async def test_the_lesson_can_be_typed_as_it_asks_with_a_restart_at_every_step(server, loner):
    panel = await server.users[loner].slash("learn")
    for number, line in enumerate(LINES, start=1):
        assert f"{number} of 8" in text(panel)
        assert line == "pear" or f"**{line}**" in text(panel)
        await server.restart()
        panel = await server.type(loner, line)
    assert "That is the whole game" in text(panel)
    assert await rows(server, "SELECT * FROM results") == []
    assert "Cavendish" in text(await server.press(loner, panel, "Race the computer"))


async def test_the_lesson_can_be_pressed_through_with_dms_closed_and_auto_peel_on(server):
    server.close_dms(0)
    await server.run(0, "settings", autopeel="on")
    panel = await server.run(0, "learn")
    for label in ("Show me", "Show me", "Peel!", "Show me", "Peel!", "Dump Q", "Show me"):
        panel = await server.press(0, panel, label)
    assert "whole game" in text(await server.press(0, panel, "Bananas!"))
    assert [m for m in server.channel.history() if not m.flags.ephemeral] == []


@pytest.mark.parametrize("seed", range(4))
async def test_whatever_a_learner_does_the_buttons_lead_to_the_end(server, seed):
    random = Random(seed)
    mischief = (
        "ban", "den", "bead", "band", "nan", "dean", "bran", "red", "ape", "zzz", "dump e",
        "dump q", "clear!", "undo!", "lift", "spot", "peel", "bananas!", "move banana a1",
        "q a1", "autopeel",
    )  # fmt: skip
    panel = await server.users[0].slash("learn")
    for _ in range(20):
        panel = await server.type(0, random.choice(mischief))
        if random.random() < 0.3 and "Race the computer" not in buttons(panel):
            panel = await server.press(0, panel, list(buttons(panel))[-1])
    for _ in Step:
        if "whole game" not in text(panel):
            panel = await server.press(0, panel, list(buttons(panel))[-1])
    assert "whole game" in text(panel)


async def test_someone_with_words_of_their_own_is_not_told_to_type_what_would_fail(server):
    await server.users[0].slash("learn")
    panel = await server.type(0, "bean")
    assert "Your own words are fine" in text(panel)
    assert "**bed**" not in text(panel)
    assert "Keep that D" in text(await server.type(0, "dump d"))
    assert "Allow it anyway" not in buttons(await server.type(0, "dna"))
    assert "2 of 8" in text(await server.users[0].slash("learn"))
    stopped = await server.press(0, server.dm(0), "Stop the lesson")
    assert hand(await server.press(0, stopped, "Learn")) == lesson.SCRIPTS["en"].hand


async def test_a_q_that_was_put_on_the_grid_can_be_taken_back(server):
    await server.users[0].slash("learn")
    for line in (*LINES[:5], "q a1"):
        panel = await server.type(0, line)
    assert hand(panel) == ""
    panel = await server.press(0, panel, "Take the Q back")
    assert "7 of 8" in text(await server.press(0, panel, "Dump Q"))


@pytest.mark.parametrize(("code", "script"), lesson.SCRIPTS.items())
def test_the_tile_to_dump_fits_no_word(code, script):
    tiles, language = script.hand + script.bunch, BUILT_IN[code]
    assert without(tiles, language.tiles) == ""
    held_with_it = without(tiles, script.last_tiles)
    lexicon = load_lexicon(language)
    found = [word for words in anagrams(held_with_it, range(2, 14), lexicon) for word in words]
    assert script.first in found
    assert [word for word in found if lesson.AWKWARD_TILE in word] == []


@pytest.mark.parametrize(
    ("tag", "progress", "lines"),
    [
        ("es-419", "{} de 8", "banana,boa,pelar,boca,pelar,cambiar q,pera,bananas"),
        ("fr", "{} sur 8", "banane,bac,peler,banc,peler,échanger q,mûre,bananas"),
    ],
)
async def test_the_lesson_is_in_its_readers_own_words(
    server, discord_languages, tag, progress, lines
):
    discord_languages[server.users[0].id] = tag
    panel = await server.users[0].slash("learn")
    [table] = await server.tables.of_player(server.users[0].id)
    assert server.tables.language(table).code == tag[:2]
    for step, line in zip(Step, lines.split(","), strict=True):
        assert progress.format(step.value) in text(panel)
        assert step is Step.FINISH or f"**{line}**" in text(panel)
        assert step is not Step.FINISH or "fruit" in text(panel) or "fruta" in text(panel)
        panel = await server.type(0, line)
    assert server.tables.view(await server.tables.get(table.id), 0).boards[0].won


@pytest.mark.parametrize(
    ("tag", "show", "peel", "dump", "bananas"),
    [
        ("es-ES", "Enséñame", "¡Pelar!", "Cambiar Q", "¡Bananas!"),
        ("fr", "Montre-moi", "Peler\u00a0!", "Échanger Q", "Bananas\u00a0!"),
    ],
)
async def test_the_lesson_can_be_pressed_through_in_each_language(
    server, discord_languages, tag, show, peel, dump, bananas
):
    discord_languages[server.users[0].id] = tag
    panel = await server.run(0, "learn")
    [table] = await server.tables.of_player(server.users[0].id)
    for label in (show, show, peel, show, peel, dump, show, bananas):
        panel = await server.press(0, panel, label)
    assert server.tables.view(await server.tables.get(table.id), 0).boards[0].won


async def test_a_lesson_keeps_its_words_when_its_reader_changes_language(server):
    await server.users[0].slash("learn")
    await server.run(0, "settings", messages="fr")
    panel = await server.type(0, "banana")
    assert "Tape **bed**" in text(panel)


async def test_a_language_with_no_lesson_gets_the_english_one(server, discord_languages):
    discord_languages[server.users[0].id] = "de"
    assert hand(await server.users[0].slash("learn")) == "AAABDENN"


async def test_an_unfinished_lesson_gives_way_to_a_real_game_until_it_is_asked_for(server):
    await server.run(0, "learn")
    await server.start(2)
    await server.deal("ACTZ", "DGO")
    assert hand(await server.type(0, "cat")) == "Z"
    await server.users[0].slash("learn")
    assert "2 of 8" in text(await server.type(0, "banana"))


@pytest.mark.parametrize("variant", VARIANTS)
async def test_every_game_can_be_practised_in_a_dm_and_leaves_no_record(server, loner, variant):
    lobby = await server.users[loner].slash("practice", game=variant)
    assert "Join" not in buttons(lobby)
    panel = await server.press(loner, lobby, "Start")
    assert "practice" in text(panel)
    # A computer's first thought about made-up words is a slow one.
    await server.wait(0 if variant == "made-up" else 20)
    asked = await server.press(loner, server.dm(loner), "Give up")
    over = await server.press(loner, asked, "Give up")
    assert "Practice sets no records" in text(over)
    assert await rows(server, "SELECT * FROM results") == []
    assert "Give up" in menu_options(await server.press(loner, over, "Play again"))


async def test_practice_is_private_one_at_a_time_and_outlives_the_review_of_servers(server, loner):
    user = server.users[loner]
    games = await server.press(loner, await user.slash("help"), "All games")
    assert "Cavendish" in text(await server.press(loner, games, "Play Amarillo"))
    dealt = hand(await server.press(loner, await user.slash("help"), "Quick game"))
    [table] = await server.tables.of_player(user.id)
    with pytest.raises(Refusal, match="private"):
        await server.tables.submit(table.id, Person(5, "Stranger"), Join(), None)
    await server.service.privacy.review_servers(present=())
    await server.restart()
    again = await user.slash("practice", game="settlers")
    assert (hand(again), "finish it, or give up" in text(again)) == (dealt, True)

    await user.slash("stuck")
    await server.press(loner, await user.slash("privacy", action="erase"), "Erase my data")
    assert await rows(server, "SELECT * FROM tables") == []


async def test_practice_from_a_server_stays_out_of_its_channel(server):
    await server.press(0, await server.run(0, "practice"), "Start")
    assert len(hand(await server.type(0, "dump " + hand(server.dm(0))[0]))) == 23
    assert [m for m in server.channel.history() if not m.flags.ephemeral] == []


async def test_the_daily_offers_nothing_that_does_not_apply(server):
    await server.run(0, "settings", autopeel="on")
    panel = await server.run(0, "daily", start=True)
    offered = " ".join(
        [*buttons(panel), *menu_options(panel), text(panel), alt_text(panel)]
    ).lower()
    assert [
        word for word in ("dump", "bananas", "peel", "appeal", "bunch") if word in offered
    ] == []
    assert "no bunch" in text(await server.type(0, f"dump {hand(panel)[0]}"))
    assert "no bunch" in text(await server.run(0, "autopeel"))


async def test_in_the_daily_peel_is_only_a_word(server, monkeypatch):
    monkeypatch.setattr(
        "bot.service.races.daily.deal_puzzle", lambda *_: Deal(Options(puzzle="EELPST"), {})
    )
    await server.run(0, "daily", start=True)
    panel = await server.type(0, "peel")
    assert hand(panel) == "ST"
    assert "peel!" not in text(panel).lower()


async def test_a_daily_in_a_dm_is_ranked_where_its_player_plays(server):
    await server.win(2)
    await server.users[1].slash("daily", start=True)
    assert "Solved" in text(await solve(server, 1, in_dm=True))
    await server.run(0, "daily", start=True)
    await server.run(0, "stuck")
    assert "🥇 **Kiwi**" in text(await server.run(0, "daily", start=True))


async def test_a_daily_with_no_server_is_placed_among_all_until_it_joins_one(server):
    await server.run(1, "daily", start=True)
    await solve(server, 1)
    await server.users[0].slash("daily", start=True)
    await server.wait(30)
    summary = await press(server.users[0], await solve(server, 0, in_dm=True), "Ranking and streak")
    assert ("2 of 2" in text(summary), "Kiwi" in text(summary)) == (True, False)
    assert "Share" not in buttons(summary)
    assert "Mango" not in text(await server.run(1, "daily", start=True))
    await server.run(0, "daily", start=True)
    assert "🥈 **Mango**" in text(await server.run(1, "daily", start=True))
