import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.games.contract import Refusal
from bot.games.crossword.moves import Dump, SortHand
from bot.service.tables import TableNotFound
from bot.store.database import Database
from bot.store.errors import StoreError
from bot.store.formats import FORMAT
from bot.store.tables import ChannelTaken
from bot.tables import actions
from bot.tables.table import Appeal, Eject, Substitute
from tests.club import eventually


def dump(table, seat=0):
    return actions.Play(Dump(table.state.boards[seat].hand[0]))


async def test_a_table_is_read_back_exactly_as_it_was(club):
    await club.start(2)
    table = await club.do(0, actions.Propose(Appeal(("ZORK",))))
    table = await club.do(0, dump(table))
    await club.boot()
    assert await club.tables.get(table.id) == table


async def test_of_two_lobbies_opened_at_once_in_a_channel_one_is_refused(club):
    opened = await asyncio.gather(club.open(), club.open(), return_exceptions=True)
    assert sum(isinstance(each, ChannelTaken) for each in opened) == 1


async def test_moves_that_arrive_together_all_land_in_order(club):
    table = await club.start(4)
    tables = await asyncio.gather(*(club.do(seat, dump(table, seat)) for seat in range(4)))
    assert [each.version - table.version for each in tables] == [1, 2, 3, 4]
    assert len(tables[-1].state.bunch) == 60 - 4 * 2


async def test_a_repeated_interaction_is_applied_once(club):
    await club.start(1)
    first = await club.do(0, actions.Play(SortHand()), interaction_id=999)
    assert await club.do(0, actions.Play(SortHand()), interaction_id=999) == first


async def test_a_move_that_cannot_be_stored_did_not_happen(club, tmp_path):
    table, told = await club.start(1), []
    club.tables.watchers.append(told.append)
    with closing(sqlite3.connect(tmp_path / "club.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreError):
            await club.do(0, dump(table))
    assert (await club.tables.get(table.id), told) == (table, [])
    assert (await club.do(0, dump(table))).version == table.version + 1


async def test_a_write_from_an_outdated_version_is_refused(club):
    table, outdated = await club.start(1), club.tables
    await club.boot()
    await club.do(0, dump(table))
    club.tables = outdated
    with pytest.raises(StoreError, match="another process"):
        await club.do(0, actions.Play(SortHand()))


async def test_an_unreadable_table_is_set_aside_and_frees_its_channel(club):
    table = await club.start(1)
    await club.store.database.write("UPDATE tables SET document = '{'")
    await club.boot()
    with pytest.raises(TableNotFound):
        await club.tables.get(table.id)
    assert (await club.store.tables.load(table.id)).document == "{"
    assert (await club.open()).is_open


async def test_downtime_uses_up_no_deadline(club):
    await club.start(2)
    await club.do(0, actions.Propose(Appeal(("ZORK",))))
    club.time.seconds += 7 * 24 * 3600
    await club.boot()
    table = await club.tick(59)
    assert (len(table.votes), table.times.warned) == (1, False)


async def test_a_move_of_another_game_is_refused(club):
    await club.start(1)
    with pytest.raises(Refusal, match="isn't a move in Classic"):
        await club.do(0, actions.Play(actions.Join()))


async def test_a_move_whose_caller_is_cancelled_during_its_save_is_in_memory_too(club):
    table = await club.start(1)
    async with club.store.database.transaction():
        moving = asyncio.create_task(club.do(0, dump(table)))
        await eventually(lambda: club.store.tables._writer and not club.store.tables._writer.done())
        moving.cancel()
        reading = asyncio.create_task(club.tables.get(table.id))
        # One turn of the loop delivers the cancellation, and starts the read.
        await asyncio.sleep(0)
    await reading
    after = await club.do(0, actions.Play(SortHand()))
    assert after.version == table.version + 2
    await club.boot()
    assert await club.tables.get(table.id) == after


async def test_a_request_id_counts_once_for_each_table_and_person(club):
    await club.start(2)
    first = await club.do(0, actions.Play(SortHand()), interaction_id=999)
    assert (await club.do(1, actions.Play(SortHand()), interaction_id=999)).version > first.version
    other = await club.open(channel_id=2)
    assert (await club.do(0, actions.Start(), interaction_id=999)).version == other.version + 1
    with pytest.raises(Refusal, match="has started"):
        await club.do(1, actions.Join(), interaction_id=999)


async def test_a_watcher_that_raises_stops_no_other(club):
    told = []
    club.tables.watchers += [lambda table: 1 / 0, told.append]
    assert [await club.open()] == told


@pytest.mark.parametrize(
    "action",
    [
        actions.Propose(Appeal(())),
        actions.Propose(Appeal(("",))),
        actions.Propose(Appeal(("zork",))),
        actions.Propose(Appeal(("**@everyone**",))),
        actions.Propose(Appeal(("Z" * 10_000,))),
        actions.Propose(Eject(9)),
        actions.Propose(Eject(-1)),
        actions.Propose(Substitute(1, 555, "Somebody else")),
        actions.Volunteer(9),
        actions.CastBallot(-1, True),
        actions.Remove(""),
    ],
    ids=lambda action: repr(action)[:50],
)
async def test_a_malformed_action_is_refused(club, action):
    await club.start(3, "amarillo")
    table = await club.do(1, actions.Leave())
    with pytest.raises(Refusal):
        await club.do(0, action)
    assert await club.tables.get(table.id) == table


async def test_a_file_with_a_game_of_a_newer_format_is_refused_untouched(club):
    table = await club.start(1)
    await club.store.database.write(
        "UPDATE tables SET document = json_set(document, '$.format', ?, '$.phase', 'novel')",
        FORMAT + 1,
    )
    with pytest.raises(StoreError, match="newer Bunchbot"):
        await Database.open(club.store.database.path)
    await club.boot()
    with pytest.raises(StoreError, match="newer Bunchbot"):
        await club.tables.get(table.id)
    assert await club.store.tables.open_in_channel(1) == table.id


async def test_a_host_cannot_choose_their_own_hand(club):
    await club.open()
    with pytest.raises(Refusal, match="isn't one of this game's options"):
        await club.do(0, actions.SetOptions({"puzzle": "AT"}))


async def test_only_the_latest_closed_tables_stay_in_memory(club, monkeypatch):
    monkeypatch.setattr("bot.service.tables._CLOSED_IN_MEMORY", 1)
    closed = []
    for _ in range(2):
        await club.open()
        closed.append(await club.do(0, actions.End()))
    assert [club.tables.in_memory(each.id) for each in closed] == [None, closed[1]]
    assert await club.tables.get(closed[0].id) == closed[0]
