"""Dealing from the draw pile to the compost, and the third tree that this opens."""

from msgspec.structs import replace

from bot.games.banapples.cards import Pile, wanted_by
from bot.games.banapples.events import ThirdTreeOpened
from bot.games.banapples.plays import has_somewhere_to_go
from bot.games.banapples.state import Layout, Match, Outcome
from bot.games.contract import Refusal, Seat
from bot.text import msg

AT_A_TIME = 3
#: Once the compost is turned over, different cards come up third. So it takes two flips that find
#: nothing to show that no card within reach can be played.
FLIPS_TO_SEE_ALL = 2


def flip(match: Match, seat: Seat, seen: int | None) -> Outcome:
    """Deal threes until the top card is playable, or the deal has been once through the pile."""
    layout, wanted = match.layouts[seat], wanted_by(match.canopies)
    if seen not in (None, layout.flips):
        raise Refusal(msg("You had flipped since that was shown, so I did nothing."))
    cards, turned = layout.compost + layout.draw, len(layout.compost)
    if not cards:
        raise Refusal(msg("Your draw pile and compost are both empty. Play your seeds and trees."))

    last_to_deal_through = [each for each in match.layouts if not each.dealt_through] == [layout]
    dealt, through, found = 0, layout.dealt_through, False
    while dealt < len(cards) and not found:
        start = turned % len(cards)
        turned = min(start + AT_A_TIME, len(cards))
        dealt += turned - start
        through = through or turned == len(cards)
        opens_third_tree = through and last_to_deal_through
        found = opens_third_tree or has_somewhere_to_go(layout.trees, wanted, cards[turned - 1])

    after = replace(
        layout,
        compost=cards[:turned],
        draw=cards[turned:],
        dealt_through=through,
        flips=layout.flips + 1,
    )
    match = match.with_layout(seat, after)
    if opens_third_tree:
        return _open_third_tree(match)
    if not found and match.misses.count(seat) < FLIPS_TO_SEE_ALL:
        match = replace(match, misses=(*match.misses, seat))
    return Outcome(match)


def within_reach(layout: Layout) -> Pile:
    """Every card that flipping could bring to the top of the compost."""
    cards = layout.compost + layout.draw
    return layout.draw[AT_A_TIME - 1 :: AT_A_TIME] + cards[AT_A_TIME - 1 :: AT_A_TIME] + cards[-1:]


def _open_third_tree(match: Match) -> Outcome:
    layouts = tuple(replace(layout, trees=(*layout.trees, ())) for layout in match.layouts)
    opened = replace(match, layouts=layouts, misses=(), stuck=frozenset(), deadline=None)
    return Outcome(opened, (ThirdTreeOpened(),))
