"""Laying tiles: one word, several, or a whole crossword afresh."""

from collections.abc import Callable

from bot.games.contract import Refusal
from bot.games.crossword.borrowing import borrowing_fits, swapping_fits
from bot.games.crossword.cells import cell_name, has_name
from bot.games.crossword.grid import (
    Cell,
    Direction,
    Grid,
    Run,
    letters,
    loose,
    neighbours,
    non_words,
    parts,
    runs_through,
    tiles_not_in,
    without_cells,
    words_of,
)
from bot.games.crossword.obstacles import why_no_spot
from bot.games.crossword.referee import Referee
from bot.games.crossword.spots import Fit, best_first, crossing_runs, joined_fits, lone_fits
from bot.games.crossword.weave import weave
from bot.games.tiles import holds, in_order, in_words, short_of, spaced, without, you_hold
from bot.text import Message, listed, msg, plural, sentences


def legal_spots(
    grid: Grid,
    hand: str,
    word: str,
    referee: Referee,
    direction: Direction | None = None,
    *,
    describe_hand: Callable[[str], Message] = you_hold,
) -> list[Fit]:
    """Where the word can go, best first. Detached spots are offered only if no joined one fits."""
    if len(word) < 2:
        raise Refusal(
            msg("A word has two letters or more. Type the whole word that the tile makes.")
        )
    if missing := without(word, hand + letters(grid)):
        raise Refusal(sentences(short_of(word, missing, hand + letters(grid)), describe_hand(hand)))
    referee.require_words([word])

    directions = [direction] if direction else list(Direction)
    joined = joined_fits(grid, hand, word, referee)
    fits = [each for each in joined if each.run.direction in directions]
    if not fits and holds(hand, word):
        fits = lone_fits(grid, word, directions, referee.outline)
    fits = best_first(grid, hand, fits, referee.outline)
    if not holds(hand, word) and not (fits and _joins_main_grid(grid, fits[0])):
        places = (run for run in crossing_runs(grid, word) if run.direction in directions)
        fits = _with_borrowing(grid, fits, borrowing_fits(grid, hand, places, referee))
    if not fits:
        swaps = swapping_fits(grid, hand, word, referee)
        fits = [each for each in swaps if each.run.direction in directions]
    if allowed := [each for each in fits if not referee.placement_fault(grid, each.on(grid))]:
        return allowed
    if fits:
        referee.require_placement(grid, fits[0].on(grid))
    raise why_no_spot(grid, hand, word, referee, direction, describe_hand(hand))


def _joins_main_grid(grid: Grid, each: Fit) -> bool:
    return not parts(grid)[0].isdisjoint(n for cell in each.tiles for n in neighbours(cell))


def _with_borrowing(grid: Grid, on_loose_parts: list[Fit], borrowing: list[Fit]) -> list[Fit]:
    """Rank the fits: moving loose tiles to the main grid first, and borrowing from it last."""
    strays = loose(tuple(grid))
    from_loose = [each for each in borrowing if strays.issuperset(each.lifted)]
    return from_loose + on_loose_parts + [each for each in borrowing if each not in from_loose]


def lay_at(
    grid: Grid, hand: str, word: str, start: Cell, direction: Direction | None, referee: Referee
) -> dict[Cell, str]:
    """Lay letters from an exact cell. They may be only part of the word that they make."""
    ways = [direction] if direction else _likely_directions(grid, word, start)
    places, refusals = [Run(word, start, way) for way in ways], []
    for run in places:
        new = tiles_not_in(run.tiles, grid)
        try:
            if not new:
                raise Refusal(msg("{word} is there already.", word=word))
            return place(grid, hand, new, referee, word)
        except Refusal as refusal:
            refusals.append(refusal)
    if word in referee and not holds(hand, word):
        for each in borrowing_fits(grid, hand, places, referee):
            if not referee.placement_fault(grid, each.on(grid)):
                return each.on(grid)
    raise refusals[0]


def _likely_directions(grid: Grid, word: str, start: Cell) -> list[Direction]:
    """Both directions, starting with the one in which more of the word is already on the grid."""

    def agreement(way: Direction) -> int:
        tiles = Run(word, start, way).tiles
        return sum(1 if grid[cell] == tiles[cell] else -1 for cell in tiles if cell in grid)

    return sorted(Direction, key=agreement, reverse=True)


def shift(
    grid: Grid, hand: str, lifted: Grid, laid: Grid, word: str | None = None
) -> dict[Cell, str]:
    """Lift and lay any tiles. This checks only that the player has them, and that there is room.

    `word` is what the player typed, if anything.
    """
    if not lifted.items() <= grid.items():
        raise Refusal(msg("Those tiles have been moved."))
    kept = without_cells(grid, lifted)
    if not all(map(has_name, laid)):
        raise Refusal(msg("That runs off the edge of the table."))
    if taken := [cell for cell in laid if cell in kept]:
        raise Refusal(
            msg(
                "{cell} has the {letter} on it. Lift that tile first.",
                cell=cell_name(taken[0]),
                letter=grid[taken[0]],
            )
        )
    available = hand + letters(lifted)
    if missing := without(letters(laid), available):
        needed = listed(in_words(in_order(tile for tile in laid.values() if tile in missing)))
        reason = (
            msg("There, {word} needs {tiles}.", word=word, tiles=needed)
            if word
            else msg("That needs {tiles}.", tiles=needed)
        )
        raise Refusal(sentences(reason, you_hold(hand)))
    return {**kept, **laid}


def place(
    grid: Grid, hand: str, tiles: Grid, referee: Referee, word: str | None = None
) -> dict[Cell, str]:
    """Put tiles from the hand on empty cells. `word` is what the player typed, if anything."""
    if not tiles:
        raise Refusal(msg("Name a tile to lay."))
    after = shift(grid, hand, {}, tiles, word)
    made = [run.word for run in runs_through(after, tiles)]
    referee.require_words(made, blames_the_place=made != [word])
    referee.require_placement(grid, after)
    return after


def rework(grid: Grid, hand: str, lifted: Grid, laid: Grid, referee: Referee) -> dict[Cell, str]:
    after = place(shift(grid, hand, lifted, {}), hand + letters(lifted), laid, referee)
    if len(parts(after)) > 1 or set(non_words(after, referee)) - set(non_words(grid, referee)):
        raise Refusal(msg("That no longer fits the crossword."))
    return after


def lay_several(grid: Grid, hand: str, words: tuple[str, ...], referee: Referee) -> dict[Cell, str]:
    """Lay all the words or none: joined if possible, or else as if typed one by one."""
    require_usable(words, hand + letters(grid), hand, referee)
    if woven := weave(grid, hand, words, referee):
        return woven
    after = dict(grid)
    for number, word in enumerate(words):
        try:
            best = legal_spots(after, hand, word, referee, describe_hand=_you_would_hold)[0]
        except Refusal as refusal:
            raise Refusal(_nothing_laid(words[:number], refusal.text)) from None
        earlier = set(words).intersection(words_of(after))
        after = best.on(after)
        hand = without(hand + letters(best.lifted), best.tiles.values())
        if best.lifted and (spoiled := sorted(earlier.difference(words_of(after)))):
            raise Refusal(
                plural(
                    "Nothing was laid: {word} needs tiles that {others} would use.",
                    "Nothing was laid: {word} needs tiles that {others} would use.",
                    len(spoiled),
                    word=word,
                    others=listed(spoiled),
                )
            )
    return after


def _nothing_laid(earlier: tuple[str, ...], reason: Message) -> Message:
    if not earlier:
        return msg("Nothing was laid: {reason}", reason=reason)
    return msg("Nothing was laid: after {words}, {reason}", words=listed(earlier), reason=reason)


def _you_would_hold(hand: str) -> Message:
    return msg("You would hold {tiles}.", tiles=spaced(in_order(hand))) if hand else you_hold(hand)


def require_usable(words: tuple[str, ...], tiles: str, hand: str, referee: Referee) -> None:
    for word in words:
        if len(word) < 2:
            raise Refusal(msg("{word} is only one letter. A word has two or more.", word=word))
        if missing := without(word, tiles):
            raise Refusal(sentences(short_of(word, missing, tiles), you_hold(hand)))
    referee.require_words(words)
