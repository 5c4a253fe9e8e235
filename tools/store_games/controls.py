"""The ids of posted buttons and menu options, which Discord keeps and the database doesn't."""

from collections.abc import Iterator

import simcord

from bot.chat.layout import MENU
from bot.screens.blocks import Control


def posted_controls(env: simcord.Env) -> list[str]:
    """One of each name: the one with the longest argument."""
    posted = [each for request in env.http_requests for each in _controls(request.json)]
    posted.sort(key=lambda control: len(control.argument))
    return sorted({each.name: str(each) for each in posted if each.name != MENU}.values())


def _controls(sent: object) -> Iterator[Control]:
    if isinstance(sent, dict):
        if control := Control.parse(str(sent.get("custom_id") or sent.get("value"))):
            yield control
        sent = list(sent.values())
    if isinstance(sent, list):
        for part in sent:
            yield from _controls(part)
