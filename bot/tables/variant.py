"""A game as it is offered under `/play`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from bot.games.contract import AnyGame
from bot.players.contract import Computer, Hinter, Level, Pacing
from bot.text import Text


@dataclass(frozen=True)
class Variant:
    #: The `/play` subcommand. It is stored with every table and result.
    name: str
    title: Text
    game: AnyGame
    defaults: Any
    computers: Mapping[Level, Computer]
    hint: Hinter
    #: The options that define the variant. They can be changed, but not switched off.
    essentials: tuple[str, ...] = ()
    #: The options that make a short game of it, for practice and for a game night.
    short: Mapping[str, object] = field(default_factory=dict)
    #: With this, `computers` has the level `match`.
    pacing: Pacing | None = None
    #: False for the daily puzzle and the lesson, which have no `/play` and no leaderboard.
    has_lobby: bool = True
