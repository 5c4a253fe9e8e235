"""Why a word has no spot on a grid."""

from bot.games.contract import NotAWord, Refusal
from bot.games.crossword.cells import has_name, place_name
from bot.games.crossword.grid import (
    ACROSS,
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
from bot.games.text import FORBIDDEN
from bot.games.tiles import holds, in_order, in_words, without
from bot.text import Message, listed, msg, sentences


def why_no_spot(
    grid: Grid, hand: str, word: str, referee: Referee, direction: Direction | None, held: Message
) -> Refusal:
    """Why a word has no spot. Missing tiles are blamed only if the hand can spell it nowhere.

    `held` is the sentence that then says what the hand holds.
    """
    if any(run.word == word for run in runs(grid)):
        return Refusal(
            msg("{word} is on your grid already, and a second one doesn't fit.", word=word)
        )
    places = [run for run in set(crossing_runs(grid, word)) if _can_spell(grid, hand, run)]

    def likelihood(run: Run) -> tuple[object, ...]:
        """A sort key: the player most likely means the place that needs the fewest new tiles."""
        faults = sum(made not in referee for made in _words_made(grid, run))
        is_wrong_way = direction not in (None, run.direction)
        return is_wrong_way, len(tiles_not_in(run.tiles, grid)), faults, run

    if places:
        return _obstacle(grid, min(places, key=likelihood), referee, direction)
    if holds(hand, word):
        return Refusal(msg("There is no room for {word} before the edge of the table.", word=word))
    needed = listed(in_words(in_order(without(word, hand))))
    reason = msg(
        "{word} needs {tiles} from your grid. I found no way to cross or borrow that. "
        "Lift a word to free some tiles.",
        word=word,
        tiles=needed,
    )
    return Refusal(sentences(reason, held))


def _obstacle(grid: Grid, run: Run, referee: Referee, direction: Direction | None) -> Refusal:
    if not all(map(has_name, run.cells)):
        return Refusal(msg("{word} would run off the edge of the table.", word=run.word))
    place = place_name(run.start, run.direction)
    others = [word for word in _words_made(grid, run) if word != run.word]
    if not referee.lexicon.filtered.isdisjoint(others):
        reason = msg(
            "{word} doesn't fit at {place}, where it would make another word.",
            word=run.word,
            place=place,
        )
        return Refusal(sentences(reason, FORBIDDEN))
    if fault := referee.word_fault(others):
        reason = sentences(
            msg(
                "{word} doesn't fit at {place}: {reason}",
                word=run.word,
                place=place,
                reason=fault.text,
            ),
            None if referee.strict else msg("To lay it there anyway, name the place."),
        )
        return fault.reworded(reason) if _is_worth_an_appeal(grid, fault) else Refusal(reason)
    if direction and direction is not run.direction:
        return Refusal(
            msg("{word} doesn't fit across. Try it at {place}.", word=run.word, place=place)
            if direction is ACROSS
            else msg("{word} doesn't fit down. Try it at {place}.", word=run.word, place=place)
        )
    longer = run_through({**grid, **run.tiles}, run.start, run.direction).word
    return Refusal(
        msg(
            "At {place}, {word} would be part of {longer}. Type the whole word.",
            place=place,
            word=run.word,
            longer=longer,
        )
    )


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
