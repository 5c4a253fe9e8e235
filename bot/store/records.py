"""Leaderboards, players' records and past games. Every query is of one server alone."""

import json
from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, cast

from bot.store.database import Database
from bot.store.results import FIRST_RATING, PROVISIONAL_GAMES, Team, strike


class Measure(StrEnum):
    RATING = "rating"
    WINS = "wins"
    POINTS = "points"
    FASTEST = "fastest win"
    LONGEST = "longest word"


#: Each gives a player's figure from their rated results, such that greater is better.
_FIGURES = {
    Measure.RATING: "round(sum(iif(?2 = '', overall_gain, gain)))",
    Measure.WINS: "nullif(sum(won), 0)",
    Measure.POINTS: "sum(points)",
    Measure.FASTEST: "-min(seconds) FILTER (WHERE won AND played_out)",
    Measure.LONGEST: "nullif(max(length(longest_word)), 0)",
}


@dataclass(frozen=True)
class Ranking:
    place: int
    #: The line on the board, from 1 and with no ties, and how many lines there are.
    line: int
    lines: int
    user_id: int
    #: The value that is ranked. For ratings, it is the amount gained.
    figure: float
    games: int
    wins: int
    bonus: int
    longest_word: str
    name: str
    username: str

    @property
    def rating(self) -> float:
        """The player's rating. Valid only on an all-time board, where `figure` is every gain."""
        return FIRST_RATING + self.figure


@dataclass(frozen=True)
class TeamTime:
    team: Team
    table_id: int
    seconds: float
    names: list[str]


@dataclass(frozen=True)
class Tally:
    games: int
    wins: int
    fastest_win: float | None
    longest_word: str


@dataclass(frozen=True)
class Stats:
    #: The leaderboard counts only `rated`.
    rated: Tally
    unrated: Tally
    favourite: str | None
    #: After each rated game, oldest first.
    ratings: tuple[float, ...]


@dataclass(frozen=True)
class Rivalry:
    name: str
    username: str
    ahead: int
    level: int
    behind: int


@dataclass(frozen=True)
class PastGame:
    table_id: int
    variant: str
    finished_at: float
    #: The best first.
    names: list[str]


class Winner(NamedTuple):
    user_id: int
    name: str
    username: str
    wins: int
    games: int


class RecordChange(NamedTuple):
    #: Their overall rating afterwards, and its change. None if the game was unrated for them.
    rating: float | None
    gain: float | None
    #: By how much a win beat their fastest under the same rules, if it did.
    seconds_faster: float | None
    #: Blank unless it is longer than any of theirs before.
    longest_word: str


class BestTime(NamedTuple):
    variant: str
    table_id: int
    seconds: float


class _Played(NamedTuple):
    variant: str
    rating: float | None
    won: bool
    #: Set only for a win that was played out.
    seconds: float | None
    longest_word: str


def _tally(games: list[_Played]) -> Tally:
    return Tally(
        len(games),
        sum(game.won for game in games),
        min((game.seconds for game in games if game.seconds is not None), default=None),
        max((game.longest_word for game in games), key=len, default=""),
    )


class Records:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def leaderboard(
        self,
        guild_id: int,
        variant: str,
        lines: range,
        asker: int,
        measure: Measure = Measure.RATING,
        since: float = 0,
    ) -> list[Ranking]:
        """The board's `lines`, and the asker's own line. Only rated games count."""
        is_of_ratings = measure is Measure.RATING and not since
        order = f"games < {PROVISIONAL_GAMES}, figure DESC" if is_of_ratings else "figure DESC"
        rows = await self._database.rows(
            f"""
            SELECT board.*, name, username FROM (
                SELECT rank() OVER (ORDER BY {order}),
                    row_number() OVER (ORDER BY {order}, user_id) AS line, count(*) OVER (), *
                FROM (
                    SELECT user_id, {_FIGURES[measure]} AS figure, count(*) AS games, sum(won),
                        sum(bonus),
                        substr(max(printf('%02d', length(longest_word)) || longest_word), 3)
                    FROM results
                    WHERE guild_id = ?1 AND ?2 IN ('', variant) AND finished_at >= ?3
                        AND rating IS NOT NULL AND user_id > 0
                    GROUP BY +user_id HAVING figure IS NOT NULL
                )
            ) AS board JOIN names ON names.user_id = board.user_id AND guild_id = ?1
            WHERE (line >= ?4 AND line < ?5) OR board.user_id = ?6 ORDER BY line
            """,
            *(guild_id, variant, since, lines.start, lines.stop, asker),
        )
        return [Ranking(*row) for row in rows]

    async def ratings(self, guild_id: int, user_ids: list[int]) -> dict[int, float]:
        """The overall rating of each of these users who has one."""
        rows = await self._database.rows(
            "SELECT user_id, rating FROM ratings WHERE guild_id = ? AND variant = ''"
            " AND user_id IN (SELECT value FROM json_each(?))",
            *(guild_id, json.dumps(user_ids)),
        )
        return dict(rows)

    async def has_rated_games(self, guild_id: int, variant: str, since: float) -> bool:
        rows = await self._database.rows(
            "SELECT 1 FROM results WHERE guild_id = ?1 AND ?2 IN ('', variant)"
            " AND finished_at >= ?3 AND rating IS NOT NULL LIMIT 1",
            *(guild_id, variant, since),
        )
        return bool(rows)

    async def team_times(self, guild_id: int, top: int) -> list[TeamTime]:
        """The fastest `top` teams of each size and each set of options, the most played first."""
        rows = await self._database.rows(
            """
            SELECT players, has_computers, options, table_id, seconds,
                (SELECT json_group_array(name) FROM results WHERE table_id = team.table_id AND won)
            FROM (
                SELECT *, row_number() OVER (equals ORDER BY seconds) AS place,
                    count(*) OVER equals AS played
                FROM team_times WHERE guild_id = ?
                WINDOW equals AS (PARTITION BY players, has_computers, options)
            ) AS team WHERE place <= ? ORDER BY played DESC, players, has_computers, options, place
            """,
            *(guild_id, top),
        )
        return [
            TeamTime(
                Team(players, bool(has_computers), options), table_id, seconds, json.loads(names)
            )
            for players, has_computers, options, table_id, seconds, names in rows
        ]

    async def stats(self, guild_id: int, user_id: int) -> Stats:
        rows = await self._database.rows(
            "SELECT variant, rating, won, iif(won AND played_out, seconds, NULL), longest_word"
            " FROM results INDEXED BY results_by_player"
            " WHERE guild_id = ? AND user_id = ? AND NOT struck ORDER BY finished_at, table_id",
            *(guild_id, user_id),
        )
        games = [_Played(*row) for row in rows]
        variants = Counter(game.variant for game in games)
        return Stats(
            _tally([game for game in games if game.rating is not None]),
            _tally([game for game in games if game.rating is None]),
            favourite=max(variants, key=variants.__getitem__, default=None),
            ratings=tuple(game.rating for game in games if game.rating is not None),
        )

    async def rivalry(self, guild_id: int, user_id: int, rival_id: int | None) -> Rivalry | None:
        """The record against a rival in rated games: by default, the one met most."""
        rows = await self._database.rows(
            """
            SELECT names.name, names.username, sum(own.rank < them.rank),
                sum(own.rank = them.rank), sum(own.rank > them.rank)
            FROM results AS own INDEXED BY results_by_player
                JOIN results AS them USING (guild_id, finished_at, table_id)
                JOIN names ON names.user_id = them.user_id AND names.guild_id = ?1
            WHERE own.guild_id = ?1 AND own.user_id = ?2 AND them.user_id != ?2
                AND them.user_id = coalesce(?3, them.user_id) AND them.user_id > 0
                AND own.rating IS NOT NULL AND them.rating IS NOT NULL
            GROUP BY them.user_id ORDER BY count(*) DESC LIMIT 1
            """,
            *(guild_id, user_id, rival_id),
        )
        return Rivalry(*rows[0]) if rows else None

    async def wins_between(
        self, guild_id: int, variant: str, user_ids: tuple[int, int], until: float
    ) -> tuple[int, int, int]:
        """How many games two people had finished together by then, and how many each had won."""
        [row] = await self._database.rows(
            """
            SELECT count(*), coalesce(sum(own.won), 0), coalesce(sum(them.won), 0)
            FROM results AS own INDEXED BY results_by_player
                JOIN results AS them USING (guild_id, finished_at, table_id)
            WHERE own.guild_id = ? AND own.variant = ? AND own.user_id = ? AND them.user_id = ?
                AND own.finished_at <= ? AND NOT own.struck
            """,
            *(guild_id, variant, *user_ids, until),
        )
        return cast(tuple[int, int, int], row)

    async def played_and_won(self, guild_id: int, variant: str, user_id: int) -> tuple[int, int]:
        [(played, won)] = await self._database.rows(
            "SELECT count(*), coalesce(sum(won), 0) FROM results INDEXED BY results_by_player"
            " WHERE guild_id = ? AND variant = ? AND user_id = ? AND NOT struck",
            *(guild_id, variant, user_id),
        )
        return played, won

    async def winners(self, guild_id: int, variant: str, since: float) -> list[Winner]:
        """Everyone who has played a game that is never rated, by wins and then by games."""
        rows = await self._database.rows(
            "SELECT user_id, names.name, username, sum(won), count(*)"
            " FROM results JOIN names USING (guild_id, user_id)"
            " WHERE guild_id = ? AND variant = ? AND finished_at >= ? AND NOT struck"
            " GROUP BY +user_id ORDER BY 4 DESC, 5 DESC",
            *(guild_id, variant, since),
        )
        return list(map(Winner._make, rows))

    async def rank_in(self, table_id: int, user_id: int) -> int | None:
        query = "SELECT rank FROM results WHERE table_id = ? AND user_id = ?"
        return await self._database.value(int, query, table_id, user_id)

    async def changes(self, table_id: int) -> dict[int, RecordChange]:
        """What a game did to the record of each of its people."""
        rows = await self._database.rows(
            """
            WITH earlier AS NOT MATERIALIZED (
                SELECT * FROM results INDEXED BY results_by_player WHERE NOT struck
            )
            SELECT user_id, rating, overall_gain,
                iif(won AND played_out, (
                    SELECT nullif(max(min(seconds) - own.seconds, 0), 0) FROM earlier
                    WHERE user_id = own.user_id AND guild_id = own.guild_id AND won AND played_out
                        AND finished_at < own.finished_at AND variant = own.variant
                        AND rules = own.rules
                ), NULL),
                iif(length(longest_word) > (
                    SELECT nullif(max(length(longest_word)), 0) FROM earlier
                    WHERE user_id = own.user_id AND guild_id = own.guild_id
                        AND finished_at < own.finished_at
                ), longest_word, '')
            FROM results AS own WHERE table_id = ? AND NOT struck
            """,
            table_id,
        )
        return {user_id: RecordChange(*change) for user_id, *change in rows}

    async def best_times(self, guild_id: int, user_id: int, most: int) -> list[BestTime]:
        """A person's fastest win under each of the sets of rules that they have won most."""
        rows = await self._database.rows(
            "SELECT variant, table_id, min(seconds) FROM results INDEXED BY results_by_player"
            " WHERE guild_id = ? AND user_id = ? AND won AND played_out AND NOT struck"
            " AND rules IS NOT NULL GROUP BY variant, rules ORDER BY count(*) DESC LIMIT ?",
            *(guild_id, user_id, most),
        )
        return list(map(BestTime._make, rows))

    async def past_games(
        self, guild_id: int, variant: str, user_id: int, skip: int, most: int
    ) -> list[PastGame]:
        """Finished games, the latest first. A `user_id` of 0 means anyone's."""
        rows = await self._database.rows(
            """
            SELECT table_id, variant, finished_at, json_group_array(json_array(rank, name))
            FROM results WHERE guild_id = ?1 AND ?2 IN ('', variant)
            GROUP BY finished_at, table_id HAVING max(?3 IN (0, user_id))
            ORDER BY finished_at DESC, table_id DESC LIMIT ?4 OFFSET ?5
            """,
            *(guild_id, variant, user_id, most, skip),
        )
        return [
            PastGame(table_id, name, at, [name for _, name in sorted(json.loads(people))])
            for table_id, name, at, people in rows
        ]

    async def strike(self, table_id: int, document: str) -> None:
        """Strike a result, and store the table's `document`, which is marked as struck."""
        async with self._database.transaction() as connection:
            await strike(connection, table_id)
            await connection.execute(
                "UPDATE tables SET document = ? WHERE id = ?", [document, table_id]
            )

    async def reset(self, guild_id: int) -> None:
        """Ratings and leaderboards start afresh. The games stay in the history, as unrated."""
        async with self._database.transaction() as connection:
            for statement in (
                "DELETE FROM ratings WHERE guild_id = ?",
                "DELETE FROM team_times WHERE guild_id = ?",
                "UPDATE results SET rating = NULL, overall_gain = NULL, gain = NULL"
                " WHERE guild_id = ?",
            ):
                await connection.execute(statement, [guild_id])
