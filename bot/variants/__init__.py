"""Every game that the bot hosts. Games are registered here, and crossword constraints found."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple, Protocol

from bot.games.amarillo.game import AmarilloGame
from bot.games.amarillo.moves import Options as AmarilloOptions
from bot.games.banapples.game import BanapplesGame
from bot.games.banapples.options import USUAL as BANAPPLES_OPTIONS
from bot.games.crossword.game import CrosswordGame
from bot.games.crossword.lesson import LessonGame
from bot.games.crossword.options import Options as CrosswordOptions
from bot.games.setanagrams.game import SetanagramsGame
from bot.games.setanagrams.options import Ascending, ForPoints
from bot.games.settlers.game import SettlersGame
from bot.games.settlers.moves import Options as SettlersOptions
from bot.players import amarillo, banapples, banapples_pace, crossword, crossword_pace, setanagrams
from bot.players.contract import Computer, Level
from bot.players.hints.amarillo import hint as amarillo_hint
from bot.players.hints.banapples import hint as banapples_hint
from bot.players.hints.crossword import hint as crossword_hint
from bot.players.hints.setanagrams import hint as setanagrams_hint
from bot.players.hints.settlers import hint as settlers_hint
from bot.players.setanagrams_pace import pacing as setanagrams_pacing
from bot.players.settlers import deciding as settlers
from bot.screens.amarillo.handlers import HANDLERS as AMARILLO_HANDLERS
from bot.screens.amarillo.presenter import AmarilloPresenter
from bot.screens.banapples.handlers import HANDLERS as BANAPPLES_HANDLERS
from bot.screens.banapples.presenter import BanapplesPresenter
from bot.screens.crossword.constraints import SCREENS as CONSTRAINT_SCREENS
from bot.screens.crossword.constraints.base import Preset
from bot.screens.crossword.handlers import HANDLERS as CROSSWORD_HANDLERS
from bot.screens.crossword.lesson import LessonPresenter
from bot.screens.crossword.presenter import CrosswordPresenter
from bot.screens.presenter import AnyPresenter
from bot.screens.request import Handlers
from bot.screens.setanagrams.handlers import HANDLERS as SETANAGRAMS_HANDLERS
from bot.screens.setanagrams.presenter import AscendingPresenter, PointsPresenter
from bot.screens.settlers.handlers import HANDLERS as SETTLERS_HANDLERS
from bot.screens.settlers.presenter import SettlersPresenter
from bot.tables.variant import Variant
from bot.text import Text, msg


class _Entry(NamedTuple):
    #: Its rules, options, computer players and hints.
    variant: Variant
    #: How it looks.
    presenter: AnyPresenter
    #: Its own forms, and any buttons that aren't simply a move.
    handlers: Handlers


class _Skill(Protocol):
    @property
    def decide(self) -> Computer: ...


def _computers(
    skills: Mapping[Level, _Skill],
) -> dict[Level, Computer]:
    return {level: skill.decide for level, skill in skills.items()}


def _crossword(preset: Preset) -> _Entry:
    variant = Variant(
        preset.name,
        preset.title,
        CrosswordGame(),
        CrosswordOptions(**preset.options),
        _computers(crossword.LEVELS) | {Level.MATCH: crossword.decide},
        crossword_hint,
        essentials=tuple(preset.options),
        short={"length": "quick"},
        pacing=crossword_pace.PACING,
    )
    handlers = dict(CROSSWORD_HANDLERS)
    for screen in CONSTRAINT_SCREENS:
        handlers |= screen.handlers
    return _Entry(variant, CrosswordPresenter(preset.blurb), handlers)


def _setanagrams(
    name: str, title: Text, options: ForPoints | Ascending, presenter: AnyPresenter
) -> _Entry:
    game, computers = SetanagramsGame(type(options)), _computers(setanagrams.LEVELS)
    pacing = setanagrams_pacing(options)
    variant = Variant(name, title, game, options, computers, setanagrams_hint, pacing=pacing)
    return _Entry(variant, presenter, SETANAGRAMS_HANDLERS)


def _lesson() -> _Entry:
    entry = _crossword(Preset("lesson", msg("Lesson"), "", {}))
    return _Entry(replace(entry.variant, game=LessonGame()), LessonPresenter(""), entry.handlers)


def _without_lobby(entry: _Entry) -> _Entry:
    return entry._replace(variant=replace(entry.variant, has_lobby=False))


_ENTRIES = (
    _crossword(
        Preset(
            "classic",
            msg("Classic Bananagrams"),
            msg(
                "Race to build a crossword from all your tiles. Finish, and everyone draws another."
            ),
            {},
        )
    ),
    *(_crossword(preset) for screen in CONSTRAINT_SCREENS for preset in screen.presets),
    _Entry(
        Variant(
            "amarillo",
            "Amarillo",
            AmarilloGame(),
            AmarilloOptions(),
            _computers(amarillo.LEVELS),
            amarillo_hint,
        ),
        AmarilloPresenter(),
        AMARILLO_HANDLERS,
    ),
    _Entry(
        Variant(
            "banapples",
            "Banapples",
            BanapplesGame(),
            BANAPPLES_OPTIONS,
            {level: partial(banapples.decide, skill=s) for level, s in banapples.LEVELS.items()},
            banapples_hint,
            short={"target": 100},
            pacing=banapples_pace.PACING,
        ),
        BanapplesPresenter(),
        BANAPPLES_HANDLERS,
    ),
    _setanagrams("setanagrams", msg("Setanagrams"), ForPoints(), PointsPresenter()),
    _setanagrams("ascending", msg("Ascending Setanagrams"), Ascending(), AscendingPresenter()),
    _Entry(
        Variant(
            "settlers",
            msg("Settlers of Banan"),
            SettlersGame(),
            SettlersOptions(),
            _computers(settlers.LEVELS),
            settlers_hint,
            short={"target": 5},
        ),
        SettlersPresenter(),
        SETTLERS_HANDLERS,
    ),
    _without_lobby(_crossword(Preset("daily", msg("Daily puzzle"), "", {}))),
    _without_lobby(_lesson()),
)

#: Every variant, by name.
HOSTED = {entry.variant.name: entry.variant for entry in _ENTRIES}
#: The variants under `/play`.
VARIANTS = {name: variant for name, variant in HOSTED.items() if variant.has_lobby}
PRESENTERS = {entry.variant.name: entry.presenter for entry in _ENTRIES}
GAME_HANDLERS = {name: handler for entry in _ENTRIES for name, handler in entry.handlers.items()}
