"""Looking a word up, and appealing one."""

import asyncio

from discord import Interaction, app_commands

from bot.chat.cog import Cog, Text, control
from bot.chat.crossword_options import own_view
from bot.chat.request import Request
from bot.games.contract import NotAWord
from bot.games.crossword.claims import LONGEST_NOTE
from bot.games.crossword.constraints import constraints_of
from bot.games.crossword.moves import AppealShape, Define
from bot.games.crossword.referee import Referee
from bot.games.crossword.view import View
from bot.games.setanagrams.words import ONE_LETTER_WORDS
from bot.games.text import FORBIDDEN, read_phrase, read_word
from bot.screens.blocks import Field, Form
from bot.screens.markup import escape, lines, small
from bot.screens.replies import Panel, Reply
from bot.tables.actions import Propose
from bot.tables.table import Appeal
from bot.words import Lexicon

_LONGEST_MESSAGE = 2000


def _verdict(word: str, lexicon: Lexicon, crossword: View | None) -> str:
    if word in ONE_LETTER_WORDS:
        return f"**{word}** counts only on the first rung of Ascending Setanagrams."
    constraints = constraints_of(crossword.options) if crossword else ()
    fault = Referee(lexicon, constraints=constraints).word_fault([word])
    if fault is None:
        allowed = " here, because it has been allowed" * (word in lexicon.allowed)
        return f"✅ **{word}** counts{allowed}."
    advice = " In a game you can /appeal it." * isinstance(fault, NotAWord)
    return f"❌ {str(fault).replace(f'{word} ', f'**{word}** ', 1)}{advice}"


class Dictionary(Cog):
    @app_commands.command(description="Does a word count, and what does it mean?")
    @app_commands.describe(
        word="The word to look up", meaning="In Made-up Words: what your invention means"
    )
    async def define(
        self, interaction: Interaction, word: Text, meaning: Text | None = None
    ) -> None:
        if meaning is None:
            await self.desk.answer(interaction, lambda request: self.look_up(request, word))
        else:
            await self.play(
                interaction, lambda: Define(read_word(word), read_phrase(meaning, LONGEST_NOTE))
            )

    @app_commands.command(description="Ask the table to allow a word, or your shape")
    @app_commands.describe(word="The word that you want to count; leave it out for your shape")
    async def appeal(self, interaction: Interaction, word: Text | None = None) -> None:
        async def appeal(request: Request) -> Reply:
            view = await own_view(request)
            if word is None and view and any(board.outline for board in view.boards):
                return await request.play(AppealShape())
            return await self.lodge_appeal(request, word)

        await self.desk.answer(interaction, appeal)

    @control("define")
    async def look_up(self, request: Request, text: str | None = None) -> Reply:
        if (text := text or request.fields.get("word")) is None:
            await request.table()
            return Form("Look up a word", request.control, (Field("word", "Word"),))
        word, table, hall = read_word(text), await request.peek(), self.house.hall
        lexicon = hall.context(table).lexicon if table else hall.lexicons.of(request.guild_id)
        if word in lexicon.filtered:
            return f"🚫 {FORBIDDEN}"
        view = hall.view(table, None) if table and table.state is not None else None
        crossword = view if isinstance(view, View) else None
        invented = [board.meanings.get(word) for board in crossword.boards] if crossword else []
        entries = await self.house.store.glossary.find(
            table.guild_id if table else request.guild_id, word, 0, 3
        )
        invented += [entry.meaning for entry in entries if entry.word == word]
        return lines(
            _verdict(word, lexicon, crossword),
            *(f"- *made up*: {escape(meaning)}" for meaning in dict.fromkeys(invented) if meaning),
            await self._senses(word) if word in lexicon.listed else None,
        )[:_LONGEST_MESSAGE]

    async def _senses(self, word: str) -> str | None:
        if self.house.wordnet is None:
            return None
        senses = await asyncio.to_thread(self.house.wordnet.define, word)
        meanings = [
            f"- *{sense.part_of_speech}*{f' {sense.base}' * (sense.base != word)}: "
            + escape(sense.meaning)
            for sense in senses
        ]
        return lines(
            *meanings, small("From WordNet" if senses else "WordNet has no meaning for it")
        )

    @control("appeal")
    async def lodge_appeal(self, request: Request, text: str | None = None) -> Reply:
        await request.table()
        if (text := text or request.fields.get("word")) is None:
            return Form("Appeal a word", request.control, (Field("word", "Word"),))
        return Panel(await request.do(Propose(Appeal((read_word(text),)))))
