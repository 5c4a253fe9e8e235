"""The animation of how a finished game grew."""

from bot.screens.blocks import Film, Picture
from bot.screens.table import TableScreens
from bot.service.replays import Replay
from bot.tables.results import standings
from bot.text import msg

_MOST_FRAMES = 24
_MOMENTS_SAMPLED = 72


def recap(screens: TableScreens, replay: Replay) -> Film | None:
    if len(replay) < 2:
        return None
    table = replay.table
    result = standings(table, replay.game)
    best = min(range(len(table.players)), key=lambda seat: result[seat].rank)
    alt = msg("An animation of how {name}'s game grew.", name=table.names[best])
    return Film(lambda: _stills(screens, replay, best), alt)


def _stills(screens: TableScreens, replay: Replay, seat: int) -> list[Picture]:
    scenes = [screens.scene(replay.at(n), None) for n in _spread(len(replay), _MOMENTS_SAMPLED)]
    stills = screens.presenter(replay.table).film(scenes, seat)
    changed = [
        each for n, each in enumerate(stills) if not n or each.subject != stills[n - 1].subject
    ]
    return [changed[number] for number in _spread(len(changed), _MOST_FRAMES)]


def _spread(count: int, most: int) -> list[int]:
    """Up to `most` evenly spaced indexes below `count`, including the first and the last."""
    return sorted({round(step * (count - 1) / (most - 1)) for step in range(most)})
