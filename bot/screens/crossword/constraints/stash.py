"""How the stash is offered and shown."""

from collections.abc import Sequence

from bot.games.crossword import moves
from bot.games.crossword.constraints.stash import Stash
from bot.games.crossword.view import HandView, View
from bot.games.text import listed
from bot.games.tiles import spaced
from bot.screens.blocks import Block, Menu, Row
from bot.screens.crossword.constraints.base import ConstraintScreen
from bot.screens.markup import small
from bot.screens.options import ON, Setting
from bot.screens.presenter import Scene
from bot.words.language import Language


class StashScreen(ConstraintScreen):
    constraint: Stash

    @staticmethod
    def settings(language: Language) -> Sequence[Setting]:
        stashed = listed(language.tile_set.stash)
        return [
            Setting(
                "stash",
                "Stash",
                ON,
                rule=f"{stashed} lie aside, for anyone to take or put back",
                description="Set the hardest letters aside, for anyone to take or put back",
            )
        ]

    def status(self, view: View) -> str:
        return f"Stash: {spaced(view.stash) or 'empty'}"

    def table_controls(self, scene: Scene[View]) -> Sequence[Block]:
        stash = scene.view.stash
        takes = [
            scene.move(f"{c} ×{stash.count(c)}", moves.Take(c)).only_if(c in stash)
            for c in scene.language.tile_set.stash
        ]
        return [small("The stash. Press a tile to take it."), Row(*takes)]

    def tile_menus(self, scene: Scene[View], hand: HandView) -> Sequence[Block]:
        stashed = scene.language.tile_set.stash
        takes = [scene.move(f"Take {c}", moves.Take(c)) for c in stashed if c in scene.view.stash]
        puts = [scene.move(f"Put back {c}", moves.PutBack(c)) for c in stashed if c in hand.tiles]
        return [Menu("Stash…", takes + puts)]
