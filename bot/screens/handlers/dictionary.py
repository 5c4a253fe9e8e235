"""Looking a word up, and appealing one."""

import asyncio
from itertools import groupby
from urllib.parse import quote

from bot.games.contract import NotAWord
from bot.games.crossword.constraints import constraints_of
from bot.games.crossword.moves import AppealShape
from bot.games.crossword.options import Options as CrosswordOptions
from bot.games.crossword.referee import Referee
from bot.games.crossword.view import View
from bot.games.setanagrams.options import Ascending, ForPoints
from bot.games.settlers.moves import Options as SettlersOptions
from bot.games.settlers.prices import PRICES
from bot.games.text import FORBIDDEN, as_written, read_word
from bot.screens import controls
from bot.screens.blocks import Field, Form, Screen
from bot.screens.controls import routes
from bot.screens.markup import bullet, heading, lines, marked, small
from bot.screens.replies import Panel, Reply
from bot.screens.request import Handlers, Request
from bot.service.lexicons import Lexicons
from bot.store.glossary import Glossary
from bot.store.people import is_guest
from bot.tables.actions import Propose
from bot.tables.table import AnyTable, Appeal
from bot.text import Text, joined, labelled, listed, markup, msg, sentences
from bot.words import Lexicon
from bot.words.alphabet import alphabetical
from bot.words.language import ENGLISH, Language
from bot.words.wordnet import WordNet

_PARTS_OF_SPEECH = {
    "noun": msg("noun"),
    "verb": msg("verb"),
    "adjective": msg("adjective"),
    "adverb": msg("adverb"),
}
_WORD = (Field("word", msg("Word")),)


class Dictionary:
    def __init__(self, lexicons: Lexicons, glossary: Glossary, wordnet: WordNet | None) -> None:
        self._lexicons = lexicons
        self._glossary = glossary
        self._wordnet = wordnet
        self.handlers: Handlers = routes(
            controls.DEFINE.to(self.look_up),
            controls.TWO_LETTER_WORDS.to(self.list_two_letter_words),
            controls.APPEAL.to(appeal_word),
        )

    async def look_up(self, request: Request, text: str | None = None) -> Reply:
        if (text := text or request.fields.get("word")) is None:
            await request.table()
            return Form(msg("Look up a word"), request.control, _WORD, await request.form_text())
        table, tables = await request.table_if_any(), request.tables
        lexicon = await self._lexicon(request, table)
        word = read_word(text, lexicon.language)
        if word in lexicon.filtered:
            return marked("🚫", FORBIDDEN)
        view = tables.view(table, None) if table and table.state is not None else None
        crossword = view if isinstance(view, View) else None
        invented = [board.meanings.get(word) for board in crossword.boards] if crossword else []
        guild_id = table.guild_id if table else request.guild_id
        if guild_id and not is_guest(request.user_id):
            entries = await self._glossary.find(guild_id, word, 0, 3)
            invented += [entry.meaning for entry in entries if entry.word == word]
        is_english = lexicon.language is ENGLISH and lexicon.is_real(word)
        meanings = lines(
            *(
                bullet(msg("*made up*: {meaning}", meaning=as_written(meaning)))
                for meaning in dict.fromkeys(invented)
                if meaning
            ),
            await self._senses(word) if is_english else None,
        )
        return lines(
            _verdict(word, lexicon, table), meanings or _wiktionary_link(word, lexicon.language)
        )

    async def list_two_letter_words(self, request: Request) -> Reply:
        table = await request.table_if_any()
        lexicon = await self._lexicon(request, table)
        referee = _referee(lexicon, table.options if table else None)
        short = (word for word in lexicon.up_to(2) if len(word) == 2 and word in referee)
        if not (words := sorted(short, key=_spelling)):
            return msg("No real word of two letters counts in this game.")
        rows = (" ".join(group) for _, group in groupby(words, key=lambda word: word[0]))
        return Screen.of(
            lines(
                heading(msg("Two-letter words")),
                *rows,
                small(msg("These {count} count here.", count=len(words))),
            )
        )

    async def _lexicon(self, request: Request, table: AnyTable | None) -> Lexicon:
        if table is None:
            languages = self._lexicons.languages
            language = await languages.load(languages.default_in(request.guild_id))
            return self._lexicons.of(request.guild_id, language)
        return request.tables.context(table).lexicon

    async def _senses(self, word: str) -> Text:
        senses = await asyncio.to_thread(self._wordnet.define, word) if self._wordnet else []
        meanings = []
        for sense in senses:
            kind = markup("*{kind}*", kind=_PARTS_OF_SPEECH[sense.part_of_speech])
            base = None if sense.base == word else sense.base
            meanings.append(bullet(labelled(joined(" ", (kind, base)), sense.meaning)))
        return lines(*meanings, small(msg("From WordNet"))) if senses else ""


async def appeal_word_or_shape(request: Request, text: str | None) -> Reply:
    view = await request.own_view(View)
    if text is None and view and any(board.outline for board in view.boards):
        return await request.play(AppealShape())
    return await appeal_word(request, text)


async def appeal_word(request: Request, text: str | None = None) -> Reply:
    language = await request.language()
    if (text := text or request.fields.get("word")) is None:
        control = controls.APPEAL(request.control.table_id)
        return Form(msg("Appeal a word"), control, _WORD, await request.form_text())
    return Panel(await request.submit(Propose(Appeal((read_word(text, language),)))))


def _verdict(word: str, lexicon: Lexicon, table: AnyTable | None) -> Text:
    options = table.options if table else None
    if len(word) == 1:
        return _one_letter_verdict(word, options, lexicon.language.one_letter_words)
    if len(word) < (shortest := _shortest_word(options)):
        return msg(
            "❌ **{word}** is too short for this game, which needs {shortest} letters or more.",
            word=word,
            shortest=shortest,
        )
    fault = _referee(lexicon, options).word_fault([word])
    if fault is None and word in lexicon.allowed:
        return msg("✅ **{word}** counts here, because it has been allowed.", word=word)
    if fault is None:
        return msg("✅ **{word}** counts.", word=word)
    can_appeal = isinstance(fault, NotAWord) and not (table and table.run)
    return sentences("❌", fault.text, msg("In a game you can appeal it.") if can_appeal else None)


def _referee(lexicon: Lexicon, options: object) -> Referee:
    constraints = constraints_of(options) if isinstance(options, CrosswordOptions) else ()
    return Referee(lexicon, constraints=constraints)


def _one_letter_verdict(letter: str, options: object, words: tuple[str, ...]) -> Text:
    if isinstance(options, Ascending):
        if letter in words:
            return msg("✅ **{letter}** counts, on the first rung.", letter=letter)
        return msg(
            "❌ **{letter}** doesn't count. The one-letter words are {words}.",
            letter=letter,
            words=listed(words),
        )
    if options is None and letter in words:
        return msg(
            "**{letter}** counts only on the first rung of Ascending Setanagrams.", letter=letter
        )
    return msg(
        "❌ **{letter}** is only one letter, so it doesn't count as a word here.", letter=letter
    )


def _shortest_word(options: object) -> int:
    """The minimum word length. A crossword's is left to its constraint to report."""
    if isinstance(options, SettlersOptions):
        return min(price.lengths[0] for price in PRICES.values())
    return options.minimum if isinstance(options, ForPoints) else 2


def _wiktionary_link(word: str, language: Language) -> Text:
    """A Markdown link, in angle brackets so that Discord adds no preview."""
    # Outside English the word may have lost accents, which only a search will match.
    page = "wiki/" if language is ENGLISH else "w/index.php?search="
    address = markup(f"https://en.wiktionary.org/{page}{quote(language.alphabet.lower(word))}")
    label = msg("Look for {word} in Wiktionary", word=word)
    return markup("[{label}](<{address}>)", label=label, address=address)


def _spelling(word: str) -> list[str]:
    return list(map(alphabetical, word))
