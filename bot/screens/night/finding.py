"""Which night a request is for."""

from bot.games.contract import Refusal
from bot.nights.night import Night
from bot.screens.request import Request
from bot.service.nights.nights import Nights
from bot.text import abridged, channel, msg, sentences


def here(request: Request) -> int | None:
    """The request's channel. A night's threads count as the night's channel."""
    return request.parent_channel_id or request.channel_id


def visible_nights(request: Request, nights: Nights) -> list[Night]:
    """The nights on this server that aren't over, in channels that this person can see."""
    return [
        night
        for night in nights.documents.open.values()
        if night.guild_id == request.guild_id
        if night.channel_id == here(request) or request.can_see(night.channel_id)
    ]


async def find_night(
    request: Request, nights: Nights, night_id: int | None, *, or_only_one: bool = False
) -> Night:
    """With no id, this channel's night or, with `or_only_one`, the server's only one."""
    if night_id is not None:
        return await nights.documents.get(night_id)
    if night := nights.documents.in_channel(here(request)):
        return night
    others = visible_nights(request, nights)
    if or_only_one and len(others) == 1:
        return others[0]
    channels = [channel(each.channel_id) for each in others]
    advice = (
        msg("Try in {channels}.", channels=abridged(channels))
        if channels
        else msg("/night open starts one.")
    )
    raise Refusal(sentences(msg("There is no game night in this channel."), advice))
