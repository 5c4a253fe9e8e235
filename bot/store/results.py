"""Recording a finished game, and the ratings that follow from it."""

from dataclasses import dataclass
from typing import NamedTuple

import aiosqlite
from msgspec.structs import asdict
from openskill.models import PlackettLuce

from bot.games.contract import Standing
from bot.store.runs import RunEnded, RunStarted, record_run

#: Stands for every variant together.
OVERALL = ""
FIRST_RATING = 1000
#: With fewer games than this, a rating is mostly luck, and is listed below the others.
PROVISIONAL_GAMES = 10

_MODEL = PlackettLuce()
#: Rating points for each unit of openskill's `mu`.
_POINTS_PER_MU = 20


@dataclass(frozen=True)
class Finisher:
    user_id: int
    name: str
    standing: Standing
    rated: bool
    username: str = ""
    #: Their rating counts against a rival's, but doesn't itself move.
    keeps_rating: bool = False


class Team(NamedTuple):
    """A team's time is compared only with those of equal teams."""

    players: int
    has_computers: bool
    #: The game's options and words, as JSON.
    options: str


@dataclass(frozen=True)
class FinishedGame:
    #: For a race or a duel, the race's id, and `variant` is its kind.
    table_id: int
    guild_id: int
    variant: str
    finished_at: float
    seconds: float
    #: Computer players and guests have no records.
    people: tuple[Finisher, ...]
    team: Team | None = None
    #: True if the game was played to its end, so that it may set a record for speed.
    played_out: bool = True
    #: As JSON: equal for two games whose times can be compared. None if this one's can't be.
    rules: str | None = None


Record = FinishedGame | RunStarted | RunEnded


async def record(connection: aiosqlite.Connection, what: Record) -> None:
    """Call this within the transaction of the move that brought it about."""
    if isinstance(what, FinishedGame):
        await _record_game(connection, what)
    else:
        await record_run(connection, what)


async def _record_game(connection: aiosqlite.Connection, game: FinishedGame) -> None:
    won = any(person.standing.won for person in game.people)
    own = await _rate(connection, game, game.variant)
    overall = await _rate(connection, game, OVERALL)
    rows = []
    for person in game.people:
        rating, overall_gain = overall.get(person.user_id, (None, None))
        _, gain = own.get(person.user_id, (None, None))
        row = vars(game) | vars(person) | asdict(person.standing)
        bonus = len(person.standing.coined)
        rows.append(row | {"rating": rating, "overall": overall_gain, "gain": gain, "bonus": bonus})
    await connection.executemany(
        "INSERT INTO results VALUES (:guild_id, :finished_at, :table_id, :user_id, :variant,"
        " :seconds, :name, :rank, :won, :points, :longest_word, :bonus, :rating, :overall, :gain,"
        " :played_out, 0, :rules)",
        rows,
    )
    # Someone who erased their data during the game has a negative id.
    known = [person for person in game.people if person.user_id > 0]
    await connection.executemany(
        "DELETE FROM ratings WHERE guild_id = ? AND variant IN ('', ?) AND user_id = ?",
        [(game.guild_id, game.variant, each.user_id) for each in game.people if each.user_id < 0],
    )
    await connection.executemany(
        "INSERT OR IGNORE INTO names VALUES (?, ?, ?, ?)",
        [(person.user_id, game.guild_id, person.name, person.username) for person in known],
    )
    await connection.executemany(
        "INSERT OR IGNORE INTO glossary VALUES (NULL, ?, ?, ?, ?, ?)",
        [
            (game.guild_id, word, meaning, person.user_id, person.name)
            for person in known
            for word, meaning in person.standing.coined.items()
        ],
    )
    if game.team and won and game.played_out:
        await connection.execute(
            "INSERT INTO team_times (table_id, guild_id, seconds, players, has_computers, options)"
            " VALUES (?, ?, ?, ?, ?, ?)",
            [game.table_id, game.guild_id, game.seconds, *game.team],
        )


async def strike(connection: aiosqlite.Connection, table_id: int) -> None:
    """Undo a game's rating changes, and keep it out of every record. Later changes stay."""
    rated = await connection.execute_fetchall(
        "SELECT guild_id, user_id, finished_at, variant, gain, overall_gain FROM results"
        " WHERE table_id = ? AND rating IS NOT NULL",
        [table_id],
    )
    await connection.execute(
        "UPDATE results SET struck = 1, rating = NULL, overall_gain = NULL, gain = NULL"
        " WHERE table_id = ?",
        [table_id],
    )
    await connection.execute("DELETE FROM team_times WHERE table_id = ?", [table_id])
    for guild_id, user_id, finished_at, variant, gain, overall_gain in rated:
        await connection.execute(
            "UPDATE results SET rating = rating - ?"
            " WHERE guild_id = ? AND user_id = ? AND (finished_at, table_id) > (?, ?)",
            [overall_gain, guild_id, user_id, finished_at, table_id],
        )
        await connection.executemany(
            f"UPDATE ratings SET rating = rating - ?1, mu = mu - ?1 / {_POINTS_PER_MU}"
            " WHERE guild_id = ?2 AND variant = ?3 AND user_id = ?4",
            [(gain, guild_id, variant, user_id), (overall_gain, guild_id, OVERALL, user_id)],
        )
        await connection.execute(
            "DELETE FROM ratings WHERE guild_id = ?1 AND user_id = ?2 AND NOT EXISTS ("
            " SELECT 1 FROM results WHERE guild_id = ?1 AND user_id = ?2"
            " AND ratings.variant IN ('', variant) AND rating IS NOT NULL)",
            [guild_id, user_id],
        )


async def _rate(
    connection: aiosqlite.Connection, game: FinishedGame, variant: str
) -> dict[int, tuple[float, float]]:
    """Each rated person's new rating, and what they gained."""
    if len(people := [person for person in game.people if person.rated]) < 2:
        return {}
    before = []
    for person in people:
        rows = await connection.execute_fetchall(
            "SELECT mu, sigma FROM ratings WHERE guild_id = ? AND variant = ? AND user_id = ?",
            [game.guild_id, variant, person.user_id],
        )
        before.append([_MODEL.rating(*next(iter(rows), ()))])
    earlier = [skill.mu for [skill] in before]
    ranks = [person.standing.rank for person in people]
    after = _MODEL.rate(before, ranks=list(ranks))

    changes = {}
    for person, was, [skill] in zip(people, earlier, after, strict=True):
        if person.keeps_rating:
            continue
        if person.standing.rank == max(ranks) > 1:
            # The model would reward sharing last place with someone stronger.
            skill.mu = min(skill.mu, was)
        rating = FIRST_RATING + _POINTS_PER_MU * (skill.mu - _MODEL.mu)
        changes[person.user_id] = rating, _POINTS_PER_MU * (skill.mu - was)
        await connection.execute(
            "REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?)",
            [game.guild_id, variant, person.user_id, skill.mu, skill.sigma, rating],
        )
    return changes
