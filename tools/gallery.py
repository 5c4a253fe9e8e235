"""Write docs/gallery.md and its pictures, from seeded games: `python -m tools.gallery`."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from io import BytesIO
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple
from unittest.mock import patch

import simcord
from PIL import Image

from bot.app import Bunchbot
from bot.games.contract import Refusal
from bot.players.contract import Level
from bot.screens.blocks import Picture
from bot.tables.actions import End, Join, Play, Start, Tick
from bot.tables.table import AnyTable, Location, Person
from bot.text import IN_ENGLISH
from bot.variants import VARIANTS
from tools import chat_picture, night_pictures, page_pictures
from tools.commands import registered, runnable
from tools.offline import offline_bot

DOCS = Path(__file__).parent.parent / "docs"
WIDTH = 480
_COLOURS = 128
_GAP, _GAP_COLOUR = 24, "#081618"
_CHAT_COLOUR = "#313338"
_RATED_GAMES = 8
#: A moderator ends each game, since a player would need a vote.
_MODERATOR = Person(1, "Warden", moderator=True)

_INTRODUCTION = """\
# Gallery

Each game in mid-play: on the live table, and then as chat shows it, at half size. Computer players
made the moves, so the words keep to no theme. `python -m tools.gallery` draws this page.
"""


class Pose(NamedTuple):
    """How far a game is played, and what is then shown."""

    moves: int = 16
    players: int = 2
    panel: bool = True
    options: dict[str, object] | None = None


_POSES = {
    "classic": Pose(60, players=4, panel=False),
    "themed": Pose(options={"theme": "the seaside"}),
    "shape": Pose(options={"shape": "house"}),
    "collaboration": Pose(24, players=3, panel=False),
    "setanagrams": Pose(7, players=3, panel=False),
    "ascending": Pose(10, players=3, panel=False),
    "banapples": Pose(45, players=3),
    "amarillo": Pose(54, panel=False),
    "settlers": Pose(100, players=3, panel=False),
}

_NIGHT = (
    (
        "standings",
        night_pictures.standings,
        "`/night open`: [an evening of rounds](players/night.md).",
    ),
    ("bracket", night_pictures.bracket, "A knockout of 16, in its second round."),
    ("podium", night_pictures.podium, "The end of a night. These results are made up."),
)


class _PosedGames:
    """Plays at real tables, which post no messages."""

    def __init__(self, bot: Bunchbot, env: simcord.Env) -> None:
        self.env, self.tables, self.screens = env, bot.service.tables, bot.screens
        self.guild = env.create_guild("Orchard")
        self.channel = self.guild.create_text_channel("games")
        self.members = [
            self.guild.add_member(env.create_user(name))
            for name in ("Mango", "Kiwi", "Papaya", "Lychee")
        ]
        self.people = [Person(member.id, member.name) for member in self.members]
        self._ids = count(1)
        self.tables.watchers.clear()

    async def game(self, name: str) -> list[bytes]:
        pose = _POSES.get(name, Pose())
        table = await self._play(name, pose, Random(name))
        presenter = self.screens.presenters[name]
        if pose.panel:
            blocks = presenter.panel(self.screens.scene(table, 0), 0)
        else:
            blocks = presenter.table(self.screens.scene(table, None))
        await self.tables.submit(table.id, _MODERATOR, End(), None)
        return [
            each.draw(IN_ENGLISH, *each.subject) for each in blocks if isinstance(each, Picture)
        ]

    async def stats_card(self) -> list[bytes]:
        pose = Pose(1000, options={"length": "quick"})
        for seed in range(_RATED_GAMES):
            await self._play("classic", pose, Random(seed))
        answer = (await self.members[0].slash(self.channel, "stats")).response
        assert answer is not None
        return [await each.read() for each in answer.attachments]

    async def _play(self, name: str, pose: Pose, random: Random) -> AnyTable:
        tables, variant, (host, *guests) = self.tables, VARIANTS[name], self.people[: pose.players]
        table = await tables.open(
            next(self._ids),
            host,
            variant,
            pose.options or {},
            Location(self.guild.id, self.channel.id, "#games"),
        )
        for guest in guests:
            await tables.submit(table.id, guest, Join(), None)
        with patch("secrets.randbits", random.getrandbits):
            table = await tables.submit(table.id, host, Start(), None)
        moves = pose.moves
        while moves > 0 and table.is_open:
            if not (actors := sorted(variant.game.actors(table.state))):
                await self.env.advance_time(5)
                table = await tables.perform(table.id, Tick())
                continue
            seat = random.choice(actors)
            view, lexicon = tables.view(table, seat), tables.context(table).lexicon
            steps = variant.computers[Level.MEDIUM](view, random, lexicon)
            moves -= len(steps) or 1
            with suppress(Refusal):
                for step in steps:
                    await self.env.advance_time(min(step.seconds, 5))
                    table = await tables.submit(table.id, self.people[seat], Play(step.move), None)
        return table


def _section(name: str, title: str, caption: str, pngs: list[bytes]) -> str:
    """Saves the pictures, one above another, and returns the Markdown that shows them."""
    parts = [Image.open(BytesIO(png)) for png in pngs]
    image, top = Image.new("RGB", (parts[0].width, sum(part.height for part in parts))), 0
    for part in parts:
        image.paste(part, (0, top))
        top += part.height
    _save(image, name, WIDTH)
    return f"## {title}\n\n{caption}\n\n![{title}](pictures/{name}.png)\n"


async def _live_table() -> str:
    """Saves a photograph of each board, and the README's strip of them all."""
    photographs = [
        Image.open(BytesIO(await page_pictures.photograph(name))).convert("RGB")
        for name in page_pictures.POSES
    ]
    shown = []
    for name, photograph in zip(page_pictures.POSES, photographs, strict=True):
        _save(photograph, f"live-{name}", photograph.width // 2)
        shown.append(f"![The {name} board on a phone](pictures/live-{name}.png)")
    _save_side_by_side(photographs, "live", _GAP_COLOUR)
    return "\n".join(
        ["## The live table\n\n[Each board](players/live-table.md), on a phone.\n", *shown, ""]
    )


async def _chat_demo() -> None:
    """Saves the README's picture of chat."""
    messages = [Image.open(BytesIO(png)) for png in await chat_picture.table_and_panel()]
    _save_side_by_side(messages, "demo", _CHAT_COLOUR)


def _save_side_by_side(photographs: Sequence[Image.Image], name: str, background: str) -> None:
    """Save photographs of equal width as one strip, at half size."""
    step, height = photographs[0].width + _GAP, max(each.height for each in photographs)
    strip = Image.new("RGB", (step * len(photographs) - _GAP, height), background)
    for number, photograph in enumerate(photographs):
        strip.paste(photograph, (number * step, 0))
    _save(strip, name, strip.width // 2)


def _save(image: Image.Image, name: str, width: int) -> None:
    small = image.resize((width, image.height * width // image.width), Image.Resampling.BOX)
    few_colours = small.quantize(_COLOURS, Image.Quantize.FASTOCTREE)
    few_colours.save(DOCS / "pictures" / f"{name}.png", optimize=True)


async def _draw_page() -> str:
    sections = [_INTRODUCTION, await _live_table()]
    async with offline_bot() as (bot, env):
        games, commands = _PosedGames(bot, env), runnable(registered(bot))
        with env.time_context():
            for name, variant in VARIANTS.items():
                about = commands[f"play {name}"]["description"].split(": ", 1)[-1]
                caption = f"`/play {name}`: {about}. [Rules](../assets/rules/{name}.md)"
                sections.append(_section(name, str(variant.title), caption, await games.game(name)))
            caption = "`/stats`: a player's record on a server."
            sections.append(_section("stats", "The stats card", caption, await games.stats_card()))
    for name, draw, caption in _NIGHT:
        sections.append(_section(f"night-{name}", f"Game night: the {name}", caption, draw()))
    return "\n".join(sections)


if __name__ == "__main__":
    (DOCS / "gallery.md").write_text(asyncio.run(_draw_page()), encoding="utf-8")
    asyncio.run(_chat_demo())
