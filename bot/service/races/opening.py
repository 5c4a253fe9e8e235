"""Opening a race, a duel or a time trial: its rules, its limits and its deal."""

from functools import partial
from random import SystemRandom
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from bot.games.contract import Refusal
from bot.games.crossword.options import Checks, Length
from bot.games.crossword.racing import can_be_raced
from bot.players.dealing import deal_race
from bot.races.race import DUEL_HOURS, HOUR, USUAL_HOURS, Entrant, Race, RacePhase, Rules
from bot.service.clock import Clock
from bot.service.lobbies import Lobbies
from bot.service.races.documents import RaceDocuments
from bot.service.races.runs import Runs
from bot.service.tables import TableService
from bot.store import Store
from bot.tables import seating
from bot.tables.table import AnyTable, Kind, Person, SharedOptions
from bot.text import msg
from bot.words.lexicon import EDITION
from bot.workers.threads import THINKING, in_thread

USUAL_VARIANT = "classic"
#: For one person: their open races, and their duels that wait for a rival.
MOST_OPEN_RACES = 5
MOST_WAITING_DUELS = 5
#: Each challenge pings, so only this many in a day may come to nothing, for any one rival.
MOST_FRUITLESS_CHALLENGES = 3


class Venue(NamedTuple):
    """Where a race's message goes."""

    guild_id: int
    channel_id: int


class RaceOpening:
    def __init__(
        self,
        races: RaceDocuments,
        runs: Runs,
        tables: TableService,
        lobbies: Lobbies,
        store: Store,
        clock: Clock,
    ) -> None:
        self._races = races
        self._runs = runs
        self._tables = tables
        self._lobbies = lobbies
        self._store = store
        self._clock = clock

    def usual_rules(self, guild_id: int | None, name: str, length: Length) -> Rules:
        """A game's rules, with the server's saved options if those can be raced."""
        variant = self._tables.variants[name]
        language = {"language": self._lobbies.usual_language(guild_id, name)}
        saved = self._store.servers.of(guild_id).defaults.get(name, {})
        lobby = seating.sample_lobby(variant, saved | language)
        if not can_be_raced(lobby.options):
            lobby = seating.sample_lobby(variant, language)
        return _rules_of(lobby, length)

    def rules_like(self, table: AnyTable, length: Length | None = Length.QUICK) -> Rules:
        """A table's own rules if they can be raced, or else Classic. None keeps its length."""
        if can_be_raced(table.options) and self._tables.variants[table.variant].has_lobby:
            return _rules_of(table, length or table.options.length)
        return self.usual_rules(table.guild_id, USUAL_VARIANT, length or Length.QUICK)

    async def open_race(
        self, request_id: int, host: Person, rules: Rules, venue: Venue, hours: int = USUAL_HOURS
    ) -> Race:
        async with self._races.lock_person(host.user_id):
            if len(await self._opened_by(host, Kind.RACE)) >= MOST_OPEN_RACES:
                raise Refusal(
                    msg(
                        "You have {most} races open, which is the most. Wait for one to close.",
                        most=MOST_OPEN_RACES,
                    )
                )
            return await self._open(request_id, Kind.RACE, host, rules, hours, venue)

    async def join_or_open(
        self, request_id: int, person: Person, rules: Rules, venue: Venue
    ) -> Race:
        """The channel's latest open race that this person can run, or else a new one."""
        # Under the channel's lock, so that two people who ask at once share one race.
        async with self._races.lock_channel(venue.channel_id):
            for race in await self._runs.waiting_for(person.user_id, venue.guild_id):
                if race.kind is Kind.RACE and race.channel_id == venue.channel_id:
                    return race
            return await self.open_race(request_id, person, rules, venue)

    async def challenge(
        self, request_id: int, host: Person, rival: Entrant, rules: Rules, venue: Venue
    ) -> Race:
        async with self._races.lock_person(host.user_id):
            await self._require_may_challenge(host, rival, venue.guild_id)
            return await self._open(request_id, Kind.DUEL, host, rules, DUEL_HOURS, venue, rival)

    async def rematch(self, request_id: int, person: Person, old: Race) -> Race:
        """Challenge the other duellist again, or find the duel that one of the two has opened."""
        if not old.is_duel_of(person.user_id):
            raise Refusal(msg("Only those two can have a rematch."))
        assert old.guild_id is not None
        assert old.channel_id is not None
        [rival] = (each for each in old.duellists if each.user_id != person.user_id)
        async with self._races.lock_person(min(person.user_id, rival.user_id)):
            for race in await self._races.readable(
                await self._races.store.open_with(person.user_id)
            ):
                if race.is_duel_of(rival.user_id) and race.guild_id == old.guild_id:
                    return race
            await self._require_may_challenge(person, rival, old.guild_id)
            venue = Venue(old.guild_id, old.channel_id)
            return await self._open(
                request_id, Kind.DUEL, person, old.rules, DUEL_HOURS, venue, rival
            )

    async def time_trial(self, request_id: int, person: Person, rules: Rules) -> Race:
        return await self._open(request_id, Kind.TIME_TRIAL, person, rules, USUAL_HOURS)

    async def _opened_by(self, host: Person, kind: Kind) -> list[Race]:
        races = await self._races.readable(await self._races.store.open_with(host.user_id))
        return [r for r in races if r.kind is kind and r.host and r.host.user_id == host.user_id]

    async def _require_may_challenge(self, host: Person, rival: Entrant, guild_id: int) -> None:
        name = rival.name
        if rival.user_id == host.user_id:
            raise Refusal(msg("A duel takes two."), in_chat=msg("/race solo races your own best."))
        if rival.user_id < 0 or self._store.servers.has_barred(guild_id, rival.user_id):
            raise Refusal(msg("That person can't be challenged here."))
        if not (await self._store.preferences.of(rival.user_id)).challenges:
            raise Refusal(msg("{name} has switched challenges off.", name=name))
        duels = await self._opened_by(host, Kind.DUEL)
        if any(each.is_duel_of(rival.user_id) for each in duels):
            raise Refusal(
                msg("Your last duel with {name} is still open.", name=name),
                in_chat=msg("/games lists it."),
            )
        waiting = [
            each
            for each in duels
            if each.rival and not await self._store.runs.of_person(each.id, each.rival.user_id)
        ]
        if len(waiting) >= MOST_WAITING_DUELS:
            raise Refusal(
                msg(
                    "You have {most} duels waiting for others, which is the most.",
                    most=MOST_WAITING_DUELS,
                )
            )
        if await self._has_pestered(host, rival):
            raise Refusal(
                msg("Your last challenges to {name} came to nothing. Try tomorrow.", name=name)
            )

    async def _has_pestered(self, host: Person, rival: Entrant) -> bool:
        most = MOST_FRUITLESS_CHALLENGES
        latest = await self._races.store.latest_duels(host.user_id, rival.user_id, most)
        yesterday = self._clock.real_time() - 24 * HOUR
        return most == sum(
            race.phase is not RacePhase.FINISHED and (race.ended_at or 0) > yesterday
            for race in await self._races.readable(latest)
        )

    async def _open(
        self,
        race_id: int,
        kind: Kind,
        host: Person,
        rules: Rules,
        hours: int,
        venue: Venue | None = None,
        rival: Entrant | None = None,
    ) -> Race:
        if repeated := await self._races.find(race_id):
            return repeated
        guild_id, channel_id = venue or (None, None)
        if venue:
            self._tables.require_not_barred(guild_id, host.user_id)
            self._lobbies.require_allowed_channel(*venue)
        await self._tables.languages.load(rules.shared_options.language)
        shared = msgspec.to_builtins(rules.shared_options)
        sample = seating.sample_lobby(self._tables.variants[rules.variant], shared, guild_id or 0)
        lexicon = self._tables.context(sample).lexicon
        deal = await in_thread(THINKING, partial(deal_race, rules.options, SystemRandom(), lexicon))
        race = Race(
            race_id,
            kind,
            rules.variant,
            deal.options,
            rules.shared_options,
            deal.solution,
            guild_id=guild_id,
            channel_id=channel_id,
            host=Entrant(host.user_id, host.name, host.username),
            rival=rival,
            closes_at=self._clock.now() + hours * HOUR,
            edition=EDITION,
        )
        return await self._races.save(race)


def _rules_of(table: AnyTable, length: Length) -> Rules:
    """Checks are strict, and there are no hints."""
    options = replace(table.options, checks=Checks.STRICT, length=length, puzzle="", race_tiles="")
    shared = table.shared_options
    kept = SharedOptions(
        chat_only=shared.chat_only, familiar=shared.familiar, language=shared.language
    )
    return Rules(table.variant, options, kept)
