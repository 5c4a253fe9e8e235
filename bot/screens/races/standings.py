"""A race's or a duel's message, from its opening to its result."""

from collections.abc import Callable
from typing import NamedTuple

from bot.games.text import distinct_names
from bot.races.closing import nobody_finished, race_winners
from bot.races.race import MOST_RUNNERS, Entrant, Race, RacePhase
from bot.races.standings import Placed, standings
from bot.screens import controls as table_controls
from bot.screens.blocks import Block, Row, Screen
from bot.screens.crossword.run_rules import run_rules
from bot.screens.markup import bold, countdown, dotted, heading, lines, marked, mention, small
from bot.screens.places import in_place_of_commands
from bot.screens.races import controls, wording
from bot.screens.races.grids import GRIDS_A_PICTURE, Grids
from bot.screens.results import REVIEW, personal_best, rating_change
from bot.service.clock import Clock
from bot.service.tables import TableService
from bot.store import Store
from bot.store.records import RecordChange
from bot.store.runs import StoredRun
from bot.tables.table import Kind
from bot.text import (
    Message,
    Text,
    abridged,
    in_context,
    labelled,
    listed,
    markup,
    msg,
    plural,
    sentences,
)

#: How a person is named: by a mention in the channel, and elsewhere by their name.
_Naming = Callable[[int, Text], Text]


class _Shown(NamedTuple):
    blocks: list[Block]
    #: When this changes, the message is posted again, and pings.
    notification_key: str = ""
    pings: tuple[int, ...] = ()


class RaceStandings:
    def __init__(self, tables: TableService, grids: Grids, store: Store, clock: Clock) -> None:
        self._tables = tables
        self._grids = grids
        self._runs = store.runs
        self._records = store.records
        self._preferences = store.preferences
        self._clock = clock

    async def public(self, race: Race) -> Screen:
        """The message in the race's channel."""
        shown = await self._shown(race, _by_mention, None)
        # A challenge has a switch of its own, and not answering a rival's run loses a duel.
        pings = [
            user_id
            for user_id in shown.pings
            if user_id > 0 and (race.is_open or (await self._preferences.of(user_id)).pings)
        ]
        others = in_place_of_commands(self._tables.servers.of(race.guild_id))
        return Screen.notice(
            *shown.blocks, others, notification_key=shown.notification_key, pings=pings
        )

    async def private(self, race: Race, reader: int) -> Screen:
        return Screen.of(*(await self._shown(race, _by_name, reader)).blocks)

    def title(self, race: Race) -> Message:
        return wording.title(race.kind, self._tables.variants[race.variant].title, race.day)

    def closes(self, race: Race) -> Message:
        return countdown(self._clock.unix_time(race.closes_at or 0))

    async def _shown(self, race: Race, name: _Naming, reader: int | None) -> _Shown:
        runs = await self._runs.of_race(race.id, race.guild_id)
        if race.phase is RacePhase.FINISHED:
            return await self._result(race, runs, name, reader)
        if not race.is_open:
            return self._called_off(race, runs, name)
        if race.duellists:
            return await self._open_duel(race, runs, name, reader)
        return self._open_race(race, runs, reader)

    def _rules(self, race: Race) -> Message:
        return run_rules(race.options, race.shared_options, self._tables.languages.catalogue)

    def _open_race(self, race: Race, runs: list[StoredRun], reader: int | None) -> _Shown:
        placed, running = standings(runs), [run for run in runs if run.is_running]
        is_full, takes_runs = len(runs) >= MOST_RUNNERS, race.takes_runs(self._clock.now())
        window = msg("Run it whenever you like: it closes {when}.", when=self.closes(race))
        if not takes_runs:
            window = msg("It has closed. The result comes when the last run ends.")
        elif is_full:
            window = msg(
                "It is full, with {most} runners, and closes {when}.",
                most=MOST_RUNNERS,
                when=self.closes(race),
            )
        names = list(wording.names_of(running).values())
        text = lines(
            heading(marked(wording.EMOJI[race.kind], self.title(race))),
            sentences(self._rules(race), msg("Everyone gets the same ones."), window),
            *wording.rows(placed, reader),
            small(msg("Running now: {names}", names=abridged(names)) if names else None),
            small(None if runs else msg("Nobody has run it yet. Set the time to beat.")),
        )
        can_run = (
            takes_runs and not is_full and all(run.user_id != reader for run in _runs_of(placed))
        )
        buttons = Row(
            controls.RUN.button(msg("Run"), 0, race.id).primary() if can_run else None,
            controls.GRIDS.button(msg("Grids"), 0, race.id, 0) if placed else None,
            table_controls.RULES.button(msg("Rules"), 0, "race"),
        )
        return _Shown([text, buttons], "open")

    async def _open_duel(
        self, race: Race, runs: list[StoredRun], name: _Naming, reader: int | None
    ) -> _Shown:
        """It changes as each starts, and not as they finish, which would give away their time."""
        (host, rival), names = race.duellists, _duellists_names(race)
        started = {run.user_id for run in runs}
        awaits_host = started == {rival.user_id}
        challenge = msg(
            "⚔️ {rival}, **{host}** challenges you to a duel at {game}.",
            rival=name(rival.user_id, names[rival.user_id]),
            host=names[host.user_id],
            game=self._tables.variants[race.variant].title,
        )
        progress = (
            msg("{name} has taken their run.", name=names[each])
            if each in started
            else msg("{name} has yet to run.", name=names[each])
            for each in names
        )
        text = lines(
            challenge,
            sentences(
                self._rules(race),
                msg("You get the same ones, and each of you runs when you like. It is rated."),
            ),
            sentences(*progress, msg("It closes {when}.", when=self.closes(race))),
            msg(
                "{host}, you lose it unless you run by then.",
                host=name(host.user_id, names[host.user_id]),
            )
            if awaits_host
            else None,
            await self._series(race, names),
        )

        def may_press(*entrants: Entrant) -> bool:
            return any(e.user_id not in started and reader in (None, e.user_id) for e in entrants)

        buttons = Row(
            controls.RUN.button(msg("Run"), 0, race.id).primary()
            if may_press(host, rival)
            else None,
            controls.DECLINE.button(in_context("a duel", "Decline"), 0, race.id)
            if may_press(rival)
            else None,
            controls.WITHDRAW.button(in_context("a duel", "Withdraw"), 0, race.id)
            if may_press(host) and not started
            else None,
        )
        if awaits_host:
            return _Shown([text, buttons], "rival ran", (host.user_id,))
        if rival.user_id in started:
            return _Shown([text, buttons])
        return _Shown([text, buttons], "open", (rival.user_id,))

    def _called_off(self, race: Race, runs: list[StoredRun], name: _Naming) -> _Shown:
        again = Row(controls.AGAIN.button(msg("Race again"), 0, race.id))
        if not race.duellists:
            return _Shown([msg("🏁 Nobody ran this race, and it has closed."), again])
        (host, rival), names = race.duellists, _duellists_names(race)
        trial = Row(controls.TIME_TRIAL.button(msg("Run a time trial"), 0))
        if race.phase is RacePhase.WITHDRAWN:
            return _Shown([msg("⚔️ {name} withdrew a challenge.", name=names[host.user_id]), trial])
        who = {"host": name(host.user_id, names[host.user_id]), "rival": names[rival.user_id]}
        if race.phase is RacePhase.DECLINED:
            said = msg("⚔️ {host}, **{rival}** declined your duel, so it has no result.", **who)
        else:
            said = msg(
                "⚔️ {host}, **{rival}** didn't run your duel in time, so it has no result.", **who
            )
        return _Shown([said, trial], "over", (host.user_id,))

    async def _result(
        self, race: Race, runs: list[StoredRun], name: _Naming, reader: int | None
    ) -> _Shown:
        placed = standings(runs)
        won = race_winners(race, placed)
        names = _duellists_names(race) or wording.names_of(_runs_of(placed[: wording.RUNS_LISTED]))
        # A duel is news to both, and a race to its winners.
        told = {
            each: names[each] for each in names if race.rival or any(r.user_id == each for r in won)
        }
        named = {user_id: name(user_id, text) for user_id, text in told.items()}
        changes = await self._records.changes(race.id)
        text = lines(
            _headline(race, placed, won, named),
            _how_it_was_won(race, placed, names),
            *wording.rows(placed, reader),
            *(personal_best(name, changes.get(user_id)) for user_id, name in told.items()),
            await self._series(race, names),
            small(dotted(self.title(race), self._rating_note(race, runs, names, changes))),
        )
        title = wording.KINDS[race.kind]
        picture = await self._grids.picture(title, placed[:GRIDS_A_PICTURE], race.guild_id)
        again = msg("Rematch") if race.rival else msg("Race again")
        buttons = Row(
            controls.AGAIN.button(again, 0, race.id).primary(),
            controls.GRIDS.button(msg("Grids"), 0, race.id, 0),
            controls.REVIEW.button(REVIEW, 0, race.id),
            controls.EXPORT.button(msg("Export as JSON"), 0, race.id) if reader else None,
        )
        return _Shown([text, picture or "", buttons], "result", tuple(told))

    async def _series(self, race: Race, names: dict[int, Text]) -> Text:
        """The score of all the two's duels in this server, up to this one."""
        if not race.duellists or race.guild_id is None:
            return ""
        host, rival = (each.user_id for each in race.duellists)
        until = race.ended_at or self._clock.real_time()
        duels, *wins = await self._records.wins_between(
            race.guild_id, Kind.DUEL, (host, rival), until
        )
        if duels < (1 if race.is_open else 2):
            return ""
        tally = dotted(
            *(
                markup("{name} **{count}**", name=names[user_id], count=count)
                for user_id, count in zip((host, rival), wins, strict=True)
            )
        )
        return plural(
            "Series, after {count} game: {tally}",
            "Series, after {count} games: {tally}",
            duels,
            tally=tally,
        )

    def _rating_note(
        self,
        race: Race,
        runs: list[StoredRun],
        names: dict[int, Text],
        changes: dict[int, RecordChange],
    ) -> Text:
        if race.struck:
            return msg("Struck by a moderator, so it counts for nothing")
        if not race.duellists:
            return msg("Unrated, as all open races are")
        return dotted(
            *(
                labelled(name, rating)
                for user_id, name in names.items()
                if (rating := rating_change(changes.get(user_id)))
            ),
            msg("Nobody finished, so nobody gains rating") if nobody_finished(runs) else None,
        )


def _runs_of(placed: list[Placed]) -> list[StoredRun]:
    return [each.run for each in placed]


def _headline(
    race: Race, placed: list[Placed], won: list[StoredRun], named: dict[int, Text]
) -> Message:
    if race.duellists and not won:
        return msg("⚔️ {names}: your duel is a tie.", names=listed(named.values()))
    if race.duellists:
        [loser] = (name for user_id, name in named.items() if user_id != won[0].user_id)
        return msg(
            "🏆 {winner} wins the duel with {loser}.", winner=named[won[0].user_id], loser=loser
        )
    if len(named) > 1:
        return msg("🏆 {names} share the race.", names=listed(named.values()))
    if named:
        return msg("🏆 {name} wins the race.", name=named[won[0].user_id])
    if len(placed) > 1 and nobody_finished(_runs_of(placed)):
        return msg("🏁 The race is over, and nobody finished it.")
    if len(placed) > 1:
        return msg("🏁 The race is over, and it's a tie.")
    return msg("🏁 The race is over. Only one person ran it.")


def _how_it_was_won(race: Race, placed: list[Placed], names: dict[int, Text]) -> Text:
    if len(placed) == 1:
        absent = [name for user_id, name in names.items() if user_id != placed[0].run.user_id]
        return msg("{name} never ran.", name=absent[0]) if absent else ""
    by = wording.margin_between(placed[0].run, placed[1].run)
    if by is None or not by.seconds:
        return ""
    margin = msg("The margin was {gap}.", gap=wording.gap(by))
    return sentences(margin, wording.where_won(by, race.kind))


def _duellists_names(race: Race) -> dict[int, Text]:
    names = distinct_names([(each.name, each.username) for each in race.duellists])
    return {each.user_id: name for each, name in zip(race.duellists, names, strict=True)}


def _by_mention(user_id: int, name: Text) -> Text:
    return mention(user_id) if user_id > 0 else bold(name)


def _by_name(user_id: int, name: Text) -> Text:
    return bold(name)
