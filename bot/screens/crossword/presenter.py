"""The presenter that every crossword variant shares."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.games.contract import Seat, Standing
from bot.games.crossword import events, moves
from bot.games.crossword.constraints import is_judged
from bot.games.crossword.options import Options
from bot.games.crossword.view import BoardView, View
from bot.races.ghosts import GhostAt
from bot.render.crossword import draw_board, draw_still, draw_table, draw_team
from bot.screens.blocks import Block, Button, Picture, Row
from bot.screens.controls import APPEAL, DEFINE, TWO_LETTER_WORDS
from bot.screens.crossword import controls, ghosts, judging, live, news, review, sketch, typed
from bot.screens.crossword.constraints import screens_of
from bot.screens.crossword.panel import hand_line, own_hand, own_picture, panel
from bot.screens.crossword.reading import read_lay
from bot.screens.crossword.run_rules import run_rules
from bot.screens.crossword.settings import settings_in
from bot.screens.markup import dotted, lines, small
from bot.screens.options import Setting
from bot.screens.presenter import Ballot, LiveBoard, Meaning, Past, Presenter, ReviewPage, Scene
from bot.tables.table import SharedOptions
from bot.text import Locale, Message, Text, joined, msg, plural, sentences
from bot.words.catalogue import Catalogue
from bot.words.language import Language

_MEANINGS_SHOWN = 12


@dataclass(frozen=True)
class CrosswordPresenter(Presenter[Options, View, events.Event]):
    blurb: Text
    takes_typing = True

    def settings_in(self, language: Language) -> Sequence[Setting]:
        return settings_in(language)

    def table(self, scene: Scene[View]) -> Sequence[Block]:
        view, options = scene.view, scene.view.options
        if view.review and scene.is_open:
            return judging.review(scene, None)
        hands = (
            _holding(name, board, options)
            for name, board in zip(scene.names, view.boards, strict=True)
        )
        alt = plural(
            "The crosswords. {hands}. The bunch has {count} tile.",
            "The crosswords. {hands}. The bunch has {count} tiles.",
            view.bunch,
            hands=joined(", ", hands),
        )
        draw = draw_team if options.is_team else draw_table
        subject = (view.boards, scene.drawn_names, view.bunch)
        blocks: list[Block] = [Picture(draw, subject, alt)]
        screens = screens_of(options)
        blocks += filter(None, (screen.table_caption() for screen in screens))
        if not scene.is_open:
            return blocks
        if view.bunch_is_low:
            blocks.append(
                msg("🍌 **The last tiles are out.** Empty every hand to win.")
                if options.is_team
                else msg(
                    "🍌 **The last tiles are out.** Finish first, and call {call} to win.",
                    call=options.call_names.shown.bananas,
                )
            )
        return blocks + [block for screen in screens for block in screen.table_controls(scene)]

    def table_buttons(self, scene: Scene[View]) -> Sequence[Button]:
        if scene.view.review or not is_judged(scene.view.options):
            return []
        return [controls.CLAIMS.button(msg("Challenge"), scene.table_id, None, None)]

    def panel(self, scene: Scene[View], seat: Seat) -> Sequence[Block]:
        return panel(scene, seat)

    def notification_key(self, scene: Scene[View], seat: Seat) -> str:
        alerts = own_hand(scene).alerts
        return f"alert {alerts}" if alerts else super().notification_key(scene, seat)

    def alert(self, scene: Scene[View], seat: Seat) -> Text:
        if not own_hand(scene).alerts:
            return ""
        if own_hand(scene).withdrawn:
            return msg("⚠️ A word in your crossword is no longer allowed.")
        if scene.view.bunch_is_low:
            return msg("🍌 The last tiles are out!")
        return msg("🍌 {call}! You have a new tile.", call=scene.view.options.call_names.shown.peel)

    def extras(self, scene: Scene[View], seat: Seat) -> Sequence[Button]:
        hand, options = own_hand(scene), scene.view.options
        if scene.view.boards[seat].out:
            return ()
        arrange = controls.ARRANGE.button(msg("Arrange a list of words afresh"), scene.table_id)
        look_up = [DEFINE.button(msg("Look up a word"), scene.table_id)]
        if options.shortest_word == 2 and options.uses_dictionary:
            look_up.append(TWO_LETTER_WORDS.button(msg("Two-letter words"), scene.table_id))
        if options.puzzle:
            return [arrange, *look_up]
        switch = msg("Turn auto-peel off") if hand.auto_peel else msg("Turn auto-peel on")
        detail = msg("{call} as soon as you can", call=options.call_names.shown.peel)
        return [
            scene.move(switch, moves.SetAutoPeel(not hand.auto_peel), detail),
            arrange,
            *(button for screen in screens_of(options) for button in screen.extras(scene)),
            *look_up,
            *([] if scene.view.is_race else [APPEAL.button(msg("Appeal a word"), scene.table_id)]),
        ]

    def board(self, scene: Scene[View], seat: Seat) -> Sequence[Block]:
        board, name = scene.view.boards[seat], scene.names[seat]
        alt = sentences(msg("{name}'s crossword.", name=name), sketch.in_words(board))
        has_more = len(board.meanings) > _MEANINGS_SHOWN
        more = small(msg("Look up a word to see what another means.")) if has_more else ""
        return [
            lines(
                plural(
                    "**{name}** holds {count} tile.",
                    "**{name}** holds {count} tiles.",
                    board.hand_size,
                    name=name,
                ),
                sketch.constraint_summary(board),
            ),
            Picture(draw_board, (board, scene.drawn_names[seat]), alt, sketch.in_text(board)),
            lines(sketch.meanings(board, list(board.meanings)[:_MEANINGS_SHOWN]), more),
            Row(
                controls.CLAIMS.button(msg("Explanations"), scene.table_id, seat, 0)
                if board.claims
                else None
            ),
        ]

    def run_rules(self, options: Options, shared: SharedOptions, languages: Catalogue) -> Text:
        return run_rules(options, shared, languages)

    def ghost_boards(self, scene: Scene[View]) -> Sequence[Block]:
        return ghosts.boards(scene)

    def live_ghost(self, ghost: GhostAt) -> object:
        return live.live_ghost(ghost)

    def live_board(self, scene: Scene[View], seat: Seat | None) -> LiveBoard:
        extras = () if seat is None else self.extras(scene, seat)
        return live.live_board(scene, seat, extras, self.live_goal(scene.view))

    def live_goal(self, view: View) -> Text:
        return live.goal_of(view)

    def live_rearrangement(self, scene: Scene[View], seat: Seat) -> object:
        return live.public_board(scene, scene.view.boards[seat])

    def review(self, past: Past[View]) -> Sequence[ReviewPage]:
        return review.pages(past)

    def replay_step(self, scene: Scene[View], seat: Seat) -> Sequence[Block]:
        if scene.view.boards[seat].out:
            return super().replay_step(scene, seat)
        own = [own_picture(scene, seat), hand_line(own_hand(scene))]
        has_rivals = len(scene.view.boards) > 1 and not scene.view.options.is_team
        return [*super().replay_step(scene, seat), *own] if has_rivals else own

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

    def describe(self, scene: Scene[View], event: events.Event) -> Text:
        return news.describe(scene, event)

    def ballot(self, scene: Scene[View], question: int) -> Ballot:
        return judging.ballot(scene, question)

    def word_move(self, text: str, at: str | None, language: Language, locale: Locale) -> moves.Lay:
        return read_lay(text, at, language, locale)

    def meanings(
        self, scene: Scene[View], text: str, locale: Locale, *, may_be_talk: bool
    ) -> list[Meaning]:
        return typed.meanings(scene.view, text, scene.language, locale, may_be_talk=may_be_talk)

    def typing_tip(self, scene: Scene[View]) -> Text:
        return typed.tip(scene.view)

    def score(self, standing: Standing) -> Text:
        bonus = len(standing.coined)
        return dotted(
            plural("{count} tile in words", "{count} tiles in words", standing.points),
            standing.longest_word,
            plural("{count} bonus point", "{count} bonus points", bonus) if bonus else None,
        )


def _holding(name: Text, board: BoardView, options: Options) -> Message:
    """One player's part of the table's description."""
    held, laid = board.hand_size, len(board.grid)
    if options.is_team:
        tiles = msg("{name} holds {held}", name=name, held=held)
    else:
        tiles = msg("{name} holds {held} and has laid {laid}", name=name, held=held, laid=laid)
    return joined(", ", (tiles, *(gauge.text for gauge in board.gauges)))
