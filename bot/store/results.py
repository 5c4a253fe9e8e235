"""Recording a finished game, and the ratings that follow from it."""

from dataclasses import dataclass

import aiosqlite
from msgspec.structs import asdict
from openskill.models import PlackettLuce

from bot.games.contract import Standing

#: Stands for every variant together.
OVERALL = ""
FIRST_RATING = 1000
#: A rating is a cautious estimate, so at first even a poor game can raise it.
PROVISIONAL_GAMES = 10

_MODEL = PlackettLuce()


@dataclass(frozen=True)
class Finisher:
    user_id: int
    name: str
    standing: Standing
    rated: bool
    username: str = ""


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
    #: It came to its own end, so it may set a record for speed.
    played_out: bool = True


@dataclass(frozen=True)
class DailyResult:
    """It stays out of the server's history, where it would give the answer away."""

    table_id: int
    #: None unless it was solved.
    seconds: float | None


async def record(connection: aiosqlite.Connection, game: FinishedGame | DailyResult) -> None:
    """Within the transaction of the game's last move."""
    if isinstance(game, DailyResult):
        await connection.execute(
            "UPDATE dailies SET seconds = ? WHERE table_id = ?", [game.seconds, game.table_id]
        )
        return
    won = any(person.standing.won for person in game.people)
    own, overall = (
        await _rate(connection, game, game.variant),
        await _rate(connection, game, OVERALL),
    )
    unrated = (None, None)
    await connection.executemany(
        "INSERT INTO results VALUES (:guild_id, :finished_at, :table_id, :user_id, :variant,"
        " :seconds, :name, :rank, :won, :points, :longest_word, :bonus, :rating, :overall, :gain,"
        " :played_out)",
        [
            vars(game)
            | vars(person)
            | asdict(person.standing)
            | dict(zip(("rating", "overall"), overall.get(person.user_id, unrated), strict=True))
            | {"gain": own.get(person.user_id, unrated)[1], "bonus": len(person.standing.coined)}
            for person in game.people
        ],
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
    if game.team_event and won and game.played_out:
        await connection.execute(
            "INSERT INTO team_times VALUES (:table_id, :guild_id, :team_event, :seconds)",
            vars(game),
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
    # A cautious estimate, so that one lucky game doesn't top the board.
    earlier = [skill.ordinal(alpha=20, target=FIRST_RATING) for [skill] in before]
    after = _MODEL.rate(before, ranks=[person.standing.rank for person in people])

    changes = {}
    for person, was, [skill] in zip(people, earlier, after, strict=True):
        rating = skill.ordinal(alpha=20, target=FIRST_RATING)
        changes[person.user_id] = rating, rating - was
        await connection.execute(
            "REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?)",
            [game.guild_id, variant, person.user_id, skill.mu, skill.sigma, rating],
        )
    return changes
