import asyncio
from unittest.mock import Mock

import pytest

from bot.chat.send_queue import Priority, SendQueue
from bot.service.throttle import BURST, PER_SECOND, Throttle, TooFast
from bot.workers.threads import METER
from tests.club import eventually


async def queue(budget, order):
    async def send(priority):
        await budget.wait(priority)
        order.append(priority)

    await asyncio.gather(*map(send, sorted(Priority, reverse=True)))


async def test_news_goes_first_and_requests_give_way_to_answers(monkeypatch):
    monkeypatch.setattr("bot.chat.send_queue._LONGEST_HALT", 1000)
    busy, order = Mock(return_value=True), []
    budget = SendQueue(1000, busy)
    sends = asyncio.create_task(queue(budget, order))
    await eventually(lambda: busy.call_count > 2 * len(Priority))
    assert (order, budget.waiting) == ([], len(Priority))
    busy.return_value = False
    await sends
    assert order == sorted(Priority)


async def test_a_bot_that_is_always_busy_still_sends_everything_in_the_end():
    order = []
    await asyncio.wait_for(queue(SendQueue(1000, lambda: True), order), 30)
    assert order == sorted(Priority)


async def test_a_flood_runs_out_of_credit_and_a_costly_solve_runs_out_sooner():
    now = [0.0]
    throttle = Throttle(lambda: now[0])

    async def act(user_id, processor_seconds=0.0):
        async with throttle.turn(user_id):
            METER.get().seconds += processor_seconds

    for _ in range(BURST):
        await act(1)
    for _ in range(2):
        await act(2, processor_seconds=1)
    for user_id in (1, 2):
        with pytest.raises(TooFast):
            await act(user_id)
    await act(3)
    now[0] += 1 / PER_SECOND
    await act(1)
