"""Who can win a night, who meets whom, what is shown of it, and what erasure leaves."""

from contextlib import suppress
from random import Random

import msgspec
import pytest

from bot.games.contract import Refusal
from bot.nights import entries, rounds, seating
from bot.nights.erasure import without_person
from bot.nights.night import Format, Night, Outcome, Phase
from bot.nights.standings import counts_in_records, field_sizes, standings, winners
from bot.screens.night import pictures
from bot.tables.table import Person
from bot.text import IN_ENGLISH
from tests.nights.evenings import (
    HOST,
    NOW,
    finish_round,
    finish_table,
    play_out,
    signed_up,
    started,
)

MODERATOR = Person(99, "Warden", moderator=True)


def rows_of(night):
    return list(map(IN_ENGLISH.markdown, pictures.standings_rows(night)))


def as_stored_by_0_2_0(night):
    """It had one bye a round, and knew of no brackets, and of nobody being unplaced."""
    document = msgspec.json.decode(msgspec.json.encode(night))
    document.pop("unplaced", None)
    for played in document["rounds"]:
        played.pop("bracket", None)
        if byes := played.pop("byes", None):
            [played["bye"]] = byes
    return msgspec.json.decode(msgspec.json.encode(document), type=Night)


@pytest.mark.parametrize("erases", [False, True])
def test_a_leader_who_is_taken_out_does_not_win(erases):
    night = entries.remove(finish_round(started(4)), MODERATOR, 1)
    night = rounds.end(without_person(night, 1, -1) if erases else night, NOW)
    assert winners(night) == [2]
    assert [each.place for each in standings(night)] == [1, 2, 3, None]
    assert rows_of(night)[-1].endswith("taken out")


def test_a_leader_who_is_let_back_in_can_win():
    night = entries.remove(finish_round(started(4)), MODERATOR, 1)
    assert winners(rounds.end(entries.let_back(night, MODERATOR, 1), NOW)) == [1]


def test_a_finalist_who_is_taken_out_loses_the_final():
    night = entries.remove(started(3, format=Format.KNOCKOUT), MODERATOR, 1)
    assert winners(finish_round(night)) == [2]


def test_a_bye_alone_does_not_win_the_night():
    night = rounds.end(finish_round(started(3, pairs=True), merit=lambda _: 0), NOW)
    assert winners(night) == [1, 2]
    assert rows_of(night)[-1].endswith("played no game")


def test_a_table_that_was_never_dealt_does_not_win_the_night():
    night = finish_table(started(4, pairs=True, rounds=1), 1, {2: 0, 3: 0})
    night = rounds.record(night, 0, Outcome({1: 1}, dealt=False), NOW)
    assert winners(night) == [2, 3]


def test_taking_out_ones_only_rival_gains_no_record():
    night = finish_round(started(2), merit=lambda player: player)
    assert counts_in_records(rounds.end(night, NOW))
    assert not counts_in_records(rounds.end(entries.remove(night, HOST, 2), NOW))


def test_an_organiser_who_is_taken_out_cannot_let_themselves_back_in():
    night = entries.remove(started(4), MODERATOR, 1)
    with pytest.raises(Refusal, match="Only the night's host"):
        entries.let_back(night, HOST, 1)


def test_a_stand_in_host_cannot_take_out_the_organiser():
    night = entries.leave(started(4), 1)
    with pytest.raises(Refusal, match="Only a moderator"):
        entries.remove(night, Person(night.host_id, "Stand-in"), 1)


def test_a_finished_night_of_0_2_0_keeps_its_winner_and_its_byes():
    night = rounds.end(entries.remove(finish_round(started(3, pairs=True)), MODERATOR, 1), NOW)
    old = as_stored_by_0_2_0(night)
    assert (winners(old), old.rounds[0].byes) == ([1, 3], (3,))
    assert winners(without_person(old, 1, -1)) == [-1, 3]


def test_a_knockout_of_0_2_0_plays_on():
    night = as_stored_by_0_2_0(started(7, format=Format.KNOCKOUT, pairs=True))
    assert "Bye: Player 1" in str(pictures.progress(night).alt)
    assert winners(play_out(night)) == [1]


@pytest.mark.parametrize("players", range(3, 16))
def test_no_pair_meets_twice_if_the_rounds_can_be_played_without(players):
    count = min(7, players - 1 + players % 2)
    for seed in range(20 if players <= 10 else 2):
        random = Random(seed)
        night = play_out(
            started(players, pairs=True, rounds=count), lambda _, r=random: r.randrange(3)
        )
        meetings = seating.meetings_at(m.players for each in night.rounds for m in each.matches)
        byes = [bye for each in night.rounds for bye in each.byes]
        assert (len(night.rounds), max(meetings.values())) == (count, 1)
        assert len(byes) == len(set(byes))


def test_with_too_many_rounds_everyone_meets_everyone_before_any_rematch():
    night = play_out(started(6, pairs=True, rounds=7))
    assert len({frozenset(m.players) for each in night.rounds[:5] for m in each.matches}) == 15


@pytest.mark.parametrize("players", [3, 5, 7])
def test_a_swiss_bye_goes_to_the_lowest_placed_of_those_who_have_had_none(players):
    random, night = Random(players), started(players, pairs=True, rounds=players)
    while (night := finish_round(night, lambda _: random.randrange(3))).is_open:
        had_one = {bye for each in night.rounds for bye in each.byes}
        lowest = [each.user_id for each in standings(night) if each.user_id not in had_one][-1]
        night = rounds.next_round(night, NOW)
        assert night.rounds[-1].byes == (lowest,)


@pytest.mark.parametrize("players", range(2, 65))
def test_a_knockouts_byes_are_all_in_round_1_and_go_to_the_best_seeds(players):
    night = play_out(started(players, format=Format.KNOCKOUT, pairs=True))
    first, *later = night.rounds
    assert sorted(first.byes) == list(range(1, 2 ** len(night.rounds) - players + 1))
    assert not any(each.byes for each in later)
    assert all(sorted(each.players) == list(range(1, len(each.players) + 1)) for each in later)
    assert field_sizes(night.plan, players) == [len(each.players) for each in night.rounds]


def test_in_a_knockout_only_the_rival_of_someone_who_withdraws_goes_on_without_a_game():
    night = entries.leave(finish_round(started(8, format=Format.KNOCKOUT, pairs=True)), 3)
    assert rounds.next_round(night, NOW).rounds[-1].byes == (2,)


@pytest.mark.parametrize("kind", Format)
def test_nobody_has_a_place_before_a_result_or_a_medal_before_the_end(kind):
    night = started(8, format=kind)
    assert all(row.startswith("` –`") for row in rows_of(night))
    assert "🥇" not in "".join(rows_of(finish_round(night)))
    assert rows_of(play_out(night))[0].startswith("🥇")


def test_a_tie_break_that_decides_a_place_is_shown():
    night = play_out(started(8, pairs=True, rounds=3))
    assert "2: Player 2 and Player 3 (2 points, opponents 5)." in str(pictures.podium(night).alt)
    assert "1: Player 1." in str(pictures.podium(night).alt)
    assert "Player 2, 2, opponents " in str(pictures.progress(night).alt)
    tied = finish_table(started(4, format=Format.KNOCKOUT, pairs=True), 0, {1: 0, 4: 0})
    assert "Player 1 (tied, and goes on as the better seed)" in str(pictures.progress(tied).alt)


def test_someone_who_was_taken_out_and_erased_can_still_be_let_back_in():
    night = without_person(entries.remove(signed_up(3), HOST, 2), 2, -1)
    for known_as in (2, -1):
        assert 2 in entries.join(entries.let_back(night, HOST, known_as), Person(2, "B")).present


@pytest.mark.parametrize("kind", Format)
def test_erasure_leaves_nothing_in_any_state_and_gets_nobody_back_in(kind):
    gone = Person(987654321, "Zebedee", username="zebedee")
    for seed in range(40):
        random = Random(seed)
        night = entries.join(signed_up(4, format=kind, pairs=seed % 2 == 0), gone)
        if seed % 3 == 0:
            night = msgspec.structs.replace(
                night, organiser=night.entrants[-1], host_id=gone.user_id
            )
        while night.is_open:
            with suppress(Refusal):
                night = random_step(night, gone, random)
            erased = without_person(night, gone.user_id, -1)
            document = msgspec.json.encode(erased).decode().lower()
            assert "987654321" not in document
            assert "zebedee" not in document
            if night.is_open and (
                gone.user_id in night.removed or night.has_been_seated(gone.user_id)
            ):
                with pytest.raises(Refusal, match=r"taken out|erased"):
                    entries.join(erased, gone)
        assert [each[0] for each in standings(erased)] == [each[0] for each in standings(night)]
    ended = rounds.end(without_person(finish_round(started(4)), 4, -1), NOW)
    assert b"marker" not in msgspec.json.encode(ended)


def random_step(night, person, random):
    match random.randrange(8):
        case 0:
            return entries.leave(night, person.user_id)
        case 1:
            return entries.join(night, person, has_forfeited=night.phase is Phase.PLAYING)
        case 2:
            return entries.remove(night, MODERATOR, person.user_id)
        case 3:
            return entries.let_back(night, MODERATOR, person.user_id)
    if night.phase is Phase.SIGN_UP:
        return rounds.start(night, {})
    if night.phase is Phase.BREAK:
        return rounds.next_round(night, NOW)
    return finish_round(night, lambda _: random.randrange(3))
