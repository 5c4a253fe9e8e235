import asyncio
from random import Random

import pytest

from bot.games.contract import Refusal
from bot.games.crossword import moves
from bot.games.crossword.call_names import COMMAND_WORDS
from bot.games.crossword.cells import read_place
from bot.games.crossword.constraints import is_judged
from bot.games.crossword.grid import words_of
from bot.games.crossword.options import Options
from bot.tables.actions import Play
from bot.tables.table import Person, Phase
from bot.variants import PRESENTERS, VARIANTS
from bot.words.language import ENGLISH
from tests.harness import buttons, components, hand, menu_options, text

CROSSWORDS = [name for name, each in VARIANTS.items() if isinstance(each.defaults, Options)]


@pytest.mark.parametrize("variant", CROSSWORDS[1:])
async def test_each_variant_is_played_to_its_end(server, variant, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 5)
    players = 3 if is_judged(VARIANTS[variant].defaults) else 2
    await server.start(players, variant, length="quick")
    assert str(VARIANTS[variant].title) in text(server.public())
    await server.rig(bunch=(await server.table()).state.bunch[: 3 * players])
    random = Random(0)
    for turn in range(300):
        table, seat = await server.table(), turn % players
        if table.phase is Phase.FINISHED:
            break
        if turn == 3:
            await server.restart()
        if review := table.state.review:
            for judge in set(range(players)) - {review.caller}:
                await server.press(judge, server.public(), "Accept it all")
            continue
        await server.build(seat, random)
        board = (await server.view(seat)).boards[seat]
        if table.options.made_up and (await server.table()).is_open:
            for word in set(words_of(board.grid)) - set(board.meanings):
                await server.run(seat, "define", word=word, meaning="a kind of hat")
    assert "wins." in text(server.public())
    assert "🥇" in text(await server.run(0, "leaderboard", game=variant))


@pytest.mark.parametrize(
    ("variant", "options", "needs"),
    [
        ("themed", {}, "needs three people and no hints"),
        ("relations", {}, "needs three people and no hints"),
        ("shape", {"shape": "teapot"}, "needs two people, or three if people judge it"),
    ],
)
async def test_a_judged_game_for_two_is_unrated_and_the_empty_board_says_why(
    server, variant, options, needs
):
    await server.start(2, variant, **options)
    await server.deal("CAT", "DOG", bunch="")
    await server.run(1, "word", text="dog")
    await server.run(0, "word", text="cat")
    await server.run(0, "bananas")
    await server.press(1, server.public(), "Accept it all")
    assert "Mango wins." in text(server.public())
    assert "Unrated: a judged game takes three people" in text(server.public())
    assert needs in text(await server.run(0, "leaderboard", game=variant))
    assert "three if people judge it" in text(await server.run(0, "leaderboard"))


async def test_the_lobby_adds_and_drops_constraints_and_the_table_shows_them(server):
    await server.lobby(2, "no-es")
    assert "e" not in text(server.public()).splitlines()[1].lower()
    options = await server.press(0, server.public(), "Options")
    assert "Drop No E's" not in menu_options(options)
    for label in ("Add Shape", "Add Word Limit", "Word Limit: high", "Add Stash", "Drop Shape"):
        options = await server.press(0, options, label)
    await server.submit(
        0, await server.press(0, options, "Consonants out: type your own…"), value=" 7 "
    )
    await server.run(0, "options", option="minimum word length", value="4")
    added = "Stash · Word Limit: high · Minimum Word Length: 4"
    assert f"{added} · No E's · Consonants out: 7" in text(server.public())
    await server.run(0, "start")
    assert f"{added} · Consonants out: 7" in text(server.public())


async def test_the_lobby_refuses_what_cannot_be_played(server):
    assert "don't fit in 1 word" in text(await server.run(0, "play word-limit", limit="1"))
    await server.lobby(2, "word-limit", limit="4")
    assert "With 2 players: Word Limit" in text(server.public())
    assert "don't fit in 4 words" in text(await server.run(0, "start"))
    off = await server.run(0, "options", option="Word Limit", value="off")
    assert "wouldn't be Word Limit" in text(off)
    await server.run(0, "computer")
    refusal = await server.run(0, "options", option="relations", value="ON")
    assert "Computer players sit out Relations" in text(refusal)


@pytest.mark.parametrize("variant", ["themed", "relations", "made-up-relations"])
async def test_the_lobby_says_why_computers_cannot_join(server, variant):
    await server.lobby(1, variant)
    assert "can't explain or judge" in text(server.public())
    assert not buttons(server.public())["Add computer"]
    assert "can't explain or judge" in text(await server.run(0, "computer"))


async def test_every_constraint_at_once_fits_in_a_message(server):
    await server.lobby(3, "made-up-relations", stash=True, length="quick")
    rules = {"theme": "@everyone **hats**", "shape": "a cat", "collaboration": "on", "no_es": "on"}
    for option, value in (rules | {"word_limit": "medium", "min_length": "3"}).items():
        options = await server.run(0, "options", option=option, value=value)
    assert len(components(options)) <= 40
    await server.run(0, "start")
    await server.deal("BLORFZOG", "K", "A")
    await server.run(0, "word", text="blorf")
    await server.run(0, "word", text="zog")
    for seat, claim in enumerate(["blorf", "zog", "zog x blorf"]):
        await server.run(seat, "challenge", what=claim)
    await server.run(1, "stuck")
    refused = await server.submit(0, await server.press(0, server.dm(0), "Word"), text="zq")
    for message in (refused, server.public()):
        assert len(components(message)) <= 40
        assert "@everyone" not in text(message)
        assert "challenges the team's" in text(message)


async def test_the_stash_is_buttons_that_everyone_sees(server):
    await server.start(2, "relations", stash=True)
    assert "Z" in hand(await server.press(1, server.public(), "Z ×2"))
    await server.run(0, "take", letter="z")
    assert buttons(server.public())["Z ×0"] is False
    await server.press(1, server.dm(1), "Put back Z")
    assert buttons(server.public())["Z ×1"]


async def test_a_player_changes_their_own_theme(server):
    await server.start(2, "themed", theme="One Each")
    form = await server.press(0, server.dm(0), "Change my theme")
    assert "Theme: **Hats**" in text(await server.submit(0, form, theme="“Hats”"))


async def test_renamed_calls_are_on_the_buttons_and_in_the_announcements(server):
    await server.start(2, "made-up", calls="sploof, PLOB drimp")
    assert "Sploof!" in text(server.public())
    await server.deal("BLORF", "Q")
    await server.run(0, "word", text="blorf")
    await server.press(0, server.dm(0), "Plob!")
    await server.press(1, server.dm(1), "Drimp Q")
    assert "**Plob!** Mango" in text(server.public())
    assert "**Drimp!** Kiwi" in text(server.public())
    assert "Peel" not in text(server.dm(0)) + "".join(buttons(server.dm(0)))


async def test_definitions_reach_the_result_the_leaderboard_and_the_glossary(server):
    await server.start(2, "made-up")
    await server.deal("BLORF", "ZOG", bunch="")
    await server.run(1, "word", text="zog")
    await server.run(1, "define", word="Zog", meaning="100% of a nap")
    assert "is a real word" in text(await server.run(1, "define", word="go"))
    await server.run(0, "word", text="blorf")
    form = await server.press(0, server.dm(0), "Define BLORF")
    await server.submit(0, form, meaning="a [wet](http://x.y) sneeze")
    await server.run(0, "bananas")
    assert "1 bonus point" in text(server.public())
    assert "1 bonus point" in text(await server.run(0, "leaderboard"))

    assert "2 words" in text(await server.run(2, "glossary"))
    assert "](http" not in text(await server.run(2, "glossary"))
    found = await server.run(2, "glossary", search="%")
    assert "1 word" in text(found)
    assert "ZOG" not in menu_options(found)
    assert "100% of a nap" in text(await server.run(2, "define", word="zog"))

    server.members.append(server.moderator())
    sure = await server.press(-1, await server.run(-1, "glossary"), "ZOG")
    assert "ZOG" not in text(await server.press(-1, sure, "Delete"))


async def test_a_poor_shape_is_appealed_to_the_table(server):
    await server.start(2, "shape", shape="Bird")
    await server.deal("STRAWBERRIES", "Q")
    await server.run(0, "word", text="strawberries")
    await server.press(0, await server.run(0, "peel"), "Appeal the shape")
    await server.press(1, server.public(), "Allow it")
    assert buttons(server.dm(0))["Peel!"]


async def test_a_passed_tile_is_named_only_to_its_new_owner(server):
    await server.start(3, "collaboration")
    await server.deal("QZ", "A", "B")
    await server.run(0, "give", letter="z", player="kiwi")
    await server.press(0, await server.press(0, server.dm(0), "Pass Q"), "Papaya")
    assert [hand(server.dm(seat)) for seat in range(3)] == ["", "AZ", "BQ"]
    assert "Mango passed a tile to Papaya." in text(server.public())


async def test_when_two_place_at_once_both_land_or_the_later_is_told_why(server):
    await server.start(2, "collaboration")
    await server.deal("CATSON", "DOGPIE")
    table, start = await server.table(), read_place("A1")[0]

    async def race(first_id, *both):
        plays = [
            server.tables.submit(table.id, Person(user.id, ""), Play(move), first_id + n)
            for n, (user, move) in enumerate(zip(server.users, both, strict=False))
        ]
        return await asyncio.gather(*plays, return_exceptions=True)

    _, lost = await race(1, moves.Lay(("CAT",), start), moves.Lay(("DOG",), start))
    assert isinstance(lost, Refusal)
    assert "A1 has the C on it" in str(lost)
    _, last = await race(3, moves.Lay(("TONS",)), moves.Lay(("CODE",)))
    assert {"CAT", "TONS", "CODE"} <= set(words_of(last.state.shared.grid))


async def test_a_teams_time_is_its_score_and_moves_no_rating(server):
    for seconds in (90, 30):
        await server.start(2, "collaboration", length="quick")
        await server.deal("CAT", "S", bunch="")
        await server.run(0, "word", text="cat")
        await server.wait(seconds)
        await server.run(1, "word", text="cats")
    board = text(await server.run(0, "leaderboard", game="collaboration")).splitlines()
    assert board[1:] == [
        "**2 players**",
        "-# Collaboration · Length: quick",
        "🥇 30 secs · Mango and Kiwi",
        "🥈 1 min 30 secs · Mango and Kiwi",
    ]
    assert "No rated games" in text(await server.run(0, "leaderboard"))


@pytest.mark.parametrize("typed", ["shape", "The Shape.", "their shape", "teapot"])
async def test_the_shape_is_challenged_and_explained_by_any_usual_name(server, typed):
    await server.start(3, "shape", shape="teapot")
    await server.deal("CAT", "DGO", "DGO")
    await server.run(0, "word", text="cat")
    await server.run(1, "challenge", what=typed)
    await server.run(0, "explain", what=typed, because="It is a flat one")
    assert "Kiwi challenged the shape" in text(server.public())
    assert "Mango explains the shape" in text(server.public())


@pytest.mark.parametrize(
    ("option", "value", "rule"),
    [
        ("consonants", "10", "No E's"),
        ("sayable", "off", "Made-up Words"),
        ("calls", "sploof plob drimp", "Made-up Words"),
        ("peel", "together", "Collaboration"),
    ],
)
async def test_an_option_with_no_effect_is_refused_until_its_rule_is_on(
    server, option, value, rule
):
    await server.lobby(1)
    before = (await server.table()).options
    refusal = await server.run(0, "options", option=option, value=value)
    assert f"has no effect without {rule}" in text(refusal)
    assert (await server.table()).options == before
    await server.run(0, "options", option=rule, value="on")
    await server.run(0, "options", option=option, value=value)
    assert getattr((await server.table()).options, option) != getattr(before, option)


async def test_an_old_menu_cannot_set_an_option_whose_rule_has_been_dropped(server):
    await server.lobby(1)
    old = await server.run(0, "options", option="collaboration", value="on")
    await server.run(0, "options", option="collaboration", value="off")
    assert "no effect without Collaboration" in text(await server.press(0, old, "Peel: together"))


def test_play_offers_no_option_that_its_game_would_ignore(server):
    for command in server.env.bot.tree.get_command("play").commands:
        needs = {each.key: each.needs for each in PRESENTERS[command.name].settings_in(ENGLISH)}
        needed = filter(None, (needs.get(option.name) for option in command.parameters))
        assert set(needed) <= set(VARIANTS[command.name].essentials)


@pytest.mark.parametrize("name", ["Bananas", "Dump", "Split", "Undo"])
async def test_a_call_cannot_take_the_name_of_another_call_or_command(server, name):
    calls, reason = f"sploof {name} drimp", f"Peel can't be called {name}"
    assert reason in text(await server.run(0, "play made-up", calls=calls))
    await server.lobby(1, "made-up", calls="sploof peel drimp")
    assert reason in text(await server.run(0, "options", option="calls", value=calls))
    assert (await server.table()).options.calls == ("Sploof", "Peel", "Drimp", "Bananas")


def test_no_crossword_command_can_be_the_name_of_a_call(server):
    cogs = (server.env.bot.get_cog(name) for name in ("Crossword", "Word", "Judging"))
    assert {each.name.upper() for cog in cogs for each in cog.get_app_commands()} <= COMMAND_WORDS
