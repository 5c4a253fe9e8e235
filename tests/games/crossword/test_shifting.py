import msgspec
import pytest

from bot.games.contract import Context, Refusal
from bot.games.crossword import moves
from bot.games.crossword.options import Checks
from bot.players.hints.crossword import hint
from bot.words import load_lexicon
from tests.games.crossword.bench import GAME, Bench, tiles_at


@pytest.mark.parametrize(
    ("lifted", "laid", "rows", "hand"),
    [
        ("", "Q K8", ["CATQ"], "S"),
        ("T J8", "", ["CA"], "QST"),
        ("T J8", "T K9", ["CA..", "...T"], "QS"),
        ("CAT H8", "CAT H8 down", ["C", "A", "T"], "QS"),
        ("CA H8", "AC H8", ["ACT"], "QS"),
        ("C H8", "S H8", ["SAT"], "CQ"),
    ],
    ids=["from the hand", "to the hand", "slide", "turn", "swap", "swap with the hand"],
)
def test_a_shift_moves_any_tiles_and_is_one_step_to_undo(lifted, laid, rows, hand):
    game = Bench("CATSQ")
    game.lay("cat", "H8 across")
    game.shift(lifted, laid)
    assert (game.rows(), game.hand()) == (rows, hand)
    game.play(moves.Undo())
    assert (game.rows(), game.hand()) == (["CAT"], "QS")


@pytest.mark.parametrize(
    ("lifted", "laid", "reason"),
    [
        ("S H8", "", "have been moved"),
        ("C A1", "", "have been moved"),
        ("C H8", "C I8", "I8 has the A on it"),
        ("CAT H8", "CAT BY1", "off the edge"),
        ("C H8", "CC A1", "needs 2 Cs"),
    ],
)
def test_a_shift_needs_the_tiles_and_the_room(lifted, laid, reason):
    game = Bench("CATSQ")
    game.lay("cat", "H8 across")
    with pytest.raises(Refusal, match=reason):
        game.shift(lifted, laid)


def test_a_tile_put_back_where_it_was_changes_nothing():
    game = Bench("CAT")
    game.lay("cat", "H8 across")
    before = game.state
    assert game.shift("C H8", "C H8") == ()
    assert game.state == before


@pytest.mark.parametrize(("bunch", "call"), [("EE", moves.Peel()), ("", moves.Bananas())])
def test_a_non_word_is_marked_and_blocks_the_calls(bunch, call):
    game = Bench("CAT", bunch=bunch)
    game.shift(laid="TCA H8")
    assert [run.word for run in game.view(None).boards[0].non_words] == ["TCA"]
    with pytest.raises(Refusal, match="TCA isn't in the dictionary"):
        game.play(call)


@pytest.mark.parametrize("checks", Checks)
def test_a_shift_and_its_undoing_may_pass_the_word_limit_which_blocks_the_calls(checks):
    game = Bench("CATO", word_limit=1, checks=checks)
    game.lay("cat", "H8 across")
    game.shift(laid="O J9")
    game.shift(lifted="O J9")
    game.play(moves.Undo())
    with pytest.raises(Refusal, match="you have 2 words"):
        game.play(moves.Peel())


def banning(*words, hands=("TURNIP", "DOG"), **options):
    game = Bench(*hands, **options)
    game.context = Context(0, load_lexicon().without(frozenset(words)))
    return game


def sent(value):
    return msgspec.json.encode(value, enc_hook=str).decode()


@pytest.mark.parametrize("checks", Checks)
@pytest.mark.parametrize("collaboration", [False, True])
def test_a_filtered_word_is_hidden_from_everyone_else_and_blocks_the_calls(checks, collaboration):
    game = banning("TURNIP", checks=checks, collaboration=collaboration, theme="Food")
    game.shift(laid="TURNI H8")
    [event] = game.shift(laid="P M8")
    assert event.laid == tiles_at("?????? H8")
    assert game.view(0).boards[0].grid == tiles_at("TURNIP H8")
    with pytest.raises(Refusal, match="isn't allowed"):
        game.play(moves.Peel())
    for state in (game.state, GAME.conclude(game.state, game.context).state):
        assert "TURNIP" not in sent(state.result)
        for reader in (1, None):
            view = GAME.view(state, reader, game.context)
            assert view.boards[0].grid == tiles_at("?????? H8")
            assert "TURNIP" not in sent(view)


def test_the_tiles_show_again_once_they_spell_something_else():
    game = banning("TURNIP")
    game.shift(laid="TURNIP H8")
    [event] = game.shift(lifted="IP L8")
    assert event.laid == game.view(1).boards[0].grid == tiles_at("TURN H8")


def test_hiding_one_word_never_shows_another():
    game = banning("ST", "URN", hands=("STURN", "DOG"))
    game.shift(laid="S H7")
    game.shift(laid="TURN H8")
    assert set(game.view(1).boards[0].grid.values()) == {"?"}


@pytest.mark.parametrize(
    ("move", "seat"),
    [
        (moves.Explain("TURNIP", "It is food"), 0),
        (moves.Define("TURNIP", "A root"), 0),
        (moves.Challenge(0, "TURNIP"), 1),
    ],
)
def test_a_hidden_word_cannot_be_named_in_public(move, seat):
    game = banning("TURNIP", theme="Food", made_up=True)
    game.shift(laid="TURNIP H8")
    with pytest.raises(Refusal, match="family filter"):
        game.play(move, seat)


def test_a_team_mate_can_lift_a_hidden_word_without_reading_it():
    game = banning("TURNIP", collaboration=True)
    game.shift(laid="TURNIP H8")
    with pytest.raises(Refusal, match="face down") as refusal:
        game.lay("d", "N8", seat=1)
    assert "TURNIP" not in str(refusal.value)
    game.play(hint(game.view(1), game.context.lexicon).move, 1)
    assert game.view(1).hand.tiles == "DGINOPRTU"
    assert not game.view(1).hand.can_undo


def test_one_undo_takes_back_the_shifts_that_continue_a_word():
    game = Bench("CATRY")
    game.lay("cat", "H8")
    game.play(moves.Shift({}, tiles_at("R H9"), continues=True))
    game.play(moves.Shift({}, tiles_at("Y H10"), continues=True))
    game.play(moves.Undo())
    assert (game.rows(), game.hand()) == (["CAT"], "RY")


def test_a_word_that_is_spelled_and_rubbed_out_leaves_nothing_to_undo():
    game = Bench("CAT")
    game.shift(laid="C H8")
    game.play(moves.Shift(tiles_at("C H8"), {}, continues=True))
    assert not game.view().hand.can_undo
