"""One person's page, in named parts. A part is sent only when it has changed."""

from msgspec import json

from bot.screens.live import live_page
from bot.screens.table import TableScreens
from bot.service.clock import Clock
from bot.service.presence import Presence
from bot.tables.table import AnyTable
from bot.web.blocks import BlockEncoder

_ENCODER = json.Encoder()


class PageParts:
    def __init__(
        self, screens: TableScreens, presence: Presence, clock: Clock, blocks: BlockEncoder
    ) -> None:
        self._blocks = blocks
        self._screens = screens
        self._presence = presence
        self._clock = clock

    def of(self, table: AnyTable, user_id: int) -> dict[str, bytes]:
        page = live_page(self._screens, table, user_id)
        players = [
            {
                "name": name,
                "computer": player.user_id is None,
                "live": self._presence.is_live(table, player.user_id),
                "left": player.left,
            }
            for player, name in zip(table.players, table.names, strict=False)
        ]
        first_event = table.events_announced - len(table.recent)
        parts = {
            "table": {
                "id": str(table.id),
                "title": self._screens.title(table),
                "phase": table.phase,
                "paused": table.paused,
                "seat": table.people.get(user_id),
                "players": players,
                "board": page.board.module if page.board else None,
                "clockOffset": round(self._clock.unix_time(0), 1),
            },
            "version": table.version,
            "game": page.board.game if page.board else None,
            "tools": self._blocks.without_pictures(page.board.tools if page.board else ()),
            "notices": self._blocks.without_pictures(page.notices),
            "menu": self._blocks.buttons(page.menu),
            "events": [
                {"number": number, "event": event, "text": text}
                for number, (event, text) in enumerate(
                    zip(table.recent, page.news, strict=False), start=first_event
                )
            ],
        }
        return {name: _ENCODER.encode(part) for name, part in parts.items()}
