"""An even game: handicaps, Even it up, and the pace of a `match` computer."""

from statistics import median

from msgspec.structs import replace

from bot.games.contract import AnyGame, Refusal, Seat
from bot.games.roles import HasHandicaps
from bot.players.contract import HANDS, Level, Paced
from bot.tables.actions import SetHandicap
from bot.tables.draft import Draft
from bot.tables.table import AnyTable, Handicap, Phase, Player
from bot.text import msg


def usual_hand(table: AnyTable, game: AnyGame) -> int | None:
    """None if this table can have no handicaps."""
    if table.night or table.run or not isinstance(game, HasHandicaps):
        return None
    return game.usual_hand(table.options, len(table.players))


def options_to_deal(table: AnyTable, game: AnyGame) -> object:
    """The table's options, with its handicaps."""
    hands = tuple(table.handicap_of(each).tiles for each in table.players)
    if any(hands) and isinstance(game, HasHandicaps):
        return game.with_hands(table.options, hands)
    return table.options


def needs_paces(table: AnyTable) -> bool:
    """Whether a change to this lobby needs `Draft.paces`."""
    return table.is_evened or Level.MATCH in table.computer_levels


def set_handicap(draft: Draft, seat: Seat, change: SetHandicap) -> None:
    usual, player = _require_handicaps(draft), draft.table.players[seat]
    handicap = draft.table.handicap_of(player)
    if change.tiles is not None:
        if change.tiles and change.tiles not in HANDS:
            raise Refusal(
                msg("A hand is from {fewest} to {most} tiles.", fewest=HANDS[0], most=HANDS[-1])
            )
        handicap = Handicap(0 if change.tiles == usual else change.tiles, handicap.hints)
        draft.change(is_evened=False)
    if change.hints is not None:
        if change.hints and player.user_id is None:
            raise Refusal(msg("A computer player needs no hints."))
        handicap = replace(handicap, hints=change.hints)
    _store(draft, {player.key: handicap})


def even_it_up(draft: Draft, *, on: bool) -> None:
    _require_handicaps(draft)
    draft.change(is_evened=on, handicaps=draft.table.handicaps if on else {})


def settle(draft: Draft) -> None:
    """Bring a lobby's handicaps into line with its players and its options."""
    table, pacing = draft.table, draft.variant.pacing
    if table.phase is not Phase.LOBBY or not (table.is_evened or table.handicaps):
        return
    if (usual := usual_hand(table, draft.game)) is None:
        draft.change(is_evened=False, handicaps={})
    elif table.is_evened and pacing and pacing.even_hands:
        seats = [Paced(_pace_of(draft, each), each.user_id is None) for each in table.players]
        hands = pacing.even_hands(table.options, seats, draft.context.language)
        evened = {}
        for player, (hand, slowness) in zip(table.players, hands, strict=True):
            tiles = min(max(hand + _series_lead(table, player), HANDS[0]), HANDS[-1])
            evened[player.key] = Handicap(
                0 if tiles == usual else tiles, table.handicap_of(player).hints, slowness
            )
        _store(draft, evened)


def set_computers_paces(draft: Draft) -> None:
    """At the deal. A `match` computer, and any in an evened game, keeps that pace to the end."""
    table = draft.table
    draft.change(
        handicaps={p.key: table.handicaps[p.key] for p in table.players if p.key in table.handicaps}
    )
    for seat, player in enumerate(table.players):
        is_match, handicap = player.level is Level.MATCH, table.handicap_of(player)
        if player.user_id is None and (is_match or table.is_evened or handicap.slowness != 1):
            pace = _pace_of(draft, player) if is_match else 1
            draft.change_player(seat, slowness=pace * handicap.slowness)


def _pace_of(draft: Draft, player: Player[object]) -> float:
    pacing = draft.variant.pacing
    assert pacing is not None
    if player.user_id is not None:
        return draft.paces.get(player.user_id, pacing.newcomer)
    if player.level is not Level.MATCH:
        return pacing.of_computers[player.level]
    return median(draft.paces.get(each, pacing.newcomer) for each in draft.table.people)


def _series_lead(table: AnyTable, player: Player[object]) -> int:
    """A tile more for each win in the series beyond the other players' average."""
    wins = table.origin.series.wins if table.origin.series else {}
    others = [wins.get(each.key, 0) for each in table.players if each is not player]
    return round(wins.get(player.key, 0) - sum(others) / len(others)) if others else 0


def _store(draft: Draft, changed: dict[str, Handicap]) -> None:
    handicaps = draft.table.handicaps | changed
    draft.change(handicaps={key: each for key, each in handicaps.items() if each != Handicap()})


def _require_handicaps(draft: Draft) -> int:
    """Returns the usual hand."""
    if (usual := usual_hand(draft.table, draft.game)) is None:
        raise Refusal(msg("Handicaps are for crossword games in which each builds their own."))
    return usual
