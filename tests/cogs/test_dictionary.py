import pytest

from bot.words.wordnet import WordNet
from tests.harness import buttons, hand, press, text


@pytest.fixture
async def appeal(server):
    await server.start(3)
    await server.deal("KORZ", "ABC", "DEF")
    refusal = await server.run(0, "word", text="zork")
    assert "ZORK isn't in the dictionary" in text(refusal)
    await server.press(0, refusal, "Appeal to the table")
    return server


async def test_a_majority_allows_the_word_for_this_game(appeal):
    assert "Mango asks to allow **ZORK**" in text(appeal.public())
    await appeal.press(1, appeal.public(), "Yes")
    await appeal.restart()
    await press(appeal.users[2], appeal.dm(2), "Yes")
    assert "passed" in text(appeal.dm(0))
    assert hand(await press(appeal.users[0], appeal.dm(0), "Lay ZORK")) == ""
    assert "has been allowed" in text(await appeal.run(1, "define", word="zork"))


async def test_a_vote_with_no_ballots_fails_after_a_minute_even_across_a_restart(appeal):
    await appeal.wait(30)
    await appeal.restart()
    await appeal.wait(29)
    assert "Yes" in buttons(appeal.public())
    await appeal.wait(2)
    assert "failed" in text(appeal.public())
    assert "isn't in the dictionary" in text(await appeal.run(0, "word", text="zork"))


async def test_neither_the_proposer_nor_a_spectator_votes(appeal):
    assert "others decide" in text(await appeal.press(0, appeal.public(), "Yes"))
    assert "aren't in this game" in text(await appeal.press(5, appeal.public(), "Yes"))
    assert "0 of 2 have voted" in text(appeal.public())


async def test_someone_alone_allows_a_word_themselves(server):
    await server.start(1)
    await server.deal("KORZ")
    panel = await server.press(0, await server.run(0, "word", text="zork"), "Allow it anyway")
    assert hand(await server.press(0, panel, "Lay ZORK")) == ""


async def test_a_filtered_word_is_not_laid_appealed_or_defined(server):
    await server.start(1)
    await server.deal("HIST")
    for command, option in (("word", "text"), ("appeal", "word"), ("define", "word")):
        answer = await server.run(0, command, **{option: "shit"})
        assert "family filter" in text(answer)
        assert not buttons(answer)


async def test_the_panel_has_forms_to_look_up_and_appeal(server):
    panel = await server.start(1)
    form = await server.press(0, panel, "Look up a word")
    assert "isn't in the dictionary" in text(await server.submit(0, form, word="zork"))
    form = await server.press(0, panel, "Appeal a word")
    assert "passed" in text(await server.submit(0, form, word="zork"))


async def test_define_says_whether_a_word_counts_outside_any_game(server):
    assert "**EMOJI** counts" in text(await server.run(0, "define", word="Emoji"))
    assert "isn't in" in text(await server.users[0].slash("define", word="london"))
    assert "Ascending" in text(await server.run(0, "define", word="a"))


@pytest.mark.skipif(not WordNet.find(), reason="WordNet isn't installed")
async def test_define_gives_the_meaning_of_an_inflected_word(server):
    assert "GOOSE: web-footed" in text(await server.run(0, "define", word="geese"))
