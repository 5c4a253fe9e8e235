"""Whole nights of every size, with random drop-outs, latecomers and ties."""

from collections import Counter
from contextlib import suppress
from fractions import Fraction
from itertools import combinations
from math import ceil
from random import Random

import msgspec
import pytest

from bot.games.contract import Refusal
from bot.nights import entries, rounds, seating
from bot.nights.erasure import without_person
from bot.nights.night import MOST_ENTRANTS, Format, GameChoice, Night, Phase
from bot.nights.standings import standings, winners
from bot.screens.night import pictures
from bot.tables.table import Person
from tests.nights.evenings import NOW, finish_table, signed_up

SIZES = range(2, MOST_ENTRANTS + 1)


class Ledger:
    """Plays a night, and keeps its own account of what the rules say should happen."""

    def __init__(self, size, kind, pairs):
        self.random = random = Random(f"{size} {kind} {pairs}")
        self.largest = 2 if pairs else random.choice((4, 5))
        game = GameChoice("classic", seats=max(self.largest, 4))
        night = signed_up(size, game=game, format=kind, pairs=pairs, rounds=random.randint(2, 4))
        self.night = rounds.start(night, {n: random.uniform(800, 1300) for n in night.present})
        self.present = set(range(1, size + 1))
        self.qualified = set(self.present)
        self.everyone = size
        self.points, self.byes, self.met = Counter(), Counter(), []
        self.played = set()

    def play(self):
        while self.night.is_open:
            self.check_seating()
            assert pictures.progress(self.night).alt
            self.play_round()
            if self.night.phase is Phase.BREAK:
                self.comings_and_goings()
            if self.night.phase is Phase.BREAK:
                self.night = rounds.next_round(self.night, NOW)
        return self.night

    def check_seating(self):
        seated = self.night.rounds[-1]
        due = self.present & self.qualified if self.night.is_knockout else self.present
        assert sorted(seated.players) == sorted(due), "Everyone plays once a round."
        sizes = [len(match.players) for match in seated.matches]
        assert 2 <= min(sizes) <= max(sizes) <= min(min(sizes) + 1, self.largest)
        if self.largest > 2 or not self.night.is_knockout:
            assert len(seated.byes) == (self.largest == 2 and len(due) % 2 == 1)
            assert all(self.byes[bye] == min(self.byes[e] for e in due) for bye in seated.byes)
        self.byes.update(seated.byes)
        self.points.update(seated.byes)

    def play_round(self):
        seated = self.night.rounds[-1]
        self.qualified = set(seated.players)
        for number in self.random.sample(range(len(seated.matches)), len(seated.matches)):
            self.comings_and_goings()
            players = seated.matches[number].players
            merits = {p: self.random.randrange(4) for p in players if self.random.random() > 0.06}
            self.night = finish_table(self.night, number, merits)
            self.present -= set(players) - merits.keys()
            self.played |= merits.keys()
            self.met += combinations(players, 2)
            # A player gets a step for each whom they beat, and half a step for each tie.
            for player, merit in merits.items():
                others = [merits.get(other, -1) for other in players if other != player]
                steps = sum(merit > each for each in others) + Fraction(others.count(merit), 2)
                self.points[player] += steps / len(others)
            seeds = [each.user_id for each in self.night.entrants]
            best = sorted(merits, key=lambda player: (-merits[player], seeds.index(player)))
            self.qualified -= set(players) - set(best[: ceil(len(players) / 2)])
            self.last_table = merits

    def comings_and_goings(self):
        if self.present and self.random.random() < 0.25:
            leaver = self.random.choice(sorted(self.present))
            self.night = rounds.end_if_deserted(entries.leave(self.night, leaver), NOW)
            self.present.remove(leaver)
        if self.random.random() < 0.35:
            comer = self.random.choice((self.random.randint(1, self.everyone), self.everyone + 1))
            with suppress(Refusal):
                self.night = entries.join(self.night, Person(comer, f"Player {comer}"))
                self.present.add(comer)
                self.everyone = max(self.everyone, comer)


@pytest.mark.parametrize("pairs", [False, True], ids=["tables", "pairs"])
@pytest.mark.parametrize("kind", Format)
def test_everyone_plays_once_a_round_and_the_standings_add_up(kind, pairs):
    for size in SIZES:
        ledger = Ledger(size, kind, pairs)
        night = ledger.play()
        table = standings(night)
        assert len(table) <= MOST_ENTRANTS
        assert {e.user_id for e in table} == {p for each in night.rounds for p in each.players}
        assert [each.points for each in table] == [ledger.points[each.user_id] for each in table]
        assert msgspec.json.decode(msgspec.json.encode(night), type=Night) == night
        assert {each.user_id for each in table if each.place} == ledger.played
        if kind is Format.SWISS:
            check_swiss(night, ledger)
        else:
            check_knockout(night, ledger)

        gone = ledger.random.choice(table).user_id
        erased = standings(without_person(night, gone, -1))
        assert erased == [e._replace(user_id=-1) if e.user_id == gone else e for e in table]


def check_swiss(night, ledger):
    assert len(night.rounds) == night.plan.rounds or len(ledger.present) < 2
    opponents = Counter()
    for one, other in ledger.met:
        opponents[one] += ledger.points[other]
        opponents[other] += ledger.points[one]
    placed = [each for each in standings(night) if each.user_id in ledger.played]
    merits = {e.user_id: (ledger.points[e.user_id], opponents[e.user_id]) for e in placed}
    for each in placed:
        assert each.place == 1 + sum(merit > merits[each.user_id] for merit in merits.values())
        is_level = any(e.points == each.points and e.place != each.place for e in placed)
        assert each.tie_break == (opponents[each.user_id] if is_level else None)
    best = [player for player, merit in merits.items() if merit == max(merits.values())]
    assert winners(night) == (best if len(best) < len(standings(night)) else [])


def check_knockout(night, ledger):
    reached = [each.reached for each in standings(night) if each.place]
    assert reached == sorted(reached, reverse=True)
    if not night.in_last_round:
        assert len(left := ledger.present & ledger.qualified) < 2
        assert not left & ledger.played or winners(night) == list(left)
        return
    best = {p for p, merit in ledger.last_table.items() if merit == max(ledger.last_table.values())}
    assert set(winners(night)) == (best if len(best) < len(standings(night)) else set())


def every_seating(players, sizes):
    if not players:
        yield []
    for size in set(sizes):
        rest = list(sizes)
        rest.remove(size)
        for others in combinations(players[1:], size - 1):
            remaining = [each for each in players[1:] if each not in others]
            for tables in every_seating(remaining, rest):
                yield [[players[0], *others], *tables]


@pytest.mark.parametrize(("size", "largest"), [(6, 2), (8, 2), (7, 4), (8, 4), (9, 4), (10, 4)])
def test_no_seating_has_fewer_repeat_meetings(size, largest):
    random, sizes, played = Random(size), seating.table_sizes(size, largest), []
    for _ in range(7):
        players, meetings = random.sample(range(size), size), seating.meetings_at(played)
        tables = seating.by_standing(players, sizes, meetings)
        fewest = min(seating.repeats(each, meetings) for each in every_seating(players, sizes))
        assert seating.repeats(tables, meetings) == fewest
        played += tables
