"""A crossword game set up by hand."""

from msgspec.structs import replace

from bot.games.contract import Context
from bot.games.crossword import moves
from bot.games.crossword.cells import read_place
from bot.games.crossword.game import CrosswordGame
from bot.games.crossword.grid import ACROSS, Run, as_text, runs
from bot.games.crossword.options import Options
from bot.games.text import read_words
from bot.screens.crossword import side_effects
from bot.words import load_lexicon

GAME = CrosswordGame()


def tiles_at(text):
    letters, _, place = text.partition(" ")
    start, direction = read_place(place)
    return Run(letters, start, direction or ACROSS).tiles if letters else {}


class Bench:
    def __init__(self, *hands, bunch="EEEEEEEEEE", **options):
        self.context = Context(0, load_lexicon())
        state = GAME.set_up(Options(**options), len(hands), 0, self.context).state
        boards = tuple(replace(b, hand=h) for b, h in zip(state.boards, hands, strict=True))
        self.state = replace(state, boards=boards, bunch=bunch)

    def play(self, move, seat=0):
        outcome = GAME.apply(self.state, seat, move, self.context)
        self.state = outcome.state
        return outcome.events

    def vote(self, passed):
        [question] = GAME.questions(self.state)
        self.state = GAME.answer(self.state, question.number, passed, self.context).state

    def wait(self, seconds):
        self.context = Context(self.context.now + seconds, self.context.lexicon)
        if (deadline := GAME.deadline(self.state)) is not None and deadline <= self.context.now:
            self.state = GAME.time_up(self.state, self.context).state

    def lay(self, text, at="", seat=0):
        return self.play(moves.Lay(read_words(text), *read_place(at)), seat)

    def shift(self, lifted="", laid="", seat=0):
        """Each is letters and their place, such as "CAT H8 down"."""
        return self.play(moves.Shift(tiles_at(lifted), tiles_at(laid)), seat)

    def lift_tile(self, at, seat=0):
        return self.play(moves.LiftTiles((read_place(at)[0],)), seat)

    def view(self, seat=0):
        return GAME.view(self.state, seat, self.context)

    def hand(self, seat=0):
        return "".join(sorted(self.view(seat).hand.tiles))

    def remark(self, seat=0):
        """What the panel says that the latest edit did."""
        return str(side_effects.describe(self.view(seat).hand.side_effect))

    def rows(self, seat=0):
        return as_text(self.view().boards[seat].grid)

    def words(self, seat=0):
        return sorted(run.word for run in runs(self.view().boards[seat].grid))


def built(*words, hand="", **options):
    """A game for one with these words on the grid, each with its place, such as "CAT H8 down"."""
    grid = {cell: letter for word in words for cell, letter in tiles_at(word).items()}
    game = Bench("".join(grid.values()) + hand, **options)
    game.play(moves.Shift({}, grid))
    return game
