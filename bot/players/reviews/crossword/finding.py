"""What cost a crossword player most, and one thing that they did well."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise

from msgspec.structs import fields

from bot.games.crossword.events import Dumped
from bot.games.crossword.grid import letters, non_words, words_of
from bot.games.crossword.options import LaidTile, Options
from bot.games.crossword.referee import Referee
from bot.games.crossword.view import View
from bot.games.tiles import in_order, without
from bot.players.history import History
from bot.players.reviews.crossword import timeline
from bot.players.reviews.crossword.suggesting import Suggester, Suggestion
from bot.players.reviews.crossword.timeline import Stretch

MOST_MOMENTS = 3
#: A stretch that cost less than this, beyond the player's own usual pace, isn't worth a page.
_LEAST_SECONDS_LOST = 10
#: Taking up fewer tiles than this is an adjustment, and not a rebuild.
_FEWEST_REBUILT = 4
#: Only the latest few dumps are looked at, to bound the time that a review takes.
_DUMPS_STUDIED = 8


class Trouble(Enum):
    STALL = auto()
    #: The crossword was complete, and no call was made.
    SLOW_CALL = auto()
    DUMP = auto()
    REBUILD = auto()


@dataclass(frozen=True)
class Setback:
    trouble: Trouble
    moment: int
    #: How long it lasted, or for a dump, what its extra tiles took.
    seconds: float
    suggestion: Suggestion | None = None
    #: For a dump, its tile. For a rebuild, how many tiles were taken up.
    letter: str = ""
    lifted: int = 0
    #: The position as a puzzle, if the solver can finish it.
    puzzle: Options | None = None


@dataclass(frozen=True)
class Findings:
    #: The moment whose grid is the player's last, and a way to lay what they still held then.
    last_moment: int
    finish: Suggestion | None
    setbacks: list[Setback]
    #: The words of their last grid that count, and a tile that they were right to dump.
    words: list[str]
    wise_dump: str


def review(history: History[View]) -> Findings:
    seat, suggester = history.seat, Suggester(history)
    last = timeline.last_moment_in_play(history)
    stretches = timeline.stretches(history, last)
    usual = history.seconds(last) / max(sum(each.gained for each in stretches), 1)
    dumps, wise_dump = _dumps(history, suggester, usual)
    costs = [(each.seconds - usual * each.gained, each) for each in stretches]
    costly = [(cost, each) for cost, each in costs if cost >= max(usual, _LEAST_SECONDS_LOST)]
    costly.sort(key=lambda pair: -pair[0])
    found = [
        (c, s) for c, each in costly[:MOST_MOMENTS] if (s := _setback(history, suggester, each))
    ]
    found += [(each.seconds, each) for each in dumps]
    found.sort(key=lambda pair: -pair[0])
    # A stall that ended in a dump is one moment, and the dump says more.
    by_moment = {each.moment: each for _, each in found} | {each.moment: each for each in dumps}
    setbacks = sorted(list(by_moment.values())[:MOST_MOMENTS], key=lambda each: each.moment)

    has_won = history.view(len(history) - 1).boards[seat].won
    shown = len(history) - 1 if has_won else last
    view, position = history.view(shown), suggester.at(last)
    is_done = has_won or is_complete(history, shown)
    referee = Referee(history.lexicon, constraints=view.options.constraints)
    return Findings(
        shown,
        None if is_done else position.way_to_finish(),
        [_with_puzzle(history, suggester, each) for each in setbacks],
        [word for word in words_of(view.boards[seat].grid) if word in referee],
        wise_dump,
    )


def is_complete(history: History[View], moment: int) -> bool:
    """Whether a call would have stood. With checks on honour, one can be made with a non-word."""
    view = history.view(moment)
    referee = Referee(history.lexicon_at(moment), constraints=view.options.constraints)
    return _can_call(view) and not non_words(view.boards[history.seat].grid, referee)


def _setback(history: History[View], suggester: Suggester, stretch: Stretch) -> Setback | None:
    if stretch.before_lifting is not None and stretch.most_lifted >= _FEWEST_REBUILT:
        moment = stretch.before_lifting
        if not _can_be_studied(history.view(moment), history.seat):
            return None
        suggestion = suggester.at(moment).simplest()
        if suggestion and len(suggestion.move.lifted) >= stretch.most_lifted:
            suggestion = None
        return Setback(
            Trouble.REBUILD, moment, stretch.seconds, suggestion, lifted=stretch.most_lifted
        )
    moment, seconds = _longest_held(history, stretch)
    view = history.view(moment)
    if is_complete(history, moment):
        is_slow = seconds >= _LEAST_SECONDS_LOST and not view.options.is_team
        return Setback(Trouble.SLOW_CALL, moment, seconds) if is_slow else None
    if not _can_be_studied(view, history.seat) or (view.options.is_team and not _hand(view)):
        return None
    return Setback(Trouble.STALL, moment, stretch.seconds, suggester.at(moment).simplest())


def _longest_held(history: History[View], stretch: Stretch) -> tuple[int, float]:
    """The position in a stretch that the player looked at longest, and for how long."""

    def tiles(moment: int) -> object:
        view = history.view(moment)
        grid, allowed = view.boards[history.seat].grid, history.lexicon_at(moment).allowed
        return grid, in_order(_hand(view)), view.review is None, allowed

    inside = range(stretch.start + 1, stretch.end)
    changes = [stretch.start, *(n for n in inside if tiles(n) != tiles(n - 1)), stretch.end]
    held = (
        (history.seconds(end) - history.seconds(start), start, end)
        for start, end in pairwise(changes)
    )
    seconds, _, end = max(held)
    # Its last moment, which is also the one before any dump that ended it.
    return end - 1, seconds


def _dumps(history: History[View], suggester: Suggester, usual: float) -> tuple[list[Setback], str]:
    """The dumps whose tile had a place, and a tile that had none."""
    needless, wise = [], ""
    moments = [n for n in range(len(history)) if Dumped(history.seat) in history.events(n)]
    for moment in moments[-_DUMPS_STUDIED:]:
        before, after = history.view(moment - 1), history.view(moment)
        assert after.hand is not None
        letter = without(_hand(before), without(after.hand.tiles, after.hand.fresh))
        if len(letter) != 1 or not _can_be_studied(before, history.seat):
            continue
        if suggestion := suggester.at(moment - 1).one_word(letter):
            # In a race the two extra tiles would have come anyway.
            cost = 0 if before.is_race else 2 * usual
            needless.append(Setback(Trouble.DUMP, moment - 1, cost, suggestion, letter))
        else:
            wise = letter
    return needless, wise


def _with_puzzle(history: History[View], suggester: Suggester, setback: Setback) -> Setback:
    view, suggestion = history.view(setback.moment), setback.suggestion
    if setback.trouble is Trouble.SLOW_CALL:
        return setback
    if not (
        (suggestion and _can_call(suggestion.after)) or suggester.at(setback.moment).whole_hand()
    ):
        return setback
    return replace(setback, puzzle=_as_puzzle(view, history.seat))


def _as_puzzle(view: View, seat: int) -> Options:
    """The position for one player, with only the constraints that decide what may be laid."""
    grid = view.boards[seat].grid
    tiles = in_order(_hand(view) + letters(grid))
    kept = {
        field.name: getattr(each, field.name)
        for each in view.options.constraints
        if each.limits_words or each.limits_placements or each.outline(len(tiles))
        for field in fields(each)
    }
    return Options(**kept, puzzle=tiles, puzzle_grid=tuple(map(LaidTile._make, grid.items())))


def _can_be_studied(view: View, seat: int) -> bool:
    """False while play is stopped, or a team-mate's tiles lie face down."""
    board = view.boards[seat]
    return not (view.review or board.out or (board.hidden and view.options.is_team))


def _can_call(view: View) -> bool:
    return view.hand is not None and (view.hand.can_peel or view.hand.can_call_bananas)


def _hand(view: View) -> str:
    return view.hand.tiles if view.hand else ""
