"""The server's dictionary of made-up words."""

from discord import Interaction, app_commands

from bot.chat.cog import Cog, control
from bot.chat.request import Request
from bot.games.contract import Refusal
from bot.games.text import counted, read_phrase
from bot.screens.blocks import Button, Control, Field, Form, Menu, Row, Screen
from bot.screens.markup import escape, lines, small
from bot.screens.paging import Page
from bot.screens.replies import Instead, Reply

ENTRIES_A_PAGE = 8
LONGEST_SEARCH = 40


class Glossary(Cog):
    @app_commands.command(description="The words that this server has made up")
    @app_commands.describe(search="Part of a word, or of its meaning")
    @app_commands.allowed_contexts(guilds=True, dms=False)
    async def glossary(
        self, interaction: Interaction, search: app_commands.Range[str, 1, 40] | None = None
    ) -> None:
        await self.desk.answer(interaction, lambda request: self.show(request, 0, search or ""))

    @control("glossary")
    async def turn_page(self, request: Request) -> Reply:
        number, _, search = request.control.argument.partition(" ")
        return await self.show(request, int(number), search)

    @control("glossary-search")
    async def search_form(self, request: Request) -> Reply:
        if request.fields:
            return await self.show(request, 0, request.fields["search"])
        field = Field("search", "Part of a word or meaning", required=False, longest=LONGEST_SEARCH)
        return Form("Search the glossary", request.control, (field,))

    @control("glossary-delete")
    async def delete(self, request: Request) -> Reply:
        if not request.person.moderator:
            raise Refusal("Only a moderator can delete from the glossary.")
        entry, _, word = request.control.argument.partition(" ")
        if word:
            sure = Button("Delete", Control("glossary-delete", 0, entry)).danger()
            back = Button("Keep it", Control("glossary", 0, "0 "))
            return Instead(Screen.of(f"Delete this meaning of **{word}**?", Row(sure, back)))
        await self.house.store.glossary.delete(request.guild_id, int(entry))
        return await self.show(request, 0, "")

    async def show(self, request: Request, number: int, search: str) -> Reply:
        glossary = self.house.store.glossary
        search = read_phrase(search, LONGEST_SEARCH) if search.strip() else ""
        count = await glossary.count(request.guild_id, search)
        if not count and not search:
            return Instead(Screen.of("No words yet. Define some in a game of /play made-up."))
        page = Page(number, count, ENTRIES_A_PAGE)
        entries = await glossary.find(request.guild_id, search, page.span.start, ENTRIES_A_PAGE)
        found = counted(count, "word") + f" for “{escape(search)}”" * bool(search)
        deletions = [
            Button(e.word, Control("glossary-delete", 0, f"{e.id} {e.word}"), detail=e.meaning)
            for e in entries
        ]
        turns = page.turns(
            lambda label, to: Button(label, Control("glossary", 0, f"{to} {search}"))
        )
        return Instead(
            Screen.of(
                lines("### 📖 Glossary", small(" · ".join(filter(None, [found, page.caption])))),
                lines(*(f"**{e.word}**: {escape(e.meaning)} ({escape(e.name)})" for e in entries)),
                Row(*turns.buttons, Button("Search", Control("glossary-search"))),
                Menu("Delete…", deletions) if request.person.moderator else "",
            )
        )
