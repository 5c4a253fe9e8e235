"""Results of finished games, and the ratings that follow from them. All are kept per server."""

import json
from dataclasses import dataclass, replace

import aiosqlite
from msgspec.structs import asdict
from openskill.models import PlackettLuce

from bot.games.contract import Standing
from bot.store.database import Database

#: Stands for every variant together.
OVERALL = ""

_MODEL = PlackettLuce()


@dataclass(frozen=True)
class Finisher:
    user_id: int
    name: str
    standing: Standing
    rated: bool


@dataclass(frozen=True)
class FinishedGame:
    table_id: int
    guild_id: int
    variant: str
    finished_at: float
    seconds: float
    #: Computer players have no records.
    people: tuple[Finisher, ...]
    team_event: str | None = None


@dataclass(frozen=True)
class Ranking:
    place: int
    user_id: int
    name: str
    rating: float
    games: int
    wins: int
    bonus: int


@dataclass(frozen=True)
class TeamTime:
    event: str
    seconds: float
    names: list[str]


@dataclass(frozen=True)
class Stats:
    games: int
    rated_games: int
    wins: int
    fastest_win: float | None
    longest_word: str | None


class Records:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def leaderboard(self, guild_id: int, variant: str, top: int, asker: int) -> list[Ranking]:
        """The first `top` rows, and the asker's own wherever it is."""
        rows = await self._database.rows(
            """
            SELECT place, user_id, name, rating, games, wins, bonus FROM (
                SELECT *, rank() OVER (ORDER BY round(rating) DESC) AS place,
                    row_number() OVER (ORDER BY rating DESC, user_id) AS line
                FROM ratings WHERE guild_id = ? AND variant = ?
            ) WHERE line <= ? OR user_id = ? ORDER BY line
            """,
            *(guild_id, variant, top, asker),
        )
        return [Ranking(*row) for row in rows]

    async def team_times(self, guild_id: int, top: int) -> list[TeamTime]:
        """The fastest `top` teams of each event, the most played event first."""
        rows = await self._database.rows(
            """
            SELECT event, seconds,
                (SELECT json_group_array(name) FROM results WHERE table_id = team.table_id AND won)
            FROM (
                SELECT *, row_number() OVER (PARTITION BY event ORDER BY seconds) AS place,
                    count(*) OVER (PARTITION BY event) AS played
                FROM team_times WHERE guild_id = ?
            ) AS team WHERE place <= ? ORDER BY played DESC, event, place
            """,
            *(guild_id, top),
        )
        return [TeamTime(event, seconds, json.loads(names)) for event, seconds, names in rows]

    async def stats(self, guild_id: int, user_id: int) -> Stats:
        [row] = await self._database.rows(
            """
            WITH own AS (SELECT * FROM results WHERE guild_id = ? AND user_id = ?)
            SELECT count(*), count(rating), coalesce(sum(won), 0), min(seconds) FILTER (WHERE won),
                (SELECT longest_word FROM own ORDER BY length(longest_word) DESC LIMIT 1)
            FROM own
            """,
            *(guild_id, user_id),
        )
        return Stats(*row)


async def record(connection: aiosqlite.Connection, game: FinishedGame) -> None:
    """Add a game's results, within the transaction of its last move."""
    ratings: dict[int, float] = {}
    if rated := tuple(person for person in game.people if person.rated):
        await _rate(connection, replace(game, people=rated), game.variant)
        overall = await _rate(connection, replace(game, people=rated), OVERALL)
        ratings = dict(zip((person.user_id for person in rated), overall, strict=True))
    await connection.executemany(
        "INSERT INTO results VALUES (:table_id, :user_id, :guild_id, :variant, :finished_at,"
        " :seconds, :name, :rank, :won, :points, :longest_word, :bonus, :rating)",
        [
            vars(game)
            | vars(person)
            | asdict(person.standing)
            | {"rating": ratings.get(person.user_id), "bonus": len(person.standing.coined)}
            for person in game.people
        ],
    )
    await connection.executemany(
        "INSERT OR IGNORE INTO glossary VALUES (NULL, ?, ?, ?, ?, ?)",
        [
            (game.guild_id, word, meaning, person.user_id, person.name)
            for person in game.people
            for word, meaning in person.standing.coined.items()
        ],
    )
    if game.team_event and any(person.standing.won for person in game.people):
        await connection.execute(
            "INSERT INTO team_times VALUES (:table_id, :guild_id, :team_event, :seconds)",
            vars(game),
        )


async def _rate(connection: aiosqlite.Connection, game: FinishedGame, variant: str) -> list[float]:
    before = []
    for person in game.people:
        rows = await connection.execute_fetchall(
            "SELECT mu, sigma FROM ratings WHERE guild_id = ? AND variant = ? AND user_id = ?",
            [game.guild_id, variant, person.user_id],
        )
        before.append([_MODEL.rating(*next(iter(rows), ()))])
    after = _MODEL.rate(before, ranks=[person.standing.rank for person in game.people])

    shown = []
    for person, [skill] in zip(game.people, after, strict=True):
        # A cautious estimate, so that one lucky game doesn't top the board. A newcomer has 1000.
        shown.append(skill.ordinal(alpha=20, target=1000))
        key = (game.guild_id, variant, person.user_id)
        await connection.execute(
            """
            INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, 1, ?, ?) ON CONFLICT DO UPDATE SET
                name = excluded.name, mu = excluded.mu, sigma = excluded.sigma,
                rating = excluded.rating, games = games + 1, wins = wins + excluded.wins,
                bonus = bonus + excluded.bonus
            """,
            [
                *key,
                person.name,
                skill.mu,
                skill.sigma,
                shown[-1],
                person.standing.won,
                len(person.standing.coined),
            ],
        )
    return shown
