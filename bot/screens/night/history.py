"""A server's past game nights."""

from bot.games.text import abridged, counted
from bot.nights import standings as ranking
from bot.nights.night import Night
from bot.screens.blocks import Block, Button, Menu, Row, Screen
from bot.screens.markup import dotted, lines
from bot.screens.night import controls, wording
from bot.screens.night.controls import night_button
from bot.screens.replies import Instead, Reply
from bot.screens.request import Request
from bot.service.nights.nights import Nights

NIGHTS_A_PAGE = 8


async def latest(request: Request, nights: Nights, user_id: int) -> list[Block]:
    """The last night, for the foot of the list of past games. A `user_id` of 0 means anyone's."""
    if not (found := await nights.past(request.require_server(), user_id, 0, 1)):
        return []
    return [f"🌙 Last game night: {_row(found[0])}", Row(_turn("Game nights", user_id, 0))]


async def show_list(request: Request, nights: Nights, user_id: int, page: int = 0) -> Reply:
    skip = page * NIGHTS_A_PAGE
    found = await nights.past(request.require_server(), user_id, skip, NIGHTS_A_PAGE + 1)
    if not found:
        return "No such game nights have been played here yet. /night open starts one."
    shown, more = list(enumerate(found[:NIGHTS_A_PAGE], start=skip + 1)), len(found) > NIGHTS_A_PAGE
    podiums = (
        night_button(
            f"{number}. {night.plan.format.capitalize()}",
            controls.PODIUM,
            night.id,
            detail=_winners(night, night.names),
        )
        for number, night in shown
    )
    turns = Row(
        _turn("Newer", user_id, page - 1).only_if(page > 0),
        _turn("Older", user_id, page + 1).only_if(more),
    )
    rows = lines("### Past game nights", *(f"`{number}` {_row(night)}" for number, night in shown))
    return Instead(Screen.of(rows, Menu("See a podium…", podiums), turns if page or more else ""))


def _turn(label: str, user_id: int, page: int) -> Button:
    return night_button(label, controls.HISTORY, 0, user_id, page)


def _row(night: Night) -> str:
    return dotted(
        f"<t:{round(night.closed_at or 0)}:d>",
        night.plan.format.capitalize(),
        counted(len(ranking.standings(night)), "player"),
        _winners(night, wording.names(night)),
    )


def _winners(night: Night, names: dict[int, str]) -> str:
    winners = [names[user_id] for user_id in ranking.winners(night)]
    return f"🏆 {abridged(winners)}" if winners else "nobody won"
