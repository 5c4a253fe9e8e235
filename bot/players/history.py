"""A finished game as one seat saw it, which reviews and measures of pace are worked out from."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, NamedTuple

from bot.games.contract import AnyGame, Context, Refusal, Seat, ViewT
from bot.words import Lexicon


class Moment(NamedTuple):
    """The deal, or a move that made an event. Logs keep no state after any other move."""

    #: Real time since the deal.
    seconds: float
    events: tuple[object, ...]
    #: Gives the game's state afterwards. Most states are never wanted, so each is read on demand.
    state: Callable[[], object]
    #: The seat's own move. None for anything else, and for a move that the computer made for it.
    own_move: object | None = None
    #: The words that counted then. None means those at the end.
    lexicon: Lexicon | None = None


class History(Generic[ViewT]):
    """Moments are numbered from 0, the deal. It gives out views, and never a state."""

    def __init__(
        self,
        game: AnyGame,
        seat: Seat,
        moments: Sequence[Moment],
        lexicon: Lexicon,
        dealt_at: float = 0,
    ) -> None:
        """`dealt_at` is the table's clock at the deal."""
        self.seat = seat
        self.lexicon = lexicon
        self._game = game
        self._moments = moments
        self._dealt_at = dealt_at
        self._views: dict[int, ViewT] = {}

    def __len__(self) -> int:
        return len(self._moments)

    def seconds(self, number: int) -> float:
        return self._moments[number].seconds

    def events(self, number: int) -> tuple[object, ...]:
        return self._moments[number].events

    def own_move(self, number: int) -> object | None:
        """The seat's move that led to this moment, if one did."""
        return self._moments[number].own_move

    def lexicon_at(self, number: int) -> Lexicon:
        then = self._moments[number].lexicon
        return self.lexicon if then is None else then

    def view(self, number: int) -> ViewT:
        if number not in self._views:
            state = self._moments[number].state()
            self._views[number] = self._game.view(state, self.seat, self._context(number))
        return self._views[number]

    def view_after(self, number: int, moves: Iterable[object]) -> ViewT | None:
        """The view after making these moves at that moment. None if the rules refuse one."""
        state, context = self._moments[number].state(), self._context(number)
        try:
            for move in moves:
                state = self._game.apply(state, self.seat, move, context).state
        except Refusal:
            return None
        view: ViewT = self._game.view(state, self.seat, context)
        return view

    def _context(self, number: int) -> Context:
        return Context(self._dealt_at + self.seconds(number), self.lexicon_at(number))


AnyHistory = History[Any]
