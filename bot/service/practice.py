"""Games that one person plays by themselves, for no record: practice, and the lesson."""

from collections.abc import Mapping, Sequence

import msgspec

from bot.games.contract import Refusal
from bot.games.crossword.lesson import SCRIPTS
from bot.players.contract import Level
from bot.service.lobbies import Lobbies
from bot.service.tables import TableService
from bot.tables.actions import Leave, Start
from bot.tables.table import AnyTable, Kind, Location, Person, Phase
from bot.text import Locale, msg
from bot.words.language import ENGLISH

LESSON = "lesson"
POSITION_VARIANT = "classic"


class Practice:
    """Opens practice games and lessons: at most one of each per person, in no server."""

    def __init__(self, tables: TableService, lobbies: Lobbies) -> None:
        self._tables = tables
        self._lobbies = lobbies

    def usual_options(self, guild_id: int | None, variant: str) -> dict[str, object]:
        """A practice game is a short one, in the language of the server where it is begun."""
        language = self._lobbies.usual_language(guild_id, variant)
        return {**self._tables.variants[variant].short, "language": language}

    async def open(
        self,
        request_id: int,
        person: Person,
        variant: str,
        changes: Mapping[str, object],
        computers: Sequence[Level] | None = None,
    ) -> AnyTable:
        """A new lobby, in place of any earlier one. A running game is returned instead.

        Unless `computers` says otherwise, it has one rival, or as many as the game needs.
        """
        earlier = await self._open_table(person, Kind.PRACTICE)
        if earlier and (earlier.phase is Phase.PLAYING or earlier.id == request_id):
            return earlier
        table = await self._tables.open(
            request_id,
            person,
            self._tables.variants[variant],
            changes,
            Location(None, None, "", Kind.PRACTICE),
            self._usual_rivals(variant) if computers is None else computers,
        )
        if earlier:
            await self._tables.submit(earlier.id, person, Leave(), None)
        return table

    async def again(self, request_id: int, person: Person, old: AnyTable) -> AnyTable:
        """The same game with the same rivals, dealt at once."""
        if old.kind is not Kind.PRACTICE or old.host_id != person.user_id:
            raise Refusal(msg("That isn't a practice game of yours."))
        options = msgspec.to_builtins(old.all_options)
        table = await self.open(request_id, person, old.variant, options, old.computer_levels)
        return await self.started(table, person)

    async def lesson(self, request_id: int, person: Person, locale: Locale) -> AnyTable:
        """The person's unfinished lesson, or else a new one, in their own language if possible."""
        table = await self._open_table(person, Kind.LESSON) or await self._tables.open(
            request_id,
            person,
            self._tables.variants[LESSON],
            {"language": locale.code if locale.code in SCRIPTS else ENGLISH.code},
            Location(None, None, "", Kind.LESSON),
        )
        return await self.started(table, person)

    async def position(
        self, request_id: int, person: Person, reviewed: AnyTable, options: object
    ) -> AnyTable:
        """Deal a position from a review, with hints, in place of any that was dealt before."""
        earlier = await self._open_table(person, Kind.POSITION)
        shared = reviewed.shared_options
        changes = {"language": shared.language, "familiar": shared.familiar, "hints": True}
        # Words that the server or the table had allowed may be on the grid.
        allowed = tuple(sorted(self._tables.context(reviewed).lexicon.allowed))
        table = await self._tables.open(
            request_id,
            person,
            self._tables.variants[POSITION_VARIANT],
            msgspec.to_builtins(options) | changes,
            Location(None, None, "", Kind.POSITION),
            arrange=lambda draft: draft.change_words(allowed=allowed),
        )
        if earlier and earlier.id != table.id:
            await self._tables.call_off(earlier.id)
        return await self.started(table, person)

    async def started(self, table: AnyTable, person: Person) -> AnyTable:
        if table.phase is not Phase.LOBBY:
            return table
        return await self._tables.submit(table.id, person, Start(), None)

    async def _open_table(self, person: Person, kind: Kind) -> AnyTable | None:
        tables = await self._tables.of_player(person.user_id)
        return next((table for table in tables if table.kind is kind), None)

    def _usual_rivals(self, name: str) -> list[Level]:
        variant = self._tables.variants[name]
        options = variant.defaults
        if variant.game.why_no_computers(options):
            return []
        level = Level.MATCH if variant.pacing else Level.MEDIUM
        return [level] * max(variant.game.seats(options)[0] - 1, 1)
