"""Starting a night, seating and closing each round, and ending."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from bot.games.contract import Refusal
from bot.nights import seating
from bot.nights.entries import with_status
from bot.nights.night import Match, Night, Outcome, Phase, Round, Status
from bot.nights.standings import standings, still_in, took_part
from bot.store.results import FIRST_RATING

READY_SECONDS = 45
BREAK_SECONDS = 60


class Now(NamedTuple):
    #: Of the tables' clock, which stands still while the bot is down.
    reading: float
    unix_time: float


def start(night: Night, ratings: Mapping[int, float]) -> Night:
    """Those with the same rating, such as newcomers, are seeded as they signed up."""
    if len(night.present) < 2:
        raise Refusal("A game night takes two people. Wait for someone to press Join.")
    seeded = sorted(night.entrants, key=lambda each: -ratings.get(each.user_id, FIRST_RATING))
    return _seat_round(replace(night, entrants=tuple(seeded)))


def contenders(night: Night) -> list[int]:
    """Those who will play the next round, as things stand."""
    present = set(night.present)
    return [user_id for user_id in still_in(night) if user_id in present]


def next_round(night: Night, now: Now) -> Night:
    return _seat_round(night) if len(contenders(night)) >= 2 else _close(night, now)


def _seat_round(night: Night) -> Night:
    players = contenders(night)
    by_place = [each.user_id for each in standings(night) if each.user_id in players]
    sizes, bye = seating.table_sizes(len(players), night.plan.largest_table), None
    if sum(sizes) < len(players):
        earlier = Counter(each.bye for each in night.rounds if each.bye is not None)
        bye = seating.choose_bye(by_place, earlier)
        players.remove(bye)
        by_place.remove(bye)

    if not night.rounds:
        tables = seating.spread_evenly(players, len(sizes))
        tables = seating.as_bracket(tables) if night.is_knockout else tables
    elif night.is_knockout:
        tables = seating.in_order(players, sizes)
    else:
        played = (match.players for each in night.rounds for match in each.matches)
        tables = seating.by_standing(by_place, sizes, seating.meetings_at(played))
    game = night.plan.game(len(night.rounds) + 1)
    seated = Round(game, tuple(Match(tuple(table)) for table in tables), bye)
    return replace(night, phase=Phase.PLAYING, rounds=(*night.rounds, seated), resumes_at=None)


def with_match(night: Night, number: int, **changes: object) -> Night:
    """Change a table of the latest round. They count from 0."""
    matches = list(night.rounds[-1].matches)
    matches[number] = replace(matches[number], **changes)
    return with_round(night, matches=tuple(matches))


def record(night: Night, number: int, outcome: Outcome, now: Now) -> Night:
    """A table of the latest round is over. Only its first outcome counts."""
    match = night.rounds[-1].matches[number]
    if match.outcome is not None:
        return night
    night = with_match(night, number, outcome=outcome)
    # Nobody is to blame for a table that never opened.
    if match.ends_at is not None:
        absent = set(match.players).intersection(night.present) - outcome.ranks.keys()
        night = with_status(night, absent, Status.ABSENT)
    if not night.rounds[-1].is_over:
        return night
    if night.ending or night.in_last_round:
        return _close(night, now)
    if night.rounds[-1].cut_short and len(contenders(night)) >= 2:
        return next_round(night, now)
    on_a_break = replace(night, phase=Phase.BREAK, resumes_at=now.reading + BREAK_SECONDS)
    return end_if_deserted(on_a_break, now)


def end_if_deserted(night: Night, now: Now) -> Night:
    """Those who have been withdrawn for making no move get the break, to come back in."""
    if night.phase is not Phase.BREAK:
        return night
    absent = {each.user_id for each in night.entrants if each.status is Status.ABSENT}
    may_return = absent.intersection(still_in(night), night.rounds[-1].players)
    return night if len(contenders(night)) + len(may_return) >= 2 else _close(night, now)


def cut_short(night: Night) -> Night:
    """Its tables are to be ranked as they stand, and the next round follows with no break."""
    return with_round(night, cut_short=True)


def end(night: Night, now: Now) -> Night:
    if night.phase is Phase.PLAYING:
        return replace(cut_short(night), ending=True)
    return _close(night, now)


def _close(night: Night, now: Now) -> Night:
    if night.ending and not any(m.outcome and m.outcome.ranks for m in night.rounds[-1].matches):
        # A round that was ended before anyone had played gives no bye, and knocks nobody out.
        night = replace(night, rounds=night.rounds[:-1])
    phase = Phase.FINISHED if took_part(night) else Phase.CALLED_OFF
    return replace(night, phase=phase, closed_at=now.unix_time, resumes_at=None)


def with_round(night: Night, **changes: object) -> Night:
    return replace(night, rounds=(*night.rounds[:-1], replace(night.rounds[-1], **changes)))
