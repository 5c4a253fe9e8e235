"""The wording of votes, and of the table's other notices."""

from bot.games.contract import Seat
from bot.games.text import as_written
from bot.screens.blocks import Block, Row
from bot.screens.markup import countdown, dotted, lines, marked, small
from bot.screens.presenter import AnyPresenter, AnyScene, Ballot, action_button
from bot.tables import votes
from bot.tables.actions import CastBallot, StillHere
from bot.tables.table import (
    AnyTable,
    Appeal,
    Asked,
    Decided,
    Departed,
    Eject,
    Missed,
    Motion,
    Notice,
    Pause,
    Resume,
    Stop,
    Substitute,
    Unanswered,
    Void,
    Vote,
)
from bot.text import Message, in_context, listed, msg, plural

#: A message has room for this many votes. Later ones show as these close.
_MOST_SHOWN_IN_PUBLIC = 2


def open_votes(
    table: AnyTable, scene: AnyScene, presenter: AnyPresenter, seat: Seat | None
) -> list[Block]:
    """The votes for the public table, or the one that most concerns a seat."""
    if seat is None:
        shown = list(table.votes[:_MOST_SHOWN_IN_PUBLIC])
    else:
        own = [vote for vote in table.votes if vote.proposer == seat]
        shown = [*votes.awaiting(table, seat), *own][:1]
        if any(vote.motion == Eject(seat) for vote in table.votes):
            back = action_button(msg("I'm still here"), table.id, StillHere()).primary()
            return [
                msg("⏳ The table is about to go on without you, and you would lose."),
                Row(back),
            ]
    blocks: list[Block] = []
    for vote in shown:
        ballot = _ballot(scene, presenter, vote, seat)
        closes = msg("Closes {when}", when=countdown(scene.unix_time(vote.closes_at)))
        voters = len(votes.voters(table, vote))
        turnout = msg("{count} of {voters} have voted", count=len(vote.ballots), voters=voters)
        small_print = dotted(closes, turnout if seat is None else None)
        blocks.append(lines(marked("🗳️", ballot.text), small(small_print)))
        if seat is not None and seat == vote.proposer:
            blocks.append(Row(ballot.defence))
            continue
        yes = action_button(ballot.yes, table.id, CastBallot(vote.number, True))
        no = action_button(ballot.no, table.id, CastBallot(vote.number, False))
        defence = ballot.defence if vote.proposer is None else None
        good, bad = (no, yes) if ballot.passing_is_bad else (yes, no)
        blocks.append(Row(good.success(), bad.danger(), ballot.evidence, defence))
    if seat is None and (unseen := len(table.votes) - len(shown)):
        blocks.append(
            small(
                plural(
                    "Your panel has {count} more vote.",
                    "Your panel has {count} more votes.",
                    count=unseen,
                )
            )
        )
    return blocks


def _ballot(scene: AnyScene, presenter: AnyPresenter, vote: Vote, seat: Seat | None) -> Ballot:
    if isinstance(vote.motion, Asked):
        return presenter.ballot(scene, vote.motion.question)
    motion = _motion(scene, vote.motion)
    if vote.proposer is None:
        return Ballot(msg("Vote to {motion}?", motion=motion))
    if seat == vote.proposer:
        return Ballot(msg("You asked to {motion}.", motion=motion))
    return Ballot(msg("{name} asks to {motion}.", name=scene.name(vote.proposer), motion=motion))


def describe(scene: AnyScene, notice: Notice) -> Message:
    match notice:
        case Departed(seat, removed=True):
            return msg("{name} was removed.", name=scene.name(seat))
        case Departed(seat):
            return msg("{name} left.", name=scene.name(seat))
        case Missed(seat, kept=True):
            return msg(
                "{name} ran out of time, so the computer plays for them until they come back.",
                name=scene.name(seat),
            )
        case Missed(seat):
            return msg(
                "{name} ran out of time, so the computer plays for them this once.",
                name=scene.name(seat),
            )
        case Unanswered():
            return msg("Nobody voted, so nothing changes. It can be asked again.")
        case Decided(motion, nobody_voted=True):
            return msg("The vote to {motion} failed: nobody voted.", motion=_motion(scene, motion))
        case Decided(motion, passed=True):
            return msg("The vote to {motion} passed.", motion=_motion(scene, motion))
        case Decided(motion):
            return msg("The vote to {motion} failed.", motion=_motion(scene, motion))


def _motion(scene: AnyScene, motion: Motion) -> Message:
    """What is voted on, as a clause in the infinitive."""
    match motion:
        case Appeal(words):
            return in_context("vote to…", "allow **{words}**", words=listed(words))
        case Stop():
            return in_context("vote to…", "**end the game** as it stands")
        case Void():
            return in_context("vote to…", "**drop the game** with no result")
        case Eject(seat):
            return in_context("vote to…", "**go on without {name}**", name=scene.name(seat))
        case Pause():
            return in_context("vote to…", "**pause** the game")
        case Resume():
            return in_context("vote to…", "**resume** the game")
        case Substitute(seat, _, name):
            newcomer, owner = as_written(name), scene.name(seat)
            if owner == newcomer:
                return in_context("vote to…", "let **{name}** take over a seat", name=newcomer)
            return in_context(
                "vote to…", "let **{name}** take over {owner}'s seat", name=newcomer, owner=owner
            )
