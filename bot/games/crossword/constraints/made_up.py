"""Made-up Words: none may be real, all must be sayable, and a definition earns a point."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bot.games.contract import NotAWord, Outcome, Refusal, Seat
from bot.games.crossword.call_names import Calls
from bot.games.crossword.claims import with_note
from bot.games.crossword.constraints.base import Constraint, Gauge
from bot.games.crossword.events import Defined, Event
from bot.games.crossword.grid import words_of
from bot.games.crossword.moves import Define, Move
from bot.games.text import require_polite
from bot.text import abridged, msg
from bot.words import Lexicon
from bot.words.sayability import load_sayability

if TYPE_CHECKING:
    from bot.games.crossword.state import Crossword

#: The published names for Split, Peel and Dump.
SUGGESTED_CALLS = (
    ("Sploof", "Spliff", "Sprat", "Spog", "Spleeb", "Skrit", "Sloop", "Spib"),
    ("Plob", "Pleeb", "Plick", "Prag", "Prosh", "Pliff"),
    ("Drimp", "Dromp", "Doomble", "Durft", "Driffle"),
)


class MadeUp(Constraint, frozen=True):
    title = msg("Made-up Words")
    moves = (Define,)
    replaces_dictionary = True
    has_writing = True

    made_up: bool = False
    sayable: bool = True
    calls: Calls = Calls()

    def free_text(self) -> tuple[str, ...]:
        return self.calls

    def call_names(self) -> Calls:
        return self.calls

    def word_fault(self, word: str, lexicon: Lexicon) -> Refusal | None:
        if lexicon.is_real(word):
            return Refusal(msg("{rule}: {word} is a real word.", rule=self.title, word=word))
        sayable = load_sayability(lexicon.language)
        if self.sayable and word not in lexicon.allowed and word not in sayable:
            return NotAWord(msg("{rule}: I can't say {word}.", rule=self.title, word=word), [word])
        return None

    def call_fault(self, game: Crossword, seat: Seat) -> Refusal | None:
        board = game.board(seat)
        undefined = [word for word in words_of(board.grid) if word not in board.notes.meanings]
        if _must_define(game) and game.bunch_is_low and undefined:
            return Refusal(
                msg("Made-up Words Relations: define {words} first.", words=abridged(undefined)),
                in_chat=msg("Use /define."),
            )
        return None

    def gauge(self, game: Crossword, seat: Seat) -> Gauge | None:
        board = game.board(seat)
        words = words_of(board.grid)
        defined = sum(word in board.notes.meanings for word in words)
        met = defined == len(words) or not _must_define(game)
        caption = msg("{defined} of {words} defined", defined=defined, words=len(words))
        return Gauge(caption, defined / max(len(words), 1), 1, met)

    def apply(
        self, game: Crossword, seat: Seat, move: Move, lexicon: Lexicon
    ) -> Outcome[Crossword, Event]:
        assert isinstance(move, Define)
        board = game.board(seat)
        if move.word not in words_of(board.grid):
            raise Refusal(
                msg("{word} isn't on your grid. Lay it, and then define it.", word=move.word)
            )
        meanings = with_note(board.notes.meanings, move.word, require_polite(move.meaning, lexicon))
        authors = board.notes.authors | {move.word: seat} if game.shared else {}
        authors = {word: author for word, author in authors.items() if word in meanings}
        game = game.with_notes(seat, meanings=meanings, authors=authors)
        return Outcome(game, (Defined(seat, move.word, move.meaning),))


def _must_define(game: Crossword) -> bool:
    return any(each.needs_definitions for each in game.options.constraints)
