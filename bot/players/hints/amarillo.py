"""Hints for Amarillo: what the medium computer player would do."""

from random import Random

from bot.games.amarillo.mat import COLUMNS
from bot.games.amarillo.moves import HARVEST, Place, Take
from bot.games.amarillo.view import View
from bot.games.tiles import spaced, without
from bot.players.amarillo import Skill
from bot.players.contract import Hint
from bot.players.hints.steps import NOT_YOUR_TURN, WATCHING
from bot.text import Message, msg, plural
from bot.text.message import Argument
from bot.words import Lexicon

_NO_LINE = Hint((msg("You have no line to score."),))


def hint(view: View, lexicon: Lexicon) -> Hint:
    if view.seat is None:
        return WATCHING
    if not view.placements and view.to_take != view.seat:
        return _NO_LINE if view.to_take is None else NOT_YOUR_TURN
    [step] = Skill().decide(view, Random(0), lexicon)
    match step.move:
        case Take() as take:
            return Hint(_taking(view, take), take)
        case Place() as place:
            return Hint(_placing(view, place), place)


def _taking(view: View, take: Take) -> tuple[Message, ...]:
    tiles = view.offers[take.source, take.group]
    if take.source == HARVEST:
        look = msg("Look at the harvest.")
    else:
        look = msg("Look at tree {tree}.", tree=take.source)
    return look, msg("Think where {tiles} could go.", tiles=spaced(tiles)), _in_full(take, tiles)


def _in_full(take: Take, tiles: str) -> Message:
    values: dict[str, Argument] = {"tiles": spaced(tiles), "tree": take.source}
    if take.line is None:
        if take.source == HARVEST:
            return msg(
                "Take **{tiles}** from the harvest, and send it all to the compost.", **values
            )
        return msg("Take **{tiles}** from tree {tree}, and send it all to the compost.", **values)
    kept, composted = spaced(without(tiles, take.compost)), spaced(take.compost)
    values |= {"kept": kept, "line": take.line + 1, "composted": composted}
    if not composted:
        if take.source == HARVEST:
            return msg(
                "Take **{tiles}** from the harvest, and put {kept} in line {line}.", **values
            )
        return msg("Take **{tiles}** from tree {tree}, and put {kept} in line {line}.", **values)
    if take.source == HARVEST:
        return msg(
            "Take **{tiles}** from the harvest, and put {kept} in line {line}, with {composted} to "
            "the compost.",
            **values,
        )
    return msg(
        "Take **{tiles}** from tree {tree}, and put {kept} in line {line}, with {composted} to "
        "the compost.",
        **values,
    )


def _placing(view: View, place: Place) -> tuple[Message, ...]:
    [placement] = [each for each in view.placements if each.move == place]
    row = placement.row + 1
    return (
        plural(
            "Line {line} can score {count} point.",
            "Line {line} can score {count} points.",
            placement.points,
            line=row,
        ),
        msg("Keep the {letter}.", letter=place.letter),
        msg(
            "Put the **{letter}** in row {row}, column {column}.",
            letter=place.letter,
            row=row,
            column=COLUMNS[place.column],
        ),
    )
