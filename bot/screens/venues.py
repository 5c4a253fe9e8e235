"""Where a table is, to tell it from a player's other games."""

from bot.screens.markup import dotted
from bot.tables.table import AnyTable, Kind
from bot.text import Text, channel, msg


def venue(table: AnyTable) -> Text:
    """For a menu, which can't link to a channel."""
    if table.night:
        return dotted(msg("Table {number}", number=table.night.number), table.venue)
    if table.private:
        return msg("Practice") if table.kind is Kind.PRACTICE else msg("On your own")
    return msg("A group DM") if table.is_in_group else table.venue


def with_channel(title: Text, table: AnyTable) -> Text:
    """A game's title, and a link to its channel if it has one."""
    if table.private:
        return title
    if table.is_in_group:
        return dotted(title, venue(table))
    return msg("{game} in {channel}", game=title, channel=channel(table.channel_id))
