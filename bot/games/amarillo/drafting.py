"""Dealing a round, and taking tiles."""

from msgspec.structs import replace

from bot.games.amarillo.conga import receive
from bot.games.amarillo.moves import HARVEST, RoundBegan, Take, Took
from bot.games.amarillo.state import Amarillo, Outcome
from bot.games.contract import Refusal, Seat
from bot.games.groups import by_group, groups_of, of_group
from bot.games.tiles import spaced, without
from bot.text import Message, msg
from bot.text.message import Argument
from bot.words import Lexicon

TILES_PER_TREE = 4


def begin_round(game: Amarillo) -> Outcome:
    needed, groups = (len(game.sources) - 1) * TILES_PER_TREE, groups_of(game.options.groups)
    if len(game.supply) < needed:
        box, chance = game.chance.shuffled(game.box)
        game = replace(game, supply=game.supply + "".join(box), box="", chance=chance)
    dealt = (game.supply[at : at + TILES_PER_TREE] for at in range(0, needed, TILES_PER_TREE))
    starter = game.starter if game.first is None else game.first
    game = replace(
        game,
        sources=("", *(by_group(groups, tiles) for tiles in dealt)),
        supply=game.supply[needed:],
        starter=starter,
        to_take=starter,
        first=None,
        round=game.round + 1,
        turn=game.turn + 1,
    )
    return Outcome(game, (RoundBegan(game.round),))


def take(game: Amarillo, seat: Seat, move: Take, lexicon: Lexicon) -> Outcome:
    if game.to_take != seat:
        raise Refusal(
            msg("Everyone is scoring now.") if game.to_take is None else msg("It isn't your turn.")
        )
    groups, sources = groups_of(game.options.groups), list(game.sources)
    if move.source not in range(len(sources)) or move.group not in range(len(groups)):
        raise Refusal(
            msg("Take from the harvest, or from a tree from 1 to {last}.", last=len(sources) - 1)
        )
    if not (tiles := of_group(groups, sources[move.source], move.group)):
        raise Refusal(_why_none(move.source, sources[move.source], groups[move.group]))
    arrival = receive(game.mats[seat], tiles, move.line, move.compost, lexicon)
    if arrival.spoiled and not move.anyway:
        raise Refusal(
            msg(
                "That line would be full, and {tiles} makes no word, so all of it would be "
                "composted.",
                tiles=spaced(arrival.spoiled),
            ),
            in_chat=msg("To do it all the same, set `anyway`."),
        )

    rest, sources[move.source] = without(sources[move.source], tiles), ""
    sources[HARVEST] = by_group(groups, sources[HARVEST] + rest)
    game = replace(
        game.with_mat(seat, arrival.mat),
        sources=tuple(sources),
        box=game.box + arrival.boxed,
        first=seat if move.source == HARVEST and game.first is None else game.first,
        to_take=(seat + 1) % len(game.mats) if any(sources) else None,
        turn=game.turn + 1,
    )
    return Outcome(game, (Took(seat, move.source, tiles, move.line, arrival.composted),))


def _why_none(source: int, held: str, group: str) -> Message:
    values: dict[str, Argument] = {"tree": source, "letters": spaced(group), "tiles": spaced(held)}
    if source == HARVEST:
        if not held:
            return msg("The harvest has none of {letters}. It is empty.", **values)
        return msg("The harvest has none of {letters}. It has {tiles}.", **values)
    if not held:
        return msg("Tree {tree} has none of {letters}. It is empty.", **values)
    return msg("Tree {tree} has none of {letters}. It has {tiles}.", **values)
