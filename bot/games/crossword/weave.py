"""Lay a given list of words as one crossword.

The search lays as many words as it can, takes a few up again, and repeats. A word that keeps being
left out gains weight, until a crossword that has it is preferred to one that has others.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random

from bot.games.crossword.grid import Cell, Grid, Run, neighbours, parts, runs_through
from bot.games.crossword.referee import Referee
from bot.games.crossword.silhouettes import PASS_MARK
from bot.games.crossword.weaving import Task, Weaving
from bot.games.tiles import without

#: The search stops after this many steps, which take about a second.
EFFORT = 750_000
#: A short list has few ways to cross, so it gets this many steps times its length squared.
_EFFORT_PER_PAIR = 8000
#: Once every word is laid, this share of the effort may go on using more tiles, or on the shape.
_SHARE_FOR_IMPROVING = 0.4
#: With more tiles over than this, the list wasn't meant to use them all.
_MOST_LEFT_OVER = 6
_MOST_TAKEN_UP = 7

#: These costs are in tiles left in the hand.
_COST_OF_A_WORD = 1.0
_COST_ADDED_WHILE_LEFT_OUT = 0.5
_COST_KEPT_EACH_ROUND = 0.98
_COST_OF_MISSING_THE_SHAPE = 20
#: The search accepts a crossword that costs about this much more, to escape a local minimum.
_TOLERANCE = 0.3


def weave(grid: Grid, hand: str, words: Sequence[str], referee: Referee) -> dict[Cell, str] | None:
    """The grid with every word joined to it, or None if no way was found."""
    best = _Search(grid, hand, words, referee, empty_the_hand=False).run()
    return None if best.left_out else best.grid


def weave_afresh(tiles: str, words: Sequence[str], referee: Referee) -> Weaving:
    """The best crossword that was found. To use every tile, it may repeat a word or omit one."""
    return _Search({}, tiles, words, referee, empty_the_hand=True).run()


class _Search:
    def __init__(
        self, grid: Grid, hand: str, words: Sequence[str], referee: Referee, *, empty_the_hand: bool
    ) -> None:
        self.random = Random(0)
        self.effort = min(EFFORT, _EFFORT_PER_PAIR * len(words) ** 2)
        self.task = Task(grid, hand, tuple(words), referee, self.random, self.effort)
        self.empty_the_hand = empty_the_hand and set(hand) <= set("".join(words))
        #: What each word costs beyond the usual, for having been left out lately.
        self.extra_cost = dict.fromkeys(words, 0.0)

    def run(self) -> Weaving:
        start = Weaving(self.task)
        if not self.task.grid and not self.empty_the_hand:
            # The word that was typed first lies across the centre, as it would alone.
            start.lay(self.task.words[0], may_waste=True)
        current = self._grown(start)
        best = self._with_repeats(current)
        while self.task.steps_left > 0 and self._could_be_better(best):
            if not best.left_out:
                improving = int(_SHARE_FOR_IMPROVING * self.effort)
                self.task.steps_left = min(self.task.steps_left, improving)
            trial = self._grown(self._pruned(current))
            if self._cost(trial) <= self._cost(current) + self.random.expovariate(1 / _TOLERANCE):
                current = trial
            for word in self.extra_cost:
                self.extra_cost[word] *= _COST_KEPT_EACH_ROUND
            for word in current.left_out:
                self.extra_cost[word] += _COST_ADDED_WHILE_LEFT_OUT
            best = min(best, self._with_repeats(trial), key=self._shortcomings)
        return best

    def _could_be_better(self, weaving: Weaving) -> bool:
        return bool(weaving.left_out) or self._is_nearly_full(weaving) or self._misfit(weaving) > 0

    def _is_nearly_full(self, weaving: Weaving) -> bool:
        return self.empty_the_hand and 0 < len(weaving.hand) <= _MOST_LEFT_OVER

    def _misfit(self, weaving: Weaving) -> float:
        if (outline := self.task.referee.outline) is None:
            return 0
        self.task.steps_left -= len(outline.cells)
        return max(PASS_MARK - outline.fit(weaving.grid), 0)

    def _shortcomings(self, weaving: Weaving) -> tuple[float, ...]:
        is_unfinished = self.empty_the_hand and bool(weaving.hand)
        return is_unfinished, len(weaving.left_out), len(weaving.hand), self._misfit(weaving)

    def _cost(self, weaving: Weaving) -> float:
        words = sum(map(self._cost_of, weaving.left_out))
        return len(weaving.hand) + words + _COST_OF_MISSING_THE_SHAPE * self._misfit(weaving)

    def _cost_of(self, word: str) -> float:
        return _COST_OF_A_WORD + self.extra_cost[word]

    def _grown(self, weaving: Weaving) -> Weaving:
        """Lay more words, long and troublesome ones first. Waste a tile only as a last resort."""
        order = sorted(
            weaving.left_out,
            key=lambda word: -self._cost_of(word) * len(word) * self.random.random() ** 0.3,
        )
        for may_waste in (False, True):
            laid_before = None
            while laid_before != len(weaving.laid):
                laid_before = len(weaving.laid)
                for word in order:
                    if word in weaving.left_out:
                        weaving.lay(word, may_waste=may_waste)
        return weaving

    def _with_repeats(self, weaving: Weaving) -> Weaving:
        """Lay further copies of words, since people list a word once even if it was laid twice."""
        if weaving.left_out or not self._is_nearly_full(weaving):
            return weaving
        full, words = Weaving(self.task, weaving.laid), list(self.extra_cost)
        for word in 2 * self.random.sample(words, len(words)):
            if not set(word).isdisjoint(full.hand):
                full.lay_again(word)
        return weaving if full.hand else full

    def _pruned(self, weaving: Weaving) -> Weaving:
        """Take up the likely culprits and a few more words, mostly at the crossword's tips."""
        random = self.random
        uses = Counter(cell for run in weaving.laid for cell in run.cells)
        crossings = {run: [c for c in run.cells if uses[c] > 1] for run in weaving.laid}
        candidates = random.sample(weaving.laid, len(weaving.laid))
        if random.random() < 0.7:
            candidates.sort(key=lambda run: len(crossings[run]) + 1.5 * random.random())
        culprits = []
        if weaving.left_out and random.random() < 0.9:
            word = random.choice(weaving.left_out)
            wanted = random.choice(without(word, weaving.hand) or word)
            culprits += [run for run in candidates if wanted in run.word][:1]
        if random.random() < 0.5:
            wasted = without(weaving.hand, "".join(weaving.left_out))
            culprits += [
                run for run in candidates if any(weaving.grid[c] in wasted for c in crossings[run])
            ][:1]
        others = [run for run in candidates if run not in culprits]
        kept = others[random.randint(0 if culprits else 1, _MOST_TAKEN_UP) :]
        cells = self._sound_cells(kept, weaving.grid)
        return Weaving(self.task, (run for run in weaving.laid if cells.issuperset(run.cells)))

    def _sound_cells(self, kept: list[Run], before: Grid) -> set[Cell]:
        """The cells of the kept words, less any that have come adrift or now spell a non-word."""
        while True:
            grid = dict(self.task.grid)
            for run in kept:
                grid |= run.tiles
            self.task.steps_left -= 20 + 4 * len(grid)
            pieces = parts(grid)
            anchored = [part for part in pieces if not part.isdisjoint(self.task.grid)]
            joined = set().union(*(anchored or pieces[:1]))
            gone = before.keys() - grid.keys()
            edge = [near for cell in gone for near in neighbours(cell) if near in joined]
            broken = (run for run in runs_through(grid, edge) if not self.task.counts(run.word))
            spoiled = {cell for run in broken for cell in run.cells}
            sound = [run for run in kept if run.start in joined and spoiled.isdisjoint(run.cells)]
            if not spoiled or len(sound) == len(kept):
                return joined
            kept = sound
