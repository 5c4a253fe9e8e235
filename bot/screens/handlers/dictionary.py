"""Looking a word up, and appealing one."""

import asyncio

from bot.games.contract import NotAWord
from bot.games.crossword.constraints import constraints_of
from bot.games.crossword.moves import AppealShape
from bot.games.crossword.referee import Referee
from bot.games.crossword.view import View
from bot.games.text import FORBIDDEN, read_word
from bot.screens.blocks import Field, Form
from bot.screens.markup import escape, lines, small
from bot.screens.replies import Panel, Reply
from bot.screens.request import Handlers, Request
from bot.service.lexicons import Lexicons
from bot.store.glossary import Glossary
from bot.tables.actions import Propose
from bot.tables.table import Appeal
from bot.words import Lexicon
from bot.words.language import ENGLISH
from bot.words.wordnet import WordNet

_LONGEST_MESSAGE = 2000
_WORD = (Field("word", "Word"),)


class Dictionary:
    def __init__(self, lexicons: Lexicons, glossary: Glossary, wordnet: WordNet | None) -> None:
        self._lexicons = lexicons
        self._glossary = glossary
        self._wordnet = wordnet
        self.handlers: Handlers = {"define": self.look_up, "appeal": appeal_word}

    async def look_up(self, request: Request, text: str | None = None) -> Reply:
        if (text := text or request.fields.get("word")) is None:
            await request.table()
            return Form("Look up a word", request.control, _WORD, await request.form_text())
        table, tables = await request.table_if_any(), request.tables
        lexicon = (
            tables.context(table).lexicon if table else await self._lexicons.of(request.guild_id)
        )
        word = read_word(text, lexicon.language)
        if word in lexicon.filtered:
            return f"🚫 {FORBIDDEN}"
        view = tables.view(table, None) if table and table.state is not None else None
        crossword = view if isinstance(view, View) else None
        invented = [board.meanings.get(word) for board in crossword.boards] if crossword else []
        if guild_id := table.guild_id if table else request.guild_id:
            entries = await self._glossary.find(guild_id, word, 0, 3)
            invented += [entry.meaning for entry in entries if entry.word == word]
        return lines(
            _verdict(word, lexicon, crossword),
            *(f"- *made up*: {escape(meaning)}" for meaning in dict.fromkeys(invented) if meaning),
            await self._senses(word)
            if word in lexicon.listed and lexicon.language is ENGLISH
            else None,
        )[:_LONGEST_MESSAGE]

    async def _senses(self, word: str) -> str | None:
        if self._wordnet is None:
            return None
        senses = await asyncio.to_thread(self._wordnet.define, word)
        meanings = []
        for sense in senses:
            base = "" if sense.base == word else f" {sense.base}"
            meanings.append(f"- *{sense.part_of_speech}*{base}: {escape(sense.meaning)}")
        source = "From WordNet" if senses else "WordNet has no meaning for it"
        return lines(*meanings, small(source))


async def appeal_word_or_shape(request: Request, text: str | None) -> Reply:
    view = await request.own_view(View)
    if text is None and view and any(board.outline for board in view.boards):
        return await request.play(AppealShape())
    return await appeal_word(request, text)


async def appeal_word(request: Request, text: str | None = None) -> Reply:
    language = await request.language()
    if (text := text or request.fields.get("word")) is None:
        control = request.control._replace(name="appeal")
        return Form("Appeal a word", control, _WORD, await request.form_text())
    return Panel(await request.submit(Propose(Appeal((read_word(text, language),)))))


def _verdict(word: str, lexicon: Lexicon, crossword: View | None) -> str:
    if word in lexicon.language.one_letter_words:
        return f"**{word}** counts only on the first rung of Ascending Setanagrams."
    constraints = constraints_of(crossword.options) if crossword else ()
    fault = Referee(lexicon, constraints=constraints).word_fault([word])
    if fault is None and word in lexicon.allowed:
        return f"✅ **{word}** counts here, because it has been allowed."
    if fault is None:
        return f"✅ **{word}** counts."
    advice = " In a game you can /appeal it." if isinstance(fault, NotAWord) else ""
    return f"❌ {str(fault).replace(f'{word} ', f'**{word}** ', 1)}{advice}"
