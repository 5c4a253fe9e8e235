import asyncio

from bot.chat.redraws import Redraws
from tests.club import eventually


class Wall:
    def __init__(self):
        self.state, self.drawn = 0, []
        self.redraws = Redraws(self.redraw)

    async def redraw(self, key):
        self.drawn.append(self.state)
        for _ in range(20):
            await asyncio.sleep(0)

    async def change(self, times):
        for _ in range(times):
            self.state += 1
            self.redraws.mark("wall")
            await asyncio.sleep(0)


async def test_a_burst_collapses_and_its_last_state_gets_out():
    wall = Wall()
    await wall.change(10)
    await wall.redraws.finish(5)
    assert wall.drawn == [1, 10]


async def test_a_held_redraw_waits_for_its_release():
    wall = Wall()
    with wall.redraws.hold("wall"):
        await wall.change(3)
        assert wall.drawn == []
    await wall.redraws.finish(5)
    assert wall.drawn == [3]


async def test_a_redraw_that_raises_is_tried_again(monkeypatch):
    monkeypatch.setattr("bot.chat.redraws._RETRY_SECONDS", (0.01,))
    tries = []

    async def redraw(key):
        tries.append(key)
        if len(tries) == 1:
            raise ValueError

    Redraws(redraw).mark("wall")
    await eventually(lambda: len(tries) == 2)
