"""Amarillo's moves, as they are typed or confirmed."""

import re

from bot.games.amarillo.moves import HARVEST, Take
from bot.games.amarillo.view import View
from bot.games.contract import Refusal
from bot.games.groups import group_of
from bot.games.text import plain, read_word
from bot.screens.amarillo import choosing, wording
from bot.screens.replies import Reply
from bot.screens.request import Handlers, Request


def read_source(text: str) -> int:
    match = re.fullmatch(
        r"(?:THE)?(?:(H|HARVEST)|(?:T|TREE)?([1-9]))", re.sub(r"\W", "", plain(text))
    )
    if not match:
        raise Refusal("Name a tree by its number, or the harvest.")
    return HARVEST if match[1] else int(match[2])


def read_column(text: str) -> int:
    match = re.fullmatch(r"([A-E])[1-5]?|[1-5]([A-E])|([1-5])", re.sub(r"\W", "", plain(text)))
    if not match:
        raise Refusal("Name a column, from A to E.")
    return int(match[3]) - 1 if match[3] else wording.COLUMNS.index(match[1] or match[2])


async def draft(
    request: Request, source: str, letter: str, line: int, compost: str | None, anyway: bool
) -> Reply:
    """Lines count from 1, and 0 is the compost."""
    group = group_of((await _view(request)).groups, read_word(letter)[0])
    order = read_word(compost) if compost else ""
    take = Take(read_source(source), group, line - 1 if line else None, order, anyway)
    return await request.play(take)


async def confirm(request: Request) -> Reply:
    return await request.play(choosing.confirmed(await _view(request), request.control.argument))


async def _view(request: Request) -> View:
    return (await request.scene_of(View, "Amarillo")).view


HANDLERS: Handlers = {"amarillo": confirm}
