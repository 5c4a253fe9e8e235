"""How the stash is offered and shown."""

from collections.abc import Sequence

from bot.games.crossword import moves
from bot.games.crossword.constraints.stash import Stash
from bot.games.crossword.view import HandView, View
from bot.games.tiles import spaced
from bot.screens.blocks import Block, Menu, Row
from bot.screens.crossword.constraints.base import ConstraintScreen
from bot.screens.markup import small
from bot.screens.options import ON, Setting
from bot.screens.presenter import Scene
from bot.text import Message, listed, msg
from bot.words.language import Language


class StashScreen(ConstraintScreen):
    constraint: Stash

    @staticmethod
    def settings(language: Language) -> Sequence[Setting]:
        stashed = listed(language.tile_set.stash)
        return [
            Setting(
                "stash",
                msg("Stash"),
                ON,
                rule=msg("{letters} lie aside, for anyone to take or put back", letters=stashed),
                description="Set the hardest letters aside, for anyone to take or put back",
            )
        ]

    def in_a_sentence(self) -> Message:
        return msg("The hardest letters lie aside in a stash, and you needn't use them.")

    def status(self, view: View) -> Message:
        if not view.stash:
            return msg("Stash: empty")
        return msg("Stash: {tiles}", tiles=spaced(view.stash))

    def table_controls(self, scene: Scene[View]) -> Sequence[Block]:
        stash = scene.view.stash
        takes = [
            scene.move(f"{c} ×{stash.count(c)}", moves.Take(c)).only_if(c in stash)
            for c in scene.language.tile_set.stash
        ]
        return [small(msg("The stash. Press a tile to take it.")), Row(*takes)]

    def tile_menus(self, scene: Scene[View], hand: HandView) -> Sequence[Block]:
        stashed = scene.language.tile_set.stash
        takes = [
            scene.move(msg("Take {letter}", letter=c), moves.Take(c))
            for c in stashed
            if c in scene.view.stash
        ]
        puts = [
            scene.move(msg("Put back {letter}", letter=c), moves.PutBack(c))
            for c in stashed
            if c in hand.tiles
        ]
        return [Menu(msg("Stash…"), takes + puts)]
