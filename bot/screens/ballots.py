"""The wording of votes, and of the table's other notices."""

from bot.games.contract import Seat
from bot.games.text import counted, listed
from bot.screens.blocks import Block, Row
from bot.screens.markup import countdown, escape, lines, small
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
            back = action_button("I'm still here", table.id, StillHere()).primary()
            return ["⏳ The table is about to go on without you, and you would lose.", Row(back)]
    blocks: list[Block] = []
    for vote in shown:
        ballot = _ballot(scene, presenter, vote, seat)
        closes = f"Closes {countdown(scene.unix_time(vote.closes_at))}"
        if seat is None:
            closes += f" · {len(vote.ballots)} of {len(votes.voters(table, vote))} have voted"
        blocks.append(lines(f"🗳️ {ballot.text}", small(closes)))
        if seat is not None and seat == vote.proposer:
            blocks.append(Row(ballot.defence))
            continue
        yes = action_button(ballot.yes, table.id, CastBallot(vote.number, True))
        no = action_button(ballot.no, table.id, CastBallot(vote.number, False))
        defence = ballot.defence if vote.proposer is None else None
        good, bad = (no, yes) if ballot.passing_is_bad else (yes, no)
        blocks.append(Row(good.success(), bad.danger(), ballot.evidence, defence))
    if seat is None and (unseen := len(table.votes) - len(shown)):
        blocks.append(small(f"Your panel has {counted(unseen, 'more vote')}."))
    return blocks


def _ballot(scene: AnyScene, presenter: AnyPresenter, vote: Vote, seat: Seat | None) -> Ballot:
    if isinstance(vote.motion, Asked):
        return presenter.ballot(scene, vote.motion.question)
    if vote.proposer is None:
        return Ballot(f"Vote to {_request(scene, vote.motion)}?")
    asks = "You asked" if seat == vote.proposer else f"{scene.name(vote.proposer)} asks"
    return Ballot(f"{asks} to {_request(scene, vote.motion)}.")


def describe(scene: AnyScene, notice: Notice) -> str:
    match notice:
        case Departed(seat, removed):
            return f"{scene.name(seat)} {'was removed' if removed else 'left'}."
        case Missed(seat, kept):
            until = "until they come back" if kept else "this once"
            return f"{scene.name(seat)} ran out of time, so the computer plays for them {until}."
        case Unanswered():
            return "Nobody voted, so nothing changes. It can be asked again."
        case Decided(motion, nobody_voted=True):
            return f"The vote to {_request(scene, motion)} failed: nobody voted."
        case Decided(motion, _, passed):
            return f"The vote to {_request(scene, motion)} {'passed' if passed else 'failed'}."


def _request(scene: AnyScene, motion: Motion) -> str:
    match motion:
        case Appeal(words):
            return f"allow **{listed(words)}**"
        case Stop():
            return "**end the game** as it stands"
        case Void():
            return "**drop the game** with no result"
        case Eject(seat):
            return f"**go on without {scene.name(seat)}**"
        case Pause():
            return "**pause** the game"
        case Resume():
            return "**resume** the game"
        case Substitute(seat, _, name):
            whose = "a seat" if scene.names[seat] == name else f"{scene.name(seat)}'s seat"
            return f"let **{escape(name)}** take over {whose}"
