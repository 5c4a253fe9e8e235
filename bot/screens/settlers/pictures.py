"""The island, the piles and the ledgers as pictures, each with its words."""

from collections.abc import Sequence

from bot.games.contract import Seat
from bot.games.settlers.view import View
from bot.games.tiles import spaced
from bot.render.settlers.board import Spots, draw_board
from bot.render.settlers.ledger import Entry, draw_ledger
from bot.render.settlers.piles import draw_piles
from bot.screens.blocks import Picture
from bot.screens.markup import lines
from bot.screens.presenter import Scene
from bot.screens.settlers import wording
from bot.text import markup, msg, sentences

#: With more players in one picture, Discord on a desktop would shrink it too far.
_LEDGER_SEATS = 2


def board(scene: Scene[View], *spots: Spots | None) -> Picture:
    view = scene.view
    return Picture(draw_board, (view.board, *spots), wording.board(view, scene.names))


def piles(view: View, hand: str = "") -> Picture:
    text = wording.piles(view)
    alt = sentences(text, msg("Your hand: {tiles}.", tiles=spaced(hand))) if hand else text
    return Picture(draw_piles, (view.board.island.groups, view.piles, hand), alt, text)


def ledgers(scene: Scene[View]) -> list[Picture]:
    seats = range(len(scene.names))
    return [ledger(scene, seats[start : start + _LEDGER_SEATS]) for start in seats[::_LEDGER_SEATS]]


def ledger(scene: Scene[View], seats: Sequence[Seat]) -> Picture:
    view = scene.view
    entries = tuple(
        Entry(
            seat,
            scene.drawn_names[seat],
            view.settlers[seat],
            tuple(each for each in view.board.buildings.values() if each.owner == seat),
            to_move=scene.is_open and seat == view.current,
        )
        for seat in seats
    )
    said = [wording.settler(scene, seat) for seat in seats]
    return Picture(
        draw_ledger,
        (view.board.island.groups, entries),
        alt=sentences(*(markup("{facts}.", facts=each) for each in said)),
        text=lines(*said),
    )
