"""However a game of any variant ends, all that tells of it agrees, and follows the rulings."""

import asyncio
import json
import re
import shutil
from contextlib import suppress
from itertools import count
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.config import Config
from bot.games.contract import Refusal
from bot.screens.handlers.history import History
from bot.screens.races.screens import RaceScreens
from bot.screens.request import Request
from bot.screens.results import why_it_ended
from bot.screens.table import TableScreens
from bot.service.game_service import GameService
from bot.store.records import Measure
from bot.tables import actions
from bot.tables.table import Ending, Location, Person, Phase, Stop
from bot.text import IN_ENGLISH, Text
from bot.variants import HOSTED, PRESENTERS, VARIANTS
from tests.club import ManualTime

GUILD = 1
PEOPLE = [Person(1001 + n, name) for n, name in enumerate(["Mango", "Kiwi", "Papaya", "Lychee"])]
SUBSTITUTE, MODERATOR = Person(2001, "Guava"), Person(3001, "Warden", moderator=True)
ACTS = ["move", "leave", "remove", "end", "stuck", "agree", "object", "wait", "idle", "erase"]
ACTS += ["leave", "agree", "volunteer", "moderator_removes", "moderator_ends"]


class Evening:
    """One game, and a plain record of what happened at it to check the bot's result against."""

    def __init__(self, service, people):
        self.service, self.tables, self.people = service, service.tables, people
        self.ids, self.random = count(10), Random(0)
        self.movers, self.leavers, self.erased = set(), [], set()
        self.under_way = self.may_be_void = False
        self.last_one_in = None

    async def begin(self, variant, with_computer):
        here = Location(GUILD, 1, "#games")
        self.table = await self.service.lobbies.open(1, self.people[0], variant, {}, here)
        for person in self.people[1:]:
            await self.submit(person, actions.Join())
        if with_computer:
            await self.submit(self.people[0], actions.AddComputer())
        await self.submit(self.people[0], actions.Start())
        self.started = self.service.clock.now()

    async def submit(self, person, action):
        with suppress(Refusal):
            await self.note(self.tables.submit(self.table.id, person, action, next(self.ids)))
            return True

    async def note(self, change):
        before = self.table
        if before.phase is Phase.PLAYING and before.scoring.rated and len(self.movers) >= 2:
            self.under_way |= self.service.clock.now() - before.times.started_at >= 60
        self.table = await change
        if before.phase is Phase.PLAYING and self.last_one_in is None:
            self.leavers += before.people.keys() - self.table.people.keys()
            if self.under_way and len(self.table.people) == 1:
                [self.last_one_in] = self.table.people

    async def move(self, person, _=None):
        if (seat := self.table.people.get(person.user_id)) is None:
            return
        if seat in self.tables.game(self.table).actors(self.table.state):
            view, lexicon = (
                self.tables.view(self.table, seat),
                self.tables.context(self.table).lexicon,
            )
            computer = HOSTED[self.table.variant].computers["easy"]
            for step in computer(view, self.random, lexicon)[:1]:
                if await self.submit(person, actions.Play(step.move)):
                    self.movers.add(person.user_id)

    async def leave(self, person, _):
        await self.submit(person, actions.Leave())

    async def remove(self, person, other):
        was_there = other != person and other.user_id in self.table.people
        await self.submit(person, actions.Remove(str(other.user_id)))
        if self.under_way and was_there and self.table.is_open and len(self.table.people) > 2:
            had_votes = self.table.votes_held > 0
            assert other.user_id in self.table.people or had_votes, "removed with no vote"

    async def end(self, person, _):
        await self.submit(person, actions.End())
        # The host's own /end is no ballot. Another player's is.
        self.may_be_void |= person.user_id != self.table.host_id

    async def stuck(self, person, _):
        await self.submit(person, actions.Propose(Stop()))

    async def agree(self, person, _):
        self.may_be_void |= any(type(v.motion).__name__ == "Void" for v in self.table.votes)
        await self.submit(person, actions.CastBallot(None, True))

    async def object(self, person, _):
        await self.submit(person, actions.CastBallot(None, False))

    async def wait(self, *_, seconds=61):
        self.service.clock.source.seconds += seconds
        await self.note(self.tables.perform(self.table.id, actions.Tick()))

    async def idle(self, *_):
        await self.wait(seconds=301)

    async def erase(self, person, _):
        with suppress(Refusal):
            await self.service.privacy.erase(person.user_id)
            self.erased.add(person.user_id)
            self.table = await self.tables.get(self.table.id)

    async def volunteer(self, person, other):
        seat = self.people.index(other)
        await self.submit(SUBSTITUTE, actions.Volunteer(seat))

    async def moderator_removes(self, person, _):
        await self.submit(MODERATOR, actions.Remove(str(person.user_id)))

    async def moderator_ends(self, *_):
        self.may_be_void = True
        await self.submit(MODERATOR, actions.End())

    async def let_it_expire(self):
        while self.table.is_open:
            await self.wait(seconds=3600)


async def check(evening):
    service, table, records = evening.service, evening.table, evening.service.store.records
    screens = TableScreens(service.tables, PRESENTERS, service.adviser)
    request = Request(
        tables=service.tables, screens=screens, id=1, user_id=9, name="Reader", guild_id=GUILD
    )
    history = await History(
        records, service.replays, service.nights, RaceScreens(service)
    ).show_list(request, "", 0)
    texts = (block for block in screens.public(table).blocks if isinstance(block, Text))
    public = "\n".join(map(IN_ENGLISH.markdown, texts))
    wins = await records.leaderboard(GUILD, "", range(1, 99), 0, Measure.WINS)
    rated = await records.leaderboard(GUILD, "", range(1, 99), 0)

    if evening.last_one_in is not None or (evening.under_way and not evening.may_be_void):
        assert table.phase is Phase.FINISHED
    if table.phase is not Phase.FINISHED:
        assert "No such games" in str(history.blocks[0])
        assert (rated, re.findall("🏆|🥇|wins", public)) == ([], [])
        return

    exported = json.loads((await service.replays.load(table)).as_json())
    players, names = exported["players"], list(map(str, table.names))
    winners = sorted(each["name"] for each in players if each["won"])
    listed = str(history.screen.blocks[1])
    assert sorted(name for name in names if f"🏆 {name}" in listed) == winners or len(players) > 5
    assert not await records.leaderboard(GUILD, "", range(1, 99), 0, Measure.FASTEST)
    assert exported["ending"] == table.scoring.ending is not Ending.PLAYED_OUT
    assert IN_ENGLISH.markdown(why_it_ended(table)) in public
    assert why_it_ended(table)
    if table.variant == "collaboration":
        assert (winners, rated) == ([], [])
        return

    headline = "".join(re.findall(r"🏆 \*\*(.*?) (?:wins|share the win)\.", public))
    assert sorted(name for name in names if name in headline.replace("\\", "")) == winners
    assert len(re.findall(r"\bwins?\b", public)) == 1
    places = [each["rank"] for each in players]
    assert winners == sorted(p["name"] for p in players if p["rank"] == 1 and max(places) > 1)

    at_stake = {
        name
        for player, name in zip(table.entrants, names, strict=True)
        if exported["rated"] and not player.unrated and (player.user_id or 0) > 0
    }
    assert {each.name for each in rated} == at_stake
    assert {each.name for each in wins} == at_stake.intersection(winners)
    assert evening.under_way or not rated

    place_of = {player.user_id: place for player, place in zip(table.entrants, places, strict=True)}
    if evening.last_one_in not in (None, *evening.erased):
        assert (place_of[evening.last_one_in], len(winners)) == (1, 1)
    gone = list(dict.fromkeys(reversed(evening.leavers)))
    in_order = [place_of[each] for each in gone if each in place_of and each not in table.people]
    in_order = [place for place in in_order if place != place_of.get(evening.last_one_in)]
    assert in_order == sorted(set(in_order))
    assert all(place_of[stayer] < place for stayer in table.people for place in in_order)


@pytest.mark.parametrize("variant", VARIANTS)
@settings(max_examples=15)
@given(
    people=st.integers(2, 4),
    with_computer=st.booleans(),
    gets_going=st.sampled_from([True, True, True, False]),
    seed=st.integers(),
)
def test_the_announcement_leaderboard_history_and_export_agree_and_follow_the_rulings(
    blank_database, variant, people, with_computer, gets_going, seed
):
    async def play():
        config = Config(database=blank_database.with_name("game.db"), relatedness_model="")
        shutil.copy(blank_database, config.database)
        service = await GameService.open(config, HOSTED, ManualTime())
        try:
            evening, random = Evening(service, PEOPLE[:people]), Random(seed)
            await evening.begin(variant, with_computer)
            if gets_going:
                for person in evening.people * 3:
                    if len(evening.movers) < 2:
                        await evening.move(person)
                await evening.wait()
            for act in random.choices(ACTS, k=random.randint(1, 12)):
                if evening.table.is_open or act == "erase":
                    await getattr(evening, act)(*random.choices(evening.people, k=2))
            await evening.let_it_expire()
            await check(evening)
        finally:
            await service.close()

    asyncio.run(play())
