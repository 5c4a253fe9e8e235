"""Each server's dictionary of the words that its players have invented."""

from dataclasses import dataclass

from bot.store.database import Database

#: `instr` has no wildcards, so the search is only ever text.
_MATCHING = (
    "FROM glossary WHERE guild_id = ?1"
    " AND (instr(replace(word, 'İ', 'I'), ?3) OR instr(lower(meaning), lower(?2)))"
)


@dataclass(frozen=True)
class Entry:
    id: int
    word: str
    meaning: str
    name: str


class Glossary:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def count(self, guild_id: int, search: str) -> int:
        [(count,)] = await self._database.rows(
            f"SELECT count(*) {_MATCHING}", guild_id, search, _capitals(search)
        )
        return int(count)

    async def find(self, guild_id: int, search: str, skip: int, most: int) -> list[Entry]:
        """Matching entries in alphabetical order, with an exact match first."""
        rows = await self._database.rows(
            f"SELECT id, word, meaning, name {_MATCHING}"
            " ORDER BY replace(word, 'İ', 'I') != ?3, word, id LIMIT ?4 OFFSET ?5",
            *(guild_id, search, _capitals(search), most, skip),
        )
        return [Entry(*row) for row in rows]

    async def delete(self, guild_id: int, entry_id: int) -> None:
        await self._database.write(
            "DELETE FROM glossary WHERE guild_id = ? AND id = ?", guild_id, entry_id
        )


def _capitals(search: str) -> str:
    """SQLite's `upper` knows only A to Z. Entries are of any language, so İ and I are alike."""
    return search.upper().replace("İ", "I")
