"""Plain messages in a DM."""

import asyncio

import pytest
from msgspec.structs import replace

from benchmarks import taps
from bot.games.crossword.grid import words_of
from bot.screens.blocks import Screen
from bot.service.throttle import TooFast
from bot.words import load_lexicon
from tests.games.crossword.bench import tiles_at
from tests.harness import buttons, components, hand, text


async def holding(server, tiles, *words, bunch="EEEEEEEEEE", variant="classic", **options):
    await server.start(2, variant, **options)
    await server.deal(tiles, "DGO", bunch=bunch)
    own, rival = (await server.table()).state.boards
    grid = {cell: letter for word in words for cell, letter in tiles_at(word).items()}
    await server.rig(boards=(replace(own, grid=grid), rival))


async def words(server):
    return sorted(words_of((await server.view(0)).boards[0].grid))


def from_the_bot(server, seat=0):
    return [m for m in server.users[seat].dm_channel.history() if m.author.bot]


def burst(server, seat, lines):
    """They all arrive before the bot has looked at the first."""
    user = server.users[seat]
    return [server.env.backend.create_message(user.dm_channel.id, user.id, each) for each in lines]


async def test_a_message_is_a_move_and_the_one_panel_stays_last(server):
    await holding(server, "ABCEERTTZ")
    assert hand(await server.type(0, "Cat h8 down")) == "BEERTZ"
    assert "isn't in the dictionary" in text(await server.type(0, "zerb"))
    panel = await server.type(0, "tree, be.")
    assert (hand(panel), "🚫" in text(panel)) == ("TZ", False)
    assert [m.id for m in from_the_bot(server)] == [panel.id]
    assert "laid" in text(server.public())


async def test_the_tiles_come_last_for_a_typist_until_they_press_something(server):
    await holding(server, "ACTZQ")
    panel = await server.type(0, "cat")
    assert [each["type"] for each in components(panel)][-2:] == [12, 10]
    await server.press(0, panel, "Undo")
    assert components(server.dm(0))[-1]["type"] == 3


async def test_a_move_costs_one_post_and_one_deletion_in_the_dm(server):
    await holding(server, "ACTZ")
    before = len(server.env.http_requests)
    await server.type(0, "cat")
    dm = f"/channels/{server.users[0].dm_channel.id}/"
    sent = [each.method for each in server.env.http_requests[before:] if dm in each.path]
    assert sent == ["POST", "DELETE"]


async def test_a_burst_lands_in_order_and_no_refusal_in_it_is_lost(server):
    await holding(server, "AABCDERSTT")
    burst(server, 0, ["at", "cat", "zebra", "cats", "scats", "undo!", "cat", "tab", "bed", "rat"])
    await server.env.settle()
    [panel] = from_the_bot(server)
    assert server.dm(0).id == panel.id
    assert "ZEBRA needs" in text(panel)
    moves = await server.service.store.database.rows(
        "SELECT interaction_id, action FROM moves WHERE action LIKE '%Play%' ORDER BY version"
    )
    assert [row[0] for row in moves] == sorted(row[0] for row in moves)
    assert ['"AT"' in moves[0][1], '"CAT"' in moves[1][1], '"CATS"' in moves[2][1]] == [True] * 3


async def test_a_later_answer_in_a_burst_does_not_hide_a_refusal(server, monkeypatch):
    await server.type(0, "hi")
    refusals = [TooFast(1)]

    async def refuse_the_first(request, line):
        if refusals:
            raise refusals.pop()
        return Screen.of("The second's answer")

    monkeypatch.setattr("bot.chat.message_router.answer_line", refuse_the_first)
    with server.env.bot.messages._sends.hold(server.users[0].dm_channel.id):
        for line in "one", "two":
            await server.type(0, line)
    await server.wait(1)
    assert "too fast" in text(server.dm(0))
    assert "The second's answer" in text(server.dm(0))


async def test_a_message_that_is_delivered_twice_counts_once(server):
    await holding(server, "QQ")
    message = await server.users[0].send_dm("dump q")
    await asyncio.wait_for(server.env.bot.on_message(message), 5)
    await server.env.settle()
    assert hand(server.dm(0)) == "QEEE"


async def test_a_rivals_peel_does_not_wipe_a_refusal(server):
    await holding(server, "ACT")
    await server.type(0, "tca")
    await server.run(1, "word", text="dog")
    await server.run(1, "peel")
    assert hand(server.dm(0)) == "ACTE"
    assert "TCA isn't" in text(server.dm(0))


async def test_an_accident_of_placing_is_not_offered_for_appeal(server):
    await holding(server, "F", "MEW H8", "OX L8", "DO L7 down", "XI M8 down")
    panel = await server.type(0, "fox")
    assert "MEWFOX" in text(panel)
    assert "Appeal to the table" not in buttons(panel)
    assert "Appeal to the table" in buttons(await server.type(0, "mewf"))


async def test_peel_is_the_word_while_there_are_tiles_and_the_call_after(server):
    await holding(server, "EELP")
    assert "Use all your tiles" in text(await server.type(0, "peel!"))
    await server.type(0, "peel")
    assert await words(server) == ["PEEL"]
    assert hand(await server.type(0, "peel")) == "E"


async def test_a_peel_that_lost_a_race_is_not_laid_as_a_word(server):
    await holding(server, "", "EEL H8", bunch="PEEE")
    await server.run(1, "word", text="dog")
    await server.run(1, "peel")
    panel = await server.type(0, "peel")
    assert (hand(panel), "just drawn P" in text(panel)) == ("P", True)
    await server.press(0, panel, "Lay PEEL")
    assert await words(server) == ["PEEL"]


@pytest.mark.parametrize(("label", "left"), [("Undo", []), ("Lay UNDO", ["NO", "UNDO"])])
async def test_when_both_meanings_are_possible_it_asks(server, label, left):
    await holding(server, "DNNOOUZ")
    await server.type(0, "no")
    panel = await server.type(0, "undo")
    assert await words(server) == ["NO"]
    assert "`undo!` or `word undo`" in text(panel)
    asked = [each for each in components(panel) if each.get("label") == label][-1]
    await server.users[0].click(panel, custom_id=asked["custom_id"])
    assert await words(server) == left


async def test_each_meaning_has_a_form_that_never_asks(server):
    await holding(server, "DMNOPUUDZ")
    for line, laid in [("word undo", ["UNDO"]), ("undo!", []), ("“dump”", ["DUMP"]), ("/undo", [])]:
        await server.type(0, line)
        assert await words(server) == laid, line


async def test_dump_needs_its_tile_named_unless_there_is_only_one(server):
    await holding(server, "DV")
    assert "Name one tile" in text(await server.type(0, "dump"))
    assert hand(await server.type(0, "Dump the V")) == "DEEE"
    assert hand(await server.type(0, "dump d")).count("D") == 0
    await server.deal("Q", "DGO")
    assert hand(await server.type(0, "dump")) == "EEE"


async def test_clear_as_a_word_that_does_not_fit_clears_nothing(server):
    await holding(server, "C", "REALM H8")
    assert "Clear the grid" in buttons(await server.type(0, "clear"))
    assert await words(server) == ["REALM"]


async def test_a_renamed_call_keeps_both_meanings(server):
    await holding(server, "BLOP", variant="made-up", calls="Sploof, Plob, Drimp")
    await server.type(0, "plob")
    assert await words(server) == ["PLOB"]
    assert hand(await server.type(0, "plob")) == "E"
    assert hand(await server.type(0, "drimp e")) == "EEE"


async def test_the_other_commands_can_be_typed_too(server):
    await holding(server, "TACSO")
    assert hand(await server.type(0, "sort")) == "ACOST"
    await server.type(0, "arrange cat, cos")
    assert hand(await server.type(0, "lift cos")) == "OS"
    await server.type(0, "move cat to h8 down")
    assert (await server.view(0)).boards[0].grid == tiles_at("CAT H8 down")
    assert "plain text" in text(await server.type(0, "/cats"))


async def test_a_command_that_cannot_be_a_word_is_not_refused_for_its_letters(server):
    await holding(server, "OS", "CAT H8")
    for line, reason in [
        ("join up", "Nothing is loose"),
        ("move", "Name what to move"),
        ("arrange", "List all your words"),
    ]:
        assert reason in text(await server.type(0, line))


@pytest.mark.parametrize("word", ["join", "move", "arrange"])
async def test_a_bare_command_with_nothing_to_act_on_is_laid_if_the_hand_spells_it(server, word):
    await holding(server, word.upper() + "Q")
    assert hand(await server.type(0, word)) == "Q"


@pytest.mark.parametrize(
    "line",
    ["hi", "Thanks!", "gg", "lolll", "how do I play this?", "this is so hard", "🍌", "help",
     "https://zq.example", "I don't get it", "word " * 100],
)  # fmt: skip
async def test_chatter_is_answered_kindly_and_changes_nothing(server, line):
    await holding(server, "GGLLOZ", "THANKS H8", checks="honour")
    before = (await server.table()).version
    panel = await server.type(0, line)
    assert "Here I read only moves" in text(panel)
    assert (await server.table()).version == before


async def test_a_picture_with_no_text_is_chatter(server):
    await holding(server, "ACT")
    user, backend = server.users[0], server.env.backend
    photo = backend.store_attachments(user.dm_channel.id, [("cat.png", b"cat")])
    await user.send_dm(attachments=photo)
    assert "Here I read only moves" in text(server.dm(0))


async def test_a_remark_that_the_hand_spells_is_laid_and_so_is_an_autocorrected_word(server):
    await holding(server, "ELLWHZ", "IT H8")
    await server.type(0, "hi")
    await server.type(0, "We’ll")
    assert {"HI", "WELL"} <= set(await words(server))


async def spell(server, variant, tiles):
    await server.start(2, variant)
    grid = (await server.table()).state.grid
    await server.rig(grid=replace(grid, cells=tiles.ljust(len(grid.cells), "Z")))


async def test_setanagrams_takes_a_word_and_only_a_real_try_locks_out(server):
    await spell(server, "setanagrams", "MOREHAHACTS")
    for remark in ("haha!", "hahaha", "good game", "zomg wow", "blimey", "👍"):
        await server.type(0, remark)
        assert (await server.table()).state.callers[0].locked_until == 0, remark
    assert "locked you out" in text(await server.type(0, "omre"))
    assert "last word **MORE**" in text(await server.type(0, "more"))
    assert "Passed: 1" in text(await server.type(0, "more!"))


async def test_a_typed_word_that_lost_a_race_says_so(server):
    await spell(server, "setanagrams", "JINXAEST")
    await server.rig(bag="E" * 20)
    await server.type(0, "jinx")
    assert "Too late for JINX" in text(await server.type(1, "jinx"))


async def test_ascending_starts_with_one_letter(server):
    await spell(server, "ascending", "IATE")
    assert "rung 1 of" in text(await server.type(0, "I"))


async def test_everyone_else_gets_a_pointer(server):
    assert "Learn" in buttons(await server.type(2, "banana"))
    await server.lobby(2, "amarillo")
    assert "hasn't started" in text(await server.type(1, "banana"))
    await server.run(0, "start")
    assert "played with its buttons" in text(await server.type(1, "banana"))
    assert len(from_the_bot(server, 1)) == 1


async def test_lines_wait_for_the_game_to_be_picked_and_then_all_land(server):
    other = server.guild.create_text_channel("other")
    await server.members[0].slash(other, "play no-es")
    await server.members[0].slash(other, "start")
    await holding(server, "ACSTZ")
    await server.type(0, "cat")
    picker = await server.type(0, "cats")
    assert hand(await server.press(0, picker, "Classic Bananagrams")) == "Z"
    assert hand(await server.type(0, "undo")) == "ZS"


async def test_a_game_that_takes_no_typing_is_not_asked_about(server):
    other = server.guild.create_text_channel("other")
    for command in ("play amarillo", "computer", "start"):
        await server.members[0].slash(other, command)
    await holding(server, "ACTZ")
    assert hand(await server.type(0, "cat")) == "Z"


async def test_typing_works_after_a_restart_and_for_someone_who_wants_no_dms(server):
    await server.run(0, "settings", panels="ephemeral")
    await holding(server, "ACSTZ")
    await server.type(0, "cat")
    await server.restart()
    assert hand(await server.type(0, "cats")) == "Z"
    assert len(from_the_bot(server)) == 1


async def test_nothing_is_done_while_the_bot_is_stopping_and_a_channel_is_never_read(server):
    await holding(server, "ACT")
    await server.members[0].send(server.channel, "cat")
    await server.service.admission.drain(0)
    assert "restarting" in text(await server.type(0, "cat"))
    assert await words(server) == []


@pytest.mark.parametrize(("task", "most"), [*zip(taps.REBUILDS, [1, 1, 1, 2, 4], strict=True)])
async def test_a_rebuild_takes_few_taps(server, task, most):
    typed, _ = await taps.play(server, taps.REBUILDS[task], taps.by_typing)
    pressed, _ = await taps.play(server, taps.REBUILDS[task], taps.the_old_way)
    assert typed.taps <= min(most, pressed.taps / 2)


def test_the_recorded_game_can_still_be_played_with_this_dictionary():
    recording, words = taps.recorded_game(), set()
    position = taps.Position({}, recording.hand, 0)
    for step in recording.steps:
        position = position.after(step)
        words.update(words_of(position.grid))
    assert {word for word in words if word not in load_lexicon()} == set()


@pytest.mark.parametrize("variant", ["classic", "setanagrams", "amarillo"])
@pytest.mark.parametrize(("line", "is_over"), [("yes", True), ("Yep!", True), ("no", False)])
async def test_yes_or_no_answers_an_open_vote(server, variant, line, is_over):
    await server.start(2, variant)
    await server.run(0, "stuck")
    await server.type(1, line)
    table = await server.table()
    assert (table.votes, table.is_open) == ((), not is_over)


async def test_yes_is_a_word_when_no_vote_awaits_its_sender(server):
    await server.start(2)
    await server.deal("YESA", "DOG")
    await server.run(0, "stuck")
    assert hand(await server.type(0, "yes")) == "A"
