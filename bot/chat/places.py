"""Where an interaction came from: the bot's own DM, or a place that others can see."""

from typing import NamedTuple

import discord

from bot.store.servers import Reach


class Place(NamedTuple):
    """A server, a group DM or a DM between two people. It owns tables, settings and records."""

    #: A server's id, or else the channel's. It is stored wherever a `guild_id` is.
    id: int
    reach: Reach


def place_of(interaction: discord.Interaction) -> Place | None:
    """None in the bot's own DM, which is the only channel that nobody else can read."""
    if guild_id := interaction.guild_id:
        is_member = interaction.client.get_guild(guild_id) is not None
        return Place(guild_id, Reach.MEMBER if is_member else Reach.VISITOR)
    is_group = getattr(interaction.channel, "type", None) is discord.ChannelType.group
    if interaction.context.private_channel or is_group:
        assert interaction.channel_id is not None
        return Place(interaction.channel_id, Reach.GROUP)
    return None


def answers_are_seen(interaction: discord.Interaction) -> bool:
    """False if Discord hides this person's answers from everyone else, whatever the bot asks."""
    place = place_of(interaction)
    is_visitor = place is not None and place.reach is Reach.VISITOR
    return not is_visitor or interaction.permissions.use_external_apps
