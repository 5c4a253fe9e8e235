"""The crossword rules, gathered under the game contract."""

from msgspec.structs import replace

from bot.games.contract import Context, Game, Refusal, Result, Seat
from bot.games.crossword import calls, deal, ending, judging, moves, racing
from bot.games.crossword.alerts import with_alerts
from bot.games.crossword.building import as_meant, build, slides
from bot.games.crossword.claims import words_in
from bot.games.crossword.constraints import is_judged
from bot.games.crossword.editing import difference
from bot.games.crossword.events import Built, Event, PlayResumed, Split
from bot.games.crossword.grid import runs_through
from bot.games.crossword.hiding import as_others_see, hidden_from
from bot.games.crossword.moves import Move
from bot.games.crossword.options import Options
from bot.games.crossword.referee import Referee
from bot.games.crossword.sharing import build_beside_hidden_tiles, update_team
from bot.games.crossword.state import Crossword, Outcome
from bot.games.crossword.view import View, view
from bot.games.crossword.withdrawn import note_withdrawn
from bot.games.crossword.writing import CrosswordWriting
from bot.games.roles import (
    AsksQuestions,
    HasDeadline,
    HasHabits,
    HasHandicaps,
    HasOwnBoards,
    HasRuns,
    HasTeamPlay,
    Question,
    UsesWords,
)
from bot.games.text import FORBIDDEN, IMPOLITE, NO_APPEALS, is_polite
from bot.games.tiles import in_order
from bot.text import Message, listed, msg
from bot.words import Lexicon


class CrosswordGame(
    Game[Options, Crossword, Move, Event, View],
    UsesWords[Options, Crossword],
    HasDeadline[Crossword, Event],
    AsksQuestions[Crossword, Event],
    HasHabits[Move],
    HasHandicaps[Options],
    HasOwnBoards[Crossword],
    HasRuns[Crossword],
    HasTeamPlay[Options],
    CrosswordWriting,
):
    options_type = Options
    state_type = Crossword
    move_type = Move
    event_type = Event
    reserved_options = ("puzzle", "puzzle_grid", "race_tiles", "hands")

    def seats(self, options: Options) -> range:
        return range(1, 9)

    def _objection(self, options: Options, players: int, context: Context) -> Message | None:
        typed = " ".join(text for each in options.constraints for text in each.free_text())
        if not is_polite(typed, context.lexicon):
            return IMPOLITE
        return options.call_names.objection() or deal.objection(options, players, context.language)

    def habit(self, name: str, on: bool) -> Move | None:
        return moves.SetAutoPeel(on) if name == "auto_peel" else None

    def usual_hand(self, options: Options, players: int) -> int | None:
        return None if options.is_team else deal.tiles_each(players)

    def with_hands(self, options: Options, hands: tuple[int, ...]) -> Options:
        return replace(options, hands=hands)

    def words_changed(self, state: Crossword, before: Lexicon, context: Context) -> Crossword:
        return note_withdrawn(state, before, context.lexicon)

    def uses_dictionary(self, options: Options) -> bool:
        return options.uses_dictionary

    def why_no_computers(self, options: Options) -> Message | None:
        if judged := [each.title for each in options.constraints if each.judged]:
            return msg(
                "Computer players sit out {rules}: they can't explain or judge.",
                rules=listed(judged),
            )
        return None

    def why_unrated(self, options: Options, people: int) -> Message | None:
        if is_judged(options) and people < 3:
            return msg("Unrated: a judged game takes three people")
        return super().why_unrated(options, people)

    def with_result(self, state: Crossword, result: Result) -> Crossword:
        return replace(state, result=result)

    def is_team_game(self, options: Options) -> bool:
        return options.is_team

    def _set_up(self, options: Options, players: int, seed: int, context: Context) -> Outcome:
        game = deal.deal(options, players, seed, context.language)
        sizes = {len(board.hand) for board in game.boards}
        return Outcome(game, (Split(sizes.pop() if len(sizes) == 1 else 0),))

    def _apply(self, state: Crossword, seat: Seat, move: Move, context: Context) -> Outcome:
        board = state.boards[seat]
        if state.result is not None:
            raise Refusal(msg("This game is over."))
        if not context.lexicon.filtered.isdisjoint(_words_named(move)):
            raise Refusal(FORBIDDEN)
        # A rotten banana is out of the race but still judges. A player who has left does neither.
        if isinstance(move, moves.JudgingMove) and board.out != "left":
            judged = judging.judge(state, seat, move, context)
            return judged.then(judging.settle_review(judged.state, context))
        if board.out:
            raise Refusal(
                msg("You are out of this game."), in_chat=msg("You can watch with /board.")
            )
        if state.review:
            raise Refusal(
                msg("Play has stopped for the review."),
                in_chat=msg("You can /challenge, or /accept."),
            )
        if isinstance(move, moves.Pressed) and move.seen not in (None, board.edition):
            raise Refusal(msg("Your tiles had changed since that was shown, so I did nothing."))
        played = _play(state, seat, move, context)
        for caller in [seat, *state.playing] if state.shared else [seat]:
            played = played.then(calls.automatic_call(played.state, caller, context))
        return with_alerts(state, played, seat, context.now) if played.events else played

    def view(self, state: Crossword, seat: Seat | None, context: Context) -> View:
        return view(state, seat, context.lexicon)

    def actors(self, state: Crossword) -> frozenset[Seat]:
        return frozenset(state.playing if state.result is None else ())

    def may_be_slow(self, move: Move) -> bool:
        return isinstance(move, moves.Lay | moves.Arrange | moves.Slide | moves.OtherSpot)

    def who_rearranged(self, before: Crossword, after: Crossword) -> Seat | None:
        if after.shared or after.review or after.disputes or after.result:
            return None
        changed = [s for s, board in enumerate(after.boards) if board is not before.boards[s]]
        if len(changed) != 1 or replace(before, boards=after.boards) != after:
            return None
        [seat] = changed
        return None if after.boards[seat].out else seat

    def leg_of_run(self, state: Crossword) -> int:
        return racing.leg(state)

    def is_news(self, event: Event) -> bool:
        return not (isinstance(event, Built) and event.slid)

    def appealable(self, state: Crossword, word: str, context: Context) -> bool:
        if not state.takes_appeals:
            raise Refusal(NO_APPEALS)
        now, allowed = context.lexicon, context.lexicon.allowing([word])
        return word not in Referee.of(state, 0, now) and word in Referee.of(state, 0, allowed)

    def questions(self, state: Crossword) -> tuple[Question, ...]:
        return judging.questions(state)

    def answer(
        self, state: Crossword, number: int, passed: bool | None, context: Context
    ) -> Outcome:
        ruled = judging.rule(state, number, passed, context.now)
        return ruled.then(judging.settle_review(ruled.state, context))

    def phrases_to_compare(self, state: Crossword) -> tuple[tuple[str, str], ...] | None:
        if not is_judged(state.options):
            return None
        cases = judging.cases(state, state.review.caller).values() if state.review else ()
        return tuple(case.link for case in cases if case.link)

    def deadline(self, state: Crossword) -> float | None:
        return judging.review_deadline(state)

    def time_up(self, state: Crossword, context: Context) -> Outcome:
        return judging.settle_review(state, context)

    def leave(self, state: Crossword, seat: Seat, context: Context) -> Outcome:
        game = ending.drop_out(state, seat, "left")
        if not game.playing:
            return self.conclude(game, context)
        if state.review and not game.review:
            return Outcome(game, (PlayResumed(),))
        return judging.settle_review(game, context)

    def conclude(self, state: Crossword, context: Context) -> Outcome:
        return Outcome(ending.finish(state, context.lexicon, winners=[]))

    def result(self, state: Crossword) -> Result | None:
        return state.result


def _play(game: Crossword, seat: Seat, move: Move, context: Context) -> Outcome:
    board, lexicon = game.board(seat), context.lexicon
    match move:
        case _ if game.options.puzzle and isinstance(move, moves.BunchMove):
            raise Refusal(
                msg("The puzzle has no bunch and no calls. Lay every tile, and it is solved.")
            )
        case moves.Peel():
            return calls.peel(game, seat, lexicon)
        case moves.Dump(letter):
            return calls.dump(game, seat, letter)
        case moves.Bananas():
            return calls.bananas(game, seat, context)
        case moves.SortHand():
            return Outcome(game.with_board(seat, replace(board, hand=in_order(board.hand))))
        case moves.ShuffleHand():
            hand, chance = game.chance.shuffled(board.hand)
            shuffled = game.with_board(seat, replace(board, hand="".join(hand)))
            return Outcome(replace(shuffled, chance=chance))
        case moves.SetAutoPeel(on):
            board = replace(board, auto_peel=not board.auto_peel if on is None else on)
            return Outcome(game.with_board(seat, board))
        case moves.Lay() if move.or_word:
            move = as_meant(board, move, Referee.of(game, seat, lexicon))
    if isinstance(move, moves.GridMove):
        built = _build(game, seat, move, lexicon)
        if isinstance(move, moves.Lay) and move.then_peel:
            return built.then(calls.peel_if_ready(built.state, seat, lexicon))
        return built
    for constraint in game.options.constraints:
        if isinstance(move, constraint.moves):
            return constraint.apply(game, seat, move, lexicon)
    raise Refusal(
        msg("That belongs to a constraint which this table isn't playing."),
        in_chat=msg("See /rules."),
    )


def _words_named(move: Move) -> list[str]:
    """The words on a grid that the move would repeat in public."""
    match move:
        case moves.Explain(claim=claim) | moves.Challenge(claim=claim):
            return words_in(claim)
        case moves.Define(word):
            return [word]
    return []


def _build(game: Crossword, seat: Seat, move: moves.GridMove, lexicon: Lexicon) -> Outcome:
    before, referee = game.board(seat), Referee.of(game, seat, lexicon)
    if hidden := hidden_from(game, seat, seat, lexicon):
        after = build_beside_hidden_tiles(before, move, referee, hidden)
    else:
        after = build(before, move, referee)
    game = game.with_board(seat, after)
    if after.grid == before.grid:
        return Outcome(game)
    if game.shared:
        game = update_team(game, seat, before.grid, lexicon)
    shown = as_others_see(after.grid, lexicon)
    edit = difference(as_others_see(before.grid, lexicon), shown)
    slid = slides(before, move)
    words = () if slid else tuple(run.word for run in runs_through(shown, edit.laid))
    return Outcome(game, (Built(seat, edit.laid, edit.lifted, words, slid),))
