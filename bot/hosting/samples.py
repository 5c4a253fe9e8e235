"""A message of every kind that the bot sends, from real games in a database that is thrown away."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bot.chat.layout import RenderedMessage
from bot.chat.rendering import render
from bot.config import Config
from bot.render.renderer import Renderer
from bot.screens import controls
from bot.screens.blocks import Film, Picture, Row, Screen
from bot.screens.table import TableScreens
from bot.service.clock import TimeSource
from bot.service.game_service import GameService
from bot.store.preferences import Preferences
from bot.tables.actions import Join, Start
from bot.tables.table import Location, Person
from bot.variants import HOSTED, PRESENTERS

#: One game of each family, since a family shares its pictures and controls.
_GAMES = ("classic", "setanagrams", "banapples", "amarillo", "settlers")
_HOST, *_GUESTS = (Person(2, "Mango"), Person(3, "Kiwi"), Person(4, "Papaya"))
_NOTICE = "🍌 This is a rehearsal by `bunchbot doctor`. Each message will be deleted."


class Sample(NamedTuple):
    """A message, and what it is then edited to be."""

    name: str
    sent: RenderedMessage
    edited: RenderedMessage


async def samples() -> list[Sample]:
    renderer = Renderer(own_process=False)
    with TemporaryDirectory() as folder:
        config = Config(database=Path(folder, "rehearsal.db"), relatedness_model="")
        service = await GameService.open(config, HOSTED, TimeSource())
        try:
            return [
                Sample(name, await render(sent, renderer), await render(edited, renderer))
                for name, sent, edited in await _screens(service)
            ]
        finally:
            await renderer.close()
            await service.close()


async def _screens(service: GameService) -> list[tuple[str, Screen, Screen]]:
    tables = service.tables
    screens = TableScreens(tables, PRESENTERS, service.adviser, service.presence)
    lobbies, games = [], []
    for table_id, name in enumerate(_GAMES, start=1):
        table = await tables.open(
            table_id, _HOST, HOSTED[name], {}, Location(1, table_id, "#games")
        )
        lobbies.append(screens.public(table))
        for guest in _GUESTS:
            await tables.submit(table_id, guest, Join(), None)
        table = await tables.submit(table_id, _HOST, Start(), None)
        hand = screens.panel(table, _HOST.user_id, Preferences())
        games.append((f"a table and a hand of {screens.title(table)}", screens.public(table), hand))

    _, public, hand = games[0]
    notice = Screen.notice(_NOTICE, Row(controls.RULES.button("Rules", 0, None)))
    stills = [each for each in (*public.blocks, *hand.blocks) if isinstance(each, Picture)]
    film = Film(lambda: stills, "An animation of a game.")
    return [
        ("a ping", notice, replace(notice, blocks=(_NOTICE,))),
        ("a lobby, and a table in text", lobbies[0], public.without_pictures()),
        ("an alert that turns into a hand", hand.as_alert(), hand),
        *games,
        ("an animation", public.with_note((film,)), public.without_pictures()),
    ]
