"""A replay on the live table, which asks for each step as it is scrubbed or played."""

from cachetools import TTLCache
from msgspec import Struct

from bot.games.contract import Refusal
from bot.screens import controls
from bot.screens.controls import routes
from bot.screens.markup import lines
from bot.screens.replies import Data, Reply
from bot.screens.request import Handlers, Request
from bot.service.game_service import GameService
from bot.service.replays import Replay
from bot.text import Text, as_markdown, msg

_REPLAYS_IN_MEMORY = 10
_SECONDS_IN_MEMORY = 5 * 60


class Step(Struct):
    number: int
    steps: int
    seconds: float
    #: What happened, in Markdown.
    news: Text
    #: As in the page's state, with the reader's own view.
    game: object


class LiveReplays:
    def __init__(self, service: GameService) -> None:
        self._replays = service.replays
        self._loaded: TTLCache[int, Replay] = TTLCache(_REPLAYS_IN_MEMORY, _SECONDS_IN_MEMORY)
        service.privacy.watchers.append(self._loaded.clear)
        #: In chat, `History` handles this control instead.
        self.handlers: Handlers = routes(controls.REPLAY.to(self._step))

    async def _step(self, request: Request, number: int) -> Reply:
        table = await request.table()
        if not table.has_replay:
            raise Refusal(msg("This game isn't over yet."))
        replay = self._loaded[table.id] = self._loaded.get(table.id) or await self._replays.load(
            table
        )
        if not replay:
            raise Refusal(msg("Its replay is no longer kept."))
        number, seat = min(max(number, 0), len(replay) - 1), table.people.get(request.user_id)
        then = replay.at(number)
        scene = request.screens.scene(then, seat)
        news = as_markdown(lines(*request.screens.news(then, scene)[-1:]))
        game = request.screens.presenter(then).live_board(scene, seat).game
        return Data(Step(number, len(replay), round(replay.seconds(number)), news, game))
