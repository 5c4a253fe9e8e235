"""The Settlers rules, gathered under the game contract."""

from typing import assert_never

from msgspec.structs import replace

from bot.games.chance import Chance
from bot.games.contract import Context, Game, Refusal, Result, Seat, Standing, ranks
from bot.games.groups import groups_of, of_group
from bot.games.roles import TakesTurns, UsesWords
from bot.games.settlers import building, cards, changes, moves, rolling, trading
from bot.games.settlers.board import Board
from bot.games.settlers.events import Event
from bot.games.settlers.island import Resource, lay_out
from bot.games.settlers.moves import Move, Options
from bot.games.settlers.pieces import DECK, Building, Item, Road, Stage
from bot.games.settlers.prices import PRICES, is_verb
from bot.games.settlers.state import Outcome, Settler, Settlers
from bot.games.settlers.view import View, view
from bot.games.text import longest_listed
from bot.text import msg
from bot.words import Lexicon


class SettlersGame(
    Game[Options, Settlers, Move, Event, View], TakesTurns[Settlers], UsesWords[Options, Settlers]
):
    options_type = Options
    state_type = Settlers
    move_type = Move
    event_type = Event

    def seats(self, options: Options) -> range:
        return range(2, 5)

    def _set_up(self, options: Options, players: int, seed: int, context: Context) -> Outcome:
        groups = groups_of(options.groups, context.language)
        mixed, chance = Chance(seed).shuffled(groups)
        island, chance = lay_out(tuple(mixed) if options.shuffled else groups, chance)
        deck, chance = chance.shuffled(DECK)
        (first, *_), chance = chance.shuffled(range(players))
        tiles = 2 * context.language.tiles
        piles = tuple(of_group(island.groups, tiles, resource) for resource in Resource)
        board = Board(island, robber=island.terrain.index(None))
        return Outcome(
            Settlers(options, chance, board, piles, tuple(deck), (Settler(),) * players, first)
        )

    def _apply(self, state: Settlers, seat: Seat, move: Move, context: Context) -> Outcome:
        if state.result:
            raise Refusal(msg("This game is over."))
        outcome = _play(state, seat, move, context.lexicon)
        game = changes.record(state, move, outcome.state)
        if game.points(game.current) >= game.options.target:
            return Outcome(_finish(game, context.lexicon, winner=game.current), outcome.events)
        if game.piles.count("") >= 2:
            return Outcome(_finish(game, context.lexicon), outcome.events)
        return Outcome(game, outcome.events)

    def view(self, state: Settlers, seat: Seat | None, context: Context) -> View:
        return view(state, seat)

    def awaited(self, state: Settlers) -> frozenset[Seat]:
        if state.stage is Stage.DISCARD:
            return frozenset(seat for seat, each in enumerate(state.settlers) if each.owes)
        return frozenset(() if state.result else {state.current})

    def actors(self, state: Settlers) -> frozenset[Seat]:
        offers = state.offers if state.stage is Stage.ACT else ()
        return self.awaited(state).union(*(offer.to for offer in offers))

    def turn(self, state: Settlers) -> int:
        return state.turn

    def appealable(self, state: Settlers, word: str, context: Context) -> bool:
        for_a_card = len(word) in PRICES[Item.CARD].lengths
        return word not in context.lexicon or (for_a_card and not is_verb(word, context.lexicon))

    def conclude(self, state: Settlers, context: Context) -> Outcome:
        return Outcome(_finish(state, context.lexicon))

    def result(self, state: Settlers) -> Result | None:
        return state.result


def _play(game: Settlers, seat: Seat, move: Move, lexicon: Lexicon) -> Outcome:
    match move:
        case moves.Roll():
            return rolling.roll(game, seat)
        case moves.EndTurn():
            return _end_turn(game, seat, move)
        case moves.Pave():
            return building.pave(game, seat, move, lexicon)
        case moves.Settle():
            return building.settle(game, seat, move, lexicon)
        case moves.Upgrade():
            return building.upgrade(game, seat, move, lexicon)
        case moves.Rob():
            return rolling.rob(game, seat, move)
        case moves.Discard():
            return rolling.discard(game, seat, move)
        case moves.BuyCard():
            return cards.buy(game, seat, move, lexicon)
        case moves.PlayCard():
            return cards.play(game, seat, move)
        case moves.Exchange():
            return trading.exchange(game, seat, move)
        case moves.MakeOffer():
            return trading.make_offer(game, seat, move)
        case moves.AcceptOffer(number):
            return trading.accept(game, seat, number)
        case moves.DeclineOffer(number):
            return trading.decline(game, seat, number)
    assert_never(move)


def _end_turn(game: Settlers, seat: Seat, move: moves.EndTurn) -> Outcome:
    game.require_turn(seat, Stage.ACT)
    if move.turn not in (None, game.turn):
        raise Refusal(msg("That button was for an earlier turn, so I did nothing."))
    following = (seat + 1) % len(game.settlers)
    game = game.with_settler(seat, changes=())
    game = replace(game, current=following, turn=game.turn + 1, stage=Stage.ROLL)
    return Outcome(replace(game, dice=None, bought=0, card_played=False, offers=()))


def _finish(game: Settlers, lexicon: Lexicon, winner: Seat | None = None) -> Settlers:
    seats, board = range(len(game.settlers)), game.board
    pieces: list[Road | Building] = [*board.roads.values(), *board.buildings.values()]
    result = tuple(
        Standing(
            rank,
            won=rank == 1,
            points=game.points(seat),
            longest_word=longest_listed((p.word for p in pieces if p.owner == seat), lexicon),
        )
        for seat, rank in enumerate(ranks([(seat == winner, game.points(seat)) for seat in seats]))
    )
    return replace(game, result=result, stage=Stage.OVER, offers=())
