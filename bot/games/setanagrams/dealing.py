"""Refilling the grid, growing it, and dealing it afresh."""

from msgspec.structs import replace

from bot.games.contract import Context, Seat
from bot.games.setanagrams.ending import finish
from bot.games.setanagrams.events import Cause, Grew, Redealt
from bot.games.setanagrams.grid import Grid
from bot.games.setanagrams.state import Outcome, PastGrid, Setanagrams
from bot.games.setanagrams.words import callable_words, record_best_missed

#: How long a grid stays as it is if nobody calls a word.
SECONDS_PER_GRID = 60

#: One set of tiles makes 36 words at most, so this covers a whole game for points.
_GRIDS_REMEMBERED = 40
#: With a tiny dictionary no deal may hold a word. After this many tries, the deadline takes over.
_MOST_GROWTHS_AT_ONCE = 50


def refill(game: Setanagrams, now: float) -> Setanagrams:
    """Draw tiles until the grid is its usual size."""
    return _draw(game, max(game.options.grid.tiles - len(game.grid.tiles), 0), now)


def remember_grid(game: Setanagrams, taker: Seat | None = None, word: str = "") -> Setanagrams:
    past = (*game.past, PastGrid(game.grid.tiles, taker, word))
    return replace(game, past=past[-_GRIDS_REMEMBERED:])


def give_up_on_grid(game: Setanagrams, cause: Cause, context: Context) -> Outcome:
    """Nobody has found a word: grow the grid, deal it afresh, or end the game."""
    return ensure_a_word(_grow_redeal_or_end(game, cause, context), context)


def ensure_a_word(so_far: Outcome, context: Context) -> Outcome:
    """Grow or redeal the grid until it holds a word, or the game ends."""
    game, events = so_far.state, so_far.events
    for _ in range(_MOST_GROWTHS_AT_ONCE):
        if game.result is not None or any(callable_words(game, context.lexicon)):
            break
        changed = _grow_redeal_or_end(game, Cause.NO_WORD, context)
        fresh = {*game.grid.fresh, *changed.state.grid.fresh}
        game = changed.state
        if game.grid.fresh:
            # Nobody saw the grid in between, so its new tiles are still new.
            game = replace(game, grid=replace(game.grid, fresh=tuple(sorted(fresh))))
        events += changed.events
    return Outcome(game, tuple(dict.fromkeys(events)))


def _grow_redeal_or_end(game: Setanagrams, cause: Cause, context: Context) -> Outcome:
    if not game.can_draw:
        return finish(record_best_missed(game, context.lexicon), cause, context.lexicon)
    if game.grid.can_grow:
        return Outcome(_draw(game, game.grid.rows, context.now), (Grew(cause),))
    game = remember_grid(record_best_missed(game, context.lexicon))
    game = replace(shuffle_in(game, game.grid.tiles), grid=Grid(game.grid.rows))
    return Outcome(refill(game, context.now), (Redealt(cause),))


def shuffle_in(game: Setanagrams, tiles: str) -> Setanagrams:
    bag, chance = game.chance.shuffled(game.bag + tiles)
    return replace(game, bag="".join(bag), chance=chance)


def _draw(game: Setanagrams, count: int, now: float) -> Setanagrams:
    bag = game.bag
    if game.reuses_tiles and len(bag) <= count:
        game = shuffle_in(replace(game, bag="", called=""), game.called)
        bag += game.bag
    return replace(
        game,
        bag=bag[count:],
        grid=game.grid.with_tiles(bag[:count]),
        grid_number=game.grid_number + 1,
        passed=(),
        deadline=now + SECONDS_PER_GRID,
    )
