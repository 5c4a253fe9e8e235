"""Why a word has no spot on a grid."""

from bot.games.contract import NotAWord, Refusal
from bot.games.crossword.cells import has_name, place_name
from bot.games.crossword.grid import (
    Direction,
    Grid,
    Run,
    letters,
    run_through,
    runs,
    runs_through,
    tiles_not_in,
)
from bot.games.crossword.referee import Referee
from bot.games.crossword.spots import crossing_runs
from bot.games.text import FORBIDDEN, listed
from bot.games.tiles import holds, in_order, in_words, without, you_hold


def why_no_spot(
    grid: Grid, hand: str, word: str, referee: Referee, direction: Direction | None
) -> Refusal:
    """Why a word has no spot. Missing tiles are blamed only if the hand can spell it nowhere."""
    if any(run.word == word for run in runs(grid)):
        return Refusal(f"{word} is on your grid already, and a second one doesn't fit.")
    places = [run for run in set(crossing_runs(grid, word)) if _can_spell(grid, hand, run)]

    def likelihood(run: Run) -> tuple[object, ...]:
        """A sort key: the player most likely means the place that needs the fewest new tiles."""
        faults = sum(made not in referee for made in _words_made(grid, run))
        return (
            direction not in (None, run.direction),
            len(tiles_not_in(run.tiles, grid)),
            faults,
            run,
        )

    if places:
        return _obstacle(grid, min(places, key=likelihood), referee, direction)
    if holds(hand, word):
        return Refusal(f"There is no room for {word} before the edge of the table.")
    needed = listed(in_words(in_order(without(word, hand))))
    return Refusal(
        f"{word} needs {needed} from your grid. I found no way to cross or borrow that. "
        f"Lift a word to free some tiles. {you_hold(hand)}"
    )


def _obstacle(grid: Grid, run: Run, referee: Referee, direction: Direction | None) -> Refusal:
    if not all(map(has_name, run.cells)):
        return Refusal(f"{run.word} would run off the edge of the table.")
    place = place_name(run.start, run.direction)
    others = [word for word in _words_made(grid, run) if word != run.word]
    preface = f"{run.word} doesn't fit at {place}"
    if not referee.lexicon.filtered.isdisjoint(others):
        return Refusal(f"{preface}, where it would make another word. {FORBIDDEN}")
    if fault := referee.word_fault(others):
        advice = "" if referee.strict else " To lay it there anyway, name the place."
        reason = f"{preface}: {fault}{advice}"
        return fault.reworded(reason) if _is_worth_an_appeal(grid, fault) else Refusal(reason)
    if direction and direction is not run.direction:
        return Refusal(f"{run.word} doesn't fit {direction.name.lower()}. Try it at {place}.")
    longer = run_through({**grid, **run.tiles}, run.start, run.direction).word
    return Refusal(f"At {place}, {run.word} would be part of {longer}. Type the whole word.")


def _is_worth_an_appeal(grid: Grid, fault: Refusal) -> bool:
    """Whether to offer an appeal of a word that the bot's own choice of place would make.

    The player may have meant AMAZE and a T, but not MEWFOX.
    """
    if not isinstance(fault, NotAWord) or len(fault.words) > 1:
        return False
    [word] = fault.words
    return any(run.word in (word[1:], word[:-1]) for run in runs(grid))


def _can_spell(grid: Grid, hand: str, run: Run) -> bool:
    new = tiles_not_in(run.tiles, grid)
    return bool(new) and grid.keys().isdisjoint(new) and holds(hand, letters(new))


def _words_made(grid: Grid, run: Run) -> list[str]:
    return [
        made.word for made in runs_through({**grid, **run.tiles}, tiles_not_in(run.tiles, grid))
    ]
