import asyncio
import os
import sys

import pytest

from bot.chat.rendering import render
from bot.games.crossword.view import BoardView
from bot.render.crossword import draw_board
from bot.render.renderer import Renderer
from bot.screens.blocks import Picture, Screen
from bot.workers.threads import METER, Meter
from tests.harness import rendered


@pytest.fixture
async def renderer():
    renderer = Renderer()
    yield renderer
    await renderer.close()


def screen(draw, *subject):
    return Screen.of(Picture(draw, subject, "A picture"))


def board_of(name):
    return screen(draw_board, BoardView({}, 3), name)


async def test_each_gets_its_own_picture_even_if_another_is_given_up(renderer):
    names = [f"Mango {number}" for number in range(30)]
    await render(board_of("First"), renderer)
    drawings = [asyncio.create_task(render(board_of(name), renderer)) for name in names]
    await asyncio.sleep(0)
    drawings[0].cancel()
    for name, drawing in zip(names[1:], drawings[1:], strict=True):
        assert await drawing == await rendered(board_of(name))


async def test_the_drawing_is_charged_to_whoever_asked(renderer):
    METER.set(meter := Meter())
    await render(board_of("Mango"), renderer)
    assert meter.seconds > 0


@pytest.mark.parametrize(
    ("broken", "reason"), [((bytes, -1), "negative count"), ((os._exit, 1), "the process ended")]
)
async def test_a_picture_that_fails_stops_no_other(renderer, broken, reason):
    with pytest.raises(RuntimeError, match=reason):
        await renderer.draw(*broken)
    assert (await render(board_of("Mango"), renderer)).pictures[0].startswith(b"\x89PNG")


async def test_a_process_that_cannot_start_is_an_error_and_not_a_wait(renderer, monkeypatch):
    monkeypatch.setattr(sys, "executable", sys.executable + "-gone")
    with pytest.raises(RuntimeError):
        await render(board_of("Mango"), renderer)


def test_a_fingerprint_changes_with_the_picture_and_with_nothing_else():
    assert board_of("Mango").fingerprint == board_of("Mango").fingerprint
    assert board_of("Mango").fingerprint != board_of("Kiwi").fingerprint
