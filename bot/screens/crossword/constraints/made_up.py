"""How Made-up Words is offered and shown."""

from collections.abc import Sequence
from itertools import cycle

from bot.games.contract import Refusal
from bot.games.crossword import moves
from bot.games.crossword.call_names import LONGEST_CALL, USUAL_CALLS, Calls, name_is_taken
from bot.games.crossword.claims import LONGEST_NOTE
from bot.games.crossword.constraints.made_up import SUGGESTED_CALLS, MadeUp
from bot.games.crossword.grid import words_of
from bot.games.crossword.view import BoardView, View
from bot.games.text import as_written, read_phrase, read_words, ways_to_type
from bot.screens.blocks import Block, Field, Form, Menu
from bot.screens.controls import ControlKind, routes
from bot.screens.crossword import keywords, reminders
from bot.screens.crossword.constraints.base import ConstraintScreen, Preset
from bot.screens.crossword.handlers import own_board
from bot.screens.options import ON, Choice, Setting, Typed
from bot.screens.presenter import Scene
from bot.screens.replies import Reply
from bot.screens.request import Request
from bot.text import Message, joined, locale_for, msg, typed
from bot.text.locales import locale_codes
from bot.words.language import Language

#: The word to define.
_DEFINE = ControlKind[str]("coin")

_splits, _peels, _dumps = SUGGESTED_CALLS
_CALLS = [Calls(), *map(Calls, _splits, cycle(_peels), cycle(_dumps))]
_KEYWORDS = (*keywords.OPENINGS, typed("help"), typed("hint"))
#: The keyword that each call is typed with anyway, and so may be named after.
_CALL_KEYWORDS = (None, keywords.PEEL, keywords.DUMP, keywords.BANANAS)


def _read_calls(text: str) -> Calls:
    words = read_words(text)
    if (
        len(set(words)) != len(words)
        or len(words) not in (3, 4)
        or max(map(len, words)) > LONGEST_CALL
    ):
        raise Refusal(
            msg(
                "Give three different words of up to {longest} letters, for Split, Peel and "
                "Dump, such as: Sploof, Plob, Drimp. A fourth renames Bananas.",
                longest=LONGEST_CALL,
            )
        )
    # In any language, since a reader of any may join the table.
    locales = [locale_for(code) for code in locale_codes()]
    for word, call, own in zip(words, USUAL_CALLS, _CALL_KEYWORDS, strict=False):
        others = (keyword for keyword in _KEYWORDS if keyword != own)
        if any(word in ways_to_type(keyword, locale) for keyword in others for locale in locales):
            raise Refusal(name_is_taken(call, word.title()))
    return Calls(*(word.title() for word in words))


async def definition_form(request: Request, word: str) -> Reply:
    await request.table()
    board = await own_board(request)
    if request.fields:
        meaning = read_phrase(request.fields["meaning"], LONGEST_NOTE)
        return await request.play(moves.Define(word, meaning))
    so_far = board.meanings.get(word, "") if board else ""
    field = Field("meaning", word, msg("What does it mean?"), longest=LONGEST_NOTE, value=so_far)
    reminder = reminders.for_defining(board, word) if board else ""
    return Form(msg("Define your word"), request.control, (field,), reminder)


class MadeUpScreen(ConstraintScreen):
    constraint: MadeUp
    presets = (
        Preset(
            "made-up",
            msg("Made-up Words"),
            msg("No real words! Invent ones that can be said, and define them for bonus points."),
            {"made_up": True},
        ),
        Preset(
            "made-up-relations",
            msg("Made-up Words Relations"),
            msg("Invent every word, define it, and make the meanings of crossing words relate."),
            {"made_up": True, "relations": True},
        ),
    )
    handlers = routes(_DEFINE.to(definition_form))

    @staticmethod
    def settings(language: Language) -> Sequence[Setting]:
        return [
            Setting("made_up", msg("Made-up Words"), ON, rule=msg("No word may be real")),
            Setting(
                "sayable",
                msg("Sayable"),
                (
                    Choice(True, msg("on"), msg("Refuses the likes of XKQZT")),
                    Choice(False, msg("off"), msg("Anything goes")),
                ),
                needs="made_up",
                description="Refuse the likes of XKQZT (the default)",
            ),
            Setting(
                "calls",
                msg("Calls"),
                tuple(Choice(calls, joined(", ", calls.shown[:3])) for calls in _CALLS),
                Typed(
                    msg("For Split, Peel, Dump and Bananas"),
                    "Sploof, Plob, Drimp, Blonanas",
                    _read_calls,
                ),
                needs="made_up",
                description="Words for Split, Peel, Dump and maybe Bananas: Sploof, Plob, Drimp",
            ),
        ]

    def in_a_sentence(self) -> Message:
        return msg("No word may be a real one: make them all up.")

    def word_menus(self, scene: Scene[View], board: BoardView) -> Sequence[Block]:
        words = filter(str.isalpha, words_of(board.grid))
        definitions = (
            _DEFINE.button(
                msg("Define {word}", word=word),
                scene.table_id,
                word,
                detail=as_written(board.meanings.get(word, "")) or msg("Worth a bonus point"),
            )
            for word in sorted(words, key=lambda word: word in board.meanings)
        )
        # A run of tiles can be too long for a button's id, and Discord would refuse the panel.
        return [Menu(msg("Define…"), (each for each in definitions if each.control.fits))]
