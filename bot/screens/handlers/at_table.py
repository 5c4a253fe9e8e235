"""The handlers for a table's own screens, which both chat and the live table use."""

from functools import partial

from bot.screens import controls
from bot.screens.controls import routes
from bot.screens.handlers import guide, handicaps, hints, lobby_options, looking, seating
from bot.screens.handlers.dictionary import Dictionary
from bot.screens.handlers.guests import GuestScreens
from bot.screens.handlers.live_replay import LiveReplays
from bot.screens.handlers.practice import PracticeScreens
from bot.screens.handlers.review import Reviews
from bot.screens.handlers.settings import always_auto_peel
from bot.screens.races.screens import RaceScreens
from bot.screens.request import Handlers
from bot.service.game_service import GameService
from bot.words.wordnet import WordNet


def table_handlers(service: GameService, wordnet: WordNet | None) -> Handlers:
    return {
        **seating.handlers(service.lobbies),
        **looking.handlers(service.store.preferences),
        **Dictionary(service.lexicons, service.store.glossary, wordnet).handlers,
        **lobby_options.HANDLERS,
        **PracticeScreens(service.practice).handlers,
        **hints.HANDLERS,
        **handicaps.HANDLERS,
        **Reviews(service).handlers,
        **LiveReplays(service).handlers,
        **RaceScreens(service).handlers,
        **GuestScreens(service.guests).handlers,
        **routes(
            controls.AUTO_PEEL.to(partial(always_auto_peel, service=service.settings)),
            controls.RULES.to(guide.show_rules),
        ),
    }
