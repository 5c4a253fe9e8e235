"""The games that a night may have, and the ready-made evenings."""

from typing import Any, NamedTuple

from bot.games.contract import Refusal
from bot.games.roles import UsesWords, is_team_game
from bot.nights.night import LARGEST_TABLE, USUAL_TABLE, Format, GameChoice, Plan
from bot.service.tables import TableService
from bot.tables.table import Pace
from bot.tables.variant import Variant
from bot.text import Message, in_context, msg, sentences
from bot.words.language import ENGLISH


class Evening(NamedTuple):
    title: Message
    detail: Message
    variants: tuple[str, ...]
    minutes: int
    format: Format = Format.SWISS
    rounds: int = 3
    pairs: bool = False


DEFAULT_EVENING = "classic"
EVENINGS = {
    "classic": Evening(
        in_context("a ready-made evening", "Classic"),
        msg("Three quick games of Bananagrams"),
        ("classic",),
        15,
    ),
    "sampler": Evening(
        msg("Three quick games"),
        msg("Bananagrams, Setanagrams and Banapples, in 45 minutes"),
        ("classic", "setanagrams", "banapples"),
        13,
    ),
    "twists": Evening(
        in_context("a ready-made evening", "Twists"),
        msg("No E's, Word Limit and Shape, in an hour"),
        ("no-es", "word-limit", "shape"),
        18,
    ),
    "cup": Evening(
        msg("The Banana Cup"),
        msg("A knockout of quick Bananagrams"),
        ("classic",),
        13,
        Format.KNOCKOUT,
    ),
    "duels": Evening(
        msg("Duels"),
        msg("Five rounds of Bananagrams, one against one, in an hour"),
        ("classic",),
        10,
        rounds=5,
        pairs=True,
    ),
    "boards": Evening(
        msg("Board games"),
        msg("Amarillo and a short Settlers of Banan, in an hour and a half"),
        ("amarillo", "settlers"),
        43,
        rounds=2,
    ),
}


class Plans:
    def __init__(self, tables: TableService) -> None:
        self._tables = tables

    @property
    def variants(self) -> list[Variant]:
        """The variants that a night may play: those that have a winner."""
        offered = (each for each in self._tables.variants.values() if each.has_lobby)
        return [each for each in offered if not is_team_game(each.game, each.defaults)]

    async def language(
        self, guild_id: int, plan: Plan | None = None, typed: str | None = None
    ) -> str:
        """Load the language for a night's new games: as typed, its others', or the server's."""
        languages = self._tables.languages
        spoken = [
            game.options.get("language", ENGLISH.code)
            for game in (plan.games if plan else ())
            if isinstance(self._tables.variants[game.variant].game, UsesWords)
        ]
        offered = (code for code in spoken if code in languages.catalogue.names)
        code = languages.read(typed) if typed else next(offered, languages.default_in(guild_id))
        return (await languages.load(code)).code

    def ready_made(self, name: str, guild_id: int, language: str = ENGLISH.code) -> Plan:
        evening = EVENINGS[name]
        games = tuple(self.short_game(each, guild_id, language) for each in evening.variants)
        return Plan(games, evening.format, evening.rounds, evening.minutes, evening.pairs)

    def short_game(self, name: str, guild_id: int, language: str = ENGLISH.code) -> GameChoice:
        options = self._tables.variants[name].short
        if language != ENGLISH.code and isinstance(self._tables.variants[name].game, UsesWords):
            options = {**options, "language": language}
        return self.game(name, dict(options), guild_id)

    def game(self, name: str, options: dict[str, Any], guild_id: int) -> GameChoice:
        """A round's game. It must have a winner, and suit every table from two to four."""
        variant = self._tables.variants[name]
        if not options.keys().isdisjoint(variant.game.reserved_options):
            raise Refusal(msg("That isn't one of this game's options."))
        table, game = self._tables.try_options(variant, options, guild_id), variant.game
        if not variant.has_lobby or is_team_game(game, table.options):
            raise Refusal(msg("A game night needs games with a winner, and that one is a team's."))
        if table.shared_options.pace is not Pace.LIVE:
            raise Refusal(msg("A game night's games are played live."))
        context, most = self._tables.context(table), game.seats(table.options)[-1]
        for players in range(2, min(most, LARGEST_TABLE) + 1):
            if objection := game.objection(table.options, players, context):
                if players <= USUAL_TABLE:
                    verdict = msg("That wouldn't work at a table of {players}.", players=players)
                    raise Refusal(sentences(verdict, objection))
                most = USUAL_TABLE
        return GameChoice(name, options, most)
