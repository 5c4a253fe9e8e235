"""The final ranking."""

from msgspec.structs import replace

from bot.games.contract import Standing, ranks
from bot.games.setanagrams.events import Cause, Ended
from bot.games.setanagrams.options import Ascending
from bot.games.setanagrams.state import Outcome, Setanagrams
from bot.games.text import longest_listed
from bot.words import Lexicon


def finish(game: Setanagrams, cause: Cause, lexicon: Lexicon) -> Outcome:
    """Rank by score, with leavers last. A winner needs a point, or in Ascending the top rung."""
    to_win = game.options.winning_length if isinstance(game.options, Ascending) else 1
    rank_keys = [(not caller.left, game.points(seat)) for seat, caller in enumerate(game.callers)]
    result = tuple(
        Standing(
            rank,
            won=rank == 1 and game.points(seat) >= to_win,
            points=game.points(seat),
            longest_word=longest_listed(game.callers[seat].words, lexicon),
        )
        for seat, rank in enumerate(ranks(rank_keys))
    )
    winners = tuple(seat for seat, standing in enumerate(result) if standing.won)
    return Outcome(replace(game, result=result, passed=()), (Ended(cause, winners),))
