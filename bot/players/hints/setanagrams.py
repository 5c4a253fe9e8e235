"""Hints for both kinds of Setanagrams: the longest everyday word, or failing that any word."""

from bot.games.setanagrams.moves import Call, Pass
from bot.games.setanagrams.view import View
from bot.games.setanagrams.words import words_in
from bot.players.contract import Hint
from bot.players.hints.steps import GAME_OVER, WATCHING, first_letters
from bot.text import msg, plural, sentences
from bot.words.lexicon import Lexicon, load_everyday, load_lexicon


def hint(view: View, lexicon: Lexicon) -> Hint:
    if view.seat is None:
        return WATCHING
    if view.best_missed or any(score.won for score in view.scores):
        return GAME_OVER
    for vocabulary in (load_everyday, load_lexicon):
        known = lexicon.restrict(vocabulary(lexicon.language)).without(lexicon.filtered)
        if word := next(words_in(view.grid.tiles, view.lengths(view.seat), known), None):
            nudge = plural(
                "Look for a word of {count} letter.",
                "Look for a word of {count} letters.",
                len(word),
            )
            answer = msg("Call **{word}**.", word=word)
            return Hint((nudge, *first_letters(word), answer), Call(word, careful=True))
    nothing = msg("This grid has no word that you could call.")
    if view.seat in view.passed:
        return Hint((sentences(nothing, msg("Wait for it to change.")),))
    return Hint((nothing, msg("**Pass**.")), Pass(view.grid_number))
