"""The island's colours, the players', and the one palette that holds them all."""

from typing import NamedTuple

from bot.render import groups
from bot.render.palette import Colour, Palette, mix
from bot.render.theme import BANANA, CHALK, FELT, INK, TABLE
from bot.text import Message, in_context

SEA: Colour = (36, 104, 144)
SAND: Colour = (224, 200, 148)
DUNE: Colour = (196, 164, 104)
TOKEN = groups.FACES[2]
HOT: Colour = (196, 32, 40)

#: For each resource: the colour of its hexes, and a darker shade for the scenery on them.
GROUNDS: tuple[Colour, ...] = (
    (224, 124, 92),
    (84, 164, 100),
    (192, 224, 160),
    (244, 200, 72),
    (132, 160, 208),
)
SHADES = tuple(mix(ground, INK, 0.45) for ground in GROUNDS)


class PlayerColours(NamedTuple):
    """The colours of one player's pieces. Players differ in lightness and rim, not only in hue."""

    name: Message
    fill: Colour
    ink: Colour
    rim: Colour


_NAVY: Colour = (24, 64, 176)
PLAYER_COLOURS = (
    PlayerColours(in_context("a player's pieces", "red"), HOT, CHALK, HOT),
    PlayerColours(in_context("a player's pieces", "blue"), _NAVY, CHALK, CHALK),
    PlayerColours(in_context("a player's pieces", "white"), CHALK, INK, INK),
    PlayerColours(in_context("a player's pieces", "black"), INK, BANANA, BANANA),
)

PALETTE = Palette(
    [
        *groups.COLOUR_PAIRS,
        (SEA, SAND), (SEA, TOKEN), (SEA, TABLE), (SAND, DUNE), (SAND, INK), (SAND, CHALK),
        (TOKEN, HOT), (SAND, HOT), (SAND, _NAVY), (_NAVY, CHALK), (INK, BANANA), (FELT, HOT),
        *zip(GROUNDS, SHADES, strict=True),
        *((ground, TOKEN) for ground in GROUNDS),
        *((ground, SAND) for ground in GROUNDS),
    ],
    shades=3,
)  # fmt: skip
