"""The animation of how a finished game grew."""

from bot.render.film import animate
from bot.tables.finishing import standings
from bot.tables.hall import Hall
from bot.tables.replays import Replay
from bot.tables.table import AnyTable
from bot.ui.screen import Picture
from bot.ui.screens import Screens

_MOST_FRAMES = 24
_MOMENTS_SAMPLED = 72


async def recap(hall: Hall, screens: Screens, table: AnyTable) -> Picture | None:
    replay = await Replay.load(hall, table)
    if len(replay) < 2:
        return None
    result = standings(table, hall.variants[table.variant].game)
    best = min(range(len(result)), key=lambda seat: result[seat].rank)
    alt = f"An animation of how {table.players[best].name}'s game grew."
    return Picture(_draw, (_Reel(screens, replay, best),), alt, suffix="gif")


class _Reel:
    def __init__(self, screens: Screens, replay: Replay, seat: int) -> None:
        self.screens, self.replay, self.seat = screens, replay, seat

    def __repr__(self) -> str:
        """A screen's fingerprint takes this, so a game's recap is drawn and sent only once."""
        return f"the recap of {self.replay.table.id}"


def _draw(reel: _Reel) -> bytes:
    replay = reel.replay
    scenes = [
        reel.screens.scene(replay.at(n), None) for n in _spread(len(replay), _MOMENTS_SAMPLED)
    ]
    stills = reel.screens.presenters[replay.table.variant].film(scenes, reel.seat)
    changed = [
        each for n, each in enumerate(stills) if not n or each.subject != stills[n - 1].subject
    ]
    chosen = (changed[number] for number in _spread(len(changed), _MOST_FRAMES))
    return animate([still.draw(*still.subject) for still in chosen])


def _spread(count: int, most: int) -> list[int]:
    """Evenly, with the first and the last."""
    return sorted({round(step * (count - 1) / (most - 1)) for step in range(most)})
