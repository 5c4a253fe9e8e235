"""The presenter that every crossword variant shares."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.games.contract import Seat, Standing
from bot.games.crossword import events, moves
from bot.games.crossword.constraints import is_judged
from bot.games.crossword.options import Options
from bot.games.crossword.view import View
from bot.games.text import counted
from bot.render.crossword import draw_board, draw_still, draw_table, draw_team
from bot.screens.blocks import Block, Button, Picture, Row
from bot.screens.controls import APPEAL, DEFINE, TWO_LETTER_WORDS
from bot.screens.crossword import controls, judging, live, news, sketch, typed
from bot.screens.crossword.constraints import screens_of
from bot.screens.crossword.panel import own_hand, panel
from bot.screens.crossword.reading import read_lay
from bot.screens.crossword.settings import settings_in
from bot.screens.markup import escape, lines, small
from bot.screens.options import Setting
from bot.screens.presenter import Ballot, LiveBoard, Meaning, Presenter, Scene
from bot.text import Locale
from bot.words.language import Language

_MEANINGS_SHOWN = 12


@dataclass(frozen=True)
class CrosswordPresenter(Presenter[Options, View, events.Event]):
    blurb: str
    takes_typing = True

    def settings_in(self, language: Language) -> Sequence[Setting]:
        return settings_in(language)

    def table(self, scene: Scene[View]) -> Sequence[Block]:
        view, options = scene.view, scene.view.options
        if view.review and scene.is_open:
            return judging.review(scene, None)
        hands = ", ".join(
            f"{name} holds {board.hand_size}"
            + ("" if options.is_team else f" and has laid {len(board.grid)}")
            + "".join(f", {gauge.text}" for gauge in board.gauges)
            for name, board in zip(scene.names, view.boards, strict=True)
        )
        alt = f"The crosswords. {hands}. The bunch has {counted(view.bunch, 'tile')}."
        draw = draw_team if options.is_team else draw_table
        subject = (view.boards, scene.drawn_names, view.bunch)
        blocks: list[Block] = [Picture(draw, subject, alt, escape(alt))]
        screens = screens_of(options)
        blocks += filter(None, (screen.table_caption() for screen in screens))
        if not scene.is_open:
            return blocks
        if view.bunch_is_low:
            goal = "Empty every hand" if options.is_team else "Finish first, and call Bananas"
            blocks.append(f"🍌 **The last tiles are out.** {goal} to win.")
        return blocks + [block for screen in screens for block in screen.table_controls(scene)]

    def table_buttons(self, scene: Scene[View]) -> Sequence[Button]:
        judged = is_judged(scene.view.options) and not scene.view.review
        return [controls.CLAIMS.button("Challenge", scene.table_id, None, None)] if judged else []

    def panel(self, scene: Scene[View], seat: Seat) -> Sequence[Block]:
        return panel(scene, seat)

    def notification_key(self, scene: Scene[View], seat: Seat) -> str:
        alerts = own_hand(scene).alerts
        return f"alert {alerts}" if alerts else super().notification_key(scene, seat)

    def alert(self, scene: Scene[View], seat: Seat) -> str:
        if not own_hand(scene).alerts:
            return ""
        if own_hand(scene).withdrawn:
            return "⚠️ A word in your crossword is no longer allowed."
        if scene.view.bunch_is_low:
            return "🍌 The last tiles are out!"
        return f"🍌 {scene.view.options.call_names.peel}! You have a new tile."

    def extras(self, scene: Scene[View], seat: Seat) -> Sequence[Button]:
        hand, options = own_hand(scene), scene.view.options
        if scene.view.boards[seat].out:
            return ()
        arrange = controls.ARRANGE.button("Arrange a list of words afresh", scene.table_id)
        look_up = [DEFINE.button("Look up a word", scene.table_id)]
        if options.shortest_word == 2 and options.uses_dictionary:
            look_up.append(TWO_LETTER_WORDS.button("Two-letter words", scene.table_id))
        if options.puzzle:
            return [arrange, *look_up]
        switch = "Turn auto-peel off" if hand.auto_peel else "Turn auto-peel on"
        detail = f"{options.call_names.peel} as soon as you can"
        return [
            scene.move(switch, moves.SetAutoPeel(not hand.auto_peel), detail),
            arrange,
            *(button for screen in screens_of(options) for button in screen.extras(scene)),
            *look_up,
            APPEAL.button("Appeal a word", scene.table_id),
        ]

    def board(self, scene: Scene[View], seat: Seat) -> Sequence[Block]:
        board, name = scene.view.boards[seat], scene.names[seat]
        alt = f"{name}'s crossword. {sketch.in_words(board)}"
        meanings = [f"**{word}**: {escape(meaning)}" for word, meaning in board.meanings.items()]
        has_more = len(meanings) > _MEANINGS_SHOWN
        more = small("Look up a word to see what another means.") if has_more else ""
        return [
            lines(
                f"**{scene.name(seat)}** holds {counted(board.hand_size, 'tile')}.",
                sketch.constraint_summary(board),
            ),
            Picture(draw_board, (board, scene.drawn_names[seat]), alt, sketch.in_text(board)),
            lines(*meanings[:_MEANINGS_SHOWN], more),
            Row(
                controls.CLAIMS.button("Explanations", scene.table_id, seat, 0)
                if board.claims
                else None
            ),
        ]

    def live_board(self, scene: Scene[View], seat: Seat | None) -> LiveBoard:
        return live.live_board(scene, seat, self.extras(scene, seat) if seat is not None else ())

    def live_rearrangement(self, scene: Scene[View], seat: Seat) -> object:
        return live.public_board(scene, scene.view.boards[seat])

    def film(self, scenes: Sequence[Scene[View]], seat: Seat) -> list[Picture]:
        """A recap's stills. All show the same cells, so that the tiles don't shift between them."""
        boards = [scene.view.boards[seat] for scene in scenes]
        frame = frozenset().union(
            *(b.grid for b in boards), *(b.outline.cells for b in boards if b.outline)
        )
        none = frozenset[int]()
        stills = (
            replace(board, frame=frame, hand_size=0, non_words=(), loose=none, hidden=none)
            for board in boards
        )
        return [Picture(draw_still, (still, scenes[0].drawn_names[seat]), "") for still in stills]

    def describe(self, scene: Scene[View], event: events.Event) -> str:
        return news.describe(scene, event)

    def ballot(self, scene: Scene[View], question: int) -> Ballot:
        return judging.ballot(scene, question)

    def word_move(self, text: str, at: str | None, language: Language, locale: Locale) -> moves.Lay:
        return read_lay(text, at, language)

    def meanings(
        self, scene: Scene[View], text: str, locale: Locale, *, may_be_talk: bool
    ) -> list[Meaning]:
        return typed.meanings(scene.view, text, scene.language, may_be_talk=may_be_talk)

    def typing_tip(self, scene: Scene[View]) -> str:
        return typed.tip(scene.view)

    def score(self, standing: Standing) -> str:
        bonus = counted(len(standing.coined), "bonus point") if standing.coined else ""
        parts = [f"{counted(standing.points, 'tile')} in words", standing.longest_word, bonus]
        return " · ".join(filter(None, parts))
