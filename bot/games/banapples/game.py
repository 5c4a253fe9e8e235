"""The rules of Banapples, gathered under the game contract."""

from bot.games.banapples import flipping, jams, moves, races, rounds, trying
from bot.games.banapples.events import Event
from bot.games.banapples.moves import Move
from bot.games.banapples.options import Options
from bot.games.banapples.state import Match, Outcome
from bot.games.banapples.view import View, view
from bot.games.chance import Chance
from bot.games.contract import Context, Game, Refusal, Result, Seat
from bot.games.roles import HasDeadline
from bot.text import Message, msg


class BanapplesGame(Game[Options, Match, Move, Event, View], HasDeadline[Match, Event]):
    options_type = Options
    state_type = Match
    move_type = Move
    event_type = Event

    def seats(self, options: Options) -> range:
        return range(2, 5)

    def _set_up(self, options: Options, players: int, seed: int, context: Context) -> Outcome:
        return rounds.deal(Match(options, Chance(seed), totals=(0,) * players))

    def _apply(self, state: Match, seat: Seat, move: Move, context: Context) -> Outcome:
        if state.result is not None:
            raise Refusal(msg("This game is over."))
        match move:
            case moves.Ready():
                return rounds.ready(state, seat)
            case _ if state.sheet:
                raise Refusal(
                    msg("The round is over."),
                    in_chat=msg("Press Ready, or use /ready, for the next."),
                )
            case moves.SayStuck():
                return jams.say_stuck(state, seat, context.now)
            case moves.Flip(seen):
                trying.require_not_locked_out(state.layouts[seat], context.now)
                outcome = flipping.flip(state, seat, seen)
            case _:
                trying.require_not_locked_out(state.layouts[seat], context.now)
                outcome = trying.try_card(state, seat, move, context.now)
        if not outcome.state.layouts[seat].seeds:
            return outcome.then(rounds.end(outcome.state, seat, context.now))
        after = races.forget_old_losses(outcome.state, seat, context.now)
        return outcome.then(jams.resolve(after, context.now))

    def view(self, state: Match, seat: Seat | None, context: Context) -> View:
        return view(state, seat, context.now)

    def actors(self, state: Match) -> frozenset[Seat]:
        return state.seats - state.ready if state.result is None else frozenset()

    def conclude(self, state: Match, context: Context) -> Outcome:
        return rounds.conclude(state)

    def result(self, state: Match) -> Result | None:
        return state.result

    def why_unrated(self, options: Options, people: int) -> Message | None:
        if options.assist:
            return msg("Unrated: assist was on")
        return super().why_unrated(options, people)

    def deadline(self, state: Match) -> float | None:
        return state.deadline

    def time_up(self, state: Match, context: Context) -> Outcome:
        return rounds.deal(state) if state.sheet else jams.all_stuck(state, context.now)
