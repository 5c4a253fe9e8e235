import asyncio

import msgspec
import pytest

from bot.games.contract import Refusal
from bot.games.crossword.moves import SortHand
from bot.service.game_service import GameService
from bot.service.subscriptions import Subscriptions
from bot.tables import actions
from bot.variants import HOSTED, VARIANTS
from tests.club import ManualTime, person


async def test_a_slow_subscriber_holds_nobody_up_and_skips_to_the_newest_view(club):
    subscriptions, table = Subscriptions(club.tables), await club.start(2)
    views = subscriptions.subscribe(table.id, person(1).user_id)
    assert (await anext(views)).version == table.version
    for _ in range(5):
        table = await club.do(0, actions.Play(SortHand()))
    view = await anext(views)
    assert (view.version, view.seat) == (table.version, 1)
    assert view.game.hand.tiles == table.state.boards[1].hand
    await views.aclose()
    assert not subscriptions._flags


async def test_the_seat_is_looked_up_for_each_view_and_the_last_shows_the_end(club):
    table = await club.start(3)
    views = Subscriptions(club.tables).subscribe(table.id, person(1).user_id)
    assert (await anext(views)).seat == 1
    waiting = asyncio.create_task(anext(views))
    await club.do(1, actions.Leave())
    view = await waiting
    assert (view.seat, view.game.hand) == (None, None)
    await club.do(0, actions.End())
    assert [view.phase async for view in views] == ["ended"]


@pytest.mark.parametrize("name", VARIANTS)
async def test_a_tables_view_is_small_json_with_no_seed(club, name):
    table = await club.start(4, name)
    for user_id in (person(0).user_id, 999):
        encoded = msgspec.json.encode(Subscriptions(club.tables).view(table, user_id))
        assert len(encoded) < 8000
        assert b"%d" % table.state.chance.seed not in encoded


async def test_nobody_else_may_watch_a_daily_puzzle(config):
    service = await GameService.open(config, HOSTED, ManualTime())
    try:
        table = await service.daily.play(1, person(0), guild_id=1)
        assert service.subscriptions.view(table, person(0).user_id).game.hand.tiles
        with pytest.raises(Refusal, match="private"):
            await anext(service.subscriptions.subscribe(table.id, person(1).user_id))
    finally:
        await service.close()
