"""Votes. A motion passes with more than half of the ballots cast by the other people."""

from msgspec.structs import replace

from bot.games.contract import Refusal, Seat
from bot.games.roles import AsksQuestions, Question, TakesTurns, UsesWords
from bot.games.text import FORBIDDEN, read_words
from bot.tables import leaving, turns
from bot.tables.draft import Draft
from bot.tables.table import (
    AnyTable,
    Appeal,
    Asked,
    Decided,
    Eject,
    Motion,
    Pace,
    Pause,
    Phase,
    Resume,
    Stop,
    Substitute,
    Unanswered,
    Void,
    Vote,
)
from bot.text import msg, sentences

VOTE_SECONDS = {Pace.LIVE: 60, Pace.SLOW: 12 * 60 * 60}
WALKED_AWAY_SECONDS = 5 * 60
MOST_OPEN_VOTES = 3
MOST_WORDS_PER_APPEAL = 5


def voters(table: AnyTable, vote: Vote) -> set[Seat]:
    absent = vote.motion.seat if isinstance(vote.motion, Eject | Substitute) else None
    return set(table.people.values()) - {vote.proposer, absent}


def awaiting(table: AnyTable, seat: Seat) -> list[Vote]:
    return [vote for vote in table.votes if seat in voters(table, vote) - vote.ballots.keys()]


def propose(draft: Draft, seat: Seat | None, motion: Motion) -> None:
    draft.require_playing()
    if isinstance(motion, Appeal):
        motion = _appealable(draft, motion)
    _require_allowed(draft, motion)
    votes = [vote for vote in draft.table.votes if not isinstance(vote.motion, Asked)]
    if any(vote.motion == motion for vote in votes):
        join(draft, seat, motion)
        return
    if seat is not None and any(vote.proposer == seat for vote in votes):
        raise Refusal(msg("Your last vote is still open. Try again when it has closed."))
    if len(votes) >= MOST_OPEN_VOTES:
        raise Refusal(
            msg(
                "{most} votes are open already. Try again when one has closed.",
                most=MOST_OPEN_VOTES,
            )
        )
    _open(draft, motion, seat)


def join(
    draft: Draft, seat: Seat | None, motion: Motion | Asked, *, in_favour: bool = True
) -> None:
    """Cast a ballot on the open vote that has this motion."""
    vote = next(vote for vote in draft.table.votes if vote.motion == motion)
    if seat is None or seat not in voters(draft.table, vote):
        raise Refusal(msg("The table is voting on that now."))
    cast(draft, seat, vote.number, in_favour)


def _require_allowed(draft: Draft, motion: Motion | Asked) -> None:
    """Refuse a motion that can't apply. Checked for as long as its vote is open."""
    match motion:
        case Pause() | Resume() | Substitute() if not isinstance(draft.game, TakesTurns):
            raise Refusal(msg("That is only for games that take turns."))
        case Eject(seat) | Substitute(seat) if seat not in range(len(draft.table.players)):
            raise Refusal(msg("That player isn't at this table."))
        case Pause() if draft.table.paused:
            raise Refusal(msg("This game is paused already."))
        case Resume() if not draft.table.paused:
            raise Refusal(msg("This game isn't paused."))
        case Substitute():
            turns.require_open(draft, motion)
        case Eject(seat) if draft.table.players[seat].left:
            raise Refusal(msg("That player isn't at this table."))
        case Eject(seat, idle=False) if (
            len(draft.table.people.keys() - {draft.table.players[seat].user_id}) < 2
        ):
            raise Refusal(
                msg(
                    "This game is under way, and there is nobody else to vote on removing your "
                    "rival. If they walk away you can call a vote."
                ),
                in_chat=msg("/end asks them to drop the game."),
            )
        case Eject(seat, idle=True) if not has_walked_away(draft, seat):
            raise Refusal(
                msg(
                    "Only the host or a moderator can remove that player. Anyone may call a vote "
                    "on a person who has done nothing for {minutes} minutes or, in a game with "
                    "turns, has missed {turns} in a row.",
                    minutes=WALKED_AWAY_SECONDS // 60,
                    turns=turns.MOST_MISSES,
                )
            )


def has_walked_away(draft: Draft, seat: Seat) -> bool:
    player = draft.table.players[seat]
    since = player.acted_at or draft.table.times.started_at or 0
    gone = draft.now - since >= WALKED_AWAY_SECONDS
    if isinstance(draft.game, TakesTurns):
        # At a game night the computer has the seat of anyone who was late for the deal.
        gone = turns.takes_a_substitute(player) and (gone or draft.table.night is None)
    return gone and seat in draft.table.people.values()


def _open(draft: Draft, motion: Motion | Asked, proposer: Seat | None) -> None:
    closes_at = draft.now + VOTE_SECONDS[draft.table.shared_options.pace]
    vote = Vote(draft.table.votes_held + 1, motion, proposer, closes_at)
    draft.change(votes=(*draft.table.votes, vote), votes_held=vote.number)


def cast(draft: Draft, seat: Seat, number: int | None, in_favour: bool) -> None:
    table = draft.table
    if number is None:
        vote = next(iter(awaiting(table, seat)), None)
    else:
        vote = next((vote for vote in table.votes if vote.number == number), None)
    if vote is None:
        raise Refusal(
            msg("No vote is waiting for you.") if number is None else msg("That vote has closed.")
        )
    if seat not in voters(table, vote):
        raise Refusal(msg("This vote concerns you, so the others decide it."))
    counted = replace(vote, ballots=vote.ballots | {seat: in_favour})
    draft.change(votes=tuple(counted if each is vote else each for each in table.votes))


def settle(draft: Draft) -> None:
    """Close each vote whose result is certain, or whose time is up."""
    while draft.table.phase is Phase.PLAYING:
        _follow_questions(draft)
        for vote in draft.table.votes:
            if (passed := _verdict(draft, vote)) is not None:
                _close(draft, vote, passed=passed)
                break
        else:
            return


def _follow_questions(draft: Draft) -> None:
    asked = {Asked(q.number): q.abstainer for q in _questions(draft)}
    votes = draft.table.votes
    kept = tuple(v for v in votes if v.motion in asked or not isinstance(v.motion, Asked))
    if kept != votes:
        draft.change(votes=kept)
    for motion, abstainer in asked.items():
        if all(vote.motion != motion for vote in kept):
            _open(draft, motion, abstainer)


def _close(draft: Draft, vote: Vote, *, passed: bool) -> None:
    draft.change(votes=tuple(each for each in draft.table.votes if each is not vote))
    nobody_voted = not passed and draft.now >= vote.closes_at and not _ballots(draft, vote)
    if isinstance(vote.motion, Asked):
        assert isinstance(draft.game, AsksQuestions)
        if nobody_voted:
            draft.announce(Unanswered())
        question, answer = vote.motion.question, None if nobody_voted else passed
        draft.advance(draft.game.answer(draft.table.state, question, answer, draft.context))
        return
    if passed and isinstance(vote.motion, Stop) and len(draft.table.people) == 1:
        # A lone player stopping isn't announced as a vote.
        leaving.stop(draft)
        return
    decided = Decided(vote.motion, vote.proposer, passed, nobody_voted)
    draft.announce(decided)
    for seat in draft.table.people.values():
        draft.change_player(seat, verdict=decided)
    if passed:
        _enact(draft, vote.motion)


def _verdict(draft: Draft, vote: Vote) -> bool | None:
    """Whether the vote has passed, or None while it must stay open."""
    if vote.proposer is not None and draft.table.players[vote.proposer].left:
        return False
    try:
        _require_allowed(draft, vote.motion)
    except Refusal:
        return False
    electorate, is_time_up = voters(draft.table, vote), draft.now >= vote.closes_at
    # Someone who is about to forfeit a game that counts gets the whole time to come back.
    forfeit = isinstance(vote.motion, Eject) and draft.table.scoring.under_way and not electorate
    question = _question(draft, vote)
    may_pass = is_time_up or (not forfeit and (question is None or question.may_pass_early))
    ballots = list(_ballots(draft, vote).values())
    ayes, noes = ballots.count(True), ballots.count(False)
    undecided = 0 if is_time_up else len(electorate) - len(ballots)
    if not electorate or ayes > noes + undecided:
        return True if may_pass else None
    return False if ayes + undecided <= noes else None


def _ballots(draft: Draft, vote: Vote) -> dict[Seat, bool]:
    """The ballots that count. A backer who hasn't voted counts in favour at the close."""
    ballots, question = vote.ballots, _question(draft, vote)
    if question and question.backer is not None and draft.now >= vote.closes_at:
        ballots = {question.backer: True} | ballots
    electorate = voters(draft.table, vote)
    return {seat: in_favour for seat, in_favour in ballots.items() if seat in electorate}


def _question(draft: Draft, vote: Vote) -> Question | None:
    if not isinstance(vote.motion, Asked):
        return None
    return next(each for each in _questions(draft) if each.number == vote.motion.question)


def _questions(draft: Draft) -> tuple[Question, ...]:
    return draft.game.questions(draft.table.state) if isinstance(draft.game, AsksQuestions) else ()


def _enact(draft: Draft, motion: Motion) -> None:
    match motion:
        case Appeal(words):
            draft.change_words(allowed=(*draft.table.words.allowed, *words))
        case Eject(seat, idle):
            leaving.vacate(draft, seat, removed=True, resigns=idle)
        case Pause() | Resume():
            draft.change(paused=isinstance(motion, Pause))
        case Substitute():
            turns.substitute(draft, motion)
        case Stop():
            leaving.stop(draft)
        case Void():
            leaving.void(draft)


def _appealable(draft: Draft, appeal: Appeal) -> Appeal:
    if not isinstance(draft.game, UsesWords):
        raise Refusal(msg("This game has no words to appeal."))
    lexicon = draft.context.lexicon
    if not appeal.words or read_words(" ".join(appeal.words), lexicon.language) != appeal.words:
        raise Refusal(msg("Name the word that you want to count."))
    if not lexicon.filtered.isdisjoint(appeal.words):
        raise Refusal(sentences(FORBIDDEN, msg("It can't be appealed.")))
    if min(map(len, appeal.words)) < 2:
        raise Refusal(msg("A word has two letters or more."))
    words = tuple(
        word
        for word in dict.fromkeys(appeal.words)
        if draft.game.appealable(draft.table.state, word, draft.context)
    )
    if not words:
        raise Refusal(msg("That word needs no appeal: either it counts, or a rule forbids it."))
    if len(words) > MOST_WORDS_PER_APPEAL:
        raise Refusal(
            msg(
                "One appeal takes {most} words at most.",
                most=MOST_WORDS_PER_APPEAL,
            )
        )
    return Appeal(words)
