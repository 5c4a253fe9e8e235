"""A computer player for both kinds of Setanagrams."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from bot.games.setanagrams.moves import Call, Move, Pass
from bot.games.setanagrams.view import View
from bot.games.setanagrams.words import words_in
from bot.players.contract import Level, Step
from bot.words.language import Language
from bot.words.lexicon import Lexicon, load_basic, load_everyday, load_lexicon


@dataclass(frozen=True)
class Skill:
    vocabulary: Callable[[Language], Lexicon] = load_everyday
    #: Tried only if no word of `vocabulary` is noticed.
    last_resort: Callable[[Language], Lexicon] | None = None
    #: The chance of noticing any one word, so a grid with few words often yields none.
    chance_to_notice: float = 0.3
    #: How many noticed words are picked at random. The longest of those is called.
    words_weighed: int = 2
    #: How many letters longer than the shortest allowed word a call may be.
    extra_letters: int = 3
    seconds_to_look: float = 6
    seconds_per_letter: float = 3
    seconds_to_give_up: float = 30
    #: Each time is multiplied by a random number between these.
    unevenness: tuple[float, float] = (0.7, 1.4)

    def decide(self, view: View, random: Random, lexicon: Lexicon) -> list[Step[Move]]:
        """Plan one move at a time, since any rival's word changes the grid."""
        assert view.seat is not None
        lengths = view.lengths(view.seat)[: self.extra_letters + 1]
        for vocabulary in filter(None, (self.vocabulary, self.last_resort)):
            known = lexicon.restrict(vocabulary(lexicon.language)).without(lexicon.filtered)
            words = words_in(view.grid.tiles, lengths, known)
            if noticed := [word for word in words if random.random() < self.chance_to_notice]:
                break
        pace = random.uniform(*self.unevenness)
        if noticed:
            word = max(random.choices(noticed, k=self.words_weighed), key=len)
            seconds = self.seconds_to_look + self.seconds_per_letter * len(word)
            return [Step(Call(word, careful=True), pace * seconds)]
        if view.seat in view.passed:
            return []
        return [Step(Pass(view.grid_number), pace * self.seconds_to_give_up)]


LEVELS = {
    Level.EASY: Skill(
        load_basic, chance_to_notice=0.25, words_weighed=1, extra_letters=2, seconds_to_look=11
    ),
    Level.MEDIUM: Skill(),
    Level.HARD: Skill(
        load_lexicon,
        chance_to_notice=0.4,
        words_weighed=4,
        extra_letters=4,
        seconds_to_look=4,
        seconds_per_letter=2,
    ),
    # A call takes the tiles that a rival had in mind, so of two steady players the slightly faster
    # takes most words. Uneven times keep a game close when the pace is a little out.
    # It falls back on rare words, as no speed makes up for finding none on a top rung.
    Level.MATCH: Skill(last_resort=load_lexicon, chance_to_notice=0.6, unevenness=(0.3, 1.8)),
}
