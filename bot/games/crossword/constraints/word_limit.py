"""Word Limit: a crossword may hold only so many words."""

from dataclasses import dataclass
from math import ceil, floor

from msgspec.structs import replace

from bot.games.contract import Refusal, Seat
from bot.games.crossword.constraints.base import Constraint, Gauge
from bot.games.crossword.grid import Grid, runs, runs_through
from bot.games.crossword.options import MOST_WORD_LIMIT
from bot.games.crossword.state import Crossword
from bot.games.text import LONGEST_WORD, abridged, counted
from bot.words.tile_set import TILES

_PUBLISHED = {"medium": {2: 14, 3: 10, 4: 7}, "high": {2: 10, 3: 7, 4: 5}}
_LETTERS_A_WORD = {"medium": 6, "high": 8}
#: Fewer than one real word in fifty is longer.
_LONGEST_REAL_WORD = 15


@dataclass(frozen=True)
class WordLimit(Constraint):
    title = "Word Limit"
    limits_placements = True
    #: A number, or a preset's name. The deal replaces a preset with its number.
    limit: int | str

    def after_deal(self, game: Crossword) -> Crossword:
        if isinstance(self.limit, int):
            return game
        limit = floor((_tiles_a_grid(game) - 1) / (_LETTERS_A_WORD[self.limit] - 1) + 0.5)
        if not game.boxed and not game.shared:
            limit = _PUBLISHED[self.limit].get(len(game.boards), limit)
        return replace(game, options=replace(game.options, word_limit=limit))

    def after_drop_out(self, game: Crossword) -> Crossword:
        """Raise the limit, since the others will have to lay the returned tiles too."""
        if game.shared or not (left := len(game.playing)):
            return game
        limit = min(ceil(int(self.limit) * (left + 1) / left), MOST_WORD_LIMIT)
        return replace(game, options=replace(game.options, word_limit=limit))

    def objection(self, game: Crossword) -> str | None:
        longest = LONGEST_WORD if game.options.made_up else _LONGEST_REAL_WORD
        tiles = floor(_tiles_a_grid(game) - len(game.stash) / game.grids)
        needed = ceil((tiles - 1) / (longest - 1))
        if int(self.limit) >= needed:
            return None
        return (
            f"{self.title}: {tiles} tiles don't fit in {counted(int(self.limit), 'word')}, even of "
            f"{longest} letters. Allow {needed} or more, or play a shorter game."
        )

    def placement_fault(self, before: Grid, after: Grid) -> str | None:
        count = len(runs(after))
        if count <= int(self.limit) or (
            count <= len(runs(before)) and before.items() <= after.items()
        ):
            return None
        new = [run.word for run in runs_through(after, after.keys() - before.keys())]
        return (
            f"{self.title}: {abridged(new or ['that'])} would make {count} words, and the limit is "
            f"{self.limit}. Lengthen a word, or lift one."
        )

    def call_fault(self, game: Crossword, seat: Seat) -> Refusal | None:
        count = len(runs(game.board(seat).grid))
        if count > int(self.limit):
            return Refusal(f"{self.title}: you have {count} words, and the limit is {self.limit}.")
        return None

    def gauge(self, game: Crossword, seat: Seat) -> Gauge | None:
        count, limit = len(runs(game.board(seat).grid)), int(self.limit)
        return Gauge(f"{count} of {limit} words", min(count / limit, 1), 1, count <= limit)


def _tiles_a_grid(game: Crossword) -> float:
    return (TILES - len(game.boxed)) / game.grids
