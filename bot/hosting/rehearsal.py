"""`bunchbot doctor --channel`: send, edit and delete every kind of message in a real channel."""

import asyncio
from collections.abc import AsyncIterator, Awaitable
from io import BytesIO
from typing import TypeVar

import discord

from bot.chat import errors
from bot.chat.opening import create_thread
from bot.chat.posted_messages import replace_alert
from bot.hosting.findings import Finding, Verdict
from bot.hosting.samples import Sample, samples

T = TypeVar("T")

#: Without a timeout, discord.py would wait out a rate limit of any length.
_SECONDS_FOR_A_STEP = 30
_ADVICE = {
    10003: "Right-click the channel, press Copy Link, and give that.",
    50001: "Invite the bot with the link above, and let it view the channel.",
    50013: "Give the bot the invite link's permissions in this channel.",
    errors.UPLOADS_BLOCKED: "Games here will be in text until Discord lifts that.",
    **dict.fromkeys(errors.TOO_MANY_THREADS, "Close some of the server's threads."),
}


class _StepFailed(Exception):
    """A failed request. The text names the step, Discord's reason, and any advice."""


async def rehearse(client: discord.Client, channel_id: int) -> AsyncIterator[Finding]:
    try:
        channel = await _step("find it", client.fetch_channel(channel_id))
    except _StepFailed as failure:
        yield Finding(Verdict.FAIL, "channel", str(failure))
        return
    if not isinstance(channel, discord.abc.Messageable):
        text = "it holds no messages itself. Give a channel or a post that is in it."
        yield Finding(Verdict.FAIL, "channel", text)
        return
    messages = await samples()
    async for finding in _try_all("channel", channel, messages):
        yield finding
    if not isinstance(channel, discord.TextChannel):
        text = "none can be made here, so a second game or a game night needs a text channel"
        yield Finding(Verdict.NOTE, "thread", text)
        return
    try:
        thread = await _step("open one", create_thread(channel, "Bunchbot rehearsal", brief=True))
    except _StepFailed as failure:
        yield Finding(Verdict.FAIL, "thread", str(failure))
        return
    async for finding in _try_all("thread", thread, messages):
        yield finding
    yield await _remove(thread)


async def _try_all(
    subject: str, place: discord.abc.Messageable, messages: list[Sample]
) -> AsyncIterator[Finding]:
    for sample in messages:
        yield await _outcome(subject, sample.name, _try_message(place, sample))
    yield await _outcome(subject, "a file", _try_file(place))


async def _outcome(subject: str, name: str, attempt: Awaitable[str]) -> Finding:
    try:
        return Finding(Verdict.OK, subject, f"{name}: {await attempt}")
    except _StepFailed as failure:
        return Finding(Verdict.FAIL, subject, f"{name}: {failure}")


async def _try_message(place: discord.abc.Messageable, sample: Sample) -> str:
    message = await _step("send it", place.send(**sample.sent.to_send(), silent=True))
    try:
        if sample.sent.screen.plain and not sample.edited.screen.plain:
            await _step("edit it", replace_alert(message, sample.edited))
        else:
            await _step("edit it", message.edit(**sample.edited.to_edit()))
    finally:
        await _step("delete it", message.delete())
    return "sent, edited and deleted"


async def _try_file(place: discord.abc.Messageable) -> str:
    file = discord.File(BytesIO(b"{}"), "game.json")
    message = await _step("send it", place.send("A game's export:", file=file, silent=True))
    await _step("delete it", message.delete())
    return "sent and deleted"


async def _remove(thread: discord.Thread) -> Finding:
    """Try to delete the thread. That takes Manage Threads, which the bot doesn't ask for."""
    try:
        await _step("delete it", thread.delete())
    except _StepFailed:
        text = f"“{thread.name}” is empty, and closes in an hour. A moderator can delete it."
        return Finding(Verdict.NOTE, "thread", text)
    return Finding(Verdict.OK, "thread", "deleted")


async def _step(name: str, request: Awaitable[T]) -> T:
    try:
        return await asyncio.wait_for(request, _SECONDS_FOR_A_STEP)
    except errors.FAILURES as error:
        advice = _ADVICE.get(getattr(error, "code", 0), "")
        raise _StepFailed(f"couldn't {name}: {errors.describe(error)}. {advice}".strip()) from None
