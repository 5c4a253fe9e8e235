"""Races, duels and the daily puzzle in `/games`, `/stats`, `/history` and `/leaderboard`."""

from datetime import date

import msgspec

from bot.games.contract import Refusal
from bot.games.crossword.options import Length
from bot.games.text import as_written
from bot.races.closing import race_winners
from bot.races.race import Race, RacePhase
from bot.races.standings import standings
from bot.screens.blocks import Block, Menu, Row, Screen
from bot.screens.controls import routes
from bot.screens.markup import bold, dotted, heading, lines, marked
from bot.screens.races import controls, wording
from bot.screens.races.daily import PLAY, day_button
from bot.screens.races.playing import Playing
from bot.screens.races.standings import RaceStandings
from bot.screens.replies import Download, Instead, Reply
from bot.screens.request import Handlers, Request
from bot.service.races.opening import USUAL_VARIANT
from bot.service.races.services import RaceServices
from bot.store.records import Records
from bot.tables.table import Kind
from bot.text import Text, abridged, channel, duration, markup, msg, plural

_RACES_LISTED = 10
_DAYS_A_PAGE = 7


class RaceRecords:
    def __init__(
        self, races: RaceServices, standings: RaceStandings, playing: Playing, records: Records
    ) -> None:
        self._races = races
        self._runs = races.runs.store
        self._puzzles = races.daily
        self._standings = standings
        self._playing = playing
        self._records = records
        self.handlers: Handlers = routes(
            controls.PAST_DAYS.to(self.past_days), controls.EXPORT.to(self.export)
        )

    async def waiting(self, request: Request) -> list[Block]:
        """What waits for this person, and the duels in which they wait for a rival."""
        user_id, documents = request.user_id, self._races.documents
        races = [
            race
            for race in await self._races.runs.waiting_for(user_id, request.guild_id)
            if race.rival or request.can_see(race.channel_id or 0)
        ]
        races = sorted(races, key=lambda race: race.rival is None)[:_RACES_LISTED]
        open_races = await documents.readable(await documents.store.open_with(user_id))
        run_already = [race for race in open_races if race.rival and race not in races]
        today = await self._puzzles.today_for(user_id, request.guild_id)
        has_puzzle = await self._runs.ranked_try(user_id, str(today)) is None
        rows = [
            *(self._describe(race, user_id, msg("🟢 **your run**")) for race in races),
            *(
                self._describe(race, user_id, msg("waiting for them"))
                for race in run_already[:_RACES_LISTED]
            ),
            msg("🍌 **Today's puzzle**") if has_puzzle else None,
        ]
        if not any(rows):
            return []
        entries = [
            controls.RUN.button(
                self._standings.title(race), 0, race.id, detail=_other(race, user_id)
            )
            for race in races
        ]
        return [
            lines(heading(msg("Waiting for you")), *rows),
            Menu(msg("Run…"), entries) if entries else "",
            Row(PLAY if has_puzzle else None),
        ]

    async def of_player(self, request: Request, user_id: int) -> list[Text]:
        """The lines under a player's card."""
        guild_id, rows = request.require_server(), list[Text]()
        races, won = await self._records.played_and_won(guild_id, Kind.RACE, user_id)
        if races:
            rows.append(msg("🏁 Races won: **{won}** of {played}", won=won, played=races))
        duels, won = await self._records.played_and_won(guild_id, Kind.DUEL, user_id)
        if duels:
            rows.append(msg("⚔️ Duels won: **{won}** of {played}", won=won, played=duels))
        tries = [t for t in await self._puzzles.store.history(user_id) if t.guild_id == guild_id]
        if times := [each.seconds for each in tries if each.seconds is not None]:
            streak = wording.days(await self._puzzles.streak(user_id))
            rows.append(
                dotted(
                    msg(
                        "🍌 Daily puzzles solved: **{won}** of {played}",
                        won=len(times),
                        played=len(tries),
                    ),
                    msg("best {time}", time=duration(min(times))),
                    marked("🔥", streak),
                )
            )
        # Time trials belong to no server, so only their owner may show them to one.
        usual = self._races.opening.usual_rules(guild_id, USUAL_VARIANT, Length.QUICK)
        best = await self._runs.best_time_trial(user_id, usual.key)
        if best and user_id == request.user_id:
            rows.append(msg("⏱️ Best quick time trial: **{time}**", time=wording.score(best)))
        return rows

    async def who_ran(self, race_id: int) -> Text:
        """A finished race's line in the history."""
        race = await self._races.documents.get(race_id)
        placed = standings(await self._runs.of_race(race.id, race.guild_id))
        won = {run.user_id for run in race_winners(race, placed)}
        people = {each.user_id: as_written(each.name) for each in race.duellists}
        people = {run.user_id: as_written(run.name) for _, run in placed} | people
        winners = [marked("🏆", people.pop(user_id)) for user_id in won]
        who = abridged(winners or list(people.values()))
        if winners and people:
            who = msg(
                "{winners}, then {others}", winners=who, others=abridged(list(people.values()))
            )
        return markup("{who} ({remarks})", who=who, remarks=msg("struck")) if race.struck else who

    async def past_days(self, request: Request, page: int = 0) -> Reply:
        """The days on which anyone here solved the puzzle, each with its winner."""
        guild_id, page = request.require_server(), max(page, 0)
        days = await self._puzzles.store.days_solved(
            guild_id, most=_DAYS_A_PAGE + 1, skip=page * _DAYS_A_PAGE
        )
        if not days:
            return Screen.of(msg("Nobody here has solved a daily puzzle yet."), Row(PLAY))
        shown = days[:_DAYS_A_PAGE]
        rows = [await self._day_row(guild_id, day) for day in shown]
        turns = Row(
            controls.PAST_DAYS.button(msg("Newer"), 0, page - 1).only_if(page > 0),
            controls.PAST_DAYS.button(msg("Older"), 0, page + 1).only_if(days != shown),
        )
        return Instead(
            Screen.of(
                lines(heading(msg("Past daily puzzles")), *rows),
                Menu(msg("See or play a day…"), map(day_button, shown)),
                turns if page or days != shown else "",
            )
        )

    async def has_past_days(self, guild_id: int) -> bool:
        return bool(await self._puzzles.store.days_solved(guild_id, most=1))

    async def export(self, request: Request, race_id: int) -> Reply:
        race = await self._playing.visible(request, race_id)
        if race.phase is not RacePhase.FINISHED or race.guild_id is None:
            raise Refusal(msg("That isn't one of this server's finished games."))
        placed = standings(await self._runs.of_race(race.id, race.guild_id))
        won = race_winners(race, placed)
        record = {
            "format": 1,
            "game": race.kind,
            "variant": race.variant,
            "options": msgspec.structs.asdict(race.options)
            | msgspec.structs.asdict(race.shared_options),
            "struck": race.struck,
            "players": [
                {
                    "name": str(as_written(run.name)),
                    "rank": place,
                    "won": run in won,
                    "seconds": run.seconds and round(run.seconds, 1),
                    "points": run.tiles,
                    "longest_word": run.longest_word,
                }
                for place, run in placed
            ],
        }
        data = msgspec.json.format(msgspec.json.encode(record), indent=1)
        return Download(msg("The race's deal and result:"), f"{race.kind}-{race.id}.json", data)

    def _describe(self, race: Race, user_id: int, status: Text) -> Text:
        title = marked(wording.EMOJI[race.kind], bold(self._standings.title(race)))
        closes = msg("closes {when}", when=self._standings.closes(race))
        return dotted(title, _other(race, user_id) or channel(race.channel_id), status, closes)

    async def _day_row(self, guild_id: int, day: date) -> Text:
        name, seconds, solvers = await self._puzzles.store.best_of_day(guild_id, day)
        return dotted(
            bold(wording.day_name(day, "MMMEd")),
            marked("🏆", name),
            duration(seconds),
            plural("{count} solver", "{count} solvers", solvers),
        )


def recorded_title(request: Request, game: str) -> Text:
    """The name of a game in the records, which may be a kind of race."""
    return wording.RECORDED_KINDS.get(game) or request.tables.variants[game].title


def _other(race: Race, user_id: int) -> Text | None:
    return next((as_written(e.name) for e in race.duellists if e.user_id != user_id), None)
