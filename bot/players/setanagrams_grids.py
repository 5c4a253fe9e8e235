"""The grids of a finished game of Setanagrams, for its review and the measure of its pace."""

from typing import NamedTuple

from bot.games.setanagrams.dealing import SECONDS_PER_GRID
from bot.games.setanagrams.events import Called, Ended
from bot.games.setanagrams.view import View
from bot.players.history import History


class SeenGrid(NamedTuple):
    """One grid, from when it appeared until it lost tiles, grew, or the game ended."""

    moment: int
    view: View
    seconds: float
    #: The call that took tiles from it, if one did.
    call: Called | None


def grids_seen(history: History[View]) -> list[SeenGrid]:
    """Every grid that the seat could have called a word from, in order."""
    grids, first = [], 0
    for number in range(1, len(history)):
        view, events = history.view(number), history.events(number)
        is_over = view.scores[history.seat].left or any(isinstance(e, Ended) for e in events)
        if is_over or view.grid_number != history.view(first).grid_number:
            grids.append(_seen(history, first, number))
            first = number
        if is_over:
            return grids
    return [*grids, _seen(history, first, len(history) - 1)]


def _seen(history: History[View], first: int, last: int) -> SeenGrid:
    events = history.events(last) if last > first else ()
    call = next((event for event in events if isinstance(event, Called)), None)
    # Real time runs on while the bot is down, but no grid is played for longer than this.
    seconds = min(history.seconds(last) - history.seconds(first), SECONDS_PER_GRID)
    return SeenGrid(first, history.view(first), seconds, call)
