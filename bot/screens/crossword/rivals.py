"""What a panel says about the other players. Someone in a DM doesn't see the public table."""

from bot.games.contract import Seat
from bot.games.crossword.view import View
from bot.games.text import abridged
from bot.screens.markup import lines
from bot.screens.presenter import Scene


def who_is_out(scene: Scene[View], reader: Seat) -> str:
    """A sentence for each player who is out, and why. A team goes rotten as one."""
    boards = scene.view.boards
    if scene.view.options.collaboration and boards[reader].out == "rotten":
        return _rotten("The team is", boards[reader].rotten_for)
    sentences = []
    for seat, board in enumerate(boards):
        if board.out == "rotten":
            who = "You are" if seat == reader else f"{scene.name(seat)} is"
            sentences.append(_rotten(who, board.rotten_for))
        elif board.out:
            how = "was removed" if seat in scene.removed else "left"
            sentences.append(f"{scene.name(seat)} {how}.")
    return lines(*sentences)


def _rotten(who: str, words: tuple[str, ...]) -> str:
    reason = f", for **{abridged(words)}**" if words else ""
    return f"{who} a rotten banana{reason}, and out."
