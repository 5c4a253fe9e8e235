"""What must hold in every game, through random outages, kills, leavings, rematches and erasures."""

import json
import os
import shutil
import sqlite3
from contextlib import ExitStack, closing, suppress
from itertools import count
from random import Random

import pytest

from bot.config import Config
from bot.games.contract import Refusal
from bot.screens.table import TableScreens
from bot.service.game_service import GameService
from bot.store.preferences import Preferences
from bot.tables import actions, timing
from bot.tables.results import placings
from bot.tables.table import Ending, Location, Person, Phase, Stop
from bot.variants import HOSTED, PRESENTERS, VARIANTS
from tests.club import ManualTime, stored_bytes
from tools.store_games import next_move

GUILD = 1
NAMES = ("Mangosteen", "Kiwano", "Pawpaw", "Lychee")
MODERATOR = Person(3001, "Warden", moderator=True)
ACTS = {
    "move": 8, "wait": 5, "outage": 3, "kill": 2, "go_live": 3, "leave": 2, "remove": 1, "bar": 1,
    "come_back": 4, "agree": 3, "stuck": 1, "end": 1, "erase": 4,
}  # fmt: skip
STEPS = 60


class Evening:
    """A channel's games, one rematch after another. Each act checks what it may have broken."""

    def __init__(self, config, variant, seed):
        self.config, self.variant, self.random = config, variant, Random(f"{variant} {seed}")
        self.time, self.ids, self.pages = ManualTime(), count(10), ExitStack()
        self.people = [self.newcomer(name) for name in NAMES]
        self.table, self.dealt_at = None, None
        self.removed, self.barred, self.judged = set(), set(), set()

    def newcomer(self, name):
        number = self.random.randrange(10**17, 10**18)
        return Person(number, f"{name} {number % 9973}", username=f"{name.lower()}{number % 9973}")

    async def boot(self):
        self.service = await GameService.open(self.config, HOSTED, self.time)
        self.tables = self.service.tables

    async def run(self):
        for _ in range(STEPS):
            if self.table is None or not self.table.is_open:
                await self.next_game()
            [act] = self.random.choices(list(ACTS), list(ACTS.values()))
            before = self.table
            with suppress(Refusal):
                await getattr(self, act)(self.random.choice(self.people))
            self.table = await self.tables.get(self.table.id)
            await self.check(before)

    async def next_game(self):
        self.pages.close()
        self.removed.clear()
        self.people = [
            self.newcomer(NAMES[0]) if each.user_id in self.barred else each for each in self.people
        ]
        host, *guests = self.people[:3]
        if self.table is None:
            here = Location(GUILD, 1, "#games")
            self.table = await self.service.lobbies.open(
                next(self.ids), host, self.variant, {}, here
            )
        else:
            self.table = await self.service.lobbies.rematch(next(self.ids), host, self.table)
            assert self.barred.isdisjoint(self.table.origin.invited)
        for guest in guests:
            await self.submit(guest, actions.Join())
        await self.submit(host, actions.Start())
        self.dealt_at = self.time.seconds

    async def submit(self, person, action):
        self.table = await self.tables.submit(self.table.id, person, action, next(self.ids))

    async def move(self, _):
        for _ in range(2):
            if self.table.is_open and (move := next_move(self.tables, self.table)):
                request_id = next(self.ids)
                once = await self.tables.submit(self.table.id, *move, request_id)
                self.table = await self.tables.submit(self.table.id, *move, request_id)
                assert self.table == once, "A repeated move was applied twice."

    async def wait(self, _):
        self.time.seconds += self.random.choice((2, 30, 61, 301, 3600))
        await self.tables.perform(self.table.id, actions.Tick())

    async def go_live(self, _):
        self.pages.close()
        users = list(self.table.people)
        for user_id in users[: self.random.choice((1, len(users), len(users)))]:
            self.pages.enter_context(self.service.presence.page_open(self.table.id, user_id, list))

    async def outage(self, _):
        is_all_live = self.service.presence.is_all_live(self.table)
        before = self.tables.now(self.table).reading
        self.service.clock.set_running(False)
        self.time.seconds += 600
        assert self.tables.clocks.is_waiting(self.table) != is_all_live
        self.service.clock.set_running(True)
        assert self.tables.now(self.table).reading == before + 600 * is_all_live

    async def kill(self, _):
        before = self.tables.now(self.table).reading
        self.pages.close()
        await self.service.store.database.close()
        self.time.seconds += self.random.choice((5, 600, 10**6))
        await self.boot()
        table = await self.tables.get(self.table.id)
        assert table == self.table
        assert table.times.active_at <= self.tables.now(table).reading <= before
        wake_at = timing.wake_at(table, self.tables.game(table)) - table.times.clock_lead
        assert table.id in await self.service.store.tables.due(wake_at)

    async def leave(self, person):
        await self.submit(person, actions.Leave())

    async def remove(self, person):
        await self.submit(MODERATOR, actions.Remove(str(person.user_id)))
        self.removed.add(person.user_id)

    async def bar(self, person):
        await self.service.moderation.bar(MODERATOR, GUILD, person.user_id)
        self.barred.add(person.user_id)

    async def come_back(self, person):
        seats = range(len(self.table.players))
        for action in actions.Join(), *map(actions.Volunteer, seats):
            with suppress(Refusal):
                await self.submit(person, action)
                assert person.user_id not in self.removed | self.barred

    async def agree(self, _):
        for person in self.people:
            with suppress(Refusal):
                await self.submit(person, actions.CastBallot(None, True))

    async def stuck(self, person):
        await self.submit(person, actions.Propose(Stop()))

    async def end(self, person):
        was_under_way = self.table.scoring.under_way and not self.table.votes
        await self.submit(person, actions.End())
        assert not (was_under_way and self.table.phase is Phase.ENDED), "One player voided a game."

    async def erase(self, person):
        [(_, exported)] = await self.service.privacy.export(person.user_id)
        listed = {name for name, rows in json.loads(exported).items() if rows}
        assert self.sql_tables_naming(person) - {"seats"} <= listed
        others = "SELECT * FROM ratings WHERE user_id != ? AND user_id > 0"
        ratings = await self.service.store.database.rows(others, person.user_id)

        await self.service.privacy.erase(person.user_id)
        assert await self.service.store.database.rows(others, person.user_id) == ratings
        files = stored_bytes(self.config.database)
        traces = str(person.user_id), person.name, person.username
        assert not [each for each in traces if each.encode() in files]
        assert person.user_id.to_bytes(8) not in files

    def sql_tables_naming(self, person):
        with closing(sqlite3.connect(self.config.database)) as connection:
            names = connection.execute(
                "SELECT t.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c"
                " WHERE t.type = 'table' AND c.name = 'user_id'"
            ).fetchall()
            query = "SELECT 1 FROM {} WHERE user_id = ?"
            return {
                name
                for (name,) in names
                if connection.execute(query.format(name), [person.user_id]).fetchone()
            }

    async def check(self, before):
        table = self.table
        assert (self.removed | self.barred).isdisjoint(table.people)
        assert before.scoring.result is None or table.scoring.result == before.scoring.result, (
            "A result was changed."
        )
        if table.is_open:
            self.check_panels_of_those_who_left()
        elif table.phase is Phase.FINISHED and table.id not in self.judged:
            self.judged.add(table.id)
            await self.check_result()

    def check_panels_of_those_who_left(self):
        screens = TableScreens(self.tables, PRESENTERS, self.service.adviser)
        for player in self.table.players:
            if player.left and player.user_id > 0:
                [_, said] = screens.panel(self.table, player.user_id, Preferences()).blocks
                assert ("you were removed" if player.removed else "you left it") in str(said)

    async def check_result(self):
        table = self.table
        recorded = await self.service.store.database.rows(
            "SELECT rank, overall_gain, seconds, played_out FROM results WHERE table_id = ?",
            table.id,
        )
        last = max(rank for rank, *_ in recorded)
        for rank, gain, seconds, played_out in recorded:
            assert seconds >= self.time.seconds - self.dealt_at
            assert played_out == (table.scoring.ending is Ending.PLAYED_OUT)
            assert gain is None or table.scoring.under_way or played_out
            assert gain is None or rank < last or last == 1 or gain <= 0
        placed = placings(table, self.tables.game(table))
        stayed = [each.standing.rank for each in placed if each.player.is_present]
        left = [each.standing.rank for each in placed if each.player.left]
        assert not (stayed and left) or max(stayed) < min(left)


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("seed", range(int(os.environ.get("CROSSING_SEEDS", "1"))))
async def test_nothing_is_lost_shortened_dodged_or_left_behind(
    blank_database, tmp_path, variant, seed
):
    config = Config(database=tmp_path / "evening.db", relatedness_model="")
    shutil.copy(blank_database, config.database)
    evening = Evening(config, variant, seed)
    await evening.boot()
    try:
        await evening.run()
    finally:
        evening.pages.close()
        await evening.service.close()
