import pytest

from bot.games.contract import Refusal
from bot.tables.actions import CastBallot, Leave, Propose
from bot.tables.table import Appeal

ZORK = Propose(Appeal(("ZORK",)))


@pytest.mark.parametrize(
    ("others", "ballots", "closes_early", "passes"),
    [
        (1, "y", True, True),
        (1, "n", True, False),
        (2, "n", True, False),
        (2, "y", False, True),
        (2, "yn", True, False),
        (3, "yy", True, True),
        (3, "yn", False, False),
        (4, "yy", False, True),
        (4, "yyn", False, True),
        (4, "", False, False),
    ],
)
async def test_a_vote_needs_over_half_the_ballots_and_closes_once_that_is_certain(
    club, others, ballots, closes_early, passes
):
    await club.start(others + 1)
    table = await club.do(0, ZORK)
    for seat, ballot in enumerate(ballots, start=1):
        table = await club.do(seat, CastBallot(None, ballot == "y"))
    assert (not table.votes) == closes_early
    table = await club.tick(60)
    assert not table.votes
    assert ("ZORK" in table.words.allowed) == passes


async def test_pressing_twice_is_one_ballot(club):
    await club.start(4)
    [vote] = (await club.do(0, ZORK)).votes
    await club.do(1, CastBallot(vote.number, True))
    assert (await club.do(1, CastBallot(vote.number, True))).words.allowed == ()


async def test_a_stale_ballot_does_not_count_in_the_next_vote(club):
    await club.start(2)
    [first] = (await club.do(0, ZORK)).votes
    await club.tick(60)
    await club.do(0, ZORK)
    with pytest.raises(Refusal, match="has closed"):
        await club.do(1, CastBallot(first.number, True))


async def test_a_vote_does_not_wait_for_someone_who_has_left(club):
    await club.start(3)
    await club.do(0, ZORK)
    await club.do(1, CastBallot(None, True))
    assert (await club.do(2, Leave())).words.allowed == ("ZORK",)


async def test_a_player_has_one_vote_open_at_a_time(club):
    await club.start(2)
    await club.do(0, ZORK)
    with pytest.raises(Refusal, match="still open"):
        await club.do(0, Propose(Appeal(("BLORK",))))
