"""The server's dictionary of made-up words."""

from bot.games.contract import Refusal
from bot.games.text import as_written, read_phrase
from bot.screens import controls
from bot.screens.blocks import Button, Field, Form, Menu, Row, Screen
from bot.screens.controls import routes
from bot.screens.markup import dotted, heading, lines, small
from bot.screens.paging import Page
from bot.screens.replies import Instead, Reply
from bot.screens.request import Handlers, Request
from bot.store.glossary import Glossary
from bot.text import msg, plural

ENTRIES_A_PAGE = 8
LONGEST_SEARCH = 40


class GlossaryScreens:
    def __init__(self, glossary: Glossary) -> None:
        self._glossary = glossary
        self.handlers: Handlers = routes(
            controls.GLOSSARY.to(self.show),
            controls.SEARCH_GLOSSARY.to(self._search_form),
            controls.DELETE_MEANING.to(self._delete),
        )

    async def show(self, request: Request, number: int, search: str) -> Reply:
        guild_id = request.require_server()
        search = read_phrase(search, LONGEST_SEARCH) if search.strip() else ""
        count = await self._glossary.count(guild_id, search)
        if not count and not search:
            return Instead(Screen.of(msg("No words yet. Define some in a game of /play made-up.")))
        page = Page(number, count, ENTRIES_A_PAGE)
        entries = await self._glossary.find(guild_id, search, page.span.start, ENTRIES_A_PAGE)
        found = plural("{count} word", "{count} words", count=count)
        if search:
            found = plural(
                "{count} word for “{search}”", "{count} words for “{search}”", count, search=search
            )
        deletions = [
            Button(e.word, controls.DELETE_MEANING(0, e.id, e.word), detail=e.meaning)
            for e in entries
        ]
        turns = page.turns(lambda label, to: Button(label, controls.GLOSSARY(0, to, search)))
        return Instead(
            Screen.of(
                lines(heading(msg("📖 Glossary")), small(dotted(found, page.caption))),
                lines(
                    *(
                        msg(
                            "**{word}**: {meaning} ({name})",
                            word=e.word,
                            meaning=e.meaning,
                            name=as_written(e.name),
                        )
                        for e in entries
                    )
                ),
                Row(*turns.buttons, controls.SEARCH_GLOSSARY.button(msg("Search"), 0)),
                Menu(msg("Delete…"), deletions) if request.is_moderator else "",
            )
        )

    async def _search_form(self, request: Request) -> Reply:
        if request.fields:
            return await self.show(request, 0, request.fields["search"])
        field = Field(
            "search", msg("Part of a word or meaning"), required=False, longest=LONGEST_SEARCH
        )
        return Form(msg("Search the glossary"), request.control, (field,))

    async def _delete(self, request: Request, entry: int, word: str | None) -> Reply:
        """Ask for confirmation if `word` is given, and otherwise delete the entry."""
        if not request.is_moderator:
            raise Refusal(msg("Only a moderator can delete from the glossary."))
        if word:
            sure = controls.DELETE_MEANING.button(msg("Delete"), 0, entry, None).danger()
            back = controls.GLOSSARY.button(msg("Keep it"), 0, 0, "")
            return Instead(
                Screen.of(msg("Delete this meaning of **{word}**?", word=word), Row(sure, back))
            )
        await self._glossary.delete(request.require_server(), entry)
        return await self.show(request, 0, "")
