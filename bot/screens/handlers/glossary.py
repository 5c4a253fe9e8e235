"""The server's dictionary of made-up words."""

from bot.games.contract import Refusal
from bot.games.text import counted, read_phrase
from bot.screens.blocks import Button, Control, Field, Form, Menu, Row, Screen
from bot.screens.markup import dotted, escape, lines, small
from bot.screens.paging import Page
from bot.screens.replies import Instead, Reply
from bot.screens.request import Handlers, Request
from bot.store.glossary import Glossary

ENTRIES_A_PAGE = 8
LONGEST_SEARCH = 40


class GlossaryScreens:
    def __init__(self, glossary: Glossary) -> None:
        self._glossary = glossary
        self.handlers: Handlers = {
            "glossary": self._turn_page,
            "glossary-search": self._search_form,
            "glossary-delete": self._delete,
        }

    async def show(self, request: Request, number: int, search: str) -> Reply:
        guild_id = request.require_server()
        search = read_phrase(search, LONGEST_SEARCH) if search.strip() else ""
        count = await self._glossary.count(guild_id, search)
        if not count and not search:
            return Instead(Screen.of("No words yet. Define some in a game of /play made-up."))
        page = Page(number, count, ENTRIES_A_PAGE)
        entries = await self._glossary.find(guild_id, search, page.span.start, ENTRIES_A_PAGE)
        found = counted(count, "word")
        if search:
            found += f" for “{escape(search)}”"
        deletions = [
            Button(e.word, Control("glossary-delete", 0, f"{e.id} {e.word}"), detail=e.meaning)
            for e in entries
        ]
        turns = page.turns(
            lambda label, to: Button(label, Control("glossary", 0, f"{to} {search}"))
        )
        return Instead(
            Screen.of(
                lines("### 📖 Glossary", small(dotted(found, page.caption))),
                lines(*(f"**{e.word}**: {escape(e.meaning)} ({escape(e.name)})" for e in entries)),
                Row(*turns.buttons, Button("Search", Control("glossary-search"))),
                Menu("Delete…", deletions) if request.is_moderator else "",
            )
        )

    async def _turn_page(self, request: Request) -> Reply:
        number, _, search = request.control.argument.partition(" ")
        return await self.show(request, int(number), search)

    async def _search_form(self, request: Request) -> Reply:
        if request.fields:
            return await self.show(request, 0, request.fields["search"])
        field = Field("search", "Part of a word or meaning", required=False, longest=LONGEST_SEARCH)
        return Form("Search the glossary", request.control, (field,))

    async def _delete(self, request: Request) -> Reply:
        """The first press names the word, and asks. The second has only the entry's id."""
        if not request.is_moderator:
            raise Refusal("Only a moderator can delete from the glossary.")
        entry, _, word = request.control.argument.partition(" ")
        if word:
            sure = Button("Delete", Control("glossary-delete", 0, entry)).danger()
            back = Button("Keep it", Control("glossary", 0, "0 "))
            return Instead(Screen.of(f"Delete this meaning of **{word}**?", Row(sure, back)))
        await self._glossary.delete(request.require_server(), int(entry))
        return await self.show(request, 0, "")
