"""Hints for Banapples: the play that does most to empty the seed pile."""

from bot.games.banapples import moves
from bot.games.banapples.flipping import FLIPS_TO_SEE_ALL
from bot.games.banapples.plays import Play, Source
from bot.games.banapples.view import View
from bot.players.banapples import best_play
from bot.players.contract import Hint
from bot.players.hints.steps import WATCHING
from bot.words import Lexicon

_PLACES = {Source.SEED: "seed pile", Source.COMPOST: "compost", Source.TREE: "trees"}


def hint(view: View, lexicon: Lexicon) -> Hint:
    if view.seat is None:
        return WATCHING
    if view.sheet:
        return Hint(("The round is over, so there is no card to play.",))
    if view.plays:
        play = best_play(view.plays)
        steps = (f"Look at your {_PLACES[play.source]}.", f"Your {play.card} can move.")
        return Hint((*steps, _describe(view, play)), view.move_for(play))
    nothing = "None of your cards can be played now."
    if view.own.can_flip and view.misses < FLIPS_TO_SEE_ALL:
        return Hint((nothing, "**Flip**."), moves.Flip(view.own.flips))
    if view.seat not in view.stuck:
        return Hint(
            (nothing, "Flipping has found nothing. Say you are **stuck**."), moves.SayStuck()
        )
    return Hint((f"{nothing} Keep an eye on the canopies.",))


def _describe(view: View, play: Play) -> str:
    if play.onto is None:
        return f"Play **{play.card}** to a canopy."
    tree = view.own.trees[play.onto]
    onto = f"onto {tree[-1]}" if tree else "to an empty tree"
    if play.off is None:
        return f"Play **{play.card}** {onto}."
    return f"Move the tree that starts with **{play.card}** {onto}."
