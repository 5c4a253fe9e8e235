"""Who sits with whom. Every list of players here has the best first."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate, chain, combinations, pairwise, permutations
from math import ceil
from random import Random

import rustworkx

from bot.nights.night import USUAL_TABLE

Tables = list[list[int]]
#: How often each two players have met, under both orders of the pair.
Meetings = Counter[tuple[int, int]]

#: One repeat meeting outweighs any distance in the standings.
_REPEAT_COST = 10**7
#: The search stops after this many steps with no gain, and tries again while there are repeats.
_STEPS_WITHOUT_GAIN = 30
_MOST_SEARCHES = 8


def table_sizes(players: int, largest: int) -> list[int]:
    """Tables as near to four as can be. One player is left over only if no sizes avoid it."""
    if largest == 2:
        return [2] * (players // 2)
    counts = range(ceil(players / largest), players // 2 + 1)
    tables = min(counts, key=lambda count: abs(players / count - USUAL_TABLE))
    size, larger = divmod(players, tables)
    return [size + 1] * larger + [size] * (tables - larger)


def due_a_bye(players: Sequence[int], earlier_byes: Counter[int]) -> list[int]:
    """The players who have had the fewest byes, the lowest-placed first."""
    fewest = min(earlier_byes[player] for player in players)
    return [player for player in reversed(players) if earlier_byes[player] == fewest]


def meetings_at(tables: Iterable[Sequence[int]]) -> Meetings:
    return Counter(pair for table in tables for pair in permutations(table, 2))


def repeats(tables: Tables, meetings: Meetings) -> int:
    return sum(meetings[pair] for table in tables for pair in combinations(table, 2))


def in_order(players: Sequence[int], sizes: Sequence[int]) -> Tables:
    return [list(players[start:end]) for start, end in pairwise([0, *accumulate(sizes)])]


def spread_evenly(players: Sequence[int], count: int) -> Tables:
    """Deal players along the tables and back again, so that each table is about as strong."""
    tables: Tables = [[] for _ in range(count)]
    for number, player in enumerate(players):
        lap, step = divmod(number, count)
        tables[count - 1 - step if lap % 2 else step].append(player)
    return tables


def as_bracket(tables: Tables) -> Tables:
    """Order tables so that, as neighbours merge, the best seeds meet as late as can be."""
    if len(tables) <= 2:
        return tables
    halves = spread_evenly(range(len(tables)), 2)
    return [table for half in halves for table in as_bracket([tables[each] for each in half])]


def first_in_bracket(players: Sequence[int]) -> Tables:
    """A knockout's first pairs. The best seeds are alone, with byes, so that none comes later."""
    places = 1 << (len(players) - 1).bit_length()
    return as_bracket(spread_evenly(players, places // 2))


def next_in_knockout(going_on: Tables, largest: int) -> Tables:
    """The next round's tables, given who goes on from each of the last round's.

    Pairs keep their places in the bracket, so someone whose rival has withdrawn is alone.
    """
    players = [player for table in going_on for player in table]
    if largest > 2:
        return in_order(players, table_sizes(len(players), largest))
    pairs = [list(chain(*going_on[start : start + 2])) for start in range(0, len(going_on), 2)]
    has_a_game = any(len(pair) == 2 for pair in pairs)
    return pairs if has_a_game else next_in_knockout(pairs, largest)


def by_standing(players: Sequence[int], sizes: Sequence[int], meetings: Meetings) -> Tables:
    """Seat players with the fewest repeat meetings, and then nearest to their own place."""
    places = {player: place for place, player in enumerate(players)}
    if max(sizes) == 2:
        tables = _pairs(players, meetings)
    else:
        tables = _Search(in_order(players, sizes), places, meetings).best()
    ordered = (sorted(table, key=places.__getitem__) for table in tables)
    return sorted(ordered, key=lambda table: places[table[0]])


def _pairs(players: Sequence[int], meetings: Meetings) -> Tables:
    costs = {
        (one, other): _REPEAT_COST * meetings[players[one], players[other]] + (other - one) ** 2
        for one, other in combinations(range(len(players)), 2)
    }
    return [[players[one], players[other]] for one, other in _cheapest_matching(costs)]


class _Search:
    """No quick method is exact for tables of more than two, so this improves a seating in steps.

    Each step takes one player from every table, and seats those again in the best way there is.
    """

    def __init__(self, start: Tables, places: dict[int, int], meetings: Meetings) -> None:
        self._start = start
        self._places = places
        self._meetings = meetings
        #: The place in the standings that each table is for.
        self._middles = [sum(places[each] for each in table) / len(table) for table in start]
        self._random = Random(0)

    def best(self) -> Tables:
        found = [self._improved(self._start)]
        while repeats(found[-1], self._meetings) and len(found) < _MOST_SEARCHES:
            shuffled = self._random.sample(list(self._places), len(self._places))
            found.append(self._improved(in_order(shuffled, list(map(len, self._start)))))
        return min(found, key=self._cost)

    def _improved(self, tables: Tables) -> Tables:
        cost, steps_without_gain = self._cost(tables), 0
        while steps_without_gain < _STEPS_WITHOUT_GAIN:
            tables, before = self._step(tables), cost
            cost = self._cost(tables)
            steps_without_gain = 0 if cost < before else steps_without_gain + 1
        return tables

    def _step(self, tables: Tables) -> Tables:
        moving = [self._random.choice(table) for table in tables]
        staying = [[each for each in table if each not in moving] for table in tables]
        # In the matching, the tables are numbered first, and then the players.
        costs = {
            (number, len(tables) + index): self._cost_of_seat(player, number, others)
            for number, others in enumerate(staying)
            for index, player in enumerate(moving)
        }
        for number, index in _cheapest_matching(costs):
            staying[number].append(moving[index - len(tables)])
        return staying

    def _cost(self, tables: Tables) -> int:
        return sum(
            self._cost_of_seat(player, number, table[:seat])
            for number, table in enumerate(tables)
            for seat, player in enumerate(table)
        )

    def _cost_of_seat(self, player: int, table: int, others: list[int]) -> int:
        met = sum(self._meetings[player, other] for other in others)
        half_places = round(2 * (self._places[player] - self._middles[table]))
        return _REPEAT_COST * met + half_places**2


def _cheapest_matching(costs: dict[tuple[int, int], int]) -> list[tuple[int, int]]:
    """Pair off all the numbers, given the cost of each possible pair. The lower comes first."""
    dearest = max(costs.values())
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.extend_from_weighted_edge_list(
        [(one, other, 1 + dearest - cost) for (one, other), cost in costs.items()]
    )
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(pair), max(pair)) for pair in matching)
