"""Handicaps, as a lobby shows and offers them."""

from msgspec.structs import replace

from bot.games.contract import Seat
from bot.screens import controls
from bot.screens.blocks import Menu, Row, Screen
from bot.screens.markup import bold, dotted, heading, lines, small
from bot.screens.presenter import action_button
from bot.tables.actions import EvenItUp, SetHandicap
from bot.tables.table import AnyTable
from bot.text import Text, msg, plural
from bot.text.formats import percent

_HANDS_OFFERED = (7, 9, 11, 13, 15, 18, 21, 24, 27, 30, 34, 38, 42)


def of_player(table: AnyTable, seat: Seat, usual: int | None) -> Text:
    """What follows a name in the lobby. Once anyone has a handicap, every hand is shown."""
    if usual is None or not table.has_handicaps:
        return ""
    handicap = table.handicap_of(table.players[seat])
    is_slowed = handicap.slowness != 1
    return dotted(
        bold(_tiles(handicap.tiles or usual)),
        msg("with hints") if handicap.hints else None,
        msg("at {share} of its speed", share=percent(1 / handicap.slowness)) if is_slowed else None,
    )


def note(table: AnyTable) -> Text:
    if table.has_handicaps and table.is_evened:
        return small(msg("⚖️ Evened up from recent games. It is unrated, and sets no record."))
    if table.has_handicaps:
        return small(msg("⚖️ With a handicap, the game is unrated and sets no record."))
    if table.is_evened:
        return small(msg("⚖️ Even it up is on. So far, the usual hands are even."))
    return ""


def menu(table: AnyTable) -> Menu:
    even = action_button(msg("Even it up"), table.id, EvenItUp())
    clear = action_button(msg("No handicaps"), table.id, EvenItUp(on=False))
    return Menu(
        msg("Handicaps…"),
        [
            None
            if table.is_evened
            else replace(even, detail=msg("Sets each hand from recent games")),
            *(
                controls.HANDICAP.button(msg("Set {name}'s hand", name=name), table.id, player.key)
                for player, name in zip(table.players, table.names, strict=False)
            ),
            clear if table.is_evened or table.has_handicaps else None,
        ],
    )


def choices(table: AnyTable, seat: Seat, usual: int) -> Screen:
    player = table.players[seat]
    handicap = table.handicap_of(player)
    hand = handicap.tiles or usual
    hands = (
        replace(
            action_button(_tiles(size), table.id, SetHandicap(player.key, size)),
            detail=msg("The usual hand") if size == usual else None,
            chosen=size == hand,
        )
        for size in sorted({*_HANDS_OFFERED, hand})
    )
    label = msg("Take their hints away") if handicap.hints else msg("Give them hints")
    hints = action_button(label, table.id, SetHandicap(player.key, hints=not handicap.hints))
    said = msg(
        "**{name}** is dealt {tiles}. A smaller hand is quicker to lay.",
        name=table.names[seat],
        tiles=_tiles(hand),
    )
    return Screen.of(
        lines(heading(msg("Handicap")), said, note(table)),
        Menu(_tiles(hand), hands),
        Row(hints if player.user_id else None),
    )


def _tiles(count: int) -> Text:
    return plural("{count} tile", "{count} tiles", count)
