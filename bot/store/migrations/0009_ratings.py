"""A rating becomes the estimate of skill itself, with nothing taken off for its uncertainty.

It was 1000 + 20 (mu - 3 sigma), which rose as sigma fell, and is now 1000 + 20 (mu - 25). Each
person's mu and sigma stay. Each result's gain loses the part that came from sigma, which is found
by going through the games again. Rivals who have erased their data make that an estimate, but
never for a person's latest game, so their gains still add up to their rating exactly.
"""

import sqlite3
from itertools import groupby

from openskill.models import PlackettLuce

_MODEL = PlackettLuce()
_POINTS_PER_SIGMA = 60
_ROW = "guild_id = ? AND finished_at = ? AND table_id = ? AND user_id = ?"


def migrate(connection: sqlite3.Connection) -> None:
    for guild_id, variant in connection.execute(
        "SELECT guild_id, variant FROM results WHERE rating IS NOT NULL"
        " UNION SELECT guild_id, '' FROM results WHERE rating IS NOT NULL"
    ).fetchall():
        _convert_results(connection, guild_id, variant)
    connection.execute("UPDATE ratings SET rating = 1000 + 20 * (mu - 25)")


def _convert_results(connection: sqlite3.Connection, guild_id: int, variant: str) -> None:
    """The variant "" stands for all games together."""
    rows = connection.execute(
        "SELECT finished_at, table_id, user_id, rank FROM results"
        " WHERE guild_id = ?1 AND ?2 IN ('', variant) AND rating IS NOT NULL ORDER BY 1, 2",
        [guild_id, variant],
    ).fetchall()
    query = "SELECT user_id, sigma FROM ratings WHERE guild_id = ? AND variant = ?"
    sigma_now = dict(connection.execute(query, [guild_id, variant]))
    latest_table = {user_id: table_id for _, table_id, user_id, _ in rows}
    skills = {user_id: _MODEL.rating() for user_id in latest_table}

    for (finished_at, table_id), finishers in groupby(rows, key=lambda row: row[:2]):
        ranks = {user_id: rank for _, _, user_id, rank in finishers}
        sigma_before = {user_id: skills[user_id].sigma for user_id in ranks}
        after = [[skills[user_id]] for user_id in ranks]
        if len(ranks) > 1:
            after = _MODEL.rate(after, ranks=list(ranks.values()))
        for user_id, [skill] in zip(ranks, after, strict=True):
            skills[user_id], sigma = skill, skill.sigma
            if table_id == latest_table[user_id]:
                sigma = sigma_now.get(user_id, sigma)
            row = guild_id, finished_at, table_id, user_id
            unearned = _POINTS_PER_SIGMA * (sigma_before[user_id] - sigma)
            if variant:
                connection.execute(
                    f"UPDATE results SET gain = gain - ? WHERE {_ROW}", [unearned, *row]
                )
            else:
                connection.execute(
                    "UPDATE results SET overall_gain = overall_gain - ?, rating = rating - ?"
                    f" WHERE {_ROW}",
                    [unearned, _POINTS_PER_SIGMA * (_MODEL.sigma - sigma), *row],
                )
