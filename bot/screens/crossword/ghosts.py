"""The ghosts of a run, in the panel and as boards of blank tiles."""

from bot.games.crossword.view import BoardView, View
from bot.races.ghosts import GhostAt
from bot.render.crossword import draw_cards
from bot.render.theme import printable
from bot.screens.blocks import Block, Incidental, Picture
from bot.screens.crossword import sketch
from bot.screens.markup import bold, dotted, lines, marked
from bot.screens.presenter import Scene
from bot.text import Message, Text, duration, joined, msg, plural

#: What stands for a ghost's tile in the text view.
_BLANK_IN_TEXT = "#"


def standing(scene: Scene[View]) -> Incidental:
    """How the runner stands against each ghost. It is brought up to date by their own moves."""
    view = scene.view
    own_left = view.bunch + view.boards[0].hand_size
    return Incidental(
        lines(*(dotted(_summary(each), _gap(own_left, each)) for each in scene.ghosts))
    )


def boards(scene: Scene[View]) -> list[Block]:
    """All the ghosts' grids, as they are at this moment."""
    ghosts = scene.ghosts
    subject = (
        (msg("Ghosts"), msg("Tiles"), scene.view.bunch + _tiles_drawn(scene.view.boards[0])),
        [_blank(each, "") for each in ghosts],
        [printable(each.name, msg("A ghost")) for each in ghosts],
        [progress(each) for each in ghosts],
    )
    diagrams = (lines(bold(g.name), sketch.diagram(_blank(g, _BLANK_IN_TEXT))) for g in ghosts)
    alt = msg("The shape of each ghost's crossword, with no letters.")
    return [lines(*map(_summary, ghosts)), Picture(draw_cards, subject, alt, lines(*diagrams))]


def progress(ghost: GhostAt) -> Message:
    if ghost.seconds is not None:
        return duration(ghost.seconds)
    if ghost.has_stopped:
        return msg("stopped")
    return plural("{count} to lay", "{count} to lay", ghost.tiles_left)


def peels(ghost: GhostAt) -> Text:
    count = 0 if ghost.has_stopped else ghost.shape.peels
    return plural("{count} peel", "{count} peels", count) if count else ""


def _summary(ghost: GhostAt) -> Message:
    name = marked("👻", bold(ghost.name))
    if ghost.seconds is not None:
        return msg("{name} finished in {time}", name=name, time=progress(ghost))
    return dotted(name, joined(", ", (progress(ghost), peels(ghost))))


def _gap(own_left: int, ghost: GhostAt) -> Text:
    if ghost.seconds is not None:
        return ""
    if (lead := ghost.tiles_left - own_left) > 0:
        return plural("you lead by {count} tile", "you lead by {count} tiles", lead)
    if lead < 0:
        return plural("you trail by {count} tile", "you trail by {count} tiles", -lead)
    return msg("you are level")


def _blank(ghost: GhostAt, mark: str) -> BoardView:
    grid = dict.fromkeys(sorted(ghost.shape.cells), mark)
    return BoardView(grid, ghost.tiles_left, won=ghost.seconds is not None)


def _tiles_drawn(board: BoardView) -> int:
    return board.hand_size + len(board.grid)
