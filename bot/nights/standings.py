"""Points, who goes on in a knockout, the standings, and the night's bests."""

from collections import defaultdict
from fractions import Fraction
from itertools import chain
from math import ceil
from typing import NamedTuple

from bot.nights.night import Match, Night, Phase, Plan, Round, Status
from bot.nights.seating import Tables, first_in_bracket, table_sizes


class Standing(NamedTuple):
    #: Tied players share a place, and the best is 1. None for someone who can't have one.
    place: int | None
    user_id: int
    points: Fraction
    #: The points of the opponents that they have met, added up.
    opponents: Fraction
    #: The last round in which they had a seat or a bye, or 0.
    reached: int
    #: The figure that parts them from someone who is otherwise level with them, if one does: the
    #: points of their opponents or, in a knockout, their own at their last table.
    tie_break: Fraction | None = None


def points_at(match: Match) -> dict[int, Fraction]:
    """First place gets 1 and last 0, in even steps. Ties share, and the absent get nothing."""
    if match.outcome is None:
        return {}
    ranks, last = list(match.ranks.values()), len(match.players)
    points = dict.fromkeys(match.players, Fraction(0))
    for user_id, rank in match.ranks.items():
        shared_place = rank + Fraction(ranks.count(rank) - 1, 2)
        points[user_id] = (last - shared_place) / (last - 1)
    return points


def finishing_order(night: Night, match: Match) -> list[int]:
    """A table's players, the best first, with ties by seed. Until it is over, as seated."""
    if match.outcome is None:
        return list(match.players)
    ranks, last = match.ranks, len(match.players) + 1
    by_seed = (each.user_id for each in night.entrants if each.user_id in match.players)
    return sorted(by_seed, key=lambda user_id: ranks.get(user_id, last))


def upper_half(night: Night, match: Match) -> list[int]:
    """The players who go on from a knockout's table, with the middle one of an odd number."""
    best = finishing_order(night, match)[: ceil(len(match.players) / 2)]
    return [user_id for user_id in best if user_id in match.ranks]


def through_on_seeding(night: Night, match: Match) -> list[int]:
    """Those who go on from a knockout's table though they tied with someone who doesn't."""
    ranks, through = match.ranks, upper_half(night, match)
    ranks_out = {rank for user_id, rank in ranks.items() if user_id not in through}
    return [user_id for user_id in through if ranks[user_id] in ranks_out]


def going_on(night: Night, played: Round) -> Tables:
    """Who goes on from each table and each bye, in the order of the bracket."""
    through = {match.players: upper_half(night, match) for match in played.matches}
    return [through.get(group, list(group)) for group in played.groups]


def still_in(night: Night) -> list[int]:
    """All who could have a seat in a later round, whether or not they are withdrawn for now."""
    if not (night.is_knockout and night.rounds):
        return [each.user_id for each in night.entrants]
    latest = night.rounds[-1]
    playing = [user for match in latest.matches if not match.outcome for user in match.players]
    return playing if night.in_last_round else [*chain(*going_on(night, latest)), *playing]


def field_sizes(plan: Plan, players: int) -> list[int]:
    """How many would play each round of a knockout, from a round of this many to the final."""
    sizes = table_sizes(players, plan.largest_table)
    if sizes == [players]:
        return [players]
    if plan.largest_table == 2:
        return [players, *field_sizes(plan, len(first_in_bracket(range(players))))]
    return [players, *field_sizes(plan, sum(ceil(size / 2) for size in sizes))]


def standings(night: Night) -> list[Standing]:
    """The standing of everyone who has had a seat or is waiting for one.

    Those who tie are in order of seed, and those who can't have a place come last.
    """
    points: defaultdict[int, Fraction] = defaultdict(Fraction)
    latest_points: defaultdict[int, Fraction] = defaultdict(Fraction)
    met: defaultdict[int, list[int]] = defaultdict(list)
    reached: defaultdict[int, int] = defaultdict(int)
    for number, played in enumerate(night.rounds, start=1):
        reached.update(dict.fromkeys(played.players, number))
        for user_id in played.byes:
            points[user_id] += 1
        for match in played.matches:
            for user_id, gained in points_at(match).items():
                points[user_id] += gained
                latest_points[user_id] = gained
                met[user_id] += [other for other in match.players if other != user_id]

    listed = [
        each.user_id
        for each in night.entrants
        if reached[each.user_id] or (night.is_open and each.status is Status.IN)
    ]
    opponents = {user: sum((points[other] for other in met[user]), Fraction()) for user in listed}
    alive, present = set(still_in(night)), set(night.present)

    def level(user: int) -> tuple[Fraction | int, ...]:
        if not night.is_knockout:
            return (points[user],)
        return reached[user], user in alive, user in alive and user in present

    def tie_break(user: int) -> Fraction:
        if not night.is_knockout:
            return opponents[user]
        return Fraction() if user in alive else latest_points[user]

    unplaced = set(night.removed if night.is_open else night.unplaced)
    merits = {user: (level(user), tie_break(user)) for user in listed}
    placed = [merit for user, merit in merits.items() if user not in unplaced]

    def standing(user: int) -> Standing:
        found = Standing(None, user, points[user], opponents[user], reached[user])
        if user in unplaced:
            return found
        own_level, own_tie_break = merits[user]
        is_parted = any(each == own_level and other != own_tie_break for each, other in placed)
        return found._replace(
            place=1 + sum(other > merits[user] for other in placed),
            tie_break=own_tie_break if is_parted else None,
        )

    order = sorted(listed, key=lambda user: (user not in unplaced, merits[user]), reverse=True)
    return list(map(standing, order))


def winners(night: Night) -> list[int]:
    """First place wins, unless everyone ties. A knockout's win is shared only at its last table."""
    table = standings(night) if night.phase is Phase.FINISHED else []
    first = [each.user_id for each in table if each.place == 1]
    if len(first) == len(table):
        return []
    if not night.is_knockout:
        return first
    if not night.in_last_round:
        return first if len(first) == 1 else []
    return [user_id for user_id in first if user_id in night.matches[-1].ranks]


def took_part(night: Night) -> set[int]:
    """Those who have played a game. A bye isn't one, and nor is a table that was never dealt."""
    outcomes = (match.outcome for match in night.matches)
    return {user_id for each in outcomes if each and each.dealt for user_id in each.ranks}


def counts_in_records(night: Night) -> bool:
    """Whether two people have a place. So taking out one's only rival gains no record."""
    return night.phase is Phase.FINISHED and len(took_part(night) - set(night.unplaced)) >= 2


class BestWord(NamedTuple):
    user_id: int
    word: str


class FastestWin(NamedTuple):
    user_id: int
    seconds: float


def best_word(night: Night) -> BestWord | None:
    """The night's longest word. Of equals, the first to be played."""
    words = (
        BestWord(user_id, word)
        for match in night.matches
        if match.outcome
        for user_id, word in match.outcome.longest_words.items()
    )
    return max(words, key=lambda best: len(best.word), default=None)


def fastest_win(night: Night) -> FastestWin | None:
    wins = (
        FastestWin(finishing_order(night, match)[0], match.outcome.seconds)
        for match in night.matches
        if match.outcome and match.outcome.seconds is not None
    )
    return min(wins, key=lambda win: win.seconds, default=None)
