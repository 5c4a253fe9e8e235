"""Calling a word, passing and leaving."""

from msgspec.structs import replace

from bot.games.contract import Context, Refusal, Seat
from bot.games.setanagrams import dealing, misses
from bot.games.setanagrams.ending import finish
from bot.games.setanagrams.events import Called, Cause
from bot.games.setanagrams.misses import LOCK_OUT_SECONDS, Miss
from bot.games.setanagrams.moves import Call
from bot.games.setanagrams.options import Ascending
from bot.games.setanagrams.state import Outcome, Setanagrams
from bot.games.setanagrams.words import is_word, record_best_missed
from bot.games.tiles import holds, without
from bot.text import Message, listed, msg
from bot.words import Lexicon
from bot.words.language import Language

GRID_CHANGED = msg("The grid has just changed. Have a look at it first.")


def call(game: Setanagrams, seat: Seat, move: Call, context: Context) -> Outcome:
    """Take a word, or record a miss. A lock-out changes the state, so a miss isn't a `Refusal`."""
    caller = game.callers[seat]
    if context.now < caller.locked_until:
        raise Refusal(
            msg(
                "A wrong call locks you out for {seconds} seconds. Call it again.",
                seconds=LOCK_OUT_SECONDS,
            )
        )
    if problem := _length_problem(game, seat, len(move.word), context.language):
        raise Refusal(problem)
    miss = _find_miss(game, move.word, context.lexicon)
    if miss is None:
        return _take(game, seat, move.word, context)
    locks_out = not isinstance(miss, misses.Beaten)
    if locks_out and move.grid not in (None, game.grid_number):
        raise Refusal(msg("The grid changed before your call arrived. No penalty."))
    if move.careful or (move.may_be_talk and locks_out):
        raise Refusal(msg("That word isn't there to take. No penalty."))
    if locks_out:
        caller = replace(caller, locked_until=context.now + LOCK_OUT_SECONDS)
    return Outcome(game.with_caller(seat, replace(caller, miss=miss)))


def pass_grid(game: Setanagrams, seat: Seat, grid_number: int | None, context: Context) -> Outcome:
    if grid_number not in (None, game.grid_number):
        raise Refusal(GRID_CHANGED)
    if seat in game.passed:
        raise Refusal(msg("You have passed on this grid already. You may still call a word."))
    game = game.with_caller(seat, replace(game.callers[seat], miss=None))
    return _count_passes(replace(game, passed=(*game.passed, seat)), context)


def leave(game: Setanagrams, seat: Seat, context: Context) -> Outcome:
    """The leaver keeps their words. Passes are counted again, since fewer are now needed."""
    game = game.with_caller(seat, replace(game.callers[seat], left=True))
    game = replace(game, passed=tuple(each for each in game.passed if each != seat))
    return dealing.ensure_a_word(_count_passes(game, context), context)


def passes_needed(game: Setanagrams) -> int:
    """A majority to grow the grid, or everyone to end the game once the bag is empty."""
    return len(game.playing) // 2 + 1 if game.can_draw else len(game.playing)


def _count_passes(game: Setanagrams, context: Context) -> Outcome:
    if len(game.passed) < passes_needed(game):
        return Outcome(game)
    return dealing.give_up_on_grid(game, Cause.PASSES, context)


def _length_problem(
    game: Setanagrams, seat: Seat, length: int, language: Language
) -> Message | None:
    needed, is_exact = game.lengths(seat)[0], isinstance(game.options, Ascending)
    if length == needed or (length > needed and not is_exact):
        return None
    if not is_exact:
        return msg(
            "A word needs {least} letters or more, and that has {length}.",
            least=needed,
            length=length,
        )
    if needed == 1:
        return msg(
            "Your next word needs exactly 1 letter ({words}), and that has {length}.",
            words=listed(language.one_letter_words, "or"),
            length=length,
        )
    return msg(
        "Your next word needs exactly {needed} letters, and that has {length}.",
        needed=needed,
        length=length,
    )


def _find_miss(game: Setanagrams, word: str, lexicon: Lexicon) -> Miss | None:
    if word in lexicon.filtered:
        return misses.Filtered()
    tiles = game.grid.tiles
    if holds(tiles, word):
        return None if is_word(word, lexicon) else misses.Unknown(word)
    earlier = next((past for past in reversed(game.past) if holds(past.tiles, word)), None)
    if earlier is None:
        return misses.Unspellable(word, without(word, tiles), tiles)
    if not is_word(word, lexicon):
        return misses.Unknown(word)
    return misses.Beaten(word, earlier.taker, earlier.taken_for)


def _take(game: Setanagrams, seat: Seat, word: str, context: Context) -> Outcome:
    caller = game.callers[seat]
    game = dealing.remember_grid(record_best_missed(game, context.lexicon, word), seat, word)
    game = game.with_caller(seat, replace(caller, words=(*caller.words, word), miss=None))
    game = replace(game, grid=game.grid.without(word), called=game.called + word)
    taken = Outcome(game, (Called(seat, word),))
    if isinstance(game.options, Ascending) and len(word) == game.options.winning_length:
        return taken.then(finish(game, Cause.TOP_RUNG, context.lexicon))
    return dealing.ensure_a_word(Outcome(dealing.refill(game, context.now), taken.events), context)
