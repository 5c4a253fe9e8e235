"""Peel, Dump and Bananas."""

from msgspec.structs import replace

from bot.games.contract import Context, Refusal, Seat
from bot.games.crossword import ending, events, judging
from bot.games.crossword.constraints import is_judged
from bot.games.crossword.grid import loose, non_words, parts, words_of
from bot.games.crossword.referee import Referee
from bot.games.crossword.state import Crossword, Outcome
from bot.games.tiles import spaced, you_hold
from bot.text import msg, plural, sentences
from bot.words import Lexicon

DUMP_DRAW = 3


def peel(game: Crossword, seat: Seat, lexicon: Lexicon) -> Outcome:
    if unfinished := why_incomplete(game, seat, lexicon):
        raise unfinished
    if game.bunch_is_low:
        raise Refusal(msg("The bunch is too low to peel."), in_chat=msg("Call /bananas!"))
    # In Collaboration the bunch may have too few tiles for all. Then the caller draws first.
    drawers = sorted(game.playing, key=lambda player: (player - seat) % len(game.boards))
    for player in sorted(drawers[: len(game.bunch)]):
        drawn = game.board(player).drawing(game.bunch[0])
        drawn = replace(drawn, peelers=tuple(dict.fromkeys((*drawn.peelers, seat))))
        game = replace(game.with_board(player, drawn), bunch=game.bunch[1:])
    caller = replace(game.board(seat), peels=game.boards[seat].peels + 1)
    return Outcome(game.with_board(seat, caller), (events.Peeled(seat),))


def peel_if_ready(game: Crossword, seat: Seat, lexicon: Lexicon) -> Outcome:
    if game.bunch_is_low or why_incomplete(game, seat, lexicon):
        return Outcome(game)
    return peel(game, seat, lexicon)


def dump(game: Crossword, seat: Seat, letter: str) -> Outcome:
    if len(game.bunch) < DUMP_DRAW:
        raise Refusal(
            msg(
                "{dump} needs {needed} tiles in the bunch, and it has {count}.",
                dump=game.options.call_names.shown.dump,
                needed=DUMP_DRAW,
                count=len(game.bunch),
            )
        )
    kept = replace(game.board(seat).parting_with(letter), fresh="", peelers=())
    game = game.with_board(seat, kept.drawing(game.bunch[:DUMP_DRAW]))
    game = replace(game, bunch=game.bunch[DUMP_DRAW:]).returning(letter)
    return Outcome(game, (events.Dumped(seat),))


def bananas(game: Crossword, seat: Seat, context: Context) -> Outcome:
    lexicon = context.lexicon
    if not game.bunch_is_low:
        raise Refusal(
            plural(
                "Not yet: the bunch still has {count} tile.",
                "Not yet: the bunch still has {count} tiles.",
                len(game.bunch),
            ),
            in_chat=msg("Call /peel when your crossword is complete."),
        )
    if unfinished := why_incomplete(game, seat, lexicon):
        raise unfinished
    if bad := non_words(game.board(seat).grid, Referee.of(game, seat, lexicon)):
        return ending.go_rotten(game, seat, tuple(run.word for run in bad), lexicon)
    if is_judged(game.options) and judging.judges(game, seat):
        return judging.open_review(game, seat, context.now)
    return ending.win(game, seat, lexicon)


def automatic_call(game: Crossword, seat: Seat, context: Context) -> Outcome:
    """Make any call that needs no press: an auto-peel, or Bananas for a team or a puzzle."""
    board, lexicon = game.board(seat), context.lexicon
    if board.hand or board.out or game.review or game.result:
        return Outcome(game)
    if not game.bunch_is_low:
        return peel_if_ready(game, seat, lexicon) if board.auto_peel else Outcome(game)
    # A team that could still go rotten, be challenged or earn a bonus makes its own call.
    is_certain = game.strict and game.options.uses_dictionary and not is_judged(game.options)
    if (game.options.puzzle or (game.shared and is_certain)) and not why_incomplete(
        game, seat, lexicon
    ):
        return bananas(game, seat, context)
    return Outcome(game)


def why_incomplete(game: Crossword, seat: Seat, lexicon: Lexicon) -> Refusal | None:
    """Why a player can't call Peel or Bananas, or None. Honour games don't check words here."""
    board = game.board(seat)
    if board.hand and board.hand == board.fresh:
        return Refusal(
            msg("You have just drawn {tiles}. Lay that first.", tiles=spaced(board.hand))
        )
    if board.hand:
        return Refusal(sentences(msg("Use all your tiles first."), you_hold(board.hand)))
    if not lexicon.filtered.isdisjoint(words_of(board.grid)):
        return Refusal(msg("The grid has a word that isn't allowed here. Move or lift it first."))
    if len(board.grid) < 2:
        return Refusal(msg("There is no crossword yet."))
    if loose(tuple(board.grid)):
        pieces = len(parts(board.grid))
        return Refusal(
            msg("Your crossword is in {count} pieces. Join them up first.", count=pieces)
        )
    referee = Referee.of(game, seat, lexicon)
    if game.strict and (fault := referee.word_fault(words_of(board.grid))):
        return fault.reworded(sentences(fault.text, msg("Mend your crossword first.")))
    faults = (constraint.call_fault(game, seat) for constraint in referee.constraints)
    return judging.voted_down(game, seat) or next(filter(None, faults), None)
