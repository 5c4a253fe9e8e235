"""The settings in Discord's Developer Portal that would keep the bot from working."""

from collections.abc import Iterator

import discord

from bot.chat.invitation import PERMISSION_NAMES, PERMISSIONS
from bot.hosting.findings import Finding, Verdict
from bot.text import listed


def install_link(application_id: int) -> str:
    """The link that adds the commands to a person's own account."""
    link = discord.utils.oauth_url(application_id, scopes=["applications.commands"])
    return f"{link}&integration_type=1"


def check_application(application: discord.AppInfo) -> Iterator[Finding]:
    yield _installation(application)
    yield _user_installation(application)
    if application.bot_require_code_grant:
        text = (
            "Requires OAuth2 Code Grant is on, so the invite link adds no bot. "
            "Switch it off on the Developer Portal's Bot page."
        )
        yield Finding(Verdict.FAIL, "portal", text)
    if application.interactions_endpoint_url:
        text = (
            "An Interactions Endpoint URL is set, so commands go there and not to the bot. "
            "Clear it on the Developer Portal's General Information page."
        )
        yield Finding(Verdict.FAIL, "portal", text)


def _installation(application: discord.AppInfo) -> Finding:
    """Check what the Add App button on the bot's profile does."""
    in_servers, page = application.guild_integration_config, "Developer Portal's Installation page"
    if in_servers is None and application.user_integration_config is not None:
        text = f"Guild Install is off, so no server can add the bot. Tick it on the {page}."
        return Finding(Verdict.FAIL, "install", text)
    if application.custom_install_url:
        return Finding(Verdict.OK, "install", "Add App opens a link of your own")
    asked = (in_servers and in_servers.oauth2_install_params) or application.install_params
    if asked is None:
        return Finding(Verdict.OK, "install", "there is no Add App button, only the invite link")
    granted = discord.Permissions.all() if asked.permissions.administrator else asked.permissions
    missing = [str(PERMISSION_NAMES[name]) for name, needed in PERMISSIONS & ~granted if needed]
    if "bot" not in asked.scopes:
        needs = listed(["the scope bot", *missing])
        text = f"Add App gives a server the commands but no bot. On the {page}, add {needs}."
        return Finding(Verdict.NOTE, "install", text)
    if missing:
        text = f"Add App doesn't ask for {listed(missing)}. Add that on the {page}."
        return Finding(Verdict.NOTE, "install", text)
    return Finding(Verdict.OK, "install", "Add App adds the bot, with all that it needs")


def _user_installation(application: discord.AppInfo) -> Finding:
    if application.user_integration_config is None:
        text = (
            "User Install is off, so nobody can add the bot to their account or play in a group "
            "DM. Tick it on the Developer Portal's Installation page, and restart the bot."
        )
        return Finding(Verdict.NOTE, "install", text)
    text = f"User Install is on. Add the bot to an account with {install_link(application.id)}"
    return Finding(Verdict.OK, "install", text)
