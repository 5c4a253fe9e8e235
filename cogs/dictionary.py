"""Looking a word up, and appealing one."""

import asyncio

from discord import Interaction, app_commands

from bot.games.text import read_word
from bot.tables.actions import Propose
from bot.tables.table import Appeal
from bot.ui.cog import DeskCog, Text, control
from bot.ui.markup import escape, lines, small
from bot.ui.replies import Panel, Reply
from bot.ui.screen import Field, Form
from bot.ui.visit import Visit


class Dictionary(DeskCog):
    @app_commands.command(description="Does a word count, and what does it mean?")
    @app_commands.describe(word="The word to look up")
    async def define(self, interaction: Interaction, word: Text) -> None:
        await self.desk.answer(interaction, lambda visit: self.look_up(visit, word))

    @app_commands.command(description="Ask the table to allow a word that the dictionary lacks")
    @app_commands.describe(word="The word that you want to count")
    async def appeal(self, interaction: Interaction, word: Text) -> None:
        await self.desk.answer(interaction, lambda visit: self.lodge_appeal(visit, word))

    @control("define")
    async def look_up(self, visit: Visit, text: str | None = None) -> Reply:
        if (text := text or visit.fields.get("word")) is None:
            await visit.table()
            return Form("Look up a word", visit.control, (Field("word", "Word"),))
        word, table, hall = read_word(text), await visit.peek(), self.house.hall
        lexicon = hall.context(table).lexicon if table else hall.lexicon
        if word in lexicon.filtered:
            return "🚫 The family filter doesn't allow that word."
        if word in lexicon.allowed:
            return f"✅ **{word}** counts in this game, because the table allowed it."
        if word not in lexicon:
            return f"❌ **{word}** isn't in the dictionary. In a game you can /appeal it."
        if self.house.wordnet is None:
            return f"✅ **{word}** counts."
        senses = await asyncio.to_thread(self.house.wordnet.define, word)
        meanings = [
            f"- *{sense.part_of_speech}*{f' {sense.base}' * (sense.base != word)}: "
            + escape(sense.meaning)
            for sense in senses
        ]
        source = "From WordNet" if senses else "WordNet has no meaning for it"
        return lines(f"✅ **{word}** counts.", *meanings, small(source))

    @control("appeal")
    async def lodge_appeal(self, visit: Visit, text: str | None = None) -> Reply:
        await visit.table()
        if (text := text or visit.fields.get("word")) is None:
            return Form("Appeal a word", visit.control, (Field("word", "Word"),))
        return Panel(await visit.do(Propose(Appeal((read_word(text),)))))
