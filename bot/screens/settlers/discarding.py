"""Picking the tiles to discard on a 7, starting from a suggestion."""

from string import ascii_letters, digits

from bot.games.settlers.view import View
from bot.games.tiles import holds, in_order, without
from bot.players.settlers.spelling import least_useful
from bot.screens.blocks import MOST_MENU_OPTIONS, Block, Button, Menu, Row
from bot.screens.markup import lines, marked, small
from bot.screens.presenter import Scene
from bot.screens.settlers import wording
from bot.screens.settlers.choices import choice, picks
from bot.screens.settlers.kinds import DISCARD, FORM, FormName
from bot.text import Message, Text, markup, msg, plural, sentences
from bot.words.language import Language

#: A choice gives each letter's count as one character, so that half of any hand fits in a button.
_COUNTS = digits + ascii_letters


def choice_of(view: View, tiles: str) -> str:
    return choice(view, "discard", "".join(_COUNTS[tiles.count(c)] for c in _alphabet(view)))


def picked(view: View, choice: str) -> str | None:
    """The tiles that a choice discards. None for any other choice, or if they have since gone."""
    match picks(view, choice):
        case ["discard", counts]:
            pairs = zip(_alphabet(view), counts, strict=True)
            tiles = "".join(letter * _COUNTS.index(count) for letter, count in pairs)
            return tiles if holds(view.own.hand, tiles) else None
    return None


def picked_or_suggested(view: View, choice: str, language: Language) -> str:
    tiles, hand = picked(view, choice), view.own.hand
    return least_useful(hand, view.own.owes, hand, language) if tiles is None else tiles


def miscount_advice(view: View, tiles: str) -> Text:
    """What to do about too many tiles or too few. Blank if the number is right."""
    extra = len(tiles) - view.own.owes
    if not extra:
        return ""
    return sentences(
        plural(
            "That is {count} tile, and you must discard {owed}.",
            "That is {count} tiles, and you must discard {owed}.",
            len(tiles),
            owed=view.own.owes,
        ),
        msg("Keep {count} of them.", count=extra)
        if extra > 0
        else msg("Pick {count} more.", count=-extra),
    )


def controls(scene: Scene[View]) -> list[Block]:
    view = scene.view
    tiles = picked_or_suggested(view, scene.choice, scene.language)
    kept, problem = without(view.own.hand, tiles), miscount_advice(view, tiles)
    is_suggestion = picked(view, scene.choice) is None
    keep = [
        scene.choose(msg("Keep {letter}", letter=c), choice_of(view, without(tiles, c)))
        for c in in_order(set(tiles))
    ]
    drop = [
        scene.choose(msg("Discard {letter}", letter=c), choice_of(view, tiles + c))
        for c in in_order(set(kept))
    ]
    confirm = DISCARD.button(
        msg("Discard {count} tiles", count=view.own.owes), scene.table_id, choice_of(view, tiles)
    )
    return [
        lines(
            msg("**To discard:** {tiles}", tiles=wording.grouped(view, tiles, wording.NOTHING_YET)),
            msg("**To keep:** {tiles}", tiles=wording.grouped(view, kept, wording.NOTHING)),
            small(msg("These are the tiles that I would miss least.")) if is_suggestion else None,
            marked("⚠️", problem) if problem else None,
        ),
        *_menus(msg("Keep a tile…"), keep),
        *_menus(msg("Discard another tile…"), drop),
        Row(
            confirm.lit_if(not problem),
            FORM.button(msg("Type them"), scene.table_id, FormName.DISCARD, None),
            None if is_suggestion else scene.choose(msg("Suggest"), choice(view)),
        ),
    ]


def _alphabet(view: View) -> list[str]:
    return sorted("".join(view.board.island.groups))


def _menus(purpose: Message, options: list[Button]) -> list[Block]:
    """A menu, and another for the rest: a hand can have more letters than one has room for."""
    first, rest = options[:MOST_MENU_OPTIONS], options[MOST_MENU_OPTIONS:]
    return [
        Menu(purpose, first) if first else "",
        Menu(markup("{purpose} (2)", purpose=purpose), rest) if rest else "",
    ]
