"""Hints for Amarillo: what the medium computer player would do."""

from random import Random

from bot.games.amarillo.mat import COLUMNS
from bot.games.amarillo.moves import HARVEST, Place, Take
from bot.games.amarillo.view import View
from bot.games.text import counted
from bot.games.tiles import spaced, without
from bot.players.amarillo import Skill
from bot.players.contract import Hint
from bot.players.hints.steps import NOT_YOUR_TURN, WATCHING
from bot.words import Lexicon


def hint(view: View, lexicon: Lexicon) -> Hint:
    if view.seat is None:
        return WATCHING
    if not view.placements and view.to_take != view.seat:
        return Hint(("You have no line to score.",)) if view.to_take is None else NOT_YOUR_TURN
    [step] = Skill().decide(view, Random(0), lexicon)
    match step.move:
        case Take() as take:
            return Hint(_taking(view, take), take)
        case Place() as place:
            return Hint(_placing(view, place), place)


def _taking(view: View, take: Take) -> tuple[str, ...]:
    source = "the harvest" if take.source == HARVEST else f"tree {take.source}"
    tiles = view.offers[take.source, take.group]
    if take.line is None:
        then = "send it all to the compost"
    else:
        then = f"put {spaced(without(tiles, take.compost))} in line {take.line + 1}"
        then += f", with {spaced(take.compost)} to the compost" if take.compost else ""
    return (
        f"Look at {source}.",
        f"Think where {spaced(tiles)} could go.",
        f"Take **{spaced(tiles)}** from {source}, and {then}.",
    )


def _placing(view: View, place: Place) -> tuple[str, ...]:
    [placement] = [each for each in view.placements if each.move == place]
    row, points = placement.row, counted(placement.points, "point")
    return (
        f"Line {row + 1} can score {points}.",
        f"Keep the {place.letter}.",
        f"Put the **{place.letter}** in row {row + 1}, column {COLUMNS[place.column]}.",
    )
