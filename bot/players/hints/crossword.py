"""Hints for crosswords: mend the grid, then call, lay, rebuild or part with a tile."""

from collections.abc import Collection
from random import Random

from bot.games.crossword import moves
from bot.games.crossword.cells import cell_name, place_name
from bot.games.crossword.grid import (
    Cell,
    Grid,
    Run,
    loose,
    non_words,
    own_cells,
    parts,
    runs,
    runs_through,
    tiles_not_in,
    words_of,
)
from bot.games.crossword.referee import Referee
from bot.games.crossword.view import HandView, View
from bot.players.contract import Hint, Level
from bot.players.crossword import (
    LEVELS,
    discard_for,
    has_too_many_words,
    requirements_for,
    vocabulary_for,
    word_by_word,
)
from bot.players.hints.steps import GAME_OVER, WATCHING, first_letters
from bot.players.solver import Layout, solve
from bot.text import Message, abridged, listed, msg, plural, sentences
from bot.words import Lexicon

#: Attempts at rebuilding, few enough that nobody waits for a hint.
_REBUILDS = 40


def hint(view: View, lexicon: Lexicon) -> Hint:
    if view.hand is None:
        return WATCHING
    if any(board.won for board in view.boards):
        return GAME_OVER
    if view.boards[view.hand.seat].out:
        return Hint((msg("You are out of this game."),))
    if view.review:
        return Hint((msg("Play has stopped while the table reviews a crossword."),))
    finder = _HintFinder(view, view.hand, lexicon)
    return (
        finder.mend()
        or finder.call()
        or finder.build(Level.MEDIUM)
        or finder.part_with_a_tile()
        # An obscure word is the last resort.
        or finder.build(Level.HARD)
        or finder.give_up()
    )


class _HintFinder:
    def __init__(self, view: View, hand: HandView, lexicon: Lexicon) -> None:
        self.view, self.hand, self.options = view, hand, view.options
        self.board = view.boards[hand.seat]
        self.grid = self.board.grid
        self.lexicon, self.tile_set = lexicon, lexicon.language.tile_set

    def mend(self) -> Hint | None:
        grid, words = self.grid, runs(self.grid)
        if hidden := sorted(self.board.hidden):
            steps: tuple[Message, ...] = (msg("One word isn't allowed here."), _lift(hidden))
            return Hint(steps, moves.LiftTiles(tuple(hidden), seen=self.hand.edition))
        # An honour game's view doesn't list its non-words, so they are looked up.
        if bad := non_words(grid, Referee(self.lexicon, constraints=self.options.constraints)):
            return self._lift_word(msg("One of your words doesn't count."), bad[0])
        if struck := [run for run in words if self.board.voted_down.issuperset(run.cells)]:
            return self._lift_word(msg("The table voted down part of your crossword."), struck[0])
        if strays := sorted(loose(tuple(grid))):
            steps = (
                msg("Your crossword is in pieces."),
                msg("The tile on {cell} isn't joined to the main part.", cell=cell_name(strays[0])),
                plural(
                    "Lift the tile on {cells}, to lay again.",
                    "Lift the tiles on {cells}, to lay again.",
                    len(strays),
                    cells=_named(strays),
                ),
            )
            return Hint(steps, moves.LiftTiles(tuple(strays), seen=self.hand.edition))
        if has_too_many_words(self.options, grid):
            shortest = min(words, key=lambda run: (not own_cells(grid, run), len(run.word)))
            return self._lift_word(msg("You have more words than the limit."), shortest)
        return None

    def call(self) -> Hint | None:
        nudge = msg("Your crossword is complete.")
        if self.hand.can_peel:
            peel = self.options.call_names.shown.peel
            return Hint((nudge, msg("Call **{call}**.", call=peel)), moves.Peel())
        if self.hand.can_call_bananas:
            bananas = self.options.call_names.shown.bananas
            return Hint((nudge, msg("Call **{call}**.", call=bananas)), moves.Bananas())
        return None

    def build(self, level: Level) -> Hint | None:
        """A hint that adds to the grid, or failing that, one that rebuilds part of it."""
        requirements = requirements_for(self.view, self.hand)
        now = Layout(dict(self.grid), self.hand.tiles)
        known = vocabulary_for(
            self.options, self.lexicon.language, LEVELS[level], last_resort_in=self.lexicon
        )
        vocabulary = known.without(self.lexicon.filtered).accepting(words_of(self.grid))
        for rebuilds in (0, _REBUILDS):
            goal = solve(now.hand, vocabulary, Random(0), now.grid, rebuilds, requirements)
            # Each hint must gain something, or following them could go round in a circle.
            if self.tile_set.cost(goal.hand) < self.tile_set.cost(now.hand) or (
                not goal.hand
                and requirements.cost(goal, self.tile_set) < requirements.cost(now, self.tile_set)
            ):
                adds = now.grid.items() <= goal.grid.items()
                return self._lay(goal.grid) if adds else self._rework(goal.grid)
        return None

    def part_with_a_tile(self) -> Hint | None:
        if not self.hand.tiles:
            return None
        worst = self.tile_set.hardest(sorted(self.hand.tiles))
        steps = (
            msg("I see no everyday way to lay what you hold."),
            msg("The {letter} is hardest to use.", letter=worst),
        )
        if discard := discard_for(self.options, worst, self.lexicon.language):
            return Hint((*steps, discard.advice), discard.move)
        if self.hand.can_dump:
            dump = moves.Dump(worst, seen=self.hand.edition)
            call = self.options.call_names.shown.dump
            return Hint((*steps, msg("{dump} the **{letter}**.", dump=call, letter=worst)), dump)
        return None

    def give_up(self) -> Hint:
        if self.hand.hindrance and not self.hand.tiles:
            return Hint((self.hand.hindrance.reason,))
        if self.options.is_team:
            advice = msg(
                "I found no way to lay your tiles. Lift a few words and rebuild, or pass a tile "
                "to a team-mate."
            )
        else:
            advice = msg("I found no way to lay your tiles. Lift a few words and rebuild.")
        return Hint((advice,))

    def _lift_word(self, nudge: Message, run: Run) -> Hint:
        cells = own_cells(self.grid, run) or list(run.cells)
        steps = (nudge, msg("Look at {word}.", word=_placed(run)), _lift(cells))
        return Hint(steps, moves.LiftTiles(tuple(cells), seen=self.hand.edition))

    def _lay(self, goal: Grid) -> Hint:
        lexicon = self.lexicon.allowing(words_of(self.grid))
        referee = Referee(lexicon, constraints=self.options.constraints)
        tiles = next(word_by_word(self.grid, goal, referee))
        if len(parts({**self.grid, **tiles})) > 1:
            tiles = tiles_not_in(goal, self.grid)
        made = words_made({**self.grid, **tiles}, tiles)
        word = made[0].word
        lay = msg("Lay {words}.", words=listed(map(_placed, made)))
        steps = (
            plural(
                "Look for a word of {length} letters, with {count} tile from your hand.",
                "Look for a word of {length} letters, with {count} tiles from your hand.",
                len(tiles.keys() & made[0].cells),
                length=len(word),
            ),
            *first_letters(word),
            sentences(lay, self._caveat()),
        )
        return Hint(steps, moves.Place(tiles))

    def _rework(self, goal: Grid) -> Hint:
        lifted, laid = tiles_not_in(self.grid, goal), tiles_not_in(goal, self.grid)
        changed = dict.fromkeys(run.word for run in words_made(self.grid, lifted))
        rebuild = plural(
            "Lift the tile on {cells}, then lay {words}.",
            "Lift the tiles on {cells}, then lay {words}.",
            len(lifted),
            cells=_named(sorted(lifted)),
            words=listed(map(_placed, words_made(goal, laid))),
        )
        steps = (
            msg("Part of your crossword needs rebuilding."),
            msg("Try taking up {words}.", words=abridged(list(changed) or list(lifted.values()))),
            sentences(rebuild, self._caveat()),
        )
        return Hint(steps, moves.Rework(lifted, laid))

    def _caveat(self) -> Message | None:
        if any(each.judges_meanings for each in self.options.constraints):
            return msg("I go by the letters alone: the meaning is for you to judge.")
        return None


def words_made(grid: Grid, tiles: Grid) -> list[Run]:
    """Words that together cover all of `tiles`, starting with the one that covers most."""
    through, unnamed, made = runs_through(grid, tiles), set(tiles), []
    for run in sorted(through, key=lambda r: (-len(unnamed.intersection(r.cells)), -len(r.word))):
        if unnamed.intersection(run.cells):
            made.append(run)
            unnamed.difference_update(run.cells)
    return made


def _placed(run: Run) -> Message:
    return msg("**{word}** at {place}", word=run.word, place=place_name(run.start, run.direction))


def _lift(cells: Collection[Cell]) -> Message:
    return plural(
        "Lift the tile on {cells}.", "Lift the tiles on {cells}.", len(cells), cells=_named(cells)
    )


def _named(cells: Collection[Cell]) -> Message:
    return listed(map(cell_name, cells))
