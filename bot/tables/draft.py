"""The next version of a table, while one action is being worked out."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from bot.games.contract import Context, Outcome, Refusal, Result, Seat
from bot.tables import results
from bot.tables.table import AnyTable, Ending, Notice, Now, Person, Phase
from bot.tables.variant import Variant
from bot.text import msg
from bot.words import Lexicon

RECENT_EVENTS = 6
SECONDS_UNTIL_UNDER_WAY = 60


class Latecomer(Refusal):
    """Refuses someone who has found a game under way, and never had a seat at it."""


class Draft:
    """A table's next version. Nobody sees it until it is stored, so a refusal just drops it."""

    def __init__(
        self,
        table: AnyTable,
        variant: Variant,
        now: Now,
        lexicon_at: Callable[[AnyTable], Lexicon],
    ) -> None:
        """`lexicon_at` is called at each use, since new options may change the dictionary."""
        self.table = replace(table, version=table.version + 1)
        if is_under_way(table, now) != table.scoring.under_way:
            self.change_scoring(under_way=True)
        self.variant = variant
        self.game = variant.game
        self.moment = now
        self.now = now.reading
        self.events: list[object] = []
        #: By user: their recent pace at this game, if the table needs it.
        self.paces: dict[int, float] = {}
        self._lexicon_at = lexicon_at

    @property
    def context(self) -> Context:
        return Context(self.now, self._lexicon_at(self.table).allowing(self.table.words.allowed))

    def change(self, **fields: object) -> None:
        self.table = replace(self.table, **fields)

    def change_past(self, **fields: object) -> None:
        self.change(past=replace(self.table.past, **fields))

    def change_scoring(self, **fields: object) -> None:
        self.change(scoring=replace(self.table.scoring, **fields))

    def change_origin(self, **fields: object) -> None:
        self.change(origin=replace(self.table.origin, **fields))

    def change_run(self, **fields: object) -> None:
        assert self.table.run is not None
        self.change(run=replace(self.table.run, **fields))

    def change_words(self, **fields: object) -> None:
        self.change(words=replace(self.table.words, **fields))

    def change_news(self, **fields: object) -> None:
        self.change(news=replace(self.table.news, **fields))

    def change_times(self, **fields: object) -> None:
        self.change(times=replace(self.table.times, **fields))

    def change_player(self, seat: Seat, **fields: object) -> None:
        players = list(self.table.players)
        players[seat] = replace(players[seat], **fields)
        self.change(players=tuple(players))

    def announce(self, *events: object) -> None:
        self.events += events
        if news := [each for each in events if isinstance(each, Notice) or self.game.is_news(each)]:
            self.change_news(
                recent=(*self.table.news.recent, *news)[-RECENT_EVENTS:],
                announced=self.table.news.announced + len(news),
            )

    def advance(self, outcome: Outcome[Any, Any], ending: Ending = Ending.PLAYED_OUT) -> None:
        """Take the game's next state. If the game is then over, close the table with `ending`."""
        self.change(state=outcome.state)
        self.announce(*outcome.events)
        if (by_the_rules := self.game.result(outcome.state)) is not None:
            result = self._settle(by_the_rules, ending)
            self.change(state=self.game.with_result(outcome.state, result[: len(by_the_rules)]))
            self.close(Phase.FINISHED, ending)

    def conclude(self, ending: Ending) -> None:
        """End the game as it stands, with a result."""
        self.advance(self.game.conclude(self.table.state, self.context), ending)

    def settle_result_early(self, ending: Ending) -> None:
        """Settle the result as the game stands, and let play go on for fun."""
        by_the_rules = self.game.result(self.game.conclude(self.table.state, self.context).state)
        assert by_the_rules is not None
        self._settle(by_the_rules, ending)

    def update_rated(self) -> None:
        """Make the game unrated if too few people's ratings are still at stake."""
        table = self.table
        at_stake = sum(each.user_id is not None and not each.unrated for each in table.entrants)
        if table.scoring.under_way:
            too_few = at_stake < 2
        else:
            too_few = bool(self.game.why_unrated(table.options, at_stake))
        self.change_scoring(rated=table.scoring.rated and not too_few)

    def close(self, phase: Phase, ending: Ending | None = None) -> None:
        self.change(phase=phase, votes=(), paused=False)
        self.change_scoring(ending=self.table.scoring.ending or ending)
        self.change_times(closed_at=self.now, real_close=self.moment.real_time, warned=False)
        self.change_past(erased=(), kept_out=(), joined=())

    def _settle(self, by_the_rules: Result, ending: Ending) -> Result:
        """Rank the entrants and store the result, unless there is one already."""
        if (result := self.table.scoring.result) is None:
            self.change_scoring(ending=ending)
            if self.table.night:
                self._limit_rating_to_movers()
            result = results.rank(self.table, self.game, by_the_rules)
            self.change_scoring(result=result)
        return result

    def _limit_rating_to_movers(self) -> None:
        """At a game night, rate only those who moved, and only if an ordinary game would be."""
        for seat, player in enumerate(self.table.players):
            if self.table.is_absent(player):
                self.change_player(seat, unrated=True)
        table = self.table
        too_few = self.game.why_unrated(table.options, sum(each.moved for each in table.players))
        counts = table.scoring.under_way or table.scoring.ending is Ending.PLAYED_OUT
        self.change_scoring(rated=table.scoring.rated and counts and not too_few)
        self.update_rated()

    def seat_of(self, person: Person) -> Seat:
        return require_seat(self.table, person.user_id)

    def require_lobby(self) -> None:
        if self.table.phase is not Phase.LOBBY:
            raise Refusal(
                msg("Too late: this game has started."),
                in_chat=msg("/board shows it, and /play opens another."),
            )

    def require_playing(self) -> None:
        if self.table.awaits_start:
            raise Refusal(
                msg("Your run hasn't begun. Press Start."), in_chat=msg("Or type /start.")
            )
        if self.table.phase is Phase.LOBBY and self.table.night:
            raise Refusal(
                msg("This game hasn't been dealt yet. Press Ready."), in_chat=msg("Or type /start.")
            )
        if self.table.phase is not Phase.PLAYING:
            raise Refusal(
                msg("This game hasn't started."), in_chat=msg("The host starts it with /start.")
            )


def is_under_way(table: AnyTable, now: Now) -> bool:
    if table.scoring.under_way or not table.scoring.rated:
        return table.scoring.under_way
    movers = sum(player.moved for player in table.entrants)
    return table.times.seconds_since_deal(now) >= SECONDS_UNTIL_UNDER_WAY and movers >= 2


def require_seat(table: AnyTable, user_id: int) -> Seat:
    if (seat := table.people.get(user_id)) is None:
        raise not_seated(table, user_id)
    return seat


def not_seated(table: AnyTable, user_id: int) -> Refusal:
    advice = (
        msg("Press Join to take a seat.")
        if table.phase is Phase.LOBBY
        else msg("Press Boards to watch it.")
    )
    if table.night:
        advice = msg("/night join signs you up for the next round.")
    if (seat := table.seat_once_held(user_id)) is None:
        kind = Latecomer if table.phase is Phase.PLAYING else Refusal
        return kind(msg("You aren't in this game."), in_chat=advice)
    player = table.players[seat]
    why = msg("You aren't in this game any more: you left it.")
    if player.removed:
        why = msg("You aren't in this game any more: you were removed from it.")
        advice = msg("Press Boards to watch it.")
    if player.user_id != user_id:
        why = msg("You aren't in this game any more: a substitute has taken your seat.")
    return Refusal(why, in_chat=advice)
