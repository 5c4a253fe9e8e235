"""Amarillo's implementation of `Game`."""

from msgspec.structs import replace

from bot.games.amarillo import drafting, scoring
from bot.games.amarillo.mat import Mat
from bot.games.amarillo.moves import Event, Move, Options, Place, Take
from bot.games.amarillo.state import Amarillo, Outcome
from bot.games.amarillo.view import View, view
from bot.games.chance import Chance
from bot.games.contract import Context, Game, Refusal, Result, Seat
from bot.games.groups import groups_of
from bot.games.roles import TakesTurns, UsesWords
from bot.text import msg
from bot.words import Lexicon


class AmarilloGame(
    Game[Options, Amarillo, Move, Event, View], TakesTurns[Amarillo], UsesWords[Options, Amarillo]
):
    options_type = Options
    state_type = Amarillo
    move_type = Move
    event_type = Event

    def seats(self, options: Options) -> range:
        return range(2, 5)

    def _set_up(self, options: Options, players: int, seed: int, context: Context) -> Outcome:
        # A preset's letters differ by language, so store the letters instead of its number.
        options = replace(options, groups=" ".join(groups_of(options.groups, context.language)))
        supply, chance = Chance(seed).shuffled(context.language.tiles)
        (starter, *_), chance = chance.shuffled(range(players))
        trees = 2 * players + 1
        sources = ("",) * (trees + 1)
        game = Amarillo(options, chance, (Mat(),) * players, "".join(supply), sources, starter)
        return drafting.begin_round(game)

    def _apply(self, state: Amarillo, seat: Seat, move: Move, context: Context) -> Outcome:
        if state.result:
            raise Refusal(msg("This game is over."))
        match move:
            case Take():
                taken = drafting.take(state, seat, move, context.lexicon)
                if taken.state.to_take is None:
                    return taken.then(scoring.begin(taken.state, context.lexicon))
                return taken
            case Place():
                return scoring.place(state, seat, move, context.lexicon)

    def view(self, state: Amarillo, seat: Seat | None, context: Context) -> View:
        return view(state, seat, context.lexicon)

    def actors(self, state: Amarillo) -> frozenset[Seat]:
        return frozenset(state.movers)

    def awaited(self, state: Amarillo) -> frozenset[Seat]:
        return self.actors(state)

    def turn(self, state: Amarillo) -> int:
        return state.turn

    def words_changed(self, state: Amarillo, before: Lexicon, context: Context) -> Amarillo:
        return scoring.record_withdrawn_words(state, before, context.lexicon)

    def conclude(self, state: Amarillo, context: Context) -> Outcome:
        return Outcome(scoring.finish(state, context.lexicon))

    def result(self, state: Amarillo) -> Result | None:
        return state.result
