"""The start of a game night, against the real process."""

import asyncio
import json
import time
from dataclasses import dataclass

from tests.loopback.server import slash

GUILD, CHANNEL, FIRST_USER = 500, 501, 1000


@dataclass
class Opening:
    #: From the host's `/night start` to each player's first hand, in their DM.
    hands: dict
    #: And to the ping that called them to their table.
    calls: dict
    #: What the stand-in counted in that time.
    counts: dict


async def open_a_night(discord, players, *, press_ready=True, **options):
    """Everyone signs up at once. With `press_ready`, each presses Ready as soon as it's there."""
    users = range(FIRST_USER, FIRST_USER + players)

    async def ask(payload):
        return await (await discord.interact(payload)).answer

    await ask(slash(FIRST_USER, GUILD, CHANNEL, "night open", **options))
    await asyncio.gather(*(ask(slash(user, GUILD, CHANNEL, "night join")) for user in users[1:]))
    # A sign-up lasts minutes. This is long enough for its requests to be over.
    while discord.counts["DMs opened"] < players:  # noqa: ASYNC110
        await asyncio.sleep(0.05)

    hands, calls, done = {}, {}, asyncio.Event()
    async with asyncio.timeout(180), asyncio.TaskGroup() as presses:

        def watch(channel_id, data):
            seconds = time.perf_counter() - started
            if channel_id in users and "Hand: " in json.dumps(data):
                hands.setdefault(channel_id, seconds)
            if "this is your table" in (data.get("content") or ""):
                call = max(discord.messages[channel_id])
                for user in map(int, data["allowed_mentions"].get("users", ())):
                    calls.setdefault(user, seconds)
                    if press_ready:
                        presses.create_task(ask(discord.press(user, call, "Ready")))
            if len(hands) == players:
                done.set()

        discord.counts.clear()
        discord.watchers.append(watch)
        started = time.perf_counter()
        await ask(slash(FIRST_USER, GUILD, CHANNEL, "night start"))
        await done.wait()
        discord.watchers.remove(watch)
    return Opening(hands, calls, dict(discord.counts))
