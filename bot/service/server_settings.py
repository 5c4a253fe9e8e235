"""Changes to a server's settings, which take Manage Server."""

import discord
import msgspec

from bot.chat.request import Request
from bot.games.contract import Refusal
from bot.games.text import read_words
from bot.tables.table import Phase

#: Of added words, and of banned ones.
MOST_WORDS = 500
MOST_CHANNELS = 50


async def change(request: Request, setting: str, value: str) -> None:
    if not request.manages_server:
        raise Refusal("Only a member with Manage Server can change the server's settings.")
    servers, here = request.house.store.servers, request.home_channel_id
    server, changes = servers.of(request.guild_id), dict[str, object]()
    match setting, value:
        case "channels", "everywhere":
            changes["channels"] = ()
        case "channels", "add this one":
            if len(server.channels) >= MOST_CHANNELS:
                raise Refusal(f"The list holds {MOST_CHANNELS} channels at most.")
            changes["channels"] = tuple(dict.fromkeys((*server.channels, here)))
        case "channels", "remove this one":
            if not (others := tuple(each for each in server.channels if each != here)):
                raise Refusal("An empty list means everywhere. Add another channel first.")
            changes["channels"] = others
        case "daily", _:
            changes["daily_channel"] = request.interaction.channel_id if value == "here" else None
            changes["announced"] = str(discord.utils.utcnow().date())
        case "family_filter", _:
            changes["family_filter"] = value == "on"
        case "defaults", "clear":
            changes["defaults"] = {}
        case "defaults", _:
            table = await request.peek()
            if table is None or table.phase is not Phase.LOBBY:
                raise Refusal("Open a lobby here and set its options. Then save them as defaults.")
            changes["defaults"] = server.defaults | {
                table.variant: msgspec.to_builtins(vars(table.chosen))
            }
        case "add_words" | "ban_words" | "unlist_words", _:
            words = set(read_words(value))
            if min(map(len, words)) < 2:
                raise Refusal("A word has two letters or more.")
            for field, adding in (("added_words", "add_words"), ("banned_words", "ban_words")):
                kept = set(getattr(server, field))
                changes[field] = listing = tuple(
                    sorted(kept | words if setting == adding else kept - words)
                )
                if len(listing) > MOST_WORDS:
                    raise Refusal(f"Each list holds {MOST_WORDS} words at most.")
        case "reset", _:
            await request.house.store.records.reset(request.guild_id)
    await servers.change(request.guild_id, **changes)
