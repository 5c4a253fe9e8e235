"""Games that earlier releases stored go on. If this fails, write a migration: keep the files."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from bot.games.contract import Refusal
from bot.games.crossword.moves import Bananas, Shift
from bot.games.crossword.options import Length
from bot.players.contract import Level
from bot.players.crossword_pace import PACING
from bot.races.race import HOUR, RacePhase
from bot.screens.blocks import Control, Screen
from bot.screens.presenter import Past
from bot.screens.races.screens import RaceScreens
from bot.screens.table import TableScreens
from bot.screens.venues import venue
from bot.service.clock import TimeSource
from bot.service.game_service import GameService
from bot.service.races.daily import Asker
from bot.service.tables import Barred
from bot.store.database import Database
from bot.store.people import is_guest
from bot.store.preferences import Preferences
from bot.tables.actions import CastBallot, Join, Play, Propose, Start
from bot.tables.table import Kind, Person, Phase, Stop
from bot.variants import HOSTED, PRESENTERS, VARIANTS
from tests.club import ManualTime, eventually, stored_bytes
from tests.harness import rendered
from tools.store_games import next_move, person_at, writing
from tools.store_games.keys import GUEST_PAGE_KEY, INVITATION_SECRET, LINK_KEY


def release(file):
    return tuple(map(int, file.stem.split(".")))


FILES = sorted(writing.STORED.glob("*.sqlite"), key=release)
BEFORE_0_3 = [file for file in FILES if release(file) < (0, 3)]
SINCE_0_3 = FILES[len(BEFORE_0_3) :]
#: The tables that the newest file may leave empty, and why.
EMPTY = {"scrubs_due": "a row lasts only until the scrub that ends each erasure"}


def rows(file, query):
    with closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as connection:
        return connection.execute(query).fetchall()


class Resumed:
    """A service on a copy of the file, with no front end."""

    def __init__(self, file, service):
        self.service, self.races, self.time = service, service.races, service.clock.source
        self.file, self.store, self.tables = file, service.store, service.tables
        self.replays, self.lexicons = service.replays, service.lexicons
        self.screens = TableScreens(self.tables, PRESENTERS, service.adviser)

    async def in_phase(self, phase):
        every = [await self.tables.get(id_) for (id_,) in rows(self.file, "SELECT id FROM tables")]
        return [table for table in every if table.phase is phase]

    async def in_channel(self, name, phase=Phase.PLAYING):
        [table] = [t for t in await self.in_phase(phase) if t.venue == f"#{name} · Orchard"]
        return table

    async def race(self, kind, phase=RacePhase.OPEN):
        ids = [id_ for (id_,) in rows(self.file, "SELECT id FROM races")]
        every = await self.races.documents.readable(ids)
        [race] = [each for each in every if (each.kind, each.phase) == (kind, phase)]
        return race

    async def finish_run(self, table, seconds):
        """Lay its race's solution, this long from now."""
        race, runner = await self.races.documents.get(table.run.race_id), person_at(table, 0)
        self.time.seconds += seconds
        for move in Shift({}, race.solution), Bananas():
            await self.tables.submit(table.id, runner, Play(move), None)

    async def results(self, game):
        """Each person's name, whether they won, and whether it was rated. The best is first."""
        query = "SELECT name, won, gain IS NOT NULL FROM results WHERE table_id = ? ORDER BY rank"
        return await self.store.database.rows(query, game.id)

    async def draw(self, table):
        screens = [] if table.private else [self.screens.public(table)]
        if table.state is not None:
            user_id = person_at(table, 0).user_id
            screens += [
                self.screens.board(table, 0, Preferences()),
                self.screens.panel(table, user_id, Preferences()),
                self.screens.panel(table, user_id, Preferences(text_only=True)),
            ]
        sent = [(await rendered(screen)).to_send() for screen in screens]
        assert all(each["view"].to_components() for each in sent)
        assert table.state is None or any(each.get("files") for each in sent)


@pytest.fixture(params=FILES, ids=lambda file: file.stem)
async def resumed(request, config):
    shutil.copy(request.param, config.database)
    service = await GameService.open(config, HOSTED, TimeSource())
    yield Resumed(request.param, service)
    await service.close()


@pytest.fixture(params=SINCE_0_3, ids=lambda file: file.stem)
async def restarted(request, config):
    """Resumed at the moment that the file was written, with a clock that the test moves."""
    shutil.copy(request.param, config.database)
    time = ManualTime()
    [(time.seconds,)] = rows(request.param, "SELECT reading FROM clock")
    service = await GameService.open(config, HOSTED, time)
    yield Resumed(request.param, service)
    await service.close()


async def test_the_newest_file_leaves_no_table_empty(config):
    """A release with a new table adds a file of its own, with a row in it."""
    shutil.copy(FILES[-1], config.database)
    database = await Database.open(config.database)
    try:
        names = await database.column("SELECT name FROM sqlite_schema WHERE type = 'table'")
        empty = {name for name in names if not await database.rows(f"SELECT 1 FROM {name}")}
    finally:
        await database.close()
    assert empty - {"sqlite_sequence"} == EMPTY.keys()


async def test_each_kind_of_posted_control_still_has_a_handler_that_reads_it(server):
    for file in SINCE_0_3:
        posted = file.with_suffix(".controls").read_text(encoding="utf-8").splitlines()
        controls = list(map(Control.parse, posted))
        assert {"race-run", "race-start", "race-decline"} < {each.name for each in controls}
        for control in controls:
            # A handler's arguments are read at the call, before it is awaited.
            server.env.bot.router.handlers[control.name](SimpleNamespace(control=control)).close()


def test_every_variant_has_a_stored_game():
    """A release with a new variant adds a file of its own: python -m tools.store_games"""
    query = "SELECT variant FROM tables WHERE live"
    assert {name for file in FILES for (name,) in rows(file, query)} >= {*VARIANTS, "daily"}


async def test_each_running_game_is_drawn_and_takes_a_move(resumed):
    tables = await resumed.in_phase(Phase.PLAYING)
    live = rows(resumed.file, "SELECT DISTINCT variant FROM tables WHERE live")
    assert {(table.variant,) for table in tables} == set(live)
    for table in tables:
        await resumed.draw(table)
        after = await resumed.tables.submit(table.id, *next_move(resumed.tables, table), None)
        assert after.state != table.state, table.variant
        assert len(await resumed.store.logs.read(table.id)) == table.version + 1
        await resumed.draw(after)
        replay = await resumed.replays.load(after)
        assert all(replay.at(number).state for number in range(len(replay)))


async def test_the_lobby_starts(resumed):
    lobby = await resumed.in_channel("classic", Phase.LOBBY)
    await resumed.draw(lobby)
    table = await resumed.tables.submit(lobby.id, person_at(lobby, 0), Start(), None)
    assert (table.phase, len(table.players), len(table.people)) == (Phase.PLAYING, 3, 2)


async def test_the_open_vote_is_carried_by_its_last_ballot(resumed):
    [table] = [t for t in await resumed.in_phase(Phase.PLAYING) if t.votes and len(t.people) == 3]
    after = await resumed.tables.submit(table.id, person_at(table, 2), CastBallot(None, True), None)
    assert after.phase is Phase.FINISHED


async def test_each_finished_game_replays(resumed):
    tables = await resumed.in_phase(Phase.FINISHED)
    assert tables
    for table in tables:
        await resumed.draw(table)
        replay = await resumed.replays.load(table)
        assert replay.at(0).state != replay.at(len(replay) - 1).state == table.state
        assert table.players[0].name.encode() in replay.as_json()


async def test_every_game_is_reviewed_as_far_as_its_log_goes(resumed):
    for table in await resumed.in_phase(Phase.PLAYING) + await resumed.in_phase(Phase.FINISHED):
        if table.kind is Kind.POSITION:
            continue
        replay, lexicon = await resumed.replays.load(table), resumed.tables.context(table).lexicon
        user_id, seat = next(iter(table.people.items()))
        scenes = [resumed.screens.scene(replay.at(number), seat) for number in range(len(replay))]
        past = Past(replay.history(user_id, seat, lexicon), scenes.__getitem__)
        pages = PRESENTERS[table.variant].review(past)
        assert pages, table.variant
        for page in pages:
            assert (await rendered(Screen.of(*page.blocks))).to_send()["view"].to_components()


async def test_every_log_reads_the_same_once_it_is_packed(resumed):
    logs = resumed.store.logs
    for (table_id,) in rows(resumed.file, "SELECT id FROM tables"):
        before = await logs.read(table_id)
        await logs.pack(table_id)
        assert await logs.read(table_id) == before != []


async def test_the_server_keeps_its_settings(resumed):
    [(guild_id, settings)] = [
        (id_, each) for id_, each in resumed.store.servers.known.items() if not each.is_group
    ]
    lexicon = resumed.lexicons.of(guild_id)
    assert ("BLORF" in lexicon, "MOIST" in lexicon) == (True, False)
    assert settings.defaults == {"min-length": {"min_length": 4}}


@pytest.mark.parametrize("file", FILES[1:], ids=lambda file: file.stem)
async def test_a_night_a_live_game_and_a_spanish_one_go_on(file, config):
    shutil.copy(file, config.database)
    service = await GameService.open(config, HOSTED, TimeSource())
    try:
        held = await service.links.open(LINK_KEY)
        live = await service.tables.get(held.table_id)
        assert len(service.tables.view(live, 0).boards[0].grid) == 1
        assert await service.tables.was_applied(live.id, held.person.user_id, 1)

        tables = await service.tables.in_guild(live.guild_id)
        assert sum("AÑO" in service.tables.context(each).lexicon for each in tables) == 1

        [night_id] = service.nights.documents.open
        [table] = await service.nights.running_tables(await service.nights.documents.get(night_id))
        running = asyncio.create_task(service.night_runner.run(None))
        for seat in range(3):
            await service.tables.submit(table.id, person_at(table, seat), Propose(Stop()), None)
            if not (await service.tables.get(table.id)).is_open:
                break
        await eventually(lambda: service.nights.documents.open[night_id].resumes_at)
        running.cancel()
        await asyncio.wait([running])
    finally:
        await service.close()


def test_the_tool_does_not_overwrite_unasked(tmp_path, monkeypatch):
    (file := tmp_path / "kept.sqlite").write_text("kept")
    monkeypatch.setattr("sys.argv", ["store_games", str(file)])
    with pytest.raises(SystemExit):
        writing.main()
    assert file.read_text() == "kept"


@pytest.mark.parametrize("file", BEFORE_0_3, ids=lambda file: file.stem)
async def test_an_upgrade_turns_stored_sentences_into_facts(file, config):
    shutil.copy(file, config.database)
    headings = "Quick game + Stash, 2 players", "Full game, 12 players with computers"
    with closing(sqlite3.connect(config.database)) as connection, connection:
        connection.execute("DELETE FROM team_times")
        connection.executemany("INSERT INTO team_times VALUES (?, 1, ?, 60)", enumerate(headings))
    service = await GameService.open(config, HOSTED, TimeSource())
    try:
        times = await service.store.records.team_times(1, 3)
        assert [each.team[:2] for each in times] == [(2, False), (12, True)]
        query = "SELECT id, json_extract(document, '$.venue') FROM tables"
        for table_id, before in rows(file, query):
            table = await service.tables.get(table_id)
            assert str(venue(table)) == before
            assert table.venue.startswith("#") or (table.private and not table.venue)
    finally:
        await service.close()


@pytest.mark.parametrize("file", BEFORE_0_3, ids=lambda file: file.stem)
async def test_an_upgrade_keeps_every_result_and_skill_and_drops_a_threads_name(file, config):
    shutil.copy(file, config.database)
    with closing(sqlite3.connect(config.database)) as connection, connection:
        named = "#Themed with Zebedee · Orchard"
        connection.execute("UPDATE tables SET document = json_set(document, '$.venue', ?)", [named])
        connection.execute("DELETE FROM seats")
    service = await GameService.open(config, HOSTED, TimeSource())
    try:
        for query in (
            "SELECT table_id, user_id, seconds, name, rank, won, points FROM results",
            "SELECT guild_id, variant, user_id, mu, sigma FROM ratings",
            "SELECT * FROM seats",
            "SELECT * FROM preferences",
        ):
            assert await service.store.database.rows(query) == rows(file, query)
        tables = [await service.tables.get(id_) for (id_,) in rows(file, "SELECT id FROM tables")]
        assert {table.venue for table in tables if not table.private} == {"#Themed"}
        assert all(table.times.real_start for table in tables if table.phase is Phase.PLAYING)
        await service.privacy.scrubber.scrub()
        assert b"Zebedee" not in stored_bytes(config.database)
    finally:
        await service.close()


@pytest.mark.parametrize("file", BEFORE_0_3, ids=lambda file: file.stem)
async def test_a_stored_daily_try_goes_on_and_its_streak_carries_over(file, config):
    shutil.copy(file, config.database)
    [(user_id, guild_id, table_id)] = rows(file, "SELECT user_id, guild_id, table_id FROM dailies")
    with closing(sqlite3.connect(config.database)) as connection, connection:
        connection.executemany(
            "INSERT INTO dailies (user_id, day, guild_id, table_id, name, seconds)"
            " VALUES (?, ?, ?, ?, 'Mango', 50)",
            [(user_id, f"2025-12-{day}", guild_id, day) for day in (28, 30, 31)],
        )
    time = ManualTime()
    time.seconds = datetime(2026, 1, 1, 12, tzinfo=UTC).timestamp()
    service = await GameService.open(config, HOSTED, time)
    try:
        daily, table = service.races.daily, await service.tables.get(table_id)
        asker = Asker(person_at(table, 0), guild_id)
        puzzle = await daily.wanted_by(asker, None, None)
        assert (await daily.enter(asker, puzzle)).id == table_id
        assert await daily.streak(user_id) == 2
        solution = (await daily.with_solution(puzzle)).solution
        finish = Play(Shift(table.state.boards[0].grid, solution))
        await service.tables.submit(table_id, asker.person, finish, None)
        assert (
            await daily.streak(user_id) == await daily.streak_of_server(guild_id, puzzle.day) == 3
        )
        [attempt] = await service.store.runs.ranked_tries(guild_id, "2026-01-01")
        assert attempt.seconds > 0
    finally:
        await service.close()


async def test_the_open_race_waits_for_its_runner_and_closes_with_the_right_winner(restarted):
    race = await restarted.race(Kind.RACE)
    [table] = [t for t in await restarted.in_phase(Phase.PLAYING) if t.kind is Kind.RACE]
    assert "Mango" in restarted.tables.ghosts.names(table)
    assert (await restarted.races.closing.settle(race.id)).is_open
    await restarted.finish_run(table, seconds=60)
    restarted.time.seconds += 24 * HOUR
    await restarted.races.closing.close_those_due()
    assert await restarted.results(race) == [
        ("Mango", True, False),
        ("A former player", False, False),
        ("Kiwi", False, False),
    ]


async def test_someone_who_erased_their_data_gets_no_second_run_or_try(restarted):
    race, puzzle = await restarted.race(Kind.RACE), await restarted.race(Kind.DAILY)
    [practice] = [t for t in await restarted.in_phase(Phase.LOBBY) if t.kind is Kind.PRACTICE]
    quince = person_at(practice, 0)
    with pytest.raises(Refusal, match="had your run"):
        await restarted.races.runs.enter(quince, race)
    with pytest.raises(Refusal, match="had today's try"):
        await restarted.races.daily.enter(Asker(quince, race.guild_id), puzzle)


async def test_the_waiting_duel_is_run_and_adds_to_the_finished_one(restarted):
    finished = await restarted.race(Kind.DUEL, RacePhase.FINISHED)
    assert await restarted.results(finished) == [("Papaya", True, True), ("Mango", False, True)]
    duel, runs = await restarted.race(Kind.DUEL), restarted.races.runs
    papaya, mango = (Person(each.user_id, each.name) for each in duel.duellists)
    assert (await restarted.races.opening.rematch(1, mango, finished)).id == duel.id
    waiting = await runs.waiting_table(papaya.user_id, duel.id)
    await restarted.draw(waiting)
    await restarted.finish_run(await runs.start(papaya, waiting), seconds=20)
    await restarted.finish_run(await runs.start(mango, await runs.enter(mango, duel)), seconds=10)
    await restarted.races.closing.close_those_due()
    assert await restarted.results(duel) == [("Mango", True, True), ("Papaya", False, True)]
    rivalry = await restarted.store.records.rivalry(duel.guild_id, mango.user_id, papaya.user_id)
    assert (rivalry.ahead, rivalry.behind) == (1, 1)


async def test_a_new_time_trial_races_the_trace_of_the_stored_one(restarted):
    old, races = await restarted.race(Kind.TIME_TRIAL, RacePhase.FINISHED), restarted.races
    runner = Person(old.host.user_id, old.host.name)
    best = await races.runs.store.of_person(old.id, runner.user_id)
    await restarted.store.logs.delete(best.table_id)
    rules = races.opening.usual_rules(None, "classic", Length.QUICK)
    trial = await races.opening.time_trial(restarted.service.ids.new(), runner, rules)
    table = await races.runs.start(runner, await races.runs.enter(runner, trial))
    assert table.run.ghosts == (best.table_id,)
    assert best.splits
    restarted.time.seconds += best.seconds / 2
    await restarted.draw(table)


async def test_each_race_and_the_daily_puzzle_keep_their_message(restarted):
    race, puzzle = await restarted.race(Kind.RACE), await restarted.race(Kind.DAILY)
    duels = [await restarted.race(Kind.DUEL, each) for each in (RacePhase.OPEN, RacePhase.FINISHED)]
    channels = {each.id: each.channel_id for each in (race, *duels)}
    channels[puzzle.day] = restarted.store.servers.of(race.guild_id).daily_channel
    for subject, channel_id in channels.items():
        posting = await restarted.store.messages.of_race(race.guild_id, str(subject))
        assert (posting.channel_id, bool(posting.message_id)) == (channel_id, True)


async def test_the_finished_daily_is_in_its_post_and_its_streaks(restarted):
    guild_id, puzzle = (await restarted.race(Kind.RACE)).guild_id, await restarted.race(Kind.DAILY)
    post, _ = await RaceScreens(restarted.service).daily.post(guild_id, puzzle.day, [guild_id])
    assert "🥇 **Mango** · 50 secs" in (await rendered(post)).to_send()["content"]
    [best] = await restarted.store.runs.fastest_tries(guild_id, str(puzzle.day), "en", 1)
    assert await restarted.races.daily.streak(best.user_id) == 1
    assert await restarted.races.daily.streak_of_server(guild_id, puzzle.day) == 1


async def test_the_reminder_comes_the_next_morning(restarted):
    sent, time = [], restarted.time
    due_at = datetime(2026, 1, 2, 8, tzinfo=UTC).timestamp()
    time.seconds = due_at - 30
    running = asyncio.create_task(restarted.races.reminders.run(sent.append))

    def has_come():
        time.seconds += 1
        return sent

    try:
        await eventually(has_come)
    finally:
        running.cancel()
        await asyncio.wait([running])
    [(reminder, is_last)] = sent
    assert reminder.due_at == due_at
    assert (reminder.time_of_day, reminder.time_zone, is_last) == ("09:00", "Europe/Paris", False)


async def test_the_guests_page_still_plays_and_their_name_is_forgotten_on_time(restarted):
    held = await restarted.service.links.open(GUEST_PAGE_KEY)
    table = await restarted.in_channel("guest")
    assert (held.table_id, held.person.name) == (table.id, "Lychee")
    assert is_guest(held.person.user_id)
    _, move = next_move(restarted.tables, table, but_not=0)
    after = await restarted.tables.submit(table.id, held.person, move, None)
    assert after.state.boards[1] != table.state.boards[1]

    await restarted.tables.call_off(table.id)
    for days, is_named in (29, True), (2, False):
        restarted.time.seconds += days * 24 * HOUR
        await restarted.service.guests.forget_old()
        assert ((await restarted.tables.get(table.id)).players[1].name == "Lychee") == is_named


async def test_the_invitation_seats_a_guest_and_whoever_was_removed_stays_out(restarted):
    lobby, service = await restarted.in_channel("invitation", Phase.LOBBY), restarted.service
    held = await service.links.open(await service.guests.seat(INVITATION_SECRET, "Guava"))
    assert (await restarted.tables.get(lobby.id)).people[held.person.user_id] == 1
    [(removed,)] = rows(
        restarted.file,
        f"SELECT user_id FROM visits WHERE table_id = {lobby.id} AND user_id <> {lobby.host_id}",
    )
    with pytest.raises(Refusal, match="removed"):
        await restarted.tables.submit(lobby.id, Person(removed, "Kiwi"), Join(), None)


async def test_the_group_dms_game_finishes_into_its_own_records(restarted):
    [table] = [t for t in await restarted.in_phase(Phase.PLAYING) if t.is_in_group]
    orchard = (await restarted.race(Kind.RACE)).guild_id
    await restarted.service.privacy.review_servers(present=[orchard])
    group = restarted.tables.server(table)
    assert (group.is_group, group.can_post, group.guests) == (True, False, False)
    assert restarted.service.locales.of_server(table.guild_id).code == "es"
    for seat in 0, 1:
        move = next_move(restarted.tables, table, but_not=seat)
        table = await restarted.tables.submit(table.id, *move, None)
    restarted.time.seconds += 61
    await restarted.tables.submit(table.id, person_at(table, 0), Propose(Stop()), None)
    await restarted.tables.submit(table.id, person_at(table, 1), CastBallot(None, True), None)
    [game] = await restarted.store.records.past_games(table.guild_id, "", 0, 0, 10)
    assert game.table_id == table.id


async def test_a_handicap_and_each_persons_language_are_kept(restarted):
    table = await restarted.in_channel("handicap")
    assert [table.handicap_of(each).tiles for each in table.players] == [0, 9]
    assert [table.gives_hints_to(seat) for seat in (0, 1)] == [False, True]
    theirs = [await restarted.store.preferences.of(user_id) for user_id in table.people]
    assert [(each.locale.code, each.challenges) for each in theirs] == [("fr", False), ("es", True)]


async def test_the_match_computer_plays_on_and_the_stored_pace_needs_no_log(restarted):
    table = await restarted.in_channel("match")
    computer = table.players[1]
    assert (table.is_evened, computer.level) == (True, Level.MATCH)
    for (table_id,) in rows(restarted.file, "SELECT id FROM tables WHERE NOT live"):
        await restarted.store.logs.delete(table_id)
    pace = await restarted.service.paces.expected(table.host_id, PACING)
    assert PACING.newcomer != pace == pytest.approx(computer.slowness)

    running = asyncio.create_task(restarted.service.scheduler.run())

    def has_moved():
        restarted.time.seconds += 0.5
        return restarted.tables.in_memory(table.id).state.boards[1] != table.state.boards[1]

    try:
        await eventually(has_moved)
    finally:
        running.cancel()
        await asyncio.wait([running])


async def test_a_log_that_was_stored_packed_is_whole(restarted):
    table = await restarted.in_channel("classic", Phase.FINISHED)
    assert rows(restarted.file, f"SELECT version FROM moves WHERE table_id = {table.id}") == [(0,)]
    log = await restarted.store.logs.read(table.id)
    assert [each.version for each in log] == list(range(1, table.version + 1))


async def test_the_struck_result_stays_out_and_the_barred_member_can_be_let_back(restarted):
    struck, records = await restarted.in_channel("struck", Phase.FINISHED), restarted.store.records
    assert struck.scoring.struck
    kept = await restarted.in_channel("classic", Phase.FINISHED)
    stats = [await records.stats(each.guild_id, each.host_id) for each in (struck, kept)]
    assert [each.rated.games + each.unrated.games for each in stats] == [0, 1]

    lobby, barred = await restarted.in_channel("classic", Phase.LOBBY), person_at(struck, 1)
    with pytest.raises(Barred):
        await restarted.tables.submit(lobby.id, barred, Join(), None)
    moderator = Person(1, "Medlar", moderator=True)
    await restarted.service.moderation.unbar(moderator, lobby.guild_id, barred.user_id)
    assert barred.user_id in (await restarted.tables.submit(lobby.id, barred, Join(), None)).people


async def test_the_ping_role_the_glossary_and_a_teams_time_are_kept(restarted):
    lobby = await restarted.in_channel("classic", Phase.LOBBY)
    shown = (await rendered(restarted.screens.public(lobby))).to_send()["view"].to_components()
    assert "Call players" in str(shown)
    [entry] = await restarted.store.glossary.find(lobby.guild_id, "bruise", 0, 10)
    assert entry.meaning == "A bruise on a banana"
    [time] = await restarted.store.records.team_times(lobby.guild_id, 3)
    assert (time.team[:2], sorted(time.names)) == ((2, False), ["Kiwi", "Mango"])
