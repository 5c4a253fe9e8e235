"""The stash: the hardest tiles lie in public view, for anyone to take or put back."""

from dataclasses import dataclass

from msgspec.structs import replace

from bot.games.contract import Refusal, Seat
from bot.games.crossword.constraints.base import Constraint
from bot.games.crossword.events import Stashed
from bot.games.crossword.moves import Move, PutBack, Take
from bot.games.crossword.state import Crossword, Outcome
from bot.games.text import listed
from bot.games.tiles import in_order, spaced, without
from bot.words import Lexicon
from bot.words.language import Language


@dataclass(frozen=True)
class Stash(Constraint):
    title = "The stash"
    moves = (Take, PutBack)

    def before_deal(self, game: Crossword, language: Language) -> Crossword:
        stash = in_order(letter for letter in game.bunch if letter in language.tile_set.stash)
        return replace(game, stash=stash, bunch=without(game.bunch, stash))

    def apply(self, game: Crossword, seat: Seat, move: Move, lexicon: Lexicon) -> Outcome:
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
