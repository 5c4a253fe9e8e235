"""A computer player for Banapples. It sees only face-up cards, and remembers none."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from bot.games.banapples import moves
from bot.games.banapples.moves import Move
from bot.games.banapples.plays import Play, Source
from bot.games.banapples.view import View
from bot.players.contract import Level, Step
from bot.words import Lexicon


@dataclass(frozen=True)
class Skill:
    """A level's pace and mistakes. Times are seconds, and include a person's wait for Discord."""

    to_play: float = 4.0
    to_flip: float = 3.0
    to_read_the_sheet: float = 5.0
    #: The wait between looks at the canopies, after saying that it is stuck.
    to_look_again: float = 6.0
    #: Each time varies by up to this share, either way.
    unevenness: float = 0.4
    #: The chance of making a random play of those spotted, rather than the best.
    carelessness: float = 0.1
    #: The chance that one look misses a given play from its seed pile or trees, without `assist`.
    oversight: float = 0.2


LEVELS = {
    Level.EASY: Skill(
        to_play=6.0, to_flip=4.5, to_look_again=9.0, carelessness=0.5, oversight=0.35
    ),
    Level.MEDIUM: Skill(),
    Level.HARD: Skill(
        to_play=2.6, to_flip=2.0, to_look_again=4.0, carelessness=0.0, oversight=0.05
    ),
    # The table slows this one to a person's pace, which `banapples_pace` measures against it.
    Level.MATCH: Skill(),
}

#: Seeds come first, since they end the round, and then the plays that may make room for a seed.
_PREFERENCE = (Source.SEED, Source.TREE, Source.COMPOST)


def decide(
    view: View, random: Random, lexicon: Lexicon, skill: Skill = LEVELS[Level.MEDIUM]
) -> list[Step[Move]]:
    """Plan exactly one step: canopies change too fast for more, and no step means a long wait."""
    move, seconds = _choose(view, random, skill)
    return [Step(move, seconds * random.uniform(1 - skill.unevenness, 1 + skill.unevenness))]


def _choose(view: View, random: Random, skill: Skill) -> tuple[Move, float]:
    if view.sheet:
        return moves.Ready(), skill.to_read_the_sheet
    # With nothing to flip for, it looks until it has seen every play.
    seen = _spotted(view, random, skill) if view.flipping_may_help else view.plays
    if seen:
        careless = random.random() < skill.carelessness
        play = random.choice(seen) if careless else best_play(seen)
        return view.move_for(play), skill.to_play
    if view.flipping_may_help:
        return moves.Flip(), skill.to_flip
    if view.seat not in view.stuck:
        return moves.SayStuck(), skill.to_flip
    return moves.Flip(), skill.to_look_again


def _spotted(view: View, random: Random, skill: Skill) -> Sequence[Play]:
    """The plays that one look finds. The compost's card, just flipped for, is never missed."""
    if view.assist:
        return view.plays
    return [
        play
        for play in view.plays
        if play.source is Source.COMPOST or random.random() >= skill.oversight
    ]


def best_play(plays: Sequence[Play]) -> Play:
    return min(plays, key=lambda play: (_PREFERENCE.index(play.source), play.onto is not None))
