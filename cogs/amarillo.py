"""/play amarillo, and its moves."""

import re
from typing import Literal

from discord import Interaction, app_commands

from bot.chat.cog import Text, VariantCog, control
from bot.chat.request import Request
from bot.games.amarillo.moves import HARVEST, Place, Take
from bot.games.amarillo.view import View
from bot.games.contract import Refusal
from bot.games.groups import group_of
from bot.games.text import plain, read_letter, read_word
from bot.screens.amarillo import choosing, wording
from bot.screens.amarillo.presenter import AmarilloPresenter
from bot.screens.replies import Reply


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


class Amarillo(VariantCog):
    variant = "amarillo"
    presenter = AmarilloPresenter()

    @app_commands.describe(
        pace="live is five minutes a turn, and slow is a day",
        groups="1 or 2 for a preset, or five letter groups of your own",
    )
    async def open(
        self,
        interaction: Interaction,
        pace: Literal["live", "slow"] | None = None,
        groups: Text | None = None,
    ) -> None:
        """Amarillo: take turns to draft letters into words, and score them on a grid"""
        await self.open_lobby(interaction, pace=pace, groups=groups)

    @app_commands.command(description="Amarillo: take a group of tiles")
    @app_commands.describe(
        source="A tree's number, or: harvest",
        letter="Any letter of the group",
        line="The conga line to put them in, or 0 for the compost",
        compost="Tiles to compost, in order",
        anyway="Go ahead even if the line would be full and no word",
    )
    async def draft(
        self,
        interaction: Interaction,
        source: Text,
        letter: Text,
        line: app_commands.Range[int, 0, 5],
        compost: Text | None = None,
        anyway: bool = False,
    ) -> None:
        async def draft(request: Request) -> Reply:
            group = group_of((await _view(request)).groups, read_word(letter)[0])
            order = read_word(compost) if compost else ""
            return await request.play(
                Take(read_source(source), group, line - 1 if line else None, order, anyway)
            )

        await self.desk.answer(interaction, draft)

    @app_commands.command(description="Amarillo: score your top full line")
    @app_commands.describe(letter="The letter to keep", column="Where it goes in its row: A to E")
    async def score(self, interaction: Interaction, letter: Text, column: Text) -> None:
        await self.play(interaction, lambda: Place(read_letter(letter), read_column(column)))

    @control("amarillo")
    async def confirm(self, request: Request) -> Reply:
        return await request.play(
            choosing.confirmed(await _view(request), request.control.argument)
        )


async def _view(request: Request) -> View:
    return (await request.scene_of(View, "Amarillo")).view
