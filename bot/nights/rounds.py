"""Starting a night, seating and closing each round, and ending."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from bot.games.contract import Refusal
from bot.nights import seating
from bot.nights.entries import with_status
from bot.nights.night import Match, Night, Outcome, Phase, Round, Status
from bot.nights.round_robin import pairs_without_rematch
from bot.nights.standings import going_on, standings, still_in, took_part
from bot.store.results import FIRST_RATING
from bot.text import msg

READY_SECONDS = 45
BREAK_SECONDS = 60


class Now(NamedTuple):
    #: Of the bot's clock, which stands still while the bot is down.
    reading: float
    unix_time: float


def start(night: Night, ratings: Mapping[int, float]) -> Night:
    """Seed by rating, and then in order of signing up, and seat the first round."""
    if len(night.present) < 2:
        raise Refusal(msg("A game night takes two people. Wait for someone to press Join."))
    seeded = sorted(night.entrants, key=lambda each: -ratings.get(each.user_id, FIRST_RATING))
    return _seat_round(replace(night, entrants=tuple(seeded)))


def contenders(night: Night) -> list[int]:
    """Those who will play the next round, as things stand."""
    present = set(night.present)
    return [user_id for user_id in still_in(night) if user_id in present]


def next_round(night: Night, now: Now) -> Night:
    return _seat_round(night) if len(contenders(night)) >= 2 else _close(night, now)


def _seat_round(night: Night) -> Night:
    groups = _knockout_groups(night) if night.is_knockout else _swiss_groups(night)
    has_bracket = night.is_knockout and night.plan.largest_table == 2
    seated = Round(
        night.plan.game(len(night.rounds) + 1),
        matches=tuple(Match(tuple(group)) for group in groups if len(group) > 1),
        byes=tuple(group[0] for group in groups if len(group) == 1),
        bracket=tuple(map(tuple, groups)) if has_bracket else (),
    )
    return replace(night, phase=Phase.PLAYING, rounds=(*night.rounds, seated), resumes_at=None)


def _knockout_groups(night: Night) -> seating.Tables:
    """Each table's players. Someone who is alone has a bye."""
    players, largest = contenders(night), night.plan.largest_table
    if night.rounds:
        through = going_on(night, night.rounds[-1])
        present = [[user_id for user_id in group if user_id in players] for group in through]
        return seating.next_in_knockout(present, largest)
    if largest == 2:
        return seating.first_in_bracket(players)
    count = len(seating.table_sizes(len(players), largest))
    return seating.as_bracket(seating.spread_evenly(players, count))


def _swiss_groups(night: Night) -> seating.Tables:
    """Each table's players. Someone who is alone has a bye."""
    present = contenders(night)
    players = [each.user_id for each in standings(night) if each.user_id in present]
    sizes = seating.table_sizes(len(players), night.plan.largest_table)
    due = seating.due_a_bye(players, Counter(bye for each in night.rounds for bye in each.byes))
    meetings = seating.meetings_at(match.players for match in night.matches)
    if night.rounds and night.plan.largest_table == 2:
        rounds_left = night.plan.rounds - len(night.rounds)
        if pairs := pairs_without_rematch(players, meetings, due, rounds_left):
            return pairs

    byes = []
    if sum(sizes) < len(players):
        players.remove(due[0])
        byes.append([due[0]])
    if not night.rounds:
        return seating.spread_evenly(players, len(sizes)) + byes
    return seating.by_standing(players, sizes, meetings) + byes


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
    # Nobody is to blame for a table that never opened, or that was cut short before its deal.
    if match.ends_at is not None and (outcome.dealt or not night.rounds[-1].cut_short):
        absent = set(match.players).intersection(night.present)
        night = with_status(night, absent.difference(outcome.ranks, match.returned), Status.ABSENT)
    if not night.rounds[-1].is_over:
        return night
    if night.ending or night.in_last_round:
        return _close(night, now)
    if night.rounds[-1].cut_short and len(contenders(night)) >= 2:
        return next_round(night, now)
    on_a_break = replace(night, phase=Phase.BREAK, resumes_at=now.reading + BREAK_SECONDS)
    return end_if_deserted(on_a_break, now)


def end_if_deserted(night: Night, now: Now) -> Night:
    """End a break that fewer than two could play after. The absent may still come back in it."""
    if night.phase is not Phase.BREAK:
        return night
    may_return = set(night.absent).intersection(still_in(night), night.rounds[-1].players)
    return night if len(contenders(night)) + len(may_return) >= 2 else _close(night, now)


def cut_short(night: Night, by_user: int | None = None) -> Night:
    """Have the round's tables ranked as they stand. The next round follows with no break."""
    if night.rounds[-1].cut_short:
        return night
    matches = tuple(
        replace(match, cut_by_its_player=by_user in match.players and match.outcome is None)
        for match in night.rounds[-1].matches
    )
    return with_round(night, cut_short=True, matches=matches)


def end(night: Night, now: Now, by_user: int | None = None) -> Night:
    if night.phase is Phase.PLAYING:
        return replace(cut_short(night, by_user), ending=True)
    return _close(night, now)


def _close(night: Night, now: Now) -> Night:
    if night.ending and not any(match.ranks for match in night.rounds[-1].matches):
        # A round that was ended before anyone had played gives no bye, and knocks nobody out.
        night = replace(night, rounds=night.rounds[:-1])
    players = took_part(night)
    seated = (each.user_id for each in night.entrants if night.has_been_seated(each.user_id))
    return replace(
        night,
        phase=Phase.FINISHED if players else Phase.CALLED_OFF,
        closed_at=now.unix_time,
        resumes_at=None,
        unplaced=tuple(each for each in seated if each in night.removed or each not in players),
        entrants=tuple(replace(each, marker="") for each in night.entrants),
    )


def with_round(night: Night, **changes: object) -> Night:
    return replace(night, rounds=(*night.rounds[:-1], replace(night.rounds[-1], **changes)))
