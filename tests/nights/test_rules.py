from datetime import datetime
from fractions import Fraction
from zoneinfo import ZoneInfo

import pytest
from msgspec.structs import replace

from bot.games.contract import Refusal
from bot.nights import entries, rounds, schedule, seating
from bot.nights.night import Format, Match, Outcome, Phase, Schedule
from bot.nights.standings import field_sizes, points_at, standings, winners
from bot.tables.table import Person
from tests.nights.evenings import (
    HOST,
    NOW,
    finish_round,
    finish_table,
    play_out,
    signed_up,
    started,
)


def tables(night):
    return [list(match.players) for match in night.rounds[-1].matches]


@pytest.mark.parametrize(
    ("players", "largest", "sizes"),
    [(2, 5, [2]), (5, 5, [5]), (5, 4, [3, 2]), (6, 5, [3, 3]), (13, 5, [5, 4, 4])],
)
def test_tables_aim_at_four(players, largest, sizes):
    assert seating.table_sizes(players, largest) == sizes


@pytest.mark.parametrize(
    ("ranks", "sixths"),
    [
        ({1: 1, 2: 2, 3: 3, 4: 4}, [6, 4, 2, 0]),
        ({1: 1, 2: 1, 3: 3, 4: 3}, [5, 5, 1, 1]),
        ({1: 1, 2: 1, 3: 1, 4: 1}, [3, 3, 3, 3]),
        ({1: 1, 2: 2}, [6, 4, 0, 0]),
    ],
)
def test_first_gets_one_last_none_ties_share_and_the_absent_get_nothing(ranks, sixths):
    points = points_at(Match((1, 2, 3, 4), outcome=Outcome(ranks)))
    assert list(points.values()) == [Fraction(each, 6) for each in sixths]


def test_the_first_round_spreads_ratings_evenly():
    night = rounds.start(signed_up(8), {number: 1000 + number for number in range(1, 9)})
    assert tables(night) == [[8, 5, 4, 1], [7, 6, 3, 2]]


def test_later_rounds_seat_leaders_together_and_nobody_meets_twice_among_64():
    night = rounds.next_round(finish_round(started(64)), NOW)
    assert tables(night)[0] == [1, 2, 3, 4]
    night = play_out(night)
    assert (
        max(seating.meetings_at(m.players for r in night.rounds for m in r.matches).values()) == 1
    )


def test_everyone_has_a_bye_before_anyone_has_two_and_it_is_a_win():
    night = started(5, pairs=True, rounds=6)
    assert night.rounds[0].byes == (5,)
    assert standings(night)[0][1:3] == (5, 1)
    byes = [bye for each in play_out(night).rounds for bye in each.byes]
    assert sorted(byes[:5]) == [1, 2, 3, 4, 5]


def test_a_knockouts_best_seeds_meet_as_late_as_can_be():
    night = play_out(started(16, format=Format.KNOCKOUT, pairs=True))
    assert [sorted(each.players) for each in night.rounds[1:]] == [
        list(range(1, size + 1)) for size in (8, 4, 2)
    ]
    assert [each.place for each in standings(night)[:5]] == [1, 2, 3, 3, 5]
    assert field_sizes(started(64).plan, 64) == [64, 32, 16, 8, 4]


def test_a_knockout_is_won_at_its_last_table_whatever_came_before():
    night = rounds.next_round(finish_round(started(8, format=Format.KNOCKOUT)), NOW)
    assert winners(finish_round(night, merit=lambda player: player)) == [4]


def test_a_knockout_takes_no_latecomer_and_nobody_who_is_out():
    night = finish_round(started(8, format=Format.KNOCKOUT))
    for player in (8, 9):
        with pytest.raises(Refusal, match="knockout"):
            entries.join(night, Person(player, "Late"))
    back = entries.join(entries.leave(night, 2), Person(2, "Player 2"))
    assert 2 in rounds.next_round(back, NOW).rounds[-1].players


def test_a_result_is_counted_once():
    night = finish_table(started(8), 0, {1: 1, 4: 0})
    assert finish_table(night, 0, {1: 0, 4: 1}) == night


def test_the_absent_get_the_break_to_come_back_and_then_the_night_ends():
    night = finish_round(started(2), absent={1})
    assert (night.phase, night.present, night.host_id) == (Phase.BREAK, [2], 2)
    assert winners(rounds.next_round(night, NOW)) == [2]
    assert tables(rounds.next_round(entries.join(night, HOST), NOW)) == [[2, 1]]


def test_a_night_that_nobody_came_to_is_called_off():
    night = rounds.next_round(finish_round(started(6), absent=range(7)), NOW)
    assert (night.phase, len(night.rounds)) == (Phase.CALLED_OFF, 1)


def test_a_round_that_is_ended_before_anyone_plays_gives_no_bye():
    night = rounds.next_round(finish_round(started(3, pairs=True)), NOW)
    ended = finish_round(rounds.end(night, NOW), absent={1, 2, 3})
    assert (ended.phase, len(ended.rounds)) == (Phase.FINISHED, 1)


def test_the_65th_is_turned_away_until_someone_leaves():
    night = signed_up(64)
    with pytest.raises(Refusal, match="full"):
        entries.join(night, Person(65, "Late"))
    assert 65 in entries.join(entries.leave(night, 9), Person(65, "Late")).present


def paris(*when):
    return datetime(2026, *when, tzinfo=ZoneInfo("Europe/Paris")).timestamp()


def test_a_weekly_night_keeps_its_time_of_day_when_the_clocks_change():
    timing = Schedule(paris(3, 27, 20), "Europe/Paris", weekly=True)
    night = play_out(replace(started(2), schedule=timing))
    assert schedule.next_week(night, 2, paris(3, 27, 21)).schedule.starts_at == paris(4, 3, 20)
    assert schedule.next_week(night, 2, paris(4, 20, 9)).schedule.starts_at == paris(4, 24, 20)
