"""How votes and the table's other notices read."""

from typing import Any

from bot.games.contract import Seat
from bot.games.text import listed
from bot.tables import votes
from bot.tables.actions import CastBallot
from bot.tables.clock import Clock
from bot.tables.table import AnyTable, Appeal, Decided, Departed, Motion, Notice, Stop
from bot.ui.markup import countdown, lines, small
from bot.ui.presenter import Scene, action_button
from bot.ui.screen import Block, Row


def open_votes(table: AnyTable, scene: Scene[Any], clock: Clock, seat: Seat | None) -> list[Block]:
    """The votes for the public table, or those that concern one seat."""
    blocks: list[Block] = []
    for vote in table.votes:
        closes = f"Closes {countdown(clock.unix_time(vote.closes_at))}"
        if seat == vote.proposer:
            blocks.append(lines(f"🗳️ You asked to {_request(vote.motion)}.", small(closes)))
        elif seat is None or vote in votes.awaiting(table, seat):
            tally = f" · {len(vote.ballots)} of {len(votes.voters(table, vote))} have voted"
            asks = f"🗳️ {scene.name(vote.proposer)} asks to {_request(vote.motion)}."
            blocks += [
                lines(asks, small(closes + tally * (seat is None))),
                Row(
                    action_button("Yes", table.id, CastBallot(vote.number, True)).lit_if(True),
                    action_button("No", table.id, CastBallot(vote.number, False)).danger(),
                ),
            ]
    return blocks


def describe(scene: Scene[Any], notice: Notice) -> str:
    match notice:
        case Departed(seat, removed):
            return f"{scene.name(seat)} {'was removed' if removed else 'left'}."
        case Decided(motion, _, passed):
            return f"The vote to {_request(motion)} {'passed' if passed else 'failed'}."


def _request(motion: Motion) -> str:
    match motion:
        case Appeal(words):
            return f"allow **{listed(words)}**"
        case Stop():
            return "**end the game** as it stands"
