"""The link that adds the bot to a server, and the answer for a server that lacks the bot."""

import discord

from bot.screens.blocks import Button, Control, Row, Screen
from bot.text import msg

#: All that the bot needs, and so all that its invitation asks for.
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    create_public_threads=True,
)


#: As Discord's settings show them. discord.py has two names for the first.
PERMISSION_NAMES = {
    "view_channel": msg("View Channel"),
    "read_messages": msg("View Channel"),
    "send_messages": msg("Send Messages"),
    "send_messages_in_threads": msg("Send Messages In Threads"),
    "attach_files": msg("Attach Files"),
    "create_public_threads": msg("Create Public Threads"),
    "connect": msg("Connect"),
}


class NotInvited(Exception):
    """The server has the commands but not the bot, which is what Add App gives by default."""


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


def is_installed_without_bot(interaction: discord.Interaction) -> bool:
    """Whether the commands here are the server's own, and not only those of someone in it."""
    return interaction.is_guild_integration() and not interaction.is_user_integration()


def require_invited(interaction: discord.Interaction) -> None:
    if interaction.guild_id and interaction.client.get_guild(interaction.guild_id) is None:
        raise NotInvited


def offer_invitation(application_id: int) -> Screen:
    return Screen.of(
        msg(
            "This server has my commands, but I'm not a member, so I can't keep a table "
            "here. Someone with Manage Server can add me. Until then, /practice and /learn "
            "work."
        ),
        Row(Button(msg("Add Bunchbot"), Control(""), url=invite_link(application_id))),
    )
