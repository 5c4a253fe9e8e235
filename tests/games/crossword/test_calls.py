import pytest

from bot.games.contract import Context, Refusal
from bot.games.crossword import events, moves
from bot.games.crossword.options import Checks, Length, Options
from bot.words import load_lexicon
from tests.games.crossword.bench import GAME, Bench


def dealt(players, **options):
    return GAME.set_up(Options(**options), players, 7, Context(0, load_lexicon())).state


@pytest.mark.parametrize(("players", "each"), list(enumerate([21] * 4 + [15, 15, 11, 11], 1)))
def test_the_deal_depends_on_the_number_of_players(players, each):
    state = dealt(players)
    assert [len(board.hand) for board in state.boards] == [each] * players
    assert len(state.bunch) == 144 - players * each


@pytest.mark.parametrize(("length", "bunch"), [(Length.HALF, 51), (Length.QUICK, 10)])
def test_a_shorter_game_has_a_smaller_bunch(length, bunch):
    assert len(dealt(2, length=length).bunch) == bunch


def test_of_two_peels_that_race_the_second_is_refused():
    game = Bench("CAT", "DOG", bunch="SQXZ")
    game.lay("cat")
    game.lay("dog", seat=1)
    game.play(moves.Peel())
    with pytest.raises(Refusal, match="just drawn Q"):
        game.play(moves.Peel(), seat=1)
    assert (game.hand(0), game.hand(1), game.view().bunch) == ("S", "Q", 2)


@pytest.mark.parametrize("left", range(6))
def test_each_call_applies_at_exactly_the_right_size_of_bunch(left):
    def allowed(move, hand):
        game = Bench(hand, "A", "B", "C", bunch="E" * left)
        game.lay("cat")
        view = game.view().hand
        try:
            game.play(move)
        except Refusal:
            return False, view
        return True, view

    peels, view = allowed(moves.Peel(), "CAT")
    assert peels == view.can_peel == (left >= 4)
    wins, view = allowed(moves.Bananas(), "CAT")
    assert wins == view.can_call_bananas == (left < 4)
    dumps, view = allowed(moves.Dump("Q"), "CATQ")
    assert dumps == view.can_dump == (left >= 3)


def test_a_dump_draws_three_others_and_does_not_tell_the_table_which():
    game = Bench("Q", bunch="ABC")
    assert game.play(moves.Dump("Q")) == (events.Dumped(0),)
    assert (game.hand(), game.view().hand.fresh, game.state.bunch) == ("ABC", "ABC", "Q")


def test_auto_peel_never_calls_bananas():
    game = Bench("CAT", bunch="")
    game.play(moves.SetAutoPeel(on=True))
    game.lay("cat")
    assert game.state.result is None


def test_the_others_rank_by_their_largest_valid_part():
    game = Bench("AT", "ZZZVAVS", "HORSE", "ZEBRA", bunch="", checks=Checks.HONOUR)
    for seat, word in enumerate(["at", "zzz", "horse", "zebar"]):
        game.lay(word, "A1 across", seat)
    game.lay("vavs", "A5 across", seat=1)
    game.play(moves.Bananas())
    assert [(s.rank, s.won, s.points) for s in game.state.result] == [
        (1, True, 2),
        (3, False, 4),
        (2, False, 5),
        (4, False, 0),
    ]


def test_a_rotten_banana_is_out_and_play_goes_on_with_their_tiles():
    game = Bench("XQZ", "CAT", "DOG", bunch="", checks=Checks.HONOUR)
    game.lay("xqz")
    assert game.view().hand.can_call_bananas
    assert game.play(moves.Bananas()) == (events.WentRotten(0, ("XQZ",)),)
    with pytest.raises(Refusal, match="You are out"):
        game.play(moves.SortHand())
    game.lay("cat", seat=1)
    game.play(moves.Peel(), seat=1)
    assert (game.hand(0), len(game.hand(1)), game.view().bunch) == ("", 1, 1)


def test_someone_alone_who_goes_rotten_has_not_won():
    game = Bench("XQZ", bunch="", checks=Checks.HONOUR)
    game.lay("xqz")
    game.play(moves.Bananas())
    assert not game.state.result[0].won


def test_a_leaver_ranks_last():
    game = Bench("HORSE", "Q")
    game.lay("horse")
    left = GAME.leave(game.state, 0, game.context).state
    assert len(left.bunch) == 15
    assert [s.rank for s in GAME.conclude(left, game.context).state.result] == [2, 1]
