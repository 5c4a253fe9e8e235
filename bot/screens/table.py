"""A table's two main screens: the public one, and each player's panel."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from bot.games.contract import Seat
from bot.games.roles import TakesTurns, UsesWords
from bot.screens import ballots, controls, lobby, private, results, turns
from bot.screens.blocks import Block, Button, Menu, Row, Screen
from bot.screens.languages import describe_language, language_setting
from bot.screens.markup import countdown, heading, lines, marked, small
from bot.screens.night import at_table
from bot.screens.options import Setting
from bot.screens.places import in_place_of_commands
from bot.screens.presenter import (
    CHAT_ONLY,
    FAMILIAR,
    HINTS,
    AnyPresenter,
    AnyScene,
    Scene,
    action_button,
)
from bot.screens.races import controls as race_controls
from bot.screens.races import run
from bot.screens.unfinished import UnfinishedMoves
from bot.screens.venues import with_channel
from bot.service.adviser import Adviser
from bot.service.presence import Presence
from bot.service.table_clocks import WAITING_FOR_DISCORD
from bot.service.tables import TableService
from bot.store.people import is_on_discord
from bot.store.preferences import Preferences
from bot.tables import actions, timing
from bot.tables.draft import not_seated
from bot.tables.guests import why_no_guests
from bot.tables.results import standings
from bot.tables.table import AnyTable, Kind, Notice, Phase, Stop
from bot.text import Text, in_context, listed, markup, msg, sentences
from bot.words.language import ENGLISH, Language

_EVENTS_SHOWN = 4


class TableScreens:
    def __init__(
        self,
        tables: TableService,
        presenters: Mapping[str, AnyPresenter],
        adviser: Adviser,
        presence: Presence | None = None,
        *,
        has_chat: bool = True,
    ) -> None:
        """With no `presence` there is no live table, and no screen mentions one.

        `has_chat` is false in the demo, which has only the live table.
        """
        self._presence = presence
        self._has_chat = has_chat
        self._tables = tables
        #: By variant.
        self.presenters = presenters
        self.adviser = adviser
        self.unfinished = UnfinishedMoves()
        self._language_setting = language_setting(tables.languages)

    def presenter(self, table: AnyTable) -> AnyPresenter:
        return self.presenters[table.variant]

    def title(self, table: AnyTable) -> Text:
        if table.kind is Kind.POSITION:
            return msg("Try it from here")
        title = self._tables.variants[table.variant].title
        return run.title(table, table.run, title) if table.run else title

    def scene(self, table: AnyTable, seat: Seat | None, choice: str = "") -> AnyScene:
        return Scene(
            table.id,
            self._tables.view(table, seat),
            table.names[: len(table.players)],
            table.is_open,
            table.words.allowed,
            self._tables.context(table).lexicon,
            table.news.recent,
            self._unix_time(table),
            self.adviser.closeness,
            choice,
            tuple(player.username for player in table.players),
            frozenset(seat for seat, player in enumerate(table.players) if player.removed),
            self._tables.ghosts.at(table, self._tables.now(table)) if table.run else (),
            self._tables.server(table).can_post,
        )

    def settings(self, table: AnyTable) -> Sequence[Setting]:
        """The lobby's options."""
        game, language = self._tables.game(table), self._tables.language(table)
        settings = list(self.presenter(table).settings_in(language))
        if isinstance(game, UsesWords):
            settings.append(self._language_setting)
            if game.uses_dictionary(table.options) and "familiar" not in language.missing_lists:
                settings.append(FAMILIAR)
        settings.append(HINTS)
        if self._presence and self._has_chat:
            settings.append(CHAT_ONLY)
        return settings

    def lobby(self, table: AnyTable, reader: int | None = None) -> list[Block]:
        """The lobby for the channel, or for the one `reader` of a page."""
        if table.run:
            play_live = self._play_live(table) if reader is None and table.is_open else None
            languages = self._tables.languages.catalogue
            rules = self.presenter(table).run_rules(table.options, table.shared_options, languages)
            return run.before_start(table, table.run, self.title(table), rules, play_live)
        presenter, settings = self.presenter(table), self.settings(table)
        blurb = lines(presenter.blurb, _language_notes(presenter, self._tables.language(table)))
        if table.night:
            title = msg(
                "🌙 Round {number}: {title}", number=table.night.round, title=self.title(table)
            )
            top = lines(heading(title, 2), blurb)
            options = lobby.chosen_options(table, settings)
            blocks = at_table.ready_check(table, table.night, top, options, self._unix_time(table))
        else:
            variant, context = self._tables.variants[table.variant], self._tables.context(table)
            live = self._live_seats(table)
            blocks = lobby.lobby(
                table,
                variant,
                blurb,
                settings,
                context,
                live,
                reader,
                has_threads=self._tables.server(table).can_post,
            )
        if reader is not None:
            return [*blocks, Row(self._invite_guest(table) if reader == table.host_id else None)]
        place = self._tables.server(table)
        role_buttons = lobby.role_buttons(table) if place.ping_role and place.can_post else ()
        return [*blocks, Row(self._play_live(table), self._invite_guest(table), *role_buttons)]

    def public(self, table: AnyTable) -> Screen:
        presenter = self.presenter(table)
        if table.phase is Phase.LOBBY:
            blocks = self.lobby(table)
        elif table.state is None:
            blocks = [
                heading(self.title(table)),
                self.ending(table),
                *_buttons_after_game(table),
            ]
        else:
            blocks = self._public_game(table, presenter)
        if table.phase is not Phase.PLAYING and not table.private:
            blocks.append(in_place_of_commands(self._tables.server(table)))
        if table.times.warned:
            alert = msg(
                "⏳ Still there? This game of {title} is about to close.", title=self.title(table)
            )
            blocks += self._idle_warning(table)
            return Screen.of(*blocks, notification_key=f"idle {table.times.active_at}", alert=alert)
        if table.phase is Phase.FINISHED:
            headline = results.headline(table, self._tables.game(table))
            alert = sentences(msg("{title} is over.", title=self.title(table)), headline)
            return Screen.of(*blocks, notification_key="result", alert=alert)
        return Screen.of(*blocks)

    def panel(self, table: AnyTable, user_id: int, preferences: Preferences) -> Screen:
        top = self._heading(table)
        seat = table.people.get(user_id)
        if seat is None:
            text = not_seated(table, user_id).text if table.is_open else msg("This game is over.")
            return Screen.of(top, text)
        if table.run and table.state is None:
            return Screen.of(*self.lobby(table))
        if table.phase is Phase.LOBBY and table.kind is Kind.PRACTICE:
            return self.public(table)
        if table.phase is Phase.LOBBY:
            if table.night:
                waiting = at_table.waiting(table, table.night, user_id, self._unix_time(table))
            else:
                waiting = lobby.waiting(table, user_id, has_dms=self._tables.server(table).can_post)
            return Screen.of(top, *waiting, Row(self._play_live(table)))
        if table.state is None:
            return Screen.of(top, self.ending(table))

        choice = self.unfinished.choice(table.id, user_id)
        presenter, scene = self.presenter(table), self.scene(table, seat, choice)
        blocks = [
            top,
            at_table.round_clock(table, scene.unix_time),
            *presenter.panel(scene, seat),
        ]
        if table.is_open:
            extras = [*self.menu(table, seat), *presenter.extras(scene, seat)]
            if scene.ghosts:
                extras.insert(0, race_controls.GHOSTS.button(msg("See the ghosts"), table.id))
            blocks += [
                *turns.status(table, scene, seat),
                Row(self._play_live(table)),
                Menu(msg("More…"), [*extras, *_own_buttons(table, preferences)]),
                _verdict(table, scene, seat),
                *_won_already(table),
                *ballots.open_votes(table, scene, presenter, seat),
                *self._idle_warning(table),
            ]
        elif table.private:
            blocks += [*self.private_ending(table, seat), *private.other_games(table)]
        else:
            blocks += [self.ending(table), *_buttons_after_game(table)]
        # A private game needs no alert, since its player has just asked for their hand.
        dealt = (
            "" if table.private else msg("🍌 {title}: your hand is here.", title=self.title(table))
        )
        alert = presenter.alert(scene, seat) or dealt
        screen = Screen.of(
            *blocks, notification_key=presenter.notification_key(scene, seat), alert=alert
        )
        return screen.without_pictures() if preferences.text_only else screen

    def notices(self, table: AnyTable, scene: AnyScene, seat: Seat | None) -> list[Block]:
        """What a running table has to tell a page, apart from its game and any `question`."""
        clock = run.clock(table) if table.run else ""
        return [clock, at_table.round_clock(table, scene.unix_time), _verdict(table, scene, seat)]

    def question(self, table: AnyTable, scene: AnyScene, seat: Seat | None) -> list[Block]:
        """The most pressing thing that a running table asks of a page, if any."""
        votes = ballots.open_votes(table, scene, self.presenter(table), seat)
        if seat is None:
            return self._idle_warning(table)[:1] or votes[:1] or _won_already(table)[:1]
        is_away = table.paused or table.players[seat].automatic
        come_back = turns.status(table, scene, seat) if is_away else []
        return self._idle_warning(table) or votes or come_back or _won_already(table)

    def menu(self, table: AnyTable, seat: Seat | None) -> list[Button]:
        """The entries that every game's menu has."""
        buttons = []
        if seat is not None and table.gives_hints_to(seat):
            buttons.append(controls.HINT.button(msg("Hint"), table.id, "", None))
        if self.takes_turns(table):
            buttons += turns.menu_entries(table, seat)
        return buttons

    def why_waiting(self, table: AnyTable) -> Text:
        """A notice that the table is waiting for Discord to be reachable, or blank."""
        return marked("⏸️", WAITING_FOR_DISCORD) if self._tables.clocks.is_waiting(table) else ""

    def takes_turns(self, table: AnyTable) -> bool:
        return isinstance(self._tables.game(table), TakesTurns)

    def private_ending(self, table: AnyTable, seat: Seat) -> list[Block]:
        finished = table.phase is Phase.FINISHED
        won = finished and standings(table, self._tables.game(table))[seat].won
        if table.run:
            ghosts = self._tables.ghosts
            named = list(zip(ghosts.of(table), ghosts.names(table), strict=True))
            return run.ending(table, table.run, named, finished=won)
        return private.ending(table, self.ending(table), won=won)

    def news(self, table: AnyTable, scene: AnyScene) -> list[Text]:
        return [line for event in table.news.recent if (line := self.describe(table, scene, event))]

    def describe(self, table: AnyTable, scene: AnyScene, event: object) -> Text | None:
        if isinstance(event, Notice):
            return ballots.describe(scene, event)
        return self.presenter(table).describe(scene, event)

    def options(self, table: AnyTable) -> Screen:
        variant = self._tables.variants[table.variant]
        return lobby.options(table, variant, self.settings(table))

    def board(self, table: AnyTable, seat: Seat, preferences: Preferences) -> Screen:
        scene = self.scene(table, None)
        others = [
            Button(name, controls.BOARD(table.id, number), chosen=number == seat)
            for number, name in enumerate(scene.names)
        ]
        blocks = list(self.presenter(table).board(scene, seat))
        screen = Screen.of(*blocks, Menu(msg("Whose board?"), others) if len(others) > 1 else "")
        return screen.without_pictures() if preferences.text_only else screen

    def _public_game(self, table: AnyTable, presenter: AnyPresenter) -> list[Block]:
        scene = self.scene(table, None)
        recent = self.news(table, scene)[-_EVENTS_SHOWN:]
        variant = self._tables.variants[table.variant]
        options = lobby.unusual_options(table, variant, self.settings(table))
        blocks: list[Block] = [
            lines(heading(self.title(table)), small(options)),
            at_table.round_clock(table, scene.unix_time),
            *presenter.table(scene),
        ]
        if not table.is_open:
            return [
                *blocks,
                lines(*map(small, recent[-3:-1]), *recent[-1:]),
                self.ending(table),
                *_buttons_after_game(table),
            ]
        live = self._live_seats(table)
        return [
            *blocks,
            lines(*map(small, recent)),
            small(msg("⚡ Playing live: {names}", names=listed(map(scene.name, live))))
            if live
            else "",
            *turns.status(table, scene, None),
            *_won_already(table),
            *ballots.open_votes(table, scene, presenter, None),
            Row(
                controls.HAND.button(msg("My hand"), table.id, None).primary(),
                *presenter.table_buttons(scene),
                controls.BOARD.button(msg("Boards"), table.id, None),
                controls.RULES.button(msg("Rules"), table.id, None),
            ),
            Row(self._play_live(table)),
            Menu(
                msg("More…"), [*self.menu(table, None), *exits(table), *lobby.host_buttons(table)]
            ),
        ]

    def _unix_time(self, table: AnyTable) -> Callable[[float], float]:
        return partial(self._tables.unix_time, table)

    def _play_live(self, table: AnyTable) -> Button | None:
        if self._presence is None or table.shared_options.chat_only:
            return None
        return controls.PLAY_LIVE.button(msg("Play live"), table.id)

    def _invite_guest(self, table: AnyTable) -> Button | None:
        is_offered = self._presence and self._has_chat and self._tables.server(table).guests
        if not is_offered or why_no_guests(table):
            return None
        return controls.INVITE_GUEST.button(msg("Invite a guest"), table.id)

    def _live_seats(self, table: AnyTable) -> list[Seat]:
        presence = self._presence
        return [s for user, s in table.people.items() if presence and presence.is_live(table, user)]

    def ending(self, table: AnyTable, *, with_records: bool = True) -> Text:
        changes = self._tables.record_changes(table) if with_records else {}
        return results.ending(table, self._tables.game(table), self.presenter(table), changes)

    def _heading(self, table: AnyTable) -> Text:
        title, language = self.title(table), self._tables.language(table)
        if language is not ENGLISH:
            title = markup("{title} ({language})", title=title, language=language.title)
        if table.private:
            return private.heading(table, title)
        return small(with_channel(title, table))

    def _idle_warning(self, table: AnyTable) -> list[Block]:
        if not table.times.warned:
            return []
        closes = countdown(self._tables.unix_time(table, timing.idle_deadline(table)))
        return [
            msg(
                "⏳ **Still there?** This idle game closes {when}, unless someone plays.",
                when=closes,
            ),
            Row(action_button(msg("Still here"), table.id, actions.StillHere()).primary()),
        ]


def _language_notes(presenter: AnyPresenter, language: Language) -> Text | None:
    if language is ENGLISH:
        return None
    return sentences(describe_language(language), presenter.language_note(language))


def _buttons_after_game(table: AnyTable) -> list[Block]:
    looks = (
        controls.BOARD.button(msg("Boards"), table.id, None) if table.state is not None else None,
        results.replay_button(table),
    )
    if table.night:
        return [*at_table.afterwards(table.night, *looks), Row(results.review_button(table))]
    rematch = controls.REMATCH.button(msg("Rematch"), table.id).primary()
    return [Row(rematch, results.review_button(table), challenge_button(table)), Row(*looks)]


def challenge_button(table: AnyTable) -> Button | None:
    """For a finished table that had two people or more, not counting guests."""
    people = sum(is_on_discord(each.user_id) for each in table.entrants)
    if table.phase is not Phase.FINISHED or people < 2:
        return None
    return race_controls.CHALLENGE_AT_TABLE.button(
        in_context("to a duel", "Challenge"), table.id, None
    )


def _verdict(table: AnyTable, scene: AnyScene, seat: Seat | None) -> Text:
    verdict = None if seat is None else table.players[seat].verdict
    return ballots.describe(scene, verdict) if verdict else ""


def _won_already(table: AnyTable) -> list[Block]:
    """The notice for the last person left in a game, who has won and may play on."""
    if table.scoring.result is None:
        return []
    [seat] = table.people.values()
    take = action_button(msg("Take the win"), table.id, actions.Propose(Stop())).success()
    winner = table.names[seat]
    return [
        msg(
            "🏆 Everyone else has left, so **{name} has won**, and may play on for fun.",
            name=winner,
        ),
        Row(take),
    ]


def exits(table: AnyTable) -> list[Button]:
    if table.private:
        return [private.exit_button(table)]
    return [
        action_button(msg("We're stuck: vote to end"), table.id, actions.Propose(Stop())),
        controls.LEAVE.button(msg("Leave the game"), table.id),
    ]


def _own_buttons(table: AnyTable, preferences: Preferences) -> list[Button]:
    label, view = (
        (msg("Show pictures"), "pictures") if preferences.text_only else (msg("Text only"), "text")
    )
    return [
        Button(label, controls.HAND(table.id, view)),
        controls.RULES.button(msg("Rules"), table.id, None),
        *exits(table),
    ]
