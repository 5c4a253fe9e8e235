"""Amarillo's public table and private panels."""

from collections.abc import Sequence

from bot.games.amarillo import moves
from bot.games.amarillo.mat import COLUMNS
from bot.games.amarillo.moves import Options
from bot.games.amarillo.view import View
from bot.games.contract import Seat, Standing
from bot.games.tiles import spaced
from bot.render.amarillo import Market, PlayerMat, draw_market, draw_mats
from bot.screens import controls
from bot.screens.amarillo import choosing, live, review, wording
from bot.screens.blocks import Block, Button, Picture
from bot.screens.letter_groups import groups_setting
from bot.screens.markup import bold, lines, small
from bot.screens.options import Setting
from bot.screens.presenter import LiveBoard, Past, Presenter, ReviewPage, Scene
from bot.screens.turns import PACE
from bot.text import Message, Text, labelled, listed, msg, plural, sentences
from bot.text.message import Argument
from bot.words.language import Language


class AmarilloPresenter(Presenter[Options, View, moves.Event]):
    blurb = msg(
        "Take turns to draft letters into conga lines that spell words, and score them on your "
        "grid. What you can't use costs you."
    )

    def settings_in(self, language: Language) -> Sequence[Setting]:
        return PACE, groups_setting(language)

    def table(self, scene: Scene[View]) -> Sequence[Block]:
        view, seats = scene.view, range(len(scene.names))
        return [
            _market(view),
            _mats(scene, seats),
            _sums(scene),
            small(wording.goal(view)) if scene.is_open else "",
            _whose_move(scene) if scene.is_open else "",
        ]

    def panel(self, scene: Scene[View], seat: Seat) -> Sequence[Block]:
        view, mat = scene.view, scene.view.mats[seat]
        if scene.is_open and view.placements:
            prompt = choosing.scoring(scene, mat)
        elif scene.is_open and view.to_take == seat:
            prompt = choosing.taking(scene, mat)
        else:
            prompt = choosing.Prompt([_whose_move(scene) if scene.is_open else ""], mat)
        own = _player_mat(scene, seat)._replace(mat=prompt.mat, marked=prompt.marked)
        alt = msg("Your mat: {mat}", mat=wording.mat_in_words(own.mat))
        own_sum = wording.sum_of(mat)
        return [
            _market(view),
            Picture(draw_mats, (view.groups, (own,)), alt, wording.mat_diagram(own.mat)),
            small(msg("Your sum in round {round}: {sum}", round=view.scored_round, sum=own_sum))
            if own_sum
            else "",
            small(wording.goal(view)) if scene.is_open else "",
            *prompt.blocks,
        ]

    def extras(self, scene: Scene[View], seat: Seat) -> Sequence[Button]:
        others = controls.BOARD.button(msg("See the others' mats"), scene.table_id, None)
        return [others, *_word_buttons(scene)]

    def form_text(self, scene: Scene[View], seat: Seat) -> Text:
        view = scene.view
        market = wording.market(view) if view.to_take is not None else None
        return lines(market, wording.mat_diagram(view.mats[seat]))

    def board(self, scene: Scene[View], seat: Seat) -> Sequence[Block]:
        return [_mats(scene, [seat]), wording.sum_of(scene.view.mats[seat])]

    def live_board(self, scene: Scene[View], seat: Seat | None) -> LiveBoard:
        menu = () if seat is None else _word_buttons(scene)
        return LiveBoard("amarillo", live.game(scene, seat), menu=menu)

    def review(self, past: Past[View]) -> Sequence[ReviewPage]:
        return review.pages(past)

    def describe(self, scene: Scene[View], event: moves.Event) -> Text:
        match event:
            case moves.RoundBegan(number):
                return msg("Round {number} begins.", number=number)
            case moves.Took(seat):
                return _took(scene.name(seat), event)
            case moves.Placed(seat, letter, row, column, points):
                cell = f"{COLUMNS[column]}{row + 1}"
                return msg(
                    "{name} put {letter} on {cell}, for {points}.",
                    name=scene.name(seat),
                    letter=letter,
                    cell=cell,
                    points=points,
                )

    def score(self, standing: Standing) -> Text:
        return plural("{count} point", "{count} points", standing.points)


def _took(name: Text, took: moves.Took) -> Message:
    values: dict[str, Argument] = {
        "name": name,
        "tiles": spaced(took.tiles),
        "tree": took.source,
        "composted": spaced(took.composted),
    }
    if took.line is None:
        if took.source == moves.HARVEST:
            return msg("{name} took {tiles} from the harvest, and composted {composted}.", **values)
        return msg("{name} took {tiles} from tree {tree}, and composted {composted}.", **values)
    values["line"] = took.line + 1
    if not took.composted:
        if took.source == moves.HARVEST:
            return msg("{name} took {tiles} from the harvest for line {line}.", **values)
        return msg("{name} took {tiles} from tree {tree} for line {line}.", **values)
    if took.source == moves.HARVEST:
        return msg(
            "{name} took {tiles} from the harvest for line {line}, and composted {composted}.",
            **values,
        )
    return msg(
        "{name} took {tiles} from tree {tree} for line {line}, and composted {composted}.", **values
    )


def _word_buttons(scene: Scene[View]) -> list[Button]:
    return [
        controls.DEFINE.button(msg("Look up a word"), scene.table_id),
        controls.TWO_LETTER_WORDS.button(msg("Two-letter words"), scene.table_id),
        controls.APPEAL.button(msg("Appeal a word"), scene.table_id),
    ]


def _market(view: View) -> Block:
    if view.to_take is None:
        return ""
    market = Market(view.groups, view.round, view.sources, has_minus_one=view.first is None)
    in_words = wording.market(view)
    return Picture(draw_market, (market,), in_words, in_words)


def _player_mat(scene: Scene[View], seat: Seat) -> PlayerMat:
    name, view = scene.drawn_names[seat], scene.view
    return PlayerMat(
        name, view.mats[seat], view.first == seat, scene.is_open and seat in view.movers
    )


def _mats(scene: Scene[View], seats: Sequence[Seat]) -> Picture:
    mats = scene.view.mats
    return Picture(
        draw_mats,
        (scene.view.groups, tuple(_player_mat(scene, seat) for seat in seats)),
        sentences(
            *(labelled(scene.name(seat), wording.mat_in_words(mats[seat])) for seat in seats)
        ),
        lines(*(lines(bold(scene.name(seat)), wording.mat_diagram(mats[seat])) for seat in seats)),
    )


def _whose_move(scene: Scene[View]) -> Text:
    names = listed(bold(scene.name(seat)) for seat in scene.view.movers)
    if scene.view.to_take is None:
        return msg("Scoring: waiting for {names}.", names=names)
    return msg("{name} to take.", name=names)


def _sums(scene: Scene[View]) -> Text:
    view = scene.view
    sums = [
        small(labelled(scene.name(seat), wording.sum_of(mat)))
        for seat, mat in enumerate(view.mats)
        if mat.terms
    ]
    return lines(bold(msg("Round {round}'s sums", round=view.scored_round)), *sums) if sums else ""
