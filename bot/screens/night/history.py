"""A server's past game nights."""

from bot.nights import standings as ranking
from bot.nights.night import Night
from bot.screens.blocks import Block, Button, Menu, Row, Screen
from bot.screens.markup import code, dotted, heading, lines, marked, timestamp
from bot.screens.night import controls, wording
from bot.screens.replies import Instead, Reply
from bot.screens.request import Request
from bot.service.nights.nights import Nights
from bot.text import Message, Text, abridged, markup, msg, plural

NIGHTS_A_PAGE = 8


async def latest(request: Request, nights: Nights, user_id: int) -> list[Block]:
    """The last night, for the foot of the list of past games. A `user_id` of 0 means anyone's."""
    if not (found := await nights.past(request.require_server(), user_id, 0, 1)):
        return []
    last = msg("🌙 Last game night: {night}", night=_row(found[0]))
    return [last, Row(_turn(msg("Game nights"), user_id, 0))]


async def show_list(request: Request, nights: Nights, user_id: int, page: int = 0) -> Reply:
    skip = page * NIGHTS_A_PAGE
    found = await nights.past(request.require_server(), user_id, skip, NIGHTS_A_PAGE + 1)
    if not found:
        return msg("No such game nights have been played here yet. /night open starts one.")
    shown, more = list(enumerate(found[:NIGHTS_A_PAGE], start=skip + 1)), len(found) > NIGHTS_A_PAGE
    podiums = (
        Button(
            markup("{number}. {format}", number=number, format=wording.FORMATS[night.plan.format]),
            controls.PODIUM(0, night.id),
            detail=_winners(night, night.names),
        )
        for number, night in shown
    )
    turns = Row(
        _turn(msg("Newer"), user_id, page - 1).only_if(page > 0),
        _turn(msg("Older"), user_id, page + 1).only_if(more),
    )
    rows = lines(
        heading(msg("Past game nights")),
        *(marked(code(number), _row(night)) for number, night in shown),
    )
    return Instead(
        Screen.of(rows, Menu(msg("See a podium…"), podiums), turns if page or more else "")
    )


def _turn(label: Text, user_id: int, page: int) -> Button:
    return controls.HISTORY.button(label, 0, 0, user_id, page)


def _row(night: Night) -> Message:
    return dotted(
        timestamp(night.closed_at or 0, "d"),
        wording.FORMATS[night.plan.format],
        plural("{count} player", "{count} players", len(ranking.standings(night))),
        _winners(night, wording.names(night)),
    )


def _winners(night: Night, names: dict[int, Text]) -> Message:
    winners = [names[user_id] for user_id in ranking.winners(night)]
    return marked("🏆", abridged(winners)) if winners else msg("nobody won")
