"""How Collaboration is offered and shown."""

from collections.abc import Sequence

from bot.games.contract import Refusal
from bot.games.crossword import moves
from bot.games.crossword.call_names import USUAL_CALLS
from bot.games.crossword.constraints.collaboration import Collaboration, PeelRule
from bot.games.crossword.view import HandView, View
from bot.games.text import read_letter
from bot.screens.blocks import Block, Menu
from bot.screens.controls import ControlKind, routes
from bot.screens.crossword.constraints.base import ConstraintScreen, Preset
from bot.screens.crossword.grid_menus import menu_letters
from bot.screens.crossword.handlers import crossword_scene
from bot.screens.options import ON, Choice, Setting
from bot.screens.players import find_player
from bot.screens.presenter import Scene
from bot.screens.replies import Panel, Reply
from bot.screens.request import Request
from bot.text import msg
from bot.words.language import Language

#: The letter to pass.
_PASS = ControlKind[str]("pass")


async def pass_tile(request: Request, text: str, player: str | None = None) -> Reply:
    scene, table = await crossword_scene(request), await request.table()
    letter = read_letter(text, scene.language)
    own = table.people.get(request.user_id)
    mates = [seat for seat, board in enumerate(scene.view.boards) if seat != own and not board.out]
    if not mates:
        raise Refusal(msg("There is nobody to pass it to."))
    if player or len(mates) == 1 or own is None or not scene.view.options.is_team:
        to = find_player(table, player) if player else mates[0]
        return await request.play(moves.PassTile(letter, to))
    choices = (scene.move(scene.names[to], moves.PassTile(letter, to)) for to in mates)
    return Panel(table, (Menu(msg("Who gets the {letter}?", letter=letter), choices),))


class CollaborationScreen(ConstraintScreen):
    constraint: Collaboration
    presets = (
        Preset(
            "collaboration",
            msg("Collaboration"),
            msg("One crossword, built by all of you, against the clock."),
            {"collaboration": True},
        ),
    )
    handlers = routes(_PASS.to(pass_tile))

    @staticmethod
    def settings(language: Language) -> Sequence[Setting]:
        return [
            Setting(
                "collaboration",
                msg("Collaboration"),
                ON,
                rule=msg("Everyone builds one crossword, as a team"),
            ),
            Setting(
                "peel",
                USUAL_CALLS.peel,
                (
                    Choice(
                        PeelRule.ANYONE, msg("anyone"), msg("Whoever empties their hand may peel")
                    ),
                    Choice(PeelRule.TOGETHER, msg("together"), msg("Every hand must be empty")),
                ),
                needs="collaboration",
                description="anyone with an empty hand may peel, or only everyone together",
            ),
        ]

    def tile_menus(self, scene: Scene[View], hand: HandView) -> Sequence[Block]:
        if len(scene.names) == 1:
            return []
        letters = menu_letters(hand, scene.language)
        passes = (_PASS.button(msg("Pass {letter}", letter=c), scene.table_id, c) for c in letters)
        return [Menu(msg("Pass a tile…"), passes)]
