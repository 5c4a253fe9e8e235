"""The stash: the hardest tiles lie in public view, for anyone to take or put back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from bot.games.contract import Outcome, Refusal, Seat
from bot.games.crossword.constraints.base import Constraint, Discard
from bot.games.crossword.events import Event, Stashed
from bot.games.crossword.moves import Move, PutBack, Take
from bot.games.tiles import in_order, spaced, without
from bot.text import Message, listed, msg
from bot.words import Lexicon
from bot.words.language import Language

if TYPE_CHECKING:
    from bot.games.crossword.state import Crossword


class Stash(Constraint, frozen=True):
    title = msg("The stash")
    moves = (Take, PutBack)

    stash: bool = False

    def discard(self, letter: str, language: Language) -> Discard | None:
        if letter in language.tile_set.stash:
            advice = msg("Put the **{letter}** back in the stash.", letter=letter)
            return Discard(PutBack(letter), advice)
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
            raise Refusal(msg("The stash is only for {letters}.", letters=listed(stashed)))
        if taking and letter not in game.stash:
            raise Refusal(_none_left(letter, game.stash))
        if taking:
            board, stash = board.drawing(letter), without(game.stash, letter)
        else:
            board, stash = board.parting_with(letter), in_order(game.stash + letter)
        game = replace(game.with_board(seat, board), stash=stash)
        return Outcome(game, (Stashed(seat, letter, taking),))


def _none_left(letter: str, stash: str) -> Message:
    if not stash:
        return msg("There is no {letter} in the stash now. It is empty.", letter=letter)
    return msg(
        "There is no {letter} in the stash now. It has {tiles}.", letter=letter, tiles=spaced(stash)
    )
