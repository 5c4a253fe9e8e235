"""Jams: when nobody can play a card, or everyone says that they are stuck."""

from msgspec.structs import replace

from bot.games.banapples import rounds
from bot.games.banapples.cards import wanted_by
from bot.games.banapples.events import SaidStuck, Shifted
from bot.games.banapples.flipping import AT_A_TIME, within_reach
from bot.games.banapples.plays import has_somewhere_to_go, plays
from bot.games.banapples.state import Layout, Match, Outcome
from bot.games.contract import Refusal, Seat
from bot.text import msg

#: A shift moves the top card of each draw pile to the bottom. After this many, every card has had
#: its chance to come up.
MOST_SHIFTS = AT_A_TIME
#: Once someone is stuck, the rest count as stuck too if no card is played for this long.
STUCK_SECONDS = 60


def is_jammed(match: Match) -> bool:
    """Whether nobody can play a card, however much they flip.

    There is no jam before the third tree opens, because flipping will open it.
    """
    if not match.has_third_tree:
        return False
    wanted = wanted_by(match.canopies)
    return not any(
        any(plays(layout.seeds, layout.compost, layout.trees, wanted))
        or any(has_somewhere_to_go(layout.trees, wanted, card) for card in within_reach(layout))
        for layout in match.layouts
    )


def resolve(match: Match, now: float) -> Outcome:
    """Shift the draw piles until someone can move. If no shift helps, the round is over."""
    if not is_jammed(match):
        return Outcome(match)
    for _ in range(MOST_SHIFTS):
        match = _shift(match)
        if not is_jammed(match):
            return Outcome(match, (Shifted(),))
    return rounds.end(match, None, now)


def say_stuck(match: Match, seat: Seat, now: float) -> Outcome:
    if seat in match.stuck:
        raise Refusal(msg("You have said so already. Keep an eye on the canopies while you wait."))
    deadline = now + STUCK_SECONDS if match.deadline is None else match.deadline
    match = replace(match, stuck=match.stuck | {seat}, deadline=deadline)
    said = Outcome(match, (SaidStuck(seat),))
    return said.then(all_stuck(match, now)) if match.stuck == match.seats else said


def all_stuck(match: Match, now: float) -> Outcome:
    if match.stalls == MOST_SHIFTS:
        return rounds.end(match, None, now)
    shifted = _shift(replace(match, stalls=match.stalls + 1))
    return Outcome(shifted, (Shifted(),)).then(resolve(shifted, now))


def after_card_played(match: Match, helped: frozenset[Seat], now: float) -> Match:
    """Stop counting the `helped` seats as stuck, since each may have a new play now."""
    stuck = match.stuck - helped
    return replace(
        match,
        misses=tuple(seat for seat in match.misses if seat not in helped),
        stuck=stuck,
        stalls=0,
        deadline=now + STUCK_SECONDS if stuck else None,
    )


def _shift(match: Match) -> Match:
    layouts = tuple(map(_top_to_bottom, match.layouts))
    return replace(match, layouts=layouts, misses=(), stuck=frozenset(), deadline=None)


def _top_to_bottom(layout: Layout) -> Layout:
    """Shift one draw pile. The compost rejoins it first, so that its cards are shifted too."""
    cards = layout.compost + layout.draw
    return replace(layout, compost=(), draw=cards[1:] + cards[:1])
