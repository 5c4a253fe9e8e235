"""Handlers for /draft and the Confirm button, and parsers for typed trees and columns."""

import re

from msgspec.structs import replace

from bot.games.amarillo.conga import leftovers_of_words
from bot.games.amarillo.mat import COLUMNS
from bot.games.amarillo.moves import HARVEST, Take
from bot.games.amarillo.view import View
from bot.games.contract import Refusal
from bot.games.groups import group_of
from bot.games.text import plain, read_word, ways_to_type
from bot.screens.amarillo import choosing
from bot.screens.controls import routes
from bot.screens.presenter import Scene
from bot.screens.replies import Reply
from bot.screens.request import Handlers, Request
from bot.text import Locale, msg, typed

_HARVEST = typed("harvest, the harvest, h")
_TREE = typed("tree, the tree, t")


def read_source(text: str, locale: Locale) -> int:
    harvest, tree = (set(map(_squeezed, ways_to_type(each, locale))) for each in (_HARVEST, _TREE))
    name = _squeezed(text)
    if name in harvest:
        return HARVEST
    match = re.fullmatch(r"(\D*)([1-9])", name)
    if not match or match[1] not in {"", *tree}:
        raise Refusal(msg("Name a tree by its number, or the harvest."))
    return int(match[2])


def read_column(text: str) -> int:
    match = re.fullmatch(r"([A-E])[1-5]?|[1-5]([A-E])|([1-5])", _squeezed(text))
    if not match:
        raise Refusal(msg("Name a column, from A to E."))
    return int(match[3]) - 1 if match[3] else COLUMNS.index(match[1] or match[2])


def _squeezed(text: str) -> str:
    """Without spaces, punctuation or accents."""
    return re.sub(r"\W", "", plain(text))


async def draft(
    request: Request, source: str, letter: str, line: int, compost: str | None, anyway: bool
) -> Reply:
    """Take tiles. `line` counts from 1, and 0 is the compost."""
    scene = await request.scene_of(View, "Amarillo")
    group = group_of(scene.view.groups, read_word(letter, scene.language)[0])
    order = read_word(compost, scene.language) if compost else ""
    take = Take(
        read_source(source, request.locale), group, line - 1 if line else None, order, anyway
    )
    return await request.play(take if compost else _keeping_the_only_word(scene, take))


def _keeping_the_only_word(scene: Scene[View], take: Take) -> Take:
    """Choose what to compost, if exactly one choice of tiles fills the line with a word."""
    view = scene.view
    if view.seat is None or take.line is None:
        return take
    tiles = view.offers.get((take.source, take.group), "")
    leftovers = leftovers_of_words(view.mats[view.seat], tiles, take.line, scene.lexicon)
    return replace(take, compost=leftovers[0]) if len(leftovers) == 1 else take


async def confirm(request: Request, choice: str) -> Reply:
    scene = await request.scene_of(View, "Amarillo")
    return await request.play(choosing.chosen_move(scene.view, choice, scene.lexicon))


HANDLERS: Handlers = routes(choosing.CONFIRM.to(confirm))
