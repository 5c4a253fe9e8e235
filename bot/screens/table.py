"""A table's two main screens: the public one, and each player's panel."""

from collections.abc import Mapping
from typing import Any

from bot.games.contract import Seat
from bot.screens import ballots, lobby, results, turns
from bot.screens.blocks import Block, Button, Control, Menu, Row, Screen
from bot.screens.markup import countdown, duration, escape, lines, small
from bot.screens.night import at_table
from bot.screens.presenter import AnyPresenter, Scene, action_button
from bot.screens.unfinished import UnfinishedMoves
from bot.service.adviser import Adviser
from bot.service.clock import Clock
from bot.service.tables import TableService
from bot.store.preferences import Preferences
from bot.tables import actions, timing
from bot.tables.draft import not_seated
from bot.tables.results import standings
from bot.tables.table import AnyTable, Kind, Notice, Phase, Stop

_EVENTS_SHOWN = 4


class TableScreens:
    def __init__(
        self,
        tables: TableService,
        presenters: Mapping[str, AnyPresenter],
        clock: Clock,
        adviser: Adviser,
    ) -> None:
        self._tables = tables
        #: By variant.
        self.presenters = presenters
        self._clock = clock
        self.adviser = adviser
        self.unfinished = UnfinishedMoves()

    def presenter(self, table: AnyTable) -> AnyPresenter:
        return self.presenters[table.variant]

    def title(self, table: AnyTable) -> str:
        return self._tables.variants[table.variant].title

    def scene(self, table: AnyTable, seat: Seat | None, choice: str = "") -> Scene[Any]:
        return Scene(
            table.id,
            self._tables.view(table, seat),
            table.names[: len(table.players)],
            table.live,
            table.allowed_words,
            self._tables.context(table).lexicon,
            table.recent,
            self._clock.unix_time,
            self.adviser.closeness,
            choice,
            tuple(player.username for player in table.players),
            frozenset(seat for seat, player in enumerate(table.players) if player.removed),
        )

    def public(self, table: AnyTable) -> Screen:
        presenter = self.presenter(table)
        if table.phase is Phase.LOBBY and table.night:
            heading = lines(
                f"## 🌙 Round {table.night.round}: {self.title(table)}", presenter.blurb
            )
            options = lobby.chosen_options(table, presenter)
            blocks = at_table.ready_check(table, table.night, heading, options, self._clock)
        elif table.phase is Phase.LOBBY:
            variant = self._tables.variants[table.variant]
            blocks = lobby.lobby(table, variant, presenter, self._tables.context(table))
        elif table.state is None:
            blocks = [f"### {self.title(table)}", self.ending(table), *_afterwards(table)]
        else:
            blocks = self._public_game(table, presenter)
        if table.warned:
            return Screen.of(*blocks, *self._warning(table), occasion=f"idle {table.active_at}")
        return Screen.of(*blocks, occasion="result" if table.phase is Phase.FINISHED else "")

    def panel(self, table: AnyTable, user_id: int, preferences: Preferences) -> Screen:
        title = self.title(table)
        heading = small(title if table.private else f"{title} in <#{table.channel_id}>")
        seat = table.people.get(user_id)
        if seat is None:
            return Screen.of(
                heading, not_seated(table, user_id) if table.live else "This game is over."
            )
        if table.phase is Phase.LOBBY and table.night:
            return Screen.of(heading, *at_table.waiting(table, table.night, user_id, self._clock))
        if table.phase is Phase.LOBBY:
            return Screen.of(heading, *lobby.waiting(table, user_id))
        if table.state is None:
            return Screen.of(heading, self.ending(table))

        choice = self.unfinished.choice(table.id, user_id)
        presenter, scene = self.presenter(table), self.scene(table, seat, choice)
        blocks = [heading, at_table.round_clock(table, self._clock), *presenter.panel(scene, seat)]
        if table.live and table.kind is Kind.DAILY:
            blocks.insert(1, self._daily_clock(table))
        if table.live:
            verdict = table.players[seat].verdict
            extras = [*presenter.extras(scene, seat), *self._turn_entries(table, scene, seat)]
            if table.terms.hints:
                extras.insert(0, scene.button("Hint", "hint"))
            blocks += [
                *turns.status(table, scene, seat),
                Menu("More…", [*extras, *_own_buttons(table, preferences)]),
                ballots.describe(scene, verdict) if verdict else "",
                *_won_already(table),
                *ballots.open_votes(table, scene, presenter, seat),
                *self._warning(table),
            ]
        elif table.private:
            solved = (
                table.phase is Phase.FINISHED and standings(table, self._tables.game(table))[0].won
            )
            ending = (
                f"🍌 **Solved in {duration(table.seconds_played)}!**"
                if solved
                else "Your try is over."
            )
            blocks += [ending, Row(scene.button("Ranking and streak", "daily-result").primary())]
        else:
            blocks += [self.ending(table), *_afterwards(table)]
        screen = Screen.of(*blocks, occasion=presenter.occasion(scene, seat))
        return screen.without_pictures() if preferences.text_only else screen

    def news(self, table: AnyTable, scene: Scene[Any]) -> list[str]:
        describe = self.presenter(table).describe
        described = (
            ballots.describe(scene, event) if isinstance(event, Notice) else describe(scene, event)
            for event in table.recent
        )
        return [line for line in described if line]

    def options(self, table: AnyTable) -> Screen:
        variant = self._tables.variants[table.variant]
        return lobby.options(table, variant, self.presenter(table))

    def board(self, table: AnyTable, seat: Seat, preferences: Preferences) -> Screen:
        scene = self.scene(table, None)
        others = [
            Button(name, Control("board", table.id, str(number)), chosen=number == seat)
            for number, name in enumerate(scene.names)
        ]
        blocks = list(self.presenter(table).board(scene, seat))
        screen = Screen.of(*blocks, Menu("Whose board?", others) if len(others) > 1 else "")
        return screen.without_pictures() if preferences.text_only else screen

    def _public_game(self, table: AnyTable, presenter: AnyPresenter) -> list[Block]:
        scene = self.scene(table, None)
        recent = self.news(table, scene)[-_EVENTS_SHOWN:]
        options = lobby.unusual_options(table, self._tables.variants[table.variant], presenter)
        blocks: list[Block] = [
            lines(f"### {self.title(table)}", small(options)),
            at_table.round_clock(table, self._clock),
            *presenter.table(scene),
        ]
        if not table.live:
            return [
                *blocks,
                lines(*map(small, recent[-3:-1]), *recent[-1:]),
                self.ending(table),
                *_afterwards(table),
            ]
        return [
            *blocks,
            lines(*map(small, recent)),
            *turns.status(table, scene, None),
            *_won_already(table),
            *ballots.open_votes(table, scene, presenter, None),
            Row(
                scene.button("My hand", "hand").primary(),
                *presenter.table_buttons(scene),
                scene.button("Boards", "board"),
                scene.button("Rules", "rules"),
            ),
            Menu(
                "More…",
                [
                    *self._turn_entries(table, scene, None),
                    *_exits(table),
                    *lobby.host_buttons(table),
                ],
            ),
        ]

    def _turn_entries(self, table: AnyTable, scene: Scene[Any], seat: Seat | None) -> list[Button]:
        takes_turns = self._tables.game(table).takes_turns
        return turns.menu_entries(table, scene, seat) if takes_turns else []

    def ending(self, table: AnyTable) -> str:
        return results.ending(table, self._tables.game(table), self.presenter(table))

    def _daily_clock(self, table: AnyTable) -> str:
        started = countdown(self._clock.unix_time(table.started_at or 0))
        return lines(
            "**Lay all your tiles as one crossword, as fast as you can.**",
            small(f"⏱️ The clock started {started}. This is your one try today."),
        )

    def _warning(self, table: AnyTable) -> list[Block]:
        if not table.warned:
            return []
        closes = countdown(self._clock.unix_time(timing.idle_deadline(table)))
        return [
            f"⏳ **Still there?** This idle game closes {closes}, unless someone plays.",
            Row(action_button("Still here", table.id, actions.StillHere()).primary()),
        ]


def _afterwards(table: AnyTable) -> list[Block]:
    looks = (
        Button("Boards", Control("board", table.id)) if table.state is not None else None,
        Button("Replay", Control("replay", table.id, "0"))
        if table.phase is Phase.FINISHED
        else None,
    )
    if table.night:
        return at_table.afterwards(table.night, *looks)
    return [Row(Button("Rematch", Control("rematch", table.id)).primary(), *looks)]


def _won_already(table: AnyTable) -> list[Block]:
    """Only one person is left, and has beaten the rest."""
    if table.result is None:
        return []
    [seat] = table.people.values()
    take = action_button("Take the win", table.id, actions.Propose(Stop())).lit_if(True)
    winner = escape(table.names[seat])
    return [
        f"🏆 Everyone else has left, so **{winner} has won**, and may play on for fun.",
        Row(take),
    ]


def _exits(table: AnyTable) -> list[Button]:
    if table.private:
        return [Button("Give up", Control("leave", table.id))]
    return [
        action_button("We're stuck: vote to end", table.id, actions.Propose(Stop())),
        Button("Leave the game", Control("leave", table.id)),
    ]


def _own_buttons(table: AnyTable, preferences: Preferences) -> list[Button]:
    label, view = ("Show pictures", "pictures") if preferences.text_only else ("Text only", "text")
    return [
        Button(label, Control("hand", table.id, view)),
        Button("Rules", Control("rules", table.id)),
        *_exits(table),
    ]
