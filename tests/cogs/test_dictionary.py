import pytest
from msgspec.structs import replace

from bot.words.wordnet import WordNet
from tests.games.crossword.bench import tiles_at
from tests.harness import buttons, hand, menu_options, press, text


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


@pytest.mark.needs(bool(WordNet.find()), "WordNet")
async def test_define_gives_the_meaning_of_an_inflected_word(server):
    assert "GOOSE: web-footed" in text(await server.run(0, "define", word="geese"))


async def test_define_links_to_wiktionary_when_it_has_no_meaning(server):
    answer = text(await server.run(0, "define", word="Hangry"))
    assert "**HANGRY** counts" in answer
    assert "(<https://en.wiktionary.org/wiki/hangry>)" in answer


@pytest.mark.parametrize(
    ("variant", "word", "verdict"),
    [
        ("ascending", "a", "✅ **A** counts"),
        ("ascending", "b", "❌ **B**"),
        ("classic", "a", "❌ **A**"),
        ("setanagrams", "cat", "needs 4 letters"),
        ("settlers", "cat", "needs 4 letters"),
        ("min-length", "cat", "❌"),
    ],
)
async def test_define_agrees_with_the_game_at_hand(server, variant, word, verdict):
    await server.lobby(1, variant)
    assert verdict in text(await server.run(0, "define", word=word))


async def start_with_familiar_words(server, players=1, variant="classic"):
    await server.lobby(players, variant)
    await server.run(0, "options", option="Familiar words", value="on")
    return await server.run(0, "start")


async def test_with_familiar_words_a_rare_word_needs_an_appeal(server):
    await start_with_familiar_words(server)
    await server.deal("AQT")
    assert "Familiar words" in text(server.public())
    assert "among the familiar words" in text(await server.run(0, "define", word="qat"))
    refusal = await server.run(0, "word", text="qat")
    assert "QAT isn't among the familiar words" in text(refusal)
    panel = await server.press(0, refusal, "Allow it anyway")
    assert hand(await server.press(0, panel, "Lay QAT")) == ""


async def test_a_rare_word_that_the_server_has_added_counts_as_familiar(server):
    await server.run(server.manager(), "settings", add_words="qat")
    await start_with_familiar_words(server)
    assert "✅" in text(await server.run(0, "define", word="qat"))


@pytest.mark.parametrize("variant", ["banapples", "made-up"])
async def test_a_game_without_real_words_has_no_option_for_familiar_ones(server, variant):
    await server.lobby(1, variant)
    offered = menu_options(await server.run(0, "options"))
    assert "Add Hints" in offered
    assert "Add Familiar words" not in offered


async def test_a_rare_word_is_still_real_once_made_up_words_is_added(server):
    await server.lobby(1)
    await server.run(0, "options", option="Familiar words", value="on")
    await server.run(0, "options", option="made_up", value="on")
    assert "is a real word" in text(await server.run(0, "define", word="qat"))


async def test_the_two_letter_words_are_those_that_count_at_the_table(server):
    async def listed(panel):
        return set(text(await server.press(0, panel, "Two-letter words")).split())

    await server.run(server.manager(), "settings", ban_words="ox")
    panel = await start_with_familiar_words(server)
    assert await listed(panel) & {"OK", "AT", "OX", "ZA", "QI"} == {"OK", "AT"}
    await server.run(0, "appeal", word="za")
    assert "ZA" in await listed(server.dm(0))


async def test_a_game_from_before_a_word_was_taken_out_keeps_it(server):
    await server.start(1)
    await server.lay_out(0, tiles_at("PARIS L13"))
    assert "PARIS isn't in the dictionary" in text(await server.run(0, "bananas"))
    table = await server.table()
    server.tables._tables[table.id] = replace(table, words=replace(table.words, edition=0))
    await server.run(0, "bananas")
    assert (await server.table()).scoring.result[0].won
