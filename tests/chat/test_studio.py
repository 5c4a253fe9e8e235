import asyncio
import os
import sys

import pytest

from bot.chat.rendering import Studio
from bot.games.crossword.view import BoardView
from bot.render.crossword import draw_board
from bot.screens.blocks import Picture, Screen
from bot.workers.threads import METER, Meter


@pytest.fixture
async def studio():
    studio = Studio(apart=True)
    yield studio
    await studio.close()


def screen(draw, *subject):
    return Screen.of(Picture(draw, subject, "A picture"))


def board_of(name):
    return screen(draw_board, BoardView({}, 3), name)


async def test_each_gets_its_own_picture_even_if_another_is_given_up(studio):
    names = [f"Mango {number}" for number in range(30)]
    await studio.draw(board_of("First"))
    drawings = [asyncio.create_task(studio.draw(board_of(name))) for name in names]
    await asyncio.sleep(0)
    drawings[0].cancel()
    for name, drawing in zip(names[1:], drawings[1:], strict=True):
        assert await drawing == await Studio().draw(board_of(name))


async def test_the_drawing_is_charged_to_whoever_asked(studio):
    METER.set(meter := Meter())
    await studio.draw(board_of("Mango"))
    assert meter.seconds > 0


@pytest.mark.parametrize(
    ("broken", "reason"), [((bytes, -1), "negative count"), ((os._exit, 1), "the process ended")]
)
async def test_a_picture_that_fails_stops_no_other(studio, broken, reason):
    with pytest.raises(RuntimeError, match=reason):
        await studio.draw(screen(*broken))
    assert (await studio.draw(board_of("Mango"))).pictures[0].startswith(b"\x89PNG")


async def test_a_process_that_cannot_start_is_an_error_and_not_a_wait(studio, monkeypatch):
    monkeypatch.setattr(sys, "executable", sys.executable + "-gone")
    with pytest.raises(RuntimeError):
        await studio.draw(board_of("Mango"))


def test_a_fingerprint_changes_with_the_picture_and_with_nothing_else():
    assert board_of("Mango").fingerprint == board_of("Mango").fingerprint
    assert board_of("Mango").fingerprint != board_of("Kiwi").fingerprint
