import io

import pytest
from PIL import Image

from bot.games.crossword.grid import as_text
from tests.harness import buttons, hand, menu_options, text


@pytest.fixture
async def game(server):
    await server.start(2)
    await server.deal("ACEERSTT", "DGO")
    return server


async def grid(server, seat=0):
    return as_text((await server.view(None)).boards[seat].grid)


async def test_a_word_is_answered_privately_with_the_new_panel(game):
    panel = await game.run(0, "word", text=" “Cat” ")
    assert panel.ephemeral
    assert hand(panel) == hand(game.dm(0)) == "EERST"
    assert "Mango laid CAT" in text(game.public())
    for message in (panel.response, game.public()):
        [picture] = message.attachments
        assert Image.open(io.BytesIO(await picture.read())).width == 960
        assert picture.description


async def test_a_refusal_is_private_and_says_what_is_missing(game):
    refusal = await game.run(1, "word", text="good")
    assert refusal.ephemeral
    assert text(refusal) == "🚫 GOOD needs 2 Os. You hold D G O."


async def test_a_whole_turn_can_be_played_with_buttons_and_forms(game):
    panel = await game.press(1, game.public(), "My hand")
    assert not buttons(panel)["Peel!"]
    form = await game.press(1, panel, "Word")
    assert "You hold D G O" in str(form.modal)
    await game.submit(1, form, text="dog")
    assert buttons(panel)["Peel!"]
    await game.press(1, panel, "Peel!")
    assert hand(panel) == "E"
    assert "New: **E**" in text(panel)
    assert "New: **E**" in text(game.dm(0))


async def test_a_form_that_was_open_across_a_restart_still_works(game):
    await game.run(0, "sort")
    form = await game.press(0, await game.run(0, "hand"), "Word")
    await game.restart()
    assert hand(await game.submit(0, form, text="cat", at="h8 down")) == "EERST"


def form_text(form):
    """What stays in sight while the player types."""
    return "\n".join(each["content"] for each in form.modal["components"] if "content" in each)


async def test_a_form_repeats_the_hand_and_the_grid_that_it_covers(game):
    await game.deal("CAT" + "EI" * 30, "DGO")
    panel = await game.run(0, "word", text="cat", at="h8")
    for label in ("Word", "Arrange a list of words afresh", "One tile, or another word…"):
        shown = form_text(await game.press(0, panel, label))
        assert " ".join("EI" * 30) in shown
        assert "CAT" in shown
    assert " 8 C A T" in shown


async def test_forms_about_meaning_repeat_what_the_crossing_words_mean(server):
    await server.start(2, "made-up-relations")
    await server.deal("BLORFZG", "DGO")
    await server.run(0, "word", text="blorf, zog")
    panel = await server.run(0, "define", word="zog", meaning="a *short* nap")
    for label in ("Define BLORF", "BLORF × ZOG"):
        assert r"**ZOG**: a \*short\* nap" in form_text(await server.press(0, panel, label))


async def test_other_spot_moves_the_word_and_counts_the_spots(game):
    await game.run(0, "word", text="cat")
    panel = await game.run(0, "word", text="tree")
    first = await grid(game)
    [label] = [label for label in buttons(panel) if label.startswith("Other spot (1/")]
    await game.press(0, panel, label)
    assert await grid(game) != first
    assert label.replace("(1/", "(2/") in buttons(panel)


async def test_a_place_may_follow_the_word_in_the_same_box(game):
    await game.run(0, "word", text="cat h8 down")
    assert await grid(game) == ["C", "A", "T"]


async def test_lift_takes_a_word_a_tile_or_the_latest_word(game):
    await game.run(0, "word", text="cats", at="H8 across")
    await game.run(0, "word", text="tree", at="j8 d")
    assert hand(await game.run(0, "lift")) == "TREE"
    assert hand(await game.run(0, "lift", at="k8")) == "TREES"
    assert hand(await game.run(0, "lift", word="Cat")) == "TREESCAT"
    assert hand(await game.run(0, "undo")) == "REEST"
    assert hand(await game.run(0, "sort")) == "EERST"
    assert sorted(hand(await game.run(0, "shuffle"))) == list("EERST")
    assert len(hand(await game.run(0, "clear"))) == 8


async def test_the_lift_menu_lifts_words_and_tiles(game):
    panel = await game.run(0, "word", text="cat, tree")
    await game.press(0, panel, "TREE")
    assert await grid(game) == ["CAT"]
    await game.submit(0, await game.press(0, panel, "One tile, or another word…"), what="l13")
    assert await grid(game) == ["AT"]


async def test_the_arrange_form_starts_from_the_words_on_the_grid(game):
    panel = await game.run(0, "word", text="cat")
    form = await game.press(0, panel, "Arrange a list of words afresh")
    assert "CAT" in str(form.modal)
    await game.submit(0, form, words="crate, test")
    assert hand(panel) == ""


async def test_a_stale_dump_never_takes_another_tile(game):
    await game.run(0, "sort")
    stale = game.dm(0)
    game.close_dms(0)
    await game.run(0, "dump", letter="t")
    custom_id, value = menu_options(stale)["Dump T"]
    answer = await game.users[0].select(stale, [value], custom_id=custom_id)
    assert "had changed" in text(answer)
    assert len(hand(answer)) == 10


async def test_auto_peel_peels_on_the_completing_word(game):
    await game.press(1, await game.run(1, "hand"), "Turn auto-peel on")
    assert hand(await game.run(1, "word", text="dog")) == "E"
    await game.run(1, "autopeel")
    assert hand(await game.run(1, "word", text="doge")) == ""


async def test_bad_words_and_loose_tiles_are_named_in_the_panel(game):
    await game.run(0, "word", text="crates", at="A1 across")
    panel = await game.run(0, "lift", at="C1")
    assert "Doesn't count: CR. Not joined: 2 tiles." in text(panel)


async def test_board_shows_any_player_but_never_their_hand(game):
    await game.run(1, "word", text="go")
    board = await game.run(5, "board", player="kiw")
    assert "**Kiwi** holds 1 tile" in text(board)
    assert "GO at" in board.response.attachments[0].description
    await game.press(5, board, "Mango")
    assert "**Mango** holds 8 tiles" in text(board)
    assert "Hand:" not in text(board)


async def test_the_text_only_view_has_the_grid_and_no_picture(game):
    await game.run(0, "word", text="cat", at="h8")
    panel = await game.run(0, "hand", view="text")
    assert panel.response.attachments == game.dm(0).attachments == []
    assert " 8 C A T" in text(panel)
    await game.press(0, panel, "Show pictures")
    assert panel.response.attachments


async def test_autocomplete_offers_only_what_the_player_has(game):
    await game.run(1, "word", text="go")

    async def offered(seat, command, option):
        choices = await game.members[seat].autocomplete(game.channel, command, option, "")
        return [choice["name"] for choice in choices]

    assert await offered(1, "dump", "letter") == ["D"]
    assert await offered(1, "lift", "word") == ["GO"]
    assert await offered(5, "dump", "letter") == []
    assert await offered(5, "board", "player") == ["Mango", "Kiwi"]


async def test_a_rotten_banana_is_announced_and_the_last_player_wins(server):
    await server.start(2, checks="honour")
    await server.deal("XQZ", "DGO", bunch="")
    await server.run(0, "word", text="xqz")
    await server.run(0, "bananas")
    assert "Kiwi wins" in text(server.public())
    assert "XQZ" in text(server.public())


@pytest.mark.parametrize(
    "typed", ["@everyone", "<@1>", "[a](https://example.com)", "猫", "x" * 400]
)
async def test_odd_text_gets_a_refusal_that_does_not_repeat_it(game, typed):
    for options in ({"text": typed}, {"text": "cat", "at": typed}):
        refusal = text(await game.run(0, "word", **options))
        assert refusal.startswith("🚫")
        assert typed not in refusal
