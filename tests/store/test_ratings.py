import runpy
import sqlite3
from contextlib import closing
from itertools import count
from random import Random

import pytest
from openskill.models import PlackettLuce

from bot.games.contract import Standing, ranks
from bot.store.results import FinishedGame, Finisher, record
from bot.store.upgrade import MIGRATIONS

GUILD = 1
_table_ids = count(1)


async def finish(store, places, variant="classic"):
    """`places` has each user's rank. Returns the table's id."""
    people = tuple(
        Finisher(user, f"User {user}", Standing(rank, rank == 1 < max(places.values()), 0), True)
        for user, rank in places.items()
    )
    table_id = next(_table_ids)
    async with store.database.transaction() as connection:
        await record(connection, FinishedGame(table_id, GUILD, variant, table_id, 90, people))
    return table_id


async def board(store, variant=""):
    rankings = await store.records.leaderboard(GUILD, variant, range(1, 99), 0)
    return {each.user_id: round(each.rating) for each in rankings}


def random_places(random):
    users = random.sample(range(1, 7), random.randint(2, 5))
    return dict(
        zip(users, ranks([(random.randrange(3) + user // 3,) for user in users]), strict=True)
    )


async def test_thirty_ties_raise_nobody_above_someone_who_wins_half(club):
    for _ in range(30):
        await finish(club.store, {1: 1, 2: 1})
    for game in range(10):
        await finish(club.store, {3: 2 - game % 2, 4: 1 + game % 2})
    ratings = await board(club.store)
    assert (ratings[1], ratings[2], next(iter(ratings))) == (1000, 1000, 3)


async def test_last_place_never_gains_and_a_sole_winner_never_loses(club):
    random = Random(0)
    for _ in range(200):
        places = random_places(random)
        gains = await club.store.database.rows(
            "SELECT rank, overall_gain FROM results WHERE table_id = ?",
            await finish(club.store, places),
        )
        for rank, gain in gains:
            assert gain <= 0 or rank < max(places.values()) or rank == 1
            assert gain > 0 or rank > 1 or list(places.values()).count(1) > 1


async def test_a_provisional_rating_is_listed_below_the_others_however_high(club):
    for _ in range(10):
        await finish(club.store, {1: 1, 2: 2})
    await finish(club.store, {3: 1, 4: 2})
    ratings = await board(club.store)
    assert list(ratings) == [1, 2, 3, 4]
    assert ratings[3] > ratings[2]


async def test_a_struck_game_gives_back_what_it_changed_and_later_games_stand(club):
    store = club.store
    await finish(store, {1: 1, 2: 2})
    before = await board(store)
    struck = await finish(store, {3: 1, 1: 2, 2: 3})
    with_it = await board(store)
    await finish(store, {2: 1, 1: 2}, "amarillo")
    later = await board(store)
    for _ in range(2):
        await store.records.strike(struck, "{}")
        expected = {user: before[user] + later[user] - with_it[user] for user in (1, 2)}
        assert await board(store) == pytest.approx(expected, abs=1)
        assert await board(store, "classic") == before
    assert await store.records.ratings(GUILD, [1, 2, 3]) == pytest.approx(expected, abs=1.5)
    assert (await store.records.stats(GUILD, 1)).ratings[-1] == pytest.approx(expected[1], abs=1.5)
    assert (await store.records.stats(GUILD, 3)).favourite is None


@pytest.mark.parametrize("erased", [None, 6])
async def test_old_ratings_become_each_persons_skill_with_a_history_that_adds_up(club, erased):
    """The results are stored as release 0.2.0 did, and then migrated."""
    model, random, skills, expected = PlackettLuce(), Random(1), {}, []
    with closing(sqlite3.connect(club.store.database.path)) as connection, connection:
        for table_id in range(1, 60):
            places = random_places(random)
            before = [[skills.get(user, model.rating())] for user in places]
            old = [(each.mu, each.ordinal(alpha=20, target=1000)) for [each] in before]
            after = model.rate(before, ranks=list(places.values()))
            for (user, rank), (mu, was), [skill] in zip(places.items(), old, after, strict=True):
                skills[user], rating = skill, skill.ordinal(alpha=20, target=1000)
                stored_as = -table_id if user == erased else user
                connection.execute(
                    "INSERT INTO results VALUES (1, ?1, ?1, ?2, 'classic', 90, '', ?3, 0, 0, '', 0,"
                    " ?4, ?5, ?5, 1, 0, NULL)",
                    [table_id, stored_as, rank, rating, rating - was],
                )
                if user != erased:
                    expected.append((table_id, user, 20 * (skill.mu - mu)))
                    connection.executemany(
                        "REPLACE INTO ratings VALUES (1, ?, ?, ?, ?, ?)",
                        [(each, user, skill.mu, skill.sigma, rating) for each in ("", "classic")],
                    )
        [migration] = (each for each in MIGRATIONS if each.name == "0009_ratings.py")
        runpy.run_path(str(migration))["migrate"](connection)

    rows = club.store.database.rows
    for user, mu, rating in await rows("SELECT user_id, mu, rating FROM ratings"):
        assert (mu, rating) == (skills[user].mu, pytest.approx(1000 + 20 * (mu - 25)))
        sums = await rows(
            "SELECT sum(gain), sum(overall_gain) FROM results WHERE user_id = ?", user
        )
        assert sums[0] == pytest.approx((rating - 1000, rating - 1000))
        assert (await club.store.records.stats(GUILD, user)).ratings[-1] == pytest.approx(rating)
    gains = await rows("SELECT gain FROM results WHERE user_id > 0 ORDER BY table_id, user_id")
    assert [gain for (gain,) in gains] == pytest.approx(
        [gain for *_, gain in sorted(expected)], abs=10 if erased else 1e-6
    )
