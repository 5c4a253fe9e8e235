"""The table, the panel and the lobby's options, for both kinds of Setanagrams."""

from collections.abc import Sequence

from bot.games.contract import Seat, Standing
from bot.games.setanagrams.events import Event
from bot.games.setanagrams.misses import Unknown
from bot.games.setanagrams.moves import Call
from bot.games.setanagrams.options import MINIMUMS, WINNING_LENGTHS, ForPoints, Options, Scoring
from bot.games.setanagrams.view import View
from bot.games.text import counted, listed, read_word
from bot.render.setanagrams import draw_table, draw_words
from bot.screens.blocks import Block, Button, Picture, Row, TypableRow
from bot.screens.controls import APPEAL, BOARD, DEFINE, TWO_LETTER_WORDS
from bot.screens.markup import escape, lines, small
from bot.screens.options import Choice, Setting
from bot.screens.presenter import LiveBoard, Meaning, Presenter, Scene, action_button
from bot.screens.setanagrams import live, typed, wording
from bot.screens.setanagrams.controls import CALL_WORD, PASS_GRID
from bot.tables.actions import Propose
from bot.tables.table import Appeal
from bot.text import Locale
from bot.words.language import Language

#: A panel shows the leaders and its owner, so that the grid stays large and the buttons near.
_CARDS_ON_A_PANEL = 4
#: How many word lengths the table lists the points of.
_LENGTHS_LISTED = 6


class SetanagramsPresenter(Presenter[Options, View, Event]):
    takes_typing = True

    def table(self, scene: Scene[View]) -> Sequence[Block]:
        picture = _picture(scene, wording.by_score(scene.view))
        if not scene.is_open:
            return [picture, wording.recap(scene)]
        return [picture, lines(_instructions(scene.view.options), wording.deadline_note(scene))]

    def table_buttons(self, scene: Scene[View]) -> Sequence[Button]:
        return [_call_button(scene), _pass_button(scene)]

    def panel(self, scene: Scene[View], seat: Seat) -> Sequence[Block]:
        view, order = scene.view, wording.by_score(scene.view)
        rivals = [each for each in order if each != seat][: _CARDS_ON_A_PANEL - 1]
        picture = _picture(scene, [each for each in order if each in (seat, *rivals)])
        if not scene.is_open:
            return [picture, wording.recap(scene)]
        score = view.scores[seat]
        latest = f" · last word **{score.words[-1]}**" if score.words else ""
        return [
            picture,
            lines(
                f"You: {wording.score_text(view.options, score.points)}{latest}",
                wording.prompt(scene, seat),
                wording.deadline_note(scene),
                small("You have passed on this grid.") if seat in view.passed else None,
                wording.miss_note(scene, view.miss) if view.miss else None,
            ),
            TypableRow(
                _call_button(scene),
                _pass_button(scene).only_if(seat not in view.passed),
            ),
            Row(_unknown_word_button(scene)),
        ]

    def extras(self, scene: Scene[View], seat: Seat) -> Sequence[Button]:
        return [
            BOARD.button("My words", scene.table_id, None),
            DEFINE.button("Look up a word", scene.table_id),
            APPEAL.button("Appeal a word", scene.table_id),
        ]

    def form_text(self, scene: Scene[View], seat: Seat) -> str:
        return wording.grid_in_text(scene.view.grid)

    def board(self, scene: Scene[View], seat: Seat) -> Sequence[Block]:
        options, score = scene.view.options, scene.view.scores[seat]
        if not score.words:
            return [f"**{scene.name(seat)}** has called no words."]
        words = ", ".join(score.words)
        subject = (options, scene.drawn_names[seat], score)
        return [
            f"**{scene.name(seat)}** · {wording.score_text(options, score.points)}",
            Picture(draw_words, subject, f"{scene.names[seat]}'s words: {words}", words),
        ]

    def live_board(self, scene: Scene[View], seat: Seat | None) -> LiveBoard:
        menu = () if seat is None else self.extras(scene, seat)
        return live.live_board(scene, seat, _unknown_word_button(scene), menu)

    def film(self, scenes: Sequence[Scene[View]], seat: Seat) -> list[Picture]:
        """Start the recap at the player's first word: earlier frames show the much taller grid."""
        with_words = [scene for scene in scenes if scene.view.scores[seat].words]
        return super().film(with_words or scenes, seat)

    def describe(self, scene: Scene[View], event: Event) -> str:
        return wording.news(scene, event)

    def word_move(self, text: str, at: str | None, language: Language, locale: Locale) -> Call:
        return Call(read_word(text, language))

    def meanings(
        self, scene: Scene[View], text: str, locale: Locale, *, may_be_talk: bool
    ) -> list[Meaning]:
        return typed.meanings(scene.view, text, scene.language, may_be_talk=may_be_talk)

    def typing_tip(self, scene: Scene[View]) -> str:
        return typed.tip(scene.view)


class PointsPresenter(SetanagramsPresenter):
    blurb = "Spot a word in the shared grid, and call it first. Longer words score far more."
    settings = (
        Setting(
            "grid",
            "Grid",
            tuple(
                Choice(size, size.replace("x", " × "), f"Words of {minimum} letters or more")
                for size, minimum in MINIMUMS.items()
            ),
            description="3x4 for a minimum of 4, 3x5 or 4x4 for 5, and 3x6 for 6",
        ),
        Setting(
            "scoring",
            "Scoring",
            (
                Choice(Scoring.ADVISED, "advised", "Alternate on the 3 × 6 grid, else standard"),
                Choice(Scoring.STANDARD, "standard", "1, 1, 2, 3, 5, 8… from four letters"),
                Choice(Scoring.ALTERNATE, "alternate", "1, 1, 2, 3, 5, 8… from five letters"),
            ),
            description="alternate pays less for each length, and is the default at a minimum of 6",
        ),
    )

    def score(self, standing: Standing) -> str:
        points = counted(standing.points, "point")
        return f"{points} · {standing.longest_word}" if standing.longest_word else points


class AscendingPresenter(SetanagramsPresenter):
    blurb = "Call a word of one letter from the shared grid, then two, then three. Race to the top."
    settings = (
        Setting(
            "winning_length",
            "Winning length",
            tuple(Choice(length, str(length)) for length in reversed(WINNING_LENGTHS)),
            description="The length of the winning word: 10, or fewer for a short game",
        ),
    )

    def language_note(self, language: Language) -> str | None:
        return f"The first rung takes {listed(language.one_letter_words, 'or')}."

    def extras(self, scene: Scene[View], seat: Seat) -> Sequence[Button]:
        two_letters = TWO_LETTER_WORDS.button("Two-letter words", scene.table_id)
        return [*super().extras(scene, seat), two_letters]

    def score(self, standing: Standing) -> str:
        return f"rung {standing.points}"


def _instructions(options: Options) -> str:
    if not isinstance(options, ForPoints):
        return f"Each word is a letter longer than your last. {options.winning_length} letters win."
    lengths = options.lengths(0)[:_LENGTHS_LISTED]
    points = " · ".join(f"{length} → {options.points(length)}" for length in lengths)
    return lines(
        f"Call a word of **{options.minimum} letters or more**, from any of the tiles.",
        small(f"Letters to points: {points}"),
    )


def _picture(scene: Scene[View], seats: Sequence[Seat]) -> Picture:
    view = scene.view
    players = tuple((scene.drawn_names[seat], view.scores[seat]) for seat in seats)
    scores = ", ".join(
        f"{scene.names[seat]}: {wording.score_text(view.options, view.scores[seat].points)}"
        for seat in seats
    )
    summary = f"The bag has {counted(view.bag, 'tile')}. {scores}."
    return Picture(
        draw_table,
        (view.options, view.grid, view.bag, players),
        f"{wording.grid_alt_text(view.grid)} {summary}",
        lines(wording.grid_in_text(view.grid), escape(summary)),
    )


def _call_button(scene: Scene[View]) -> Button:
    return CALL_WORD.button("Call a word", scene.table_id).success()


def _pass_button(scene: Scene[View]) -> Button:
    return PASS_GRID.button(wording.pass_label(scene.view), scene.table_id)


def _unknown_word_button(scene: Scene[View]) -> Button | None:
    """A button that appeals the player's unknown word, or calls the word once it is allowed."""
    miss = scene.view.miss
    if not isinstance(miss, Unknown) or len(miss.word) == 1:
        return None
    if miss.word in scene.allowed_words:
        button = scene.move(f"Call {miss.word}", Call(miss.word))
    else:
        appeal = Propose(Appeal((miss.word,)))
        button = action_button(f"Appeal {miss.word}", scene.table_id, appeal)
    return button if button.control.fits else None
