"""Each server's dictionary: the bot's, with that server's filter and its added and banned words."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from bot.service.languages import Languages
from bot.store.servers import Server, Servers
from bot.tables.table import AnyTable, Kind
from bot.words import Lexicon, load_lexicon
from bot.words.added import AddedLanguage
from bot.words.language import BUILT_IN, ENGLISH, Language
from bot.words.lexicon import (
    EDITION,
    EDITION_WITHOUT_NAMES,
    EDITION_WITHOUT_RETIRED,
    load_familiar,
    load_names,
    load_retired,
)
from bot.words.undotted import as_dealt


class Lexicons:
    def __init__(
        self, servers: Servers, *, family_filter: bool, added: Iterable[AddedLanguage] = ()
    ) -> None:
        self.languages = Languages(servers, added)
        self._servers = servers
        self._filtered_by_default = family_filter

    def is_filtered(self, server: Server) -> bool:
        return self._filtered_by_default if server.family_filter is None else server.family_filter

    def at(self, table: AnyTable, server: Server | None = None) -> Lexicon:
        """A table's dictionary, without appealed words. `server` overrides the current settings."""
        # Everyone gets the same daily puzzle, so no server may change its words.
        if table.kind is Kind.DAILY:
            server = self._servers.of(None)
        server = server or self._servers.of(table.guild_id)
        lexicon = self._for_server(server, self.language_at(table))
        if familiar := table.shared_options.familiar:
            lexicon = _familiar_only(lexicon, server.added_words)
        edition = EDITION if table.state is None else table.words.edition
        if edition < EDITION_WITHOUT_RETIRED and lexicon.language is ENGLISH and not familiar:
            return _with_retired_words(lexicon)
        if edition < EDITION_WITHOUT_NAMES and lexicon.language.code not in BUILT_IN:
            return _with_names(lexicon, familiar)
        return lexicon

    def language_at(self, table: AnyTable) -> Language:
        language = self.languages.get(table.shared_options.language)
        return language if table.state is None else as_dealt(language, table.words.edition)

    def of(self, guild_id: int | None, language: Language = ENGLISH) -> Lexicon:
        return self._for_server(self._servers.of(guild_id), language)

    def _for_server(self, server: Server, language: Language) -> Lexicon:
        return _amended(language, self.is_filtered(server), server.added_words, server.banned_words)


@lru_cache(512)
def _amended(
    language: Language, family_filter: bool, added: tuple[str, ...], banned: tuple[str, ...]
) -> Lexicon:
    lexicon = load_lexicon(language, family_filter=family_filter)
    filtered = lexicon.filtered.difference(added).union(banned)
    return replace(lexicon, filtered=filtered, allowed=lexicon.listed.lacks(added))


@lru_cache(512)
def _familiar_only(lexicon: Lexicon, added: tuple[str, ...]) -> Lexicon:
    familiar = load_familiar(lexicon.language)
    return lexicon.abridged_to(familiar).allowing(familiar.lacks(added))


@lru_cache(512)
def _with_retired_words(lexicon: Lexicon) -> Lexicon:
    return lexicon.allowing(load_retired())


@lru_cache(512)
def _with_names(lexicon: Lexicon, familiar: bool) -> Lexicon:
    return replace(lexicon, names=load_names(lexicon.language, familiar=familiar))
