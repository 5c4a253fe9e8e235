"""Hints for Banapples: the play that does most to empty the seed pile."""

from bot.games.banapples import moves
from bot.games.banapples.plays import Play, Source
from bot.games.banapples.view import View
from bot.players.banapples import best_play
from bot.players.contract import Hint
from bot.players.hints.steps import WATCHING
from bot.text import Message, in_context, msg, sentences
from bot.words import Lexicon

_WHERE_TO_LOOK = {
    Source.SEED: msg("Look at your seed pile."),
    Source.COMPOST: msg("Look at your compost."),
    Source.TREE: msg("Look at your trees."),
}


def hint(view: View, lexicon: Lexicon) -> Hint:
    if view.seat is None:
        return WATCHING
    if view.sheet:
        return Hint((msg("The round is over, so there is no card to play."),))
    if view.plays:
        play = best_play(view.plays)
        steps = (_WHERE_TO_LOOK[play.source], msg("Your {card} can move.", card=play.card.name))
        return Hint((*steps, describe(view, play)), view.move_for(play))
    nothing = msg("None of your cards can be played now.")
    if view.flipping_may_help:
        return Hint((nothing, in_context("Banapples", "**Flip**.")), moves.Flip(view.own.flips))
    if view.seat not in view.stuck:
        return Hint(
            (nothing, msg("Flipping has found nothing. Say you are **stuck**.")), moves.SayStuck()
        )
    return Hint((sentences(nothing, msg("Keep an eye on the canopies.")),))


def describe(view: View, play: Play) -> Message:
    card = play.card.name
    if play.onto is None:
        return msg("Play **{card}** to a canopy.", card=card)
    if not (tree := view.own.trees[play.onto]):
        return msg("Play **{card}** to an empty tree.", card=card)
    top = tree[-1].name
    if play.off is None:
        return msg("Play **{card}** onto {top}.", card=card, top=top)
    return msg("Move the tree that starts with **{card}** onto {top}.", card=card, top=top)
