"""Swiss pairs that look ahead, so that one round's pairs don't force a rematch in a later one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, combinations

from bot.nights.seating import Meetings, Tables

#: Two places in the standings, the better first. With an odd number of players, the place after
#: the last stands for the bye.
_Pair = tuple[int, int]

#: In a larger field everyone has enough people left to meet, whatever the pairs of seven rounds.
_LARGEST_FIELD = 12


def pairs_without_rematch(
    players: Sequence[int], meetings: Meetings, due_a_bye: Sequence[int], rounds_left: int
) -> Tables | None:
    """The closest pairs in the standings that let the most rounds be played with no rematch.

    `players` has the best first, and `rounds_left` counts this one. Of an odd number, the first
    of `due_a_bye` is alone, and the others may be in later rounds. None if a rematch is certain,
    or if the field is too large to need this.
    """
    count = len(players)
    if count > _LARGEST_FIELD:
        return None
    places = tuple(range(count + count % 2))
    unmet = frozenset(
        (one, other)
        for one, other in combinations(places, 2)
        if (
            players[one] in due_a_bye
            if other == count
            else not meetings[players[one], players[other]]
        )
    )

    def distance(pairs: tuple[_Pair, ...]) -> int:
        return sum((other - one) ** 2 for one, other in pairs if other < count)

    bye = {(players.index(due_a_bye[0]), count)} if count % 2 else set()
    candidates = sorted(filter(bye.issubset, _pairings(places, unmet)), key=distance)
    for later_rounds in reversed(range(rounds_left)):
        for pairs in candidates:
            if _can_play(later_rounds, places, unmet.difference(pairs)):
                return [[players[place] for place in pair if place < count] for pair in pairs]
    return None


def _can_play(rounds: int, places: tuple[int, ...], unmet: frozenset[_Pair]) -> bool:
    if rounds == 0:
        return True
    rivals_left = Counter(chain.from_iterable(unmet))
    if any(rivals_left[place] < rounds for place in places):
        return False
    return any(
        _can_play(rounds - 1, places, unmet.difference(pairs)) for pairs in _pairings(places, unmet)
    )


def _pairings(places: tuple[int, ...], unmet: frozenset[_Pair]) -> Iterator[tuple[_Pair, ...]]:
    """Every way to pair off all of these places."""
    if not places:
        yield ()
        return
    first, *others = places
    for rival in others:
        if (first, rival) in unmet:
            rest = tuple(place for place in others if place != rival)
            yield from (((first, rival), *pairs) for pairs in _pairings(rest, unmet))
