"""Themed: every word fits a theme, as the other players see it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

from msgspec.structs import replace

from bot.games.contract import Outcome, Refusal, Seat
from bot.games.crossword.claims import LONGEST_THEME, Case, Notes, words_in
from bot.games.crossword.constraints.base import Constraint
from bot.games.crossword.events import ChoseTheme, Event
from bot.games.crossword.grid import Grid, runs
from bot.games.crossword.moves import ChangeTheme, Move
from bot.games.crossword.themes import SURPRISES
from bot.games.fields import one_line
from bot.games.text import require_polite
from bot.text import Message, msg
from bot.words import Lexicon

if TYPE_CHECKING:
    from bot.games.crossword.state import Crossword

#: Special values of `theme`: a theme for each player, or one for all that is drawn at the deal.
OWN_THEMES = "one each"
SURPRISE = "surprise me"


class Themed(Constraint, frozen=True):
    title = msg("Themed")
    moves = (ChangeTheme,)
    judged = True
    judges_meanings = True

    theme: Annotated[str, one_line(LONGEST_THEME, may_be_empty=True)] = ""

    def free_text(self) -> tuple[str, ...]:
        return (self.theme,)

    def gives_own_themes(self) -> bool:
        return self.theme == OWN_THEMES

    def after_deal(self, game: Crossword) -> Crossword:
        surprises, chance = game.chance.shuffled(SURPRISES)
        shared = surprises[0] if self.theme == SURPRISE else self.theme
        game = replace(game, chance=chance, options=replace(game.options, theme=shared))
        for seat in game.playing:
            game = game.with_notes(seat, theme=surprises[seat] if shared == OWN_THEMES else shared)
        return game

    def objection(self, game: Crossword) -> Message | None:
        if self.theme == OWN_THEMES and game.shared:
            return msg("In Collaboration there is one crossword, so there can't be a theme each.")
        return None

    def cases(self, grid: Grid, notes: Notes) -> list[Case]:
        return [
            Case(run.word, tuple(run.cells), (notes.sense(run.word), notes.theme))
            for run in runs(grid)
        ]

    def apply(
        self, game: Crossword, seat: Seat, move: Move, lexicon: Lexicon
    ) -> Outcome[Crossword, Event]:
        assert isinstance(move, ChangeTheme)
        board, theme = game.board(seat), require_polite(move.theme, lexicon)
        if self.theme != OWN_THEMES:
            raise Refusal(msg("This table shares one theme, so it can't be changed."))
        if board.grid:
            raise Refusal(
                msg("To change your theme, take your whole crossword apart first."),
                in_chat=msg("/clear does that."),
            )
        if theme.lower() == SURPRISE:
            taken = {each.notes.theme for each in game.boards}
            surprises, chance = game.chance.shuffled(t for t in SURPRISES if t not in taken)
            game, theme = replace(game, chance=chance), surprises[0]
        if theme.casefold() == board.notes.theme.casefold():
            raise Refusal(msg("That is your theme already."))

        # Rulings and explanations for single words were about the old theme, so they are dropped.
        rulings = {c: r for c, r in board.notes.rulings.items() if len(words_in(c)) != 1}
        explanations = {c: e for c, e in board.notes.explanations.items() if len(words_in(c)) != 1}
        notes = replace(board.notes, theme=theme, rulings=rulings, explanations=explanations)
        disputes = tuple(each for each in game.disputes if each.owner != seat)
        game = game.with_board(seat, replace(board, notes=notes, edits=()))
        return Outcome(replace(game, disputes=disputes), (ChoseTheme(seat, theme),))
