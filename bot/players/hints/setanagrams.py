"""Hints for both kinds of Setanagrams: the longest everyday word, or failing that any word."""

from bot.games.setanagrams.moves import Call, Pass
from bot.games.setanagrams.view import View
from bot.games.setanagrams.words import words_in
from bot.games.text import counted
from bot.players.contract import Hint
from bot.players.hints.steps import GAME_OVER, WATCHING, first_letters
from bot.words.lexicon import Lexicon, load_everyday, load_lexicon


def hint(view: View, lexicon: Lexicon) -> Hint:
    if view.seat is None:
        return WATCHING
    if view.best_missed or any(score.won for score in view.scores):
        return GAME_OVER
    for vocabulary in (load_everyday, load_lexicon):
        known = lexicon.restrict(vocabulary(lexicon.language)).without(lexicon.filtered)
        if word := next(words_in(view.grid.tiles, view.lengths(view.seat), known), None):
            nudge = f"Look for a word of {counted(len(word), 'letter')}."
            return Hint(
                (nudge, *first_letters(word), f"Call **{word}**."), Call(word, careful=True)
            )
    nothing = "This grid has no word that you could call."
    if view.seat in view.passed:
        return Hint((f"{nothing} Wait for it to change.",))
    return Hint((nothing, "**Pass**."), Pass(view.grid_number))
