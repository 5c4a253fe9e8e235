"""The stash: the hardest tiles lie in public view, for anyone to take or put back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from bot.games.contract import Outcome, Refusal, Seat
from bot.games.crossword.constraints.base import Constraint, Discard
from bot.games.crossword.events import Event, Stashed
from bot.games.crossword.moves import Move, PutBack, Take
from bot.games.text import listed
from bot.games.tiles import in_order, spaced, without
from bot.words import Lexicon
from bot.words.language import Language

if TYPE_CHECKING:
    from bot.games.crossword.state import Crossword


class Stash(Constraint, frozen=True):
    title = "The stash"
    moves = (Take, PutBack)

    stash: bool = False

    def discard(self, letter: str, language: Language) -> Discard | None:
        if letter in language.tile_set.stash:
            return Discard(PutBack(letter), f"Put the **{letter}** back in the stash.")
        return None

    def before_deal(self, game: Crossword, language: Language) -> Crossword:
        stash = in_order(letter for letter in game.bunch if letter in language.tile_set.stash)
        return replace(game, stash=stash, bunch=without(game.bunch, stash))

    def apply(
        self, game: Crossword, seat: Seat, move: Move, lexicon: Lexicon
    ) -> Outcome[Crossword, Event]:
        assert isinstance(move, Take | PutBack)
        board, letter, taking = game.board(seat), move.letter, isinstance(move, Take)
        if letter not in (stashed := lexicon.language.tile_set.stash):
            raise Refusal(f"The stash is only for {listed(stashed)}.")
        if taking and letter not in game.stash:
            left = f"It has {spaced(game.stash)}." if game.stash else "It is empty."
            raise Refusal(f"There is no {letter} in the stash now. {left}")
        if taking:
            board, stash = board.drawing(letter), without(game.stash, letter)
        else:
            board, stash = board.parting_with(letter), in_order(game.stash + letter)
        game = replace(game.with_board(seat, board), stash=stash)
        return Outcome(game, (Stashed(seat, letter, taking),))
