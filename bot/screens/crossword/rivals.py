"""What a panel says about the other players. Someone in a DM doesn't see the public table."""

from bot.games.contract import Seat
from bot.games.crossword.view import BoardView, HandView, View
from bot.screens.blocks import Incidental
from bot.screens.markup import dotted, lines
from bot.screens.presenter import Scene
from bot.text import Message, Text, abridged, in_context, listed, markup, msg, plural, sentences

#: Once the last tiles are out, a rival who holds this few is worth an edit of everyone's panel.
_FEW_TILES = 3


def who_peeled(scene: Scene[View], hand: HandView) -> Text:
    if not hand.peelers:
        return ""
    you = in_context("among those who peeled", "you")
    names = listed(you if seat == hand.seat else scene.name(seat) for seat in hand.peelers)
    return msg("**{call}!** by {names}", call=scene.view.options.call_names.shown.peel, names=names)


def tiles_left(scene: Scene[View], reader: Seat) -> Incidental:
    counts = [
        markup("{name} **{count}**", name=scene.name(seat), count=board.hand_size)
        for seat, board in _rivals(scene, reader)
    ]
    return Incidental(msg("Tiles left: {counts}", counts=dotted(*counts)) if counts else "")


def last_stretch(scene: Scene[View], reader: Seat) -> Text:
    view = scene.view
    if not view.bunch_is_low or view.options.puzzle:
        return ""
    if view.is_race:
        return msg(
            "🍌 **The last tiles are out.** Lay them, and call {call}.",
            call=view.options.call_names.shown.bananas,
        )
    if view.options.is_team:
        return msg("🍌 **The last tiles are out.** Empty every hand to win.")
    close = [
        _nearly_done(scene.name(seat), board.hand_size)
        for seat, board in _rivals(scene, reader)
        if board.hand_size <= _FEW_TILES
    ]
    return sentences(msg("🍌 **The last tiles are out.** Finish first to win."), *close)


def who_is_out(scene: Scene[View], reader: Seat) -> Message:
    """A sentence for each player who is out, and why. A team goes rotten as one."""
    boards = scene.view.boards
    if scene.view.options.is_team and boards[reader].out == "rotten":
        if words := boards[reader].rotten_for:
            return msg(
                "The team is a rotten banana, for **{words}**, and out.", words=abridged(words)
            )
        return msg("The team is a rotten banana, and out.")
    return lines(*(_why_out(scene, seat, reader) for seat, board in enumerate(boards) if board.out))


def _nearly_done(name: Text, tiles: int) -> Message:
    if not tiles:
        return msg("{name} has laid every tile!", name=name)
    return plural(
        "{name} is down to {count} tile!", "{name} is down to {count} tiles!", tiles, name=name
    )


def _why_out(scene: Scene[View], seat: Seat, reader: Seat) -> Message:
    name, board = scene.name(seat), scene.view.boards[seat]
    if board.out == "left":
        if seat in scene.removed:
            return msg("{name} was removed.", name=name)
        return msg("{name} left.", name=name)
    if not board.rotten_for:
        if seat == reader:
            return msg("You are a rotten banana, and out.")
        return msg("{name} is a rotten banana, and out.", name=name)
    words = abridged(board.rotten_for)
    if seat == reader:
        return msg("You are a rotten banana, for **{words}**, and out.", words=words)
    return msg("{name} is a rotten banana, for **{words}**, and out.", name=name, words=words)


def _rivals(scene: Scene[View], reader: Seat) -> list[tuple[Seat, BoardView]]:
    boards = enumerate(scene.view.boards)
    return [(seat, board) for seat, board in boards if seat != reader and not board.out]
