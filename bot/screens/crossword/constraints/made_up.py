"""How Made-up Words is offered and shown."""

from collections.abc import Sequence
from itertools import cycle

from bot.games.contract import Refusal
from bot.games.crossword import moves
from bot.games.crossword.call_names import LONGEST_CALL, Calls
from bot.games.crossword.claims import LONGEST_NOTE
from bot.games.crossword.constraints.made_up import SUGGESTED_CALLS, MadeUp
from bot.games.crossword.grid import words_of
from bot.games.crossword.view import BoardView, View
from bot.games.text import read_phrase, read_words
from bot.screens.blocks import Block, Field, Form, Menu
from bot.screens.controls import ControlKind, routes
from bot.screens.crossword import reminders
from bot.screens.crossword.constraints.base import ConstraintScreen, Preset
from bot.screens.crossword.handlers import own_board
from bot.screens.options import ON, Choice, Setting, Typed
from bot.screens.presenter import Scene
from bot.screens.replies import Reply
from bot.screens.request import Request
from bot.words.language import Language

#: The word to define.
_DEFINE = ControlKind[str]("coin")

_splits, _peels, _dumps = SUGGESTED_CALLS
_CALLS = [Calls(), *map(Calls, _splits, cycle(_peels), cycle(_dumps))]


def _read_calls(text: str) -> Calls:
    words = read_words(text)
    if len(set(words)) != 3 or len(words) != 3 or max(map(len, words)) > LONGEST_CALL:
        raise Refusal(
            f"Give three different words of up to {LONGEST_CALL} letters, for Split, Peel and "
            "Dump, such as: Sploof, Plob, Drimp."
        )
    return Calls(*(word.title() for word in words))


async def definition_form(request: Request, word: str) -> Reply:
    await request.table()
    board = await own_board(request)
    if request.fields:
        meaning = read_phrase(request.fields["meaning"], LONGEST_NOTE)
        return await request.play(moves.Define(word, meaning))
    so_far = board.meanings.get(word, "") if board else ""
    field = Field("meaning", word, "What does it mean?", longest=LONGEST_NOTE, value=so_far)
    reminder = reminders.for_defining(board, word) if board else ""
    return Form("Define your word", request.control, (field,), reminder)


class MadeUpScreen(ConstraintScreen):
    constraint: MadeUp
    presets = (
        Preset(
            "made-up",
            "Made-up Words",
            "No real words! Invent ones that can be said, and define them for bonus points.",
            {"made_up": True},
        ),
        Preset(
            "made-up-relations",
            "Made-up Words Relations",
            "Invent every word, define it, and make the meanings of crossing words relate.",
            {"made_up": True, "relations": True},
        ),
    )
    handlers = routes(_DEFINE.to(definition_form))

    @staticmethod
    def settings(language: Language) -> Sequence[Setting]:
        return [
            Setting("made_up", "Made-up Words", ON, rule="No word may be real"),
            Setting(
                "sayable",
                "Sayable",
                (
                    Choice(True, "on", "Refuses the likes of XKQZT"),
                    Choice(False, "off", "Anything goes"),
                ),
                needs="made_up",
                description="Refuse the likes of XKQZT (the default)",
            ),
            Setting(
                "calls",
                "Calls",
                tuple(Choice(calls, ", ".join(calls)) for calls in _CALLS),
                Typed("Your words for Split, Peel and Dump", "Sploof, Plob, Drimp", _read_calls),
                needs="made_up",
                description="Your words for Split, Peel and Dump: Sploof, Plob, Drimp",
            ),
        ]

    def word_menus(self, scene: Scene[View], board: BoardView) -> Sequence[Block]:
        words = filter(str.isalpha, words_of(board.grid))
        definitions = (
            _DEFINE.button(
                f"Define {word}",
                scene.table_id,
                word,
                detail=board.meanings.get(word, "Worth a bonus point"),
            )
            for word in sorted(words, key=lambda word: word in board.meanings)
        )
        # A run of tiles can be too long for a button's id, and Discord would refuse the panel.
        return [Menu("Define…", (each for each in definitions if each.control.fits))]
