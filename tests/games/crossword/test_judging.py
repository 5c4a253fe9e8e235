import pytest

from bot.games.contract import Refusal
from bot.games.crossword import moves
from bot.games.crossword.claims import SHAPE, crossing
from tests.games.crossword.bench import GAME, Bench

SUN_FOND = crossing("SUN", "FOND")


def finished_grid(bunch="", **options):
    bench = Bench("SUNFOD", "CAT", "DOG", bunch=bunch, **(options or {"relations": True}))
    bench.lay("sun")
    bench.lay("fond")
    return bench


def test_each_constraint_has_its_own_claims():
    def claims(**options):
        return {each.claim for each in finished_grid(**options).view().boards[0].claims}

    assert claims(relations=True) == {"FOND × SUN"}
    assert claims(theme="Summer", shape="teapot") == {"SUN", "FOND", SHAPE}
    assert claims(shape="house") == set()


def test_play_goes_on_during_a_challenge():
    bench = finished_grid(bunch="EEEEEE")
    bench.play(moves.Challenge(None, SUN_FOND), 1)
    bench.play(moves.Peel())
    assert [question.abstainer for question in GAME.questions(bench.state)] == [0]


def test_what_is_voted_down_blocks_calls_until_it_is_gone():
    bench = finished_grid(bunch="EEEEEE")
    bench.play(moves.Challenge(0, SUN_FOND), 1)
    bench.vote(passed=True)
    bench.play(moves.Clear())
    bench.play(moves.Undo())
    with pytest.raises(Refusal, match="voted down FOND × SUN"):
        bench.play(moves.Peel())
    bench.play(moves.Arrange(("FOUNDS",)))
    bench.play(moves.Peel())


def test_what_survives_a_vote_cannot_be_challenged_again():
    bench = finished_grid()
    bench.play(moves.Challenge(0, SUN_FOND), 1)
    bench.vote(passed=False)
    with pytest.raises(Refusal, match="accepted"):
        bench.play(moves.Challenge(0, SUN_FOND), 2)


def test_only_the_first_explanation_restarts_a_vote():
    bench = finished_grid()
    bench.play(moves.Challenge(0, SUN_FOND), 1)
    numbers = [GAME.questions(bench.state)]
    for reason in ("I like it", "Really"):
        bench.play(moves.Explain(SUN_FOND, reason))
        numbers.append(GAME.questions(bench.state))
    assert numbers[0] != numbers[1] == numbers[2]


def test_bananas_stops_play_for_a_review_that_all_the_others_can_accept():
    bench = finished_grid()
    bench.play(moves.Bananas())
    with pytest.raises(Refusal, match="review"):
        bench.lay("cat", seat=1)
    with pytest.raises(Refusal, match="others decide"):
        bench.play(moves.Accept())
    bench.play(moves.Accept(), 1)
    assert bench.state.result is None
    bench.play(moves.Accept(), 2)
    assert bench.state.result[0].won


def test_a_review_waits_for_its_vote_and_then_runs_out():
    bench = finished_grid()
    bench.play(moves.Bananas())
    bench.play(moves.Challenge(0, SUN_FOND), 1)
    bench.wait(600)
    bench.vote(passed=False)
    assert bench.state.result is None
    bench.wait(20)
    assert bench.state.result[0].won


def test_an_upheld_challenge_resumes_play():
    bench = finished_grid()
    bench.play(moves.Bananas())
    bench.play(moves.Challenge(0, SUN_FOND), 1)
    bench.vote(passed=True)
    bench.lay("cat", seat=1)
    assert (bench.state.result, bench.view().hand.can_call_bananas) == (None, False)


def test_a_review_outlives_a_judge_but_not_its_caller():
    bench = finished_grid()
    bench.play(moves.Bananas())
    bench.play(moves.Accept(), 1)
    assert GAME.leave(bench.state, 2, bench.context).state.result[0].won
    assert GAME.leave(bench.state, 0, bench.context).state.review is None


def test_a_shape_that_is_voted_down_must_really_be_rebuilt():
    bench = finished_grid(shape="teapot")
    bench.play(moves.Challenge(None, SHAPE), 1)
    bench.vote(passed=True)
    assert not bench.view().hand.can_call_bananas
    bench.play(moves.Arrange(("FOUNDS",)))
    assert bench.view().hand.can_call_bananas


def test_someone_alone_is_on_their_honour():
    bench = Bench("CAT", bunch="", theme="Outer space")
    bench.lay("cat")
    bench.play(moves.Bananas())
    assert bench.state.result[0].won


def test_a_stale_acceptance_does_not_count_for_a_later_review():
    bench = finished_grid()
    bench.play(moves.Bananas())
    with pytest.raises(Refusal, match="new one"):
        bench.play(moves.Accept(bench.state.review.number - 1), 1)
