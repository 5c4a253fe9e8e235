"""What a panel says about the other players. Someone in a DM doesn't see the public table."""

from bot.games.contract import Seat
from bot.games.crossword.view import BoardView, HandView, View
from bot.games.text import abridged, counted, listed
from bot.screens.blocks import Incidental
from bot.screens.markup import dotted, lines
from bot.screens.presenter import Scene

#: Once the last tiles are out, a rival who holds this few is worth an edit of everyone's panel.
_FEW_TILES = 3


def who_peeled(scene: Scene[View], hand: HandView) -> str:
    names = ["you" if seat == hand.seat else scene.name(seat) for seat in hand.peelers]
    return f"**{scene.view.options.call_names.peel}!** by {listed(names)}" if names else ""


def tiles_left(scene: Scene[View], reader: Seat) -> Incidental:
    counts = [f"{scene.name(seat)} **{board.hand_size}**" for seat, board in _rivals(scene, reader)]
    return Incidental(f"Tiles left: {dotted(*counts)}" if counts else "")


def last_stretch(scene: Scene[View], reader: Seat) -> str:
    view = scene.view
    if not view.bunch_is_low or view.options.puzzle:
        return ""
    if view.options.is_team:
        return "🍌 **The last tiles are out.** Empty every hand to win."
    close = [
        f"{scene.name(seat)} is down to {counted(board.hand_size, 'tile')}!"
        if board.hand_size
        else f"{scene.name(seat)} has laid every tile!"
        for seat, board in _rivals(scene, reader)
        if board.hand_size <= _FEW_TILES
    ]
    return " ".join(["🍌 **The last tiles are out.** Finish first to win.", *close])


def who_is_out(scene: Scene[View], reader: Seat) -> str:
    """A sentence for each player who is out, and why. A team goes rotten as one."""
    boards = scene.view.boards
    if scene.view.options.is_team and boards[reader].out == "rotten":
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


def _rivals(scene: Scene[View], reader: Seat) -> list[tuple[Seat, BoardView]]:
    boards = enumerate(scene.view.boards)
    return [(seat, board) for seat, board in boards if seat != reader and not board.out]
