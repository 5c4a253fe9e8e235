"""A player's progress, under their card: their pace, their best times and their slow letters."""

from collections import Counter
from contextlib import suppress

from bot.games.contract import Refusal
from bot.players.crossword_pace import PACING
from bot.render.stats import draw_pace
from bot.screens.blocks import Block, Picture
from bot.screens.lobby import unusual_options
from bot.screens.markup import bold, dotted, lines, small
from bot.screens.races.records import recorded_title
from bot.screens.races.wording import RECORDED_KINDS
from bot.screens.request import Request
from bot.service.game_service import GameService
from bot.store.paces import InPublic, Measured
from bot.store.records import BestTime
from bot.text import Text, duration, joined, labelled, msg, number, plural
from bot.words import Lexicon
from bot.words.lexicon import load_basic, load_everyday
from bot.workers.threads import THINKING, in_thread

_GAMES_CHARTED = 20
_BEST_TIMES_LISTED = 3
_LETTERS_LISTED = 3
_WORDS_A_LETTER = 4
#: A date lasts this long, from the first time zone to the last.
_SECONDS_A_DAILY_IS_SECRET = 50 * 60 * 60
#: A letter that holds a player up for less than this, each time that they have it, is no trouble.
_FEWEST_SECONDS = 3


class Progress:
    def __init__(self, service: GameService) -> None:
        self._paces = service.paces
        self._clock = service.clock
        self._records = service.store.records
        self._races = service.races.documents
        self._lexicons = service.lexicons

    async def of_player(self, request: Request, user_id: int) -> list[Block]:
        """The card is public, so only its own player's request adds their games alone."""
        guild_id = request.require_server()
        secret_since = self._clock.real_time() - _SECONDS_A_DAILY_IS_SECRET
        shown = InPublic(guild_id, user_id == request.user_id, secret_since)
        games = await self._paces.recent(user_id, PACING, _GAMES_CHARTED, shown)
        best = await self._records.best_times(guild_id, user_id, _BEST_TIMES_LISTED)
        times = [await self._best_time(request, each) for each in best]
        return [
            *_pace([each.tiles_a_minute for each in reversed(games)]),
            lines(bold(msg("Best times")), *times) if times else "",
            await self._slow_letters(guild_id, games),
        ]

    async def _best_time(self, request: Request, best: BestTime) -> Text:
        details: Text = ""
        with suppress(Refusal):
            if best.variant in RECORDED_KINDS:
                race = await self._races.get(best.table_id)
                tiles = plural("{count} tile", "{count} tiles", race.tiles)
                details = dotted(request.tables.variants[race.variant].title, tiles)
            else:
                table = await request.tables.get(best.table_id)
                variant, settings = (
                    request.tables.variants[table.variant],
                    request.screens.settings(table),
                )
                players = plural("{count} player", "{count} players", len(table.players))
                details = dotted(players, unusual_options(table, variant, settings))
        return dotted(duration(best.seconds), recorded_title(request, best.variant), details)

    async def _slow_letters(self, guild_id: int, games: list[Measured]) -> Text:
        """In the language of their latest game."""
        seconds, counts = Counter[str](), Counter[str]()
        for game in (each for each in games if each.language == games[0].language):
            for letter, (held, count) in game.letters.items():
                seconds[letter] += round(held)
                counts[letter] += count
        # One more than were had, so that a letter that came once doesn't top the list by luck.
        each_time = Counter({letter: seconds[letter] // (counts[letter] + 1) for letter in counts})
        slow = [c for c, held in each_time.most_common(_LETTERS_LISTED) if held >= _FEWEST_SECONDS]
        if not slow:
            return ""
        lexicon = self._lexicons.of(guild_id, self._lexicons.languages.get(games[0].language))
        words = await in_thread(THINKING, lambda: [_short_words(each, lexicon) for each in slow])
        rows = (labelled(bold(c), ", ".join(found)) for c, found in zip(slow, words, strict=True))
        return lines(msg("**Slowest letters,** and short words that use them"), *rows)


def _pace(paces: list[float]) -> list[Block]:
    if not paces:
        return []
    figures = joined(", ", (number(each, "0.0") for each in paces))
    said = msg("Tiles a minute, from the oldest game: {figures}.", figures=figures)
    return [Picture(draw_pace, (paces,), said)] if len(paces) > 1 else [small(said)]


def _short_words(letter: str, lexicon: Lexicon) -> list[str]:
    """The shortest everyday words with this letter. At each length, the best known come first."""
    basic, everyday = load_basic(lexicon.language), load_everyday(lexicon.language)
    words = [word for word in everyday if letter in word and word in lexicon and len(word) > 1]
    return sorted(words, key=lambda word: (len(word), word not in basic, word))[:_WORDS_A_LETTER]
