"""The next version of a table, while one action is being worked out."""

from typing import Any

from msgspec.structs import replace

from bot.games.contract import Context, Outcome, Refusal, Seat
from bot.tables.table import AnyTable, Notice, Person, Phase
from bot.tables.variant import Variant
from bot.words import Lexicon

RECENT_EVENTS = 6


class Draft:
    """Nothing here is seen by anyone until it is stored, so a refusal just drops the draft."""

    def __init__(self, table: AnyTable, variant: Variant, now: float, lexicon: Lexicon) -> None:
        self.table = replace(table, version=table.version + 1)
        self.variant = variant
        self.game = variant.game
        self.now = now
        self.events: list[Any] = []
        self._lexicon = lexicon

    @property
    def context(self) -> Context:
        return Context(self.now, self._lexicon.allowing(self.table.allowed_words))

    def change(self, **fields: Any) -> None:
        self.table = replace(self.table, **fields)

    def change_player(self, seat: Seat, **fields: Any) -> None:
        players = list(self.table.players)
        players[seat] = replace(players[seat], **fields)
        self.change(players=tuple(players))

    def announce(self, *events: Any) -> None:
        self.events += events
        news = (each for each in events if isinstance(each, Notice) or self.game.is_news(each))
        self.change(recent=(*self.table.recent, *news)[-RECENT_EVENTS:])

    def advance(self, outcome: Outcome[Any, Any]) -> None:
        self.change(state=outcome.state)
        self.announce(*outcome.events)
        if self.game.result(outcome.state) is not None:
            self.close(Phase.FINISHED)

    def update_rated(self) -> None:
        """A game stays rated only while two people's ratings are at stake."""
        at_stake = [p for p in self.table.players if p.user_id is not None and not p.unrated]
        self.change(rated=self.table.rated and len(at_stake) >= 2)

    def close(self, phase: Phase) -> None:
        self.change(phase=phase, closed_at=self.now, votes=(), warned=False, paused=False)

    def seat_of(self, person: Person) -> Seat:
        if (seat := self.table.people.get(person.user_id)) is None:
            raise Refusal(not_seated(self.table))
        return seat

    def require_lobby(self) -> None:
        if self.table.phase is not Phase.LOBBY:
            raise Refusal(
                "Too late: this game has started. /board shows it, and /play opens another."
            )

    def require_playing(self) -> None:
        if self.table.phase is not Phase.PLAYING:
            raise Refusal("This game hasn't started. The host starts it with /start.")


def not_seated(table: AnyTable) -> str:
    advice = "Take a seat with /join." if table.phase is Phase.LOBBY else "Watch it with /board."
    return f"You aren't in this game. {advice}"
