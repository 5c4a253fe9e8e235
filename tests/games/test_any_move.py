"""Any well-typed move from any seat, and any well-typed options, are used soundly or refused."""

import re
from collections import Counter
from functools import cache
from random import Random
from string import ascii_uppercase

import msgspec
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec import inspect
from msgspec.structs import replace

from bot.games import roles
from bot.games.amarillo.state import Amarillo
from bot.games.banapples.cards import DECK as BANAPPLES_DECK
from bot.games.banapples.state import Match
from bot.games.contract import Context, Outcome, Refusal
from bot.games.crossword import judging, moves
from bot.games.crossword.cells import CENTRE, COLUMNS, ROWS
from bot.games.crossword.constraints.themed import OWN_THEMES, SURPRISE
from bot.games.crossword.grid import cell_at, letters, neighbours, words_of
from bot.games.crossword.options import Checks, Length, Options
from bot.games.crossword.state import Crossword
from bot.games.setanagrams.state import Setanagrams
from bot.games.settlers.pieces import DECK as SETTLERS_DECK
from bot.games.settlers.state import Settlers
from bot.games.tiles import TILE_SET
from bot.screens.amarillo.presenter import AmarilloPresenter
from bot.screens.banapples.presenter import BanapplesPresenter
from bot.screens.blocks import Menu, Picture, Row
from bot.screens.crossword.presenter import CrosswordPresenter
from bot.screens.presenter import Scene
from bot.screens.setanagrams.presenter import AscendingPresenter, PointsPresenter
from bot.screens.settlers.presenter import SettlersPresenter
from bot.text import IN_ENGLISH, Text
from bot.variants import HOSTED
from bot.words.anagrams import anagrams
from tests.games.arbitrary import ODD_NUMBERS, ODD_TEXTS, Values
from tests.games.computer_play import CONTEXT, SEED, played_states, usual_options

pytestmark = pytest.mark.usefixtures("quick_searches")

MOVES_PER_EXAMPLE = 40
#: The table stores every move that is accepted.
LONGEST_STORED_MOVE = 5000
#: One line that fits a message, with nothing that Discord would format or that could ping.
PLAIN_MESSAGE = re.compile(r"[A-Za-z0-9 .,:;'!?/%×()`-]{1,1000}")

PRESENTERS = {
    "amarillo": AmarilloPresenter(),
    "banapples": BanapplesPresenter(),
    "setanagrams": PointsPresenter(),
    "ascending": AscendingPresenter(),
    "settlers": SettlersPresenter(),
}
#: On the players' honour nearly any placement is accepted, which makes for the strangest grids.
MIXED_CONSTRAINTS = {
    "honour": Options(checks=Checks.HONOUR, stash=True, theme=OWN_THEMES, shape="teapot"),
    "honour, shared": Options(checks=Checks.HONOUR, collaboration=True, shape="cat", word_limit=30),
    "honour, made up": Options(checks=Checks.HONOUR, made_up=True, sayable=False, relations=True),
}
TABLE_CORNERS = [cell_at(row(ROWS), column(COLUMNS)) for row in (min, max) for column in (min, max)]

arbitrary_values = given(
    seed=st.integers(0, 2**32),
    texts=st.lists(st.text(), max_size=8),
    numbers=st.lists(st.integers(), max_size=4),
)


def examples(count):
    return settings(max_examples=count, suppress_health_check=list(HealthCheck))


def tiles_and_cards(state):
    """All that is in the game, wherever it lies."""
    match state:
        case Crossword():
            shared = letters(state.shared.grid) if state.shared else ""
            held = "".join(board.tiles for board in state.boards)
            # By element, so that a cell that holds no letter or two is counted as an oddity.
            cells = [t for seat in range(state.grids) for t in state.board(seat).grid.values()]
            oddities = [tile for tile in cells if len(tile) != 1]
            return Counter([*held, *shared, *state.bunch, *state.stash, *state.boxed, *oddities])
        case Setanagrams():
            return Counter(state.bag + state.grid.tiles + state.called)
        case Amarillo():
            held = "".join(mat.tiles for mat in state.mats)
            return Counter(held + state.supply + state.box + "".join(state.sources))
        case Match():
            laid_out = Counter(
                (seat, card.face)
                for seat, layout in enumerate(state.layouts)
                for pile in (layout.seeds, layout.compost, layout.draw, *layout.trees)
                for card in pile
            )
            return laid_out + Counter(
                (owner, (pile.fruit, number))
                for pile in state.canopies
                for number, owner in enumerate(pile.owners, start=1)
            )
        case Settlers():
            pieces = [*state.board.roads.values(), *state.board.buildings.values()]
            tiles = [*state.piles, *(s.hand for s in state.settlers), *(p.word for p in pieces)]
            cards = [card for each in state.settlers for card in (*each.cards, *each.played)]
            return Counter([*"".join(tiles), *cards, *state.deck])
    raise NotImplementedError(f"Say where the tiles are in {type(state).__name__}.")


def full_set(state, players):
    match state:
        case Match():
            return Counter((seat, card.face) for seat in range(players) for card in BANAPPLES_DECK)
        case Settlers():
            return Counter([*TILE_SET, *TILE_SET, *SETTLERS_DECK])
    return Counter(TILE_SET)


def plausible_values(state, seat, random):
    """Texts and numbers that the rules might accept from this seat."""
    numbers, texts, tiles = [*range(5)], [], ascii_uppercase
    match state:
        case Crossword():
            board = state.board(seat)
            cells = random.sample(list(board.grid), min(len(board.grid), 4)) or [CENTRE]
            numbers = [0, 1, 2, board.edition, *cells, *cells, *neighbours(cells[0])]
            numbers += [*neighbours(cells[-1]), *random.sample(TABLE_CORNERS, 2)]
            claims = [claim for each in state.playing for claim in judging.cases(state, each)]
            texts = [*words_of(board.grid)[:3], *claims[:2], *claims[-2:], "Hats", "J"]
            tiles = board.hand or letters(board.grid) or tiles
        case Setanagrams():
            numbers, texts, tiles = [state.grid_number], ["A", "AT"], state.grid.tiles or tiles
        case Amarillo():
            texts, tiles = ["", "", ""], "".join(state.sources) + state.mats[seat].tiles
        case Match():
            numbers = [state.round] * 4 + [0, 0, 0, *range(1, 11)]
        case Settlers():
            numbers += [state.offers_made] * 3 + random.sample(range(72), 5)
            texts = ["", *(each.hand[:1] for each in state.settlers)]
            tiles = state.settlers[seat].hand or tiles
    for words in anagrams(tiles, (2, 4, 5, 6), CONTEXT.lexicon):
        texts += random.sample(words, min(len(words), 1))
    for length in (1, 1, 1, 1, 2, 3, 4):
        texts.append("".join(random.sample(tiles, min(length, len(tiles)))))
    return texts, numbers


class Table:
    """A game in which every change of state is checked."""

    def __init__(self, name, state, players):
        self.variant, self.game = HOSTED[name], HOSTED[name].game
        self.presenter = PRESENTERS.get(name, CrosswordPresenter(""))
        self.state, self.players, self.events, self.context = state, players, (), CONTEXT

    def play_at_random(self, count, random, texts, numbers):
        for _ in range(count):
            if self.game.result(self.state) is None:
                self._let_time_pass(random)
            seat = random.randrange(self.players)
            plausible = plausible_values(self.state, seat, random)
            values = Values(random, *plausible, [*ODD_TEXTS, *texts], [*ODD_NUMBERS, *numbers])
            self.play(seat, self._any_move(seat, values))
        self.check_everything(random.randrange(self.players))

    def _let_time_pass(self, random):
        """Deadlines fall due, votes close, and now and then somebody leaves."""
        game, chance = self.game, random.random()
        self.context = Context(self.context.now + 3, self.context.lexicon)
        deadline, actors = roles.deadline(game, self.state), sorted(game.actors(self.state))
        if deadline is not None and deadline <= self.context.now:
            self._advance(game.time_up(self.state, self.context))
        elif chance < 0.2 and (questions := self._questions()):
            self._advance(game.answer(self.state, questions[0].number, chance < 0.1, self.context))
        elif chance > 0.98 and len(actors) > 1:
            outcome = game.leave(self.state, random.choice(actors), self.context)
            self._advance(outcome or Outcome(self.state))

    def _any_move(self, seat, values):
        random = values.random
        if random.random() < 0.25 and (plan := self._computers_plan(seat, random)):
            move = plan[0].move
            return move if random.random() < 0.5 else values.with_a_field_changed(move)
        return values.of(type_info(self.game.move_type))

    def _computers_plan(self, seat, random):
        if seat not in self.game.actors(self.state):
            return []
        view = self.game.view(self.state, seat, self.context)
        return self.variant.computers["medium"](view, random, self.context.lexicon)

    def play(self, seat, move):
        sent = msgspec.json.encode(move)
        move = msgspec.json.decode(sent, type=self.game.move_type)
        was_over = self.game.result(self.state) is not None
        try:
            outcome = self.game.apply(self.state, seat, move, self.context)
        except Refusal as refusal:
            check_message(str(refusal))
        else:
            assert not was_over
            assert len(sent) <= LONGEST_STORED_MOVE
            self._advance(outcome)
            self._show(seat, draw=False)

    def _questions(self):
        return self.game.questions(self.state) if isinstance(self.game, roles.AsksQuestions) else ()

    def _advance(self, outcome):
        self.state, self.events = outcome.state, outcome.events
        assert tiles_and_cards(self.state) == full_set(self.state, self.players)
        check_round_trip(self.state, self.game.state_type)
        for event in self.events:
            check_round_trip(event, self.game.event_type)
        assert self.game.actors(self.state) <= set(range(self.players))

    def check_everything(self, seat):
        """With what is too slow to check after each move: pictures, hints and the ending."""
        self._show(seat, draw=True)
        self._computers_plan(seat, Random(0))
        self.variant.hint(self.game.view(self.state, seat, self.context), self.context.lexicon)
        if self.game.result(self.state) is None:
            self._advance(self.game.conclude(self.state, self.context))
            self._show(seat, draw=False)
        assert len(self.game.result(self.state)) == self.players

    def _show(self, seat, draw):
        presenter, public, own = self.presenter, self._scene(None), self._scene(seat)
        blocks = [
            *presenter.table(public),
            *presenter.board(public, seat),
            *presenter.panel(own, seat),
            *(presenter.describe(public, event) for event in self.events),
            *(presenter.ballot(public, q.number).text for q in self._questions()),
        ]
        for block in blocks:
            if isinstance(block, Picture) and draw:
                assert block.draw(IN_ENGLISH, *block.subject)
            if isinstance(block, Row | Menu):
                buttons = block.buttons if isinstance(block, Row) else block.options
                assert all(button.control.fits for button in buttons)
            text = block.in_text() if isinstance(block, Picture) else block
            if isinstance(text, Text):
                written = IN_ENGLISH.markdown(text)
                assert not re.search(r"@everyone|<@|\*\*bold|\]\(|\0|\u202e|xxx{200}", written)

    def _scene(self, seat):
        view = self.game.view(self.state, seat, self.context)
        assert len(msgspec.json.encode(view, enc_hook=str)) < 32_000
        return Scene(
            table_id=1,
            view=view,
            names=tuple(f"Player {number}" for number in range(self.players)),
            is_open=self.game.result(self.state) is None,
            allowed_words=(),
            lexicon=self.context.lexicon,
            recent=self.events,
            unix_time=float,
            closeness={},
        )


type_info = cache(inspect.type_info)


def check_round_trip(value, kind):
    assert msgspec.json.decode(msgspec.json.encode(value), type=kind) == value


def check_message(message):
    assert PLAIN_MESSAGE.fullmatch(message)
    assert "bold" not in message


@cache
def positions(case):
    """A variant, its number of players, and states from all through a game between computers."""
    name = "classic" if case in MIXED_CONSTRAINTS else case
    options = MIXED_CONSTRAINTS.get(case) or usual_options(name)
    players = 1 if name in ("daily", "lesson") else 3
    if isinstance(options, Options):
        quick = replace(options, length=Length.QUICK)
        return name, players, list(played_states(name, quick, players, 40))
    return name, players, list(played_states(name, options, players, 400))


@pytest.mark.parametrize("case", [*HOSTED, *MIXED_CONSTRAINTS])
@examples(4)
@arbitrary_values
def test_any_move_from_any_seat_is_applied_soundly_or_refused(case, seed, texts, numbers):
    random, (name, players, states) = Random(seed), positions(case)
    table = Table(name, random.choice(states), players)
    table.play_at_random(MOVES_PER_EXAMPLE, random, texts, numbers)


@pytest.mark.parametrize(
    "cells",
    [TABLE_CORNERS, [cell_at(min(ROWS), column) for column in COLUMNS]],
    ids=["in the table's corners", "in a row from edge to edge"],
)
def test_the_most_sprawling_grids_can_be_shown(cells):
    options = replace(MIXED_CONSTRAINTS["honour, made up"], puzzle=TILE_SET)
    table = Table("classic", HOSTED["classic"].game.set_up(options, 1, SEED, CONTEXT).state, 1)
    table.play(0, moves.Place(dict(zip(cells, TILE_SET, strict=False))))
    assert len(table.state.board(0).grid) == len(cells)
    table.check_everything(0)


@pytest.mark.parametrize("name", ["classic", *PRESENTERS])
@examples(20)
@arbitrary_values
def test_any_options_make_a_sound_game_or_are_refused(name, seed, texts, numbers):
    random, game, options = Random(seed), HOSTED[name].game, HOSTED[name].defaults
    plausible = ["", "2", "house", "Zib", SURPRISE, OWN_THEMES, "AT", "JAZZ", "AEINRSTT", TILE_SET]
    plausible += ["Q J X Z ABCDEFGHIKLMNOPRSTUVWY", "AEIOU BCDFG HJKLM NPQRS TVWXYZ"]
    values = Values(
        random,
        plausible,
        [0, 7, 42, CENTRE],
        [*ODD_TEXTS, *texts],
        [-1, 10**6, *numbers],
        oddness=0.3,
    )
    for _ in range(random.randint(1, 8)):
        options = values.with_a_field_changed(options)
    check_round_trip(options, game.options_type)
    seats = game.seats(options)
    players = random.choice([seats[0], random.choice(seats)])

    objection = game.objection(options, players, CONTEXT)
    try:
        state = game.set_up(options, players, SEED, CONTEXT).state
    except Refusal as refusal:
        check_message(str(refusal))
        state = None
    if objection is None:
        assert state is not None
        Table(name, state, players).play_at_random(4, random, texts, numbers)
    else:
        check_message(str(objection))
