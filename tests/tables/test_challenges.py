import pytest
from msgspec.structs import replace

from bot.games.contract import Refusal
from bot.games.crossword import moves
from bot.games.crossword.claims import SHAPE, Notes
from bot.tables import actions
from bot.tables.table import Unanswered

CAT = {113112: "C", 113113: "A", 113114: "T"}


async def with_a_cat(club, players, variant="themed"):
    table = await club.start(players, variant)
    board = replace(table.state.boards[0], hand="", grid=CAT)
    club.tables._tables[table.id] = replace(table, state=table.state.with_board(0, board))


async def challenged(club, players):
    await with_a_cat(club, players)
    await club.do(1, actions.Play(moves.Challenge(0, "CAT")))


def ruling(table):
    return table.state.boards[0].notes.rulings.get("CAT")


async def test_a_challenge_is_its_makers_ballot(club):
    await challenged(club, 3)
    assert ruling(await club.tick(60)) is False


async def test_its_maker_may_change_their_mind(club):
    await challenged(club, 2)
    await club.do(0, actions.Play(moves.Explain("CAT", "It purrs")))
    assert ruling(await club.do(1, actions.CastBallot(None, False))) is True


async def test_a_word_is_not_voted_down_before_its_owner_has_explained(club):
    await challenged(club, 2)
    assert ruling(await club.do(1, actions.CastBallot(None, True))) is None
    assert ruling(await club.do(0, actions.Play(moves.Explain("CAT", "It purrs")))) is None
    assert ruling(await club.do(1, actions.CastBallot(None, True))) is False


async def test_the_same_challenge_again_is_a_yes(club):
    await challenged(club, 3)
    [vote] = (await club.do(2, actions.Play(moves.Challenge(0, "CAT")))).votes
    assert vote.ballots == {2: True}


async def test_an_appeal_that_nobody_votes_on_says_so_and_can_be_made_again(club):
    await with_a_cat(club, 2, "shape")
    await club.do(0, actions.Play(moves.AppealShape()))
    with pytest.raises(Refusal, match="voting on that now"):
        await club.do(0, actions.Play(moves.AppealShape()))
    table = await club.tick(60)
    assert (table.news.recent[-1], table.state.boards[0].notes.rulings) == (Unanswered(), {})
    assert (await club.do(0, actions.Play(moves.AppealShape()))).votes


def test_a_shape_that_was_voted_down_stays_so_wherever_it_is_laid():
    notes = Notes(rulings={SHAPE: False}, shape_seen=tuple(CAT))
    assert notes.ruling(SHAPE, {cell + 5007: letter for cell, letter in CAT.items()}) is False
    assert notes.ruling(SHAPE, {113112: "C", 114112: "A", 115112: "T"}) is None
