"""Which parts of a finished game of Banapples a person played themselves."""

from itertools import pairwise

from bot.games.banapples.events import Played
from bot.games.banapples.view import View
from bot.players.history import History


def canopy_play(history: History[View], moment: int) -> Played | None:
    return next((event for event in history.events(moment) if isinstance(event, Played)), None)


def spans_played(history: History[View]) -> list[int]:
    """Each moment that the person played up to from the one before, while a round was on.

    Only a canopy play shows who had the seat. So all the time on either side of a computer's is
    left out, as far as the person's own nearest.
    """
    ends = [(0, True)]
    for moment in range(1, len(history)):
        if (played := canopy_play(history, moment)) and played.seat == history.seat:
            ends.append((moment, history.own_move(moment) is not None))
    ends.append((len(history) - 1, True))
    return [
        moment
        for (start, began_own), (end, ended_own) in pairwise(ends)
        if began_own and ended_own
        for moment in range(start + 1, end + 1)
        if not history.view(moment - 1).sheet
    ]
