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
        look, move = msg("Look at the harvest."), _from_the_harvest(take, tiles)
    else:
        look, move = msg("Look at tree {tree}.", tree=take.source), _from_a_tree(take, tiles)
    return look, msg("Think where {tiles} could go.", tiles=spaced(tiles)), move


def _from_the_harvest(take: Take, tiles: str) -> Message:
    taken, kept = spaced(tiles), spaced(without(tiles, take.compost))
    if take.line is None:
        return msg(
            "Take **{tiles}** from the harvest, and send it all to the compost.", tiles=taken
        )
    if not take.compost:
        return msg(
            "Take **{tiles}** from the harvest, and put {kept} in line {line}.",
            tiles=taken,
            kept=kept,
            line=take.line + 1,
        )
    return msg(
        "Take **{tiles}** from the harvest, and put {kept} in line {line}, with {composted} to "
        "the compost.",
        tiles=taken,
        kept=kept,
        line=take.line + 1,
        composted=spaced(take.compost),
    )


def _from_a_tree(take: Take, tiles: str) -> Message:
    taken, kept = spaced(tiles), spaced(without(tiles, take.compost))
    if take.line is None:
        return msg(
            "Take **{tiles}** from tree {tree}, and send it all to the compost.",
            tiles=taken,
            tree=take.source,
        )
    if not take.compost:
        return msg(
            "Take **{tiles}** from tree {tree}, and put {kept} in line {line}.",
            tiles=taken,
            tree=take.source,
            kept=kept,
            line=take.line + 1,
        )
    return msg(
        "Take **{tiles}** from tree {tree}, and put {kept} in line {line}, with {composted} to "
        "the compost.",
        tiles=taken,
        tree=take.source,
        kept=kept,
        line=take.line + 1,
        composted=spaced(take.compost),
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
