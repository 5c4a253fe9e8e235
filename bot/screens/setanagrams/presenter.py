"""The table, the panel and the lobby's options, for both kinds of Setanagrams."""

from collections.abc import Sequence

from bot.games.contract import Seat, Standing
from bot.games.setanagrams.events import Event
from bot.games.setanagrams.misses import Unknown
from bot.games.setanagrams.moves import Call
from bot.games.setanagrams.options import MINIMUMS, WINNING_LENGTHS, ForPoints, Options, Scoring
from bot.games.setanagrams.view import View
from bot.games.text import read_word
from bot.render.setanagrams import draw_table
from bot.screens.blocks import Block, Button, Picture, Row, TypableRow
from bot.screens.controls import APPEAL, BOARD, DEFINE, TWO_LETTER_WORDS
from bot.screens.markup import bold, dotted, lines, small
from bot.screens.options import Choice, Setting
from bot.screens.presenter import (
    LiveBoard,
    Meaning,
    Past,
    Presenter,
    ReviewPage,
    Scene,
    action_button,
)
from bot.screens.setanagrams import live, review, typed, wording
from bot.screens.setanagrams.controls import CALL_WORD, PASS_GRID
from bot.screens.setanagrams.pictures import words_picture
from bot.tables.actions import Propose
from bot.tables.table import Appeal
from bot.text import (
    Locale,
    Message,
    in_context,
    joined,
    labelled,
    listed,
    markup,
    msg,
    plural,
    sentences,
)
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
        return [
            CALL_WORD.button(msg("Call a word"), scene.table_id).success(),
            PASS_GRID.button(wording.pass_label(scene.view), scene.table_id),
        ]

    def panel(self, scene: Scene[View], seat: Seat) -> Sequence[Block]:
        view, order = scene.view, wording.by_score(scene.view)
        rivals = [each for each in order if each != seat][: _CARDS_ON_A_PANEL - 1]
        picture = _picture(scene, [each for each in order if each in (seat, *rivals)])
        if not scene.is_open:
            return [picture, wording.recap(scene)]
        score = view.scores[seat]
        own_score = msg("You: {score}", score=wording.score_text(view.options, score.points))
        latest = msg("last word **{word}**", word=score.words[-1]) if score.words else None
        call_button, pass_button = self.table_buttons(scene)
        return [
            picture,
            lines(
                dotted(own_score, latest),
                wording.prompt(scene, seat),
                wording.deadline_note(scene),
                small(msg("You have passed on this grid.")) if seat in view.passed else None,
                wording.miss_note(scene, view.miss) if view.miss else None,
            ),
            TypableRow(call_button, pass_button.only_if(seat not in view.passed)),
            Row(_unknown_word_button(scene)),
        ]

    def extras(self, scene: Scene[View], seat: Seat) -> Sequence[Button]:
        return [
            BOARD.button(msg("My words"), scene.table_id, None),
            DEFINE.button(msg("Look up a word"), scene.table_id),
            APPEAL.button(msg("Appeal a word"), scene.table_id),
        ]

    def form_text(self, scene: Scene[View], seat: Seat) -> Message:
        return wording.grid_in_text(scene.view.grid)

    def board(self, scene: Scene[View], seat: Seat) -> Sequence[Block]:
        options, score = scene.view.options, scene.view.scores[seat]
        if not score.words:
            return [msg("**{name}** has called no words.", name=scene.name(seat))]
        return [
            dotted(bold(scene.name(seat)), wording.score_text(options, score.points)),
            words_picture(scene, seat),
        ]

    def live_board(self, scene: Scene[View], seat: Seat | None) -> LiveBoard:
        menu = () if seat is None else self.extras(scene, seat)
        game = live.page_game(scene, seat, _unknown_word_button(scene))
        return LiveBoard("setanagrams", game, menu=menu)

    def review(self, past: Past[View]) -> Sequence[ReviewPage]:
        return review.pages(past)

    def film(self, scenes: Sequence[Scene[View]], seat: Seat) -> list[Picture]:
        """Start the recap at the player's first word: earlier frames show the much taller grid."""
        with_words = [scene for scene in scenes if scene.view.scores[seat].words]
        return super().film(with_words or scenes, seat)

    def describe(self, scene: Scene[View], event: Event) -> Message:
        return wording.news(scene, event)

    def word_move(self, text: str, at: str | None, language: Language, locale: Locale) -> Call:
        return Call(read_word(text, language))

    def meanings(
        self, scene: Scene[View], text: str, locale: Locale, *, may_be_talk: bool
    ) -> list[Meaning]:
        return typed.meanings(scene, text, locale, may_be_talk=may_be_talk)

    def typing_tip(self, scene: Scene[View]) -> Message:
        return typed.tip(scene.view)


class PointsPresenter(SetanagramsPresenter):
    blurb = msg("Spot a word in the shared grid, and call it first. Longer words score far more.")
    settings = (
        Setting(
            "grid",
            msg("Grid"),
            tuple(
                Choice(
                    size,
                    size.replace("x", " × "),
                    msg("Words of {least} letters or more", least=minimum),
                )
                for size, minimum in MINIMUMS.items()
            ),
            description="3x4 for a minimum of 4, 3x5 or 4x4 for 5, and 3x6 for 6",
        ),
        Setting(
            "scoring",
            msg("Scoring"),
            (
                Choice(
                    Scoring.ADVISED,
                    in_context("scoring", "advised"),
                    msg("Alternate on the 3 × 6 grid, else standard"),
                ),
                Choice(
                    Scoring.STANDARD,
                    in_context("scoring", "standard"),
                    msg("1, 1, 2, 3, 5, 8… from four letters"),
                ),
                Choice(
                    Scoring.ALTERNATE,
                    in_context("scoring", "alternate"),
                    msg("1, 1, 2, 3, 5, 8… from five letters"),
                ),
            ),
            description="alternate pays less for each length, and is the default at a minimum of 6",
        ),
    )

    def score(self, standing: Standing) -> Message:
        points = plural("{count} point", "{count} points", standing.points)
        return dotted(points, standing.longest_word)


class AscendingPresenter(SetanagramsPresenter):
    blurb = msg(
        "Call a word of one letter from the shared grid, then two, then three. Race to the top."
    )
    settings = (
        Setting(
            "winning_length",
            msg("Winning length"),
            tuple(Choice(length, str(length)) for length in reversed(WINNING_LENGTHS)),
            description="The length of the winning word: 10, or fewer for a short game",
        ),
    )

    def language_note(self, language: Language) -> Message:
        return msg("The first rung takes {words}.", words=listed(language.one_letter_words, "or"))

    def extras(self, scene: Scene[View], seat: Seat) -> Sequence[Button]:
        two_letters = TWO_LETTER_WORDS.button(msg("Two-letter words"), scene.table_id)
        return [*super().extras(scene, seat), two_letters]

    def score(self, standing: Standing) -> Message:
        return msg("rung {rung}", rung=standing.points)


def _instructions(options: Options) -> Message:
    if not isinstance(options, ForPoints):
        return msg(
            "Each word is a letter longer than your last. {length} letters win.",
            length=options.winning_length,
        )
    lengths = options.lengths(0)[:_LENGTHS_LISTED]
    points = " · ".join(f"{length} → {options.points(length)}" for length in lengths)
    return lines(
        msg(
            "Call a word of **{least} letters or more**, from any of the tiles.",
            least=options.minimum,
        ),
        small(msg("Letters to points: {points}", points=points)),
    )


def _picture(scene: Scene[View], seats: Sequence[Seat]) -> Picture:
    view = scene.view
    players = tuple((scene.drawn_names[seat], view.scores[seat]) for seat in seats)
    scores = (
        labelled(scene.name(seat), wording.score_text(view.options, view.scores[seat].points))
        for seat in seats
    )
    summary = sentences(
        plural("The bag has {count} tile.", "The bag has {count} tiles.", view.bag),
        markup("{scores}.", scores=joined(", ", scores)),
    )
    return Picture(
        draw_table,
        (view.options, view.grid, view.bag, players),
        sentences(wording.grid_alt_text(view.grid), summary),
        lines(wording.grid_in_text(view.grid), summary),
    )


def _unknown_word_button(scene: Scene[View]) -> Button | None:
    """A button that appeals the player's unknown word, or calls the word once it is allowed."""
    miss = scene.view.miss
    if not isinstance(miss, Unknown) or len(miss.word) == 1:
        return None
    if miss.word in scene.allowed_words:
        button = scene.move(msg("Call {word}", word=miss.word), Call(miss.word))
    else:
        appeal = Propose(Appeal((miss.word,)))
        button = action_button(msg("Appeal {word}", word=miss.word), scene.table_id, appeal)
    return button if button.control.fits else None
