"""Word Limit: a crossword may hold only so many words."""

from __future__ import annotations

from math import ceil, floor
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from bot.games.contract import Refusal, Seat
from bot.games.crossword.constraints.base import Constraint, Gauge
from bot.games.crossword.grid import Grid, runs, runs_through
from bot.games.text import LONGEST_WORD
from bot.text import Message, abridged, msg, plural
from bot.words.tile_set import TILES

if TYPE_CHECKING:
    from bot.games.crossword.state import Crossword

MOST_WORD_LIMIT = 99

_PUBLISHED = {"medium": {2: 14, 3: 10, 4: 7}, "high": {2: 10, 3: 7, 4: 5}}
_LETTERS_A_WORD = {"medium": 6, "high": 8}
#: Fewer than one real word in fifty is longer.
_LONGEST_REAL_WORD = 15


class WordLimit(Constraint, frozen=True):
    title = msg("Word Limit")
    is_hard = True

    #: A number, or a preset's name. The deal replaces a preset with its number.
    word_limit: Annotated[int, Meta(ge=0, le=MOST_WORD_LIMIT)] | Literal["medium", "high"] = 0

    def most_words(self) -> int | None:
        return self.word_limit if isinstance(self.word_limit, int) else None

    def after_deal(self, game: Crossword) -> Crossword:
        if isinstance(self.word_limit, int):
            return game
        limit = floor((_tiles_a_grid(game) - 1) / (_LETTERS_A_WORD[self.word_limit] - 1) + 0.5)
        if not game.boxed and not game.shared:
            limit = _PUBLISHED[self.word_limit].get(len(game.boards), limit)
        return replace(game, options=replace(game.options, word_limit=limit))

    def after_drop_out(self, game: Crossword) -> Crossword:
        """Raise the limit, since the others will have to lay the returned tiles too."""
        if game.shared or not (left := len(game.playing)):
            return game
        limit = min(ceil(int(self.word_limit) * (left + 1) / left), MOST_WORD_LIMIT)
        return replace(game, options=replace(game.options, word_limit=limit))

    def objection(self, game: Crossword) -> Message | None:
        longest = _LONGEST_REAL_WORD if game.options.uses_dictionary else LONGEST_WORD
        tiles = floor(_tiles_a_grid(game) - len(game.stash) / game.grids)
        needed = ceil((tiles - 1) / (longest - 1))
        if int(self.word_limit) >= needed:
            return None
        return plural(
            "{rule}: {tiles} tiles don't fit in {count} word, even of {longest} letters. "
            "Allow {needed} or more, or play a shorter game.",
            "{rule}: {tiles} tiles don't fit in {count} words, even of {longest} letters. "
            "Allow {needed} or more, or play a shorter game.",
            int(self.word_limit),
            rule=self.title,
            tiles=tiles,
            longest=longest,
            needed=needed,
        )

    def placement_fault(self, before: Grid, after: Grid) -> Message | None:
        count = len(runs(after))
        if count <= int(self.word_limit) or (
            count <= len(runs(before)) and before.items() <= after.items()
        ):
            return None
        new = [run.word for run in runs_through(after, after.keys() - before.keys())]
        if not new:
            return msg(
                "{rule}: that would make {count} words, and the limit is {limit}. "
                "Lengthen a word, or lift one.",
                rule=self.title,
                count=count,
                limit=self.word_limit,
            )
        return msg(
            "{rule}: {words} would make {count} words, and the limit is {limit}. "
            "Lengthen a word, or lift one.",
            rule=self.title,
            words=abridged(new),
            count=count,
            limit=self.word_limit,
        )

    def call_fault(self, game: Crossword, seat: Seat) -> Refusal | None:
        count = len(runs(game.board(seat).grid))
        if count > int(self.word_limit):
            return Refusal(
                msg(
                    "{rule}: you have {count} words, and the limit is {limit}.",
                    rule=self.title,
                    count=count,
                    limit=self.word_limit,
                )
            )
        return None

    def gauge(self, game: Crossword, seat: Seat) -> Gauge | None:
        count, limit = len(runs(game.board(seat).grid)), int(self.word_limit)
        caption = msg("{count} of {limit} words", count=count, limit=limit)
        return Gauge(caption, min(count / limit, 1), 1, count <= limit)


def _tiles_a_grid(game: Crossword) -> float:
    return (TILES - len(game.boxed)) / game.grids
