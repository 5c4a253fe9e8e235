"""The screens of a table that hasn't started."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.games.contract import Context
from bot.games.crossword.racing import can_be_raced
from bot.players.contract import Level
from bot.screens import controls, handicaps
from bot.screens.blocks import Block, Button, Control, Menu, Row, Screen
from bot.screens.markup import bullet, dotted, heading, lines, marked, mention, small
from bot.screens.options import ChosenOptions, Setting
from bot.screens.presenter import action_button
from bot.screens.races import controls as race_controls
from bot.screens.series import score_line, still_to_join
from bot.store.people import is_guest
from bot.tables import actions, seating
from bot.tables.handicaps import options_to_deal, usual_hand
from bot.tables.table import AnyTable, SharedOptions
from bot.tables.variant import Variant
from bot.text import Message, Text, in_context, labelled, listed, msg, plural

Settings = Sequence[Setting]
_LEVELS = {
    Level.EASY: msg("easy"),
    Level.MEDIUM: msg("medium"),
    Level.HARD: msg("hard"),
    Level.MATCH: in_context("level of a computer player", "match"),
}


class OptionControls(NamedTuple):
    """What the entries of the option menus do."""

    set_to: Callable[[Setting, object], Control]
    type_own: Callable[[Setting], Control]


def lobby(
    table: AnyTable,
    variant: Variant,
    blurb: Text,
    settings: Settings,
    context: Context,
    live: Collection[int] = (),
    reader: int | None = None,
    *,
    has_threads: bool = True,
) -> list[Block]:
    """The lobby for one `reader`, or with None for the channel. `live` seats use the page."""
    game, options = variant.game, table.options
    most, no_computers = game.seats(options)[-1], game.why_no_computers(options)
    usual = usual_hand(table, game)
    objection = game.objection(options_to_deal(table, game), len(table.players), context)
    levels = [
        action_button(
            labelled(player.name, _LEVELS[level]),
            table.id,
            actions.SetLevel(player.key, level),
        )
        for player in table.players
        for level in variant.computers
        if player.user_id is None and level is not player.level
    ]
    added = [
        msg("Also **{title}:** {rule}.", title=setting.title, rule=setting.rule)
        for setting in settings
        if setting.rule
        and setting.applies(table.all_options)
        and setting.key not in variant.essentials
    ]
    add_computer = action_button(msg("Add computer"), table.id, actions.AddComputer())
    practice = small(msg("This is practice, so it sets no records.")) if table.private else None
    return [
        lines(heading(marked("🍌", variant.title), 2), blurb, *added, practice),
        lines(
            msg("**Players** ({count} of {most})", count=len(table.players), most=most),
            *(
                bullet(
                    dotted(
                        _introduce(table, seat),
                        handicaps.of_player(table, seat, usual),
                        msg("⚡ live") if seat in live else None,
                    )
                )
                for seat in range(len(table.players))
            ),
            small(still_to_join(table)),
            score_line(table, game),
        ),
        lines(
            small(chosen_options(table, settings)),
            handicaps.note(table),
            small(msg("With a guest, the game is unrated.")) if table.has_guests else None,
            small(no_computers),
            objection
            and plural(
                "⚠️ With {count} player: {objection}",
                "⚠️ With {count} players: {objection}",
                count=len(table.players),
                objection=objection,
            ),
        ),
        _seating_buttons(
            table, reader, offers_second=has_threads and not seating.has_room(table, game)
        ),
        Row(
            None if is_guest(reader) else add_computer.only_if(not no_computers),
            controls.OPTIONS.button(msg("Options"), table.id),
            controls.RULES.button(msg("Rules"), table.id, None),
        ),
        Menu(msg("Computer level…"), levels) if levels else "",
        handicaps.menu(table) if usual and (reader in (None, table.host_id)) else "",
    ]


def role_buttons(table: AnyTable) -> list[Button]:
    """For a server that has a role for those who want to be called to a lobby."""
    if table.night or table.private:
        return []
    return [
        controls.CALL_ROLE.button(msg("Call players"), table.id),
        controls.TOGGLE_ROLE.button(msg("Call me for games"), 0),
    ]


def latecomer_buttons(table: AnyTable, *, has_threads: bool) -> Row:
    """For someone who finds a game under way."""
    offers_second = has_threads and not table.night
    return Row(race_instead_button(table), second_table_button(table) if offers_second else None)


def race_instead_button(table: AnyTable) -> Button:
    return race_controls.RACE_INSTEAD.button(msg("Run a race"), table.id).primary()


def second_table_button(table: AnyTable) -> Button:
    return controls.SECOND_TABLE.button(msg("Play at a second table"), table.id).primary()


def _seating_buttons(table: AnyTable, reader: int | None, *, offers_second: bool) -> Row:
    join = action_button(msg("Join"), table.id, actions.Join()).primary()
    leave = action_button(
        msg("Cancel") if table.private else msg("Leave"), table.id, actions.Leave()
    )
    start = action_button(msg("Start"), table.id, actions.Start()).success()
    if table.private or reader == table.host_id:
        return Row(leave, start)
    if reader is None:
        return Row(join, leave, start, second_table_button(table) if offers_second else None)
    if reader in table.people:
        return Row(leave, replace(start, label=msg("The host will start"), enabled=False))
    return Row(join)


def waiting(table: AnyTable, user_id: int, *, has_dms: bool) -> list[Block]:
    """A seated player's panel before the game starts."""
    if user_id == table.host_id:
        start = action_button(msg("Start"), table.id, actions.Start()).success()
        return [msg("You are the host. Start when everyone has joined."), Row(start)]
    if not has_dms:
        return [msg("You're in! When the host starts, your hand comes here, or press **My hand**.")]
    return [msg("You're in! When the host starts, your hand comes here and by DM.")]


def arrivals(table: AnyTable) -> Screen | None:
    """The message that tells a slow lobby's host of each newcomer, once."""
    others = [table.names[seat] for user, seat in table.people.items() if user != table.host_id]
    if not table.past.joined:
        return None
    host, start = mention(table.host_id), action_button(msg("Start"), table.id, actions.Start())
    return Screen.notice(
        msg("🔔 {host}, at your table now: {names}.", host=host, names=listed(others))
        if others
        else msg("🔔 {host}, whoever joined your table has left again.", host=host),
        Row(start.success()),
        notification_key=f"joined {len(table.past.joined)}",
        pings=[table.host_id],
    )


def options(table: AnyTable, variant: Variant, settings: Settings) -> Screen:
    def set_to(setting: Setting, value: object) -> Control:
        change = actions.SetOptions({setting.key: _without_defaults(value)})
        return action_button("", table.id, change).control

    option_controls = OptionControls(
        set_to, lambda setting: controls.TYPE_OPTION(table.id, setting.key)
    )
    race = race_controls.RACE_THESE_OPTIONS.button(msg("Open a race with these options"), table.id)
    return Screen.of(
        lines(heading(msg("Options")), small(chosen_options(table, settings))),
        *option_menus(table.all_options, variant, settings, option_controls),
        Row(*host_buttons(table)),
        Row(race if can_be_raced(table.options) and not table.private else None),
    )


def option_menus(
    chosen: ChosenOptions, variant: Variant, settings: Settings, option_controls: OptionControls
) -> list[Menu]:
    """A menu for each option that applies, and one that adds and drops the optional rules."""
    menus = [
        _choices(chosen, setting, option_controls)
        for setting in settings
        if setting.applies(chosen) and len(setting.choices) > 1
    ]
    switches = [
        _switch(chosen, setting, option_controls)
        for setting in settings
        if setting.rule and setting.key not in variant.essentials
    ]
    return [*menus, Menu(msg("Add or drop a rule…"), switches)] if switches else menus


def _choices(chosen: ChosenOptions, setting: Setting, option_controls: OptionControls) -> Menu:
    current = setting.chosen(chosen)
    buttons = [
        Button(
            labelled(setting.title, choice.label),
            option_controls.set_to(setting, choice.value),
            detail=choice.detail,
            chosen=choice == current,
        )
        for choice in setting.choices
    ]
    if setting.typed:
        own = option_controls.type_own(setting)
        buttons.append(
            Button(
                msg("{title}: type your own…", title=setting.title),
                own,
                detail=setting.typed.prompt,
            )
        )
    return Menu(labelled(setting.title, current.label), buttons)


def _without_defaults(value: object) -> object:
    """A named tuple less the usual values at its end, so that it fits in a control's id."""
    defaults = getattr(value, "_field_defaults", None)
    if not (defaults and isinstance(value, tuple)):
        return value
    items = list(value)
    for default in reversed(defaults.values()):
        if items[-1] != default:
            break
        items.pop()
    return items


def _switch(chosen: ChosenOptions, setting: Setting, option_controls: OptionControls) -> Button:
    if setting.applies(chosen):
        return Button(
            msg("Drop {title}", title=setting.title), option_controls.set_to(setting, setting.off)
        )
    add = option_controls.set_to(setting, setting.choices[0].value)
    return Button(msg("Add {title}", title=setting.title), add, detail=setting.rule)


def host_buttons(table: AnyTable) -> list[Button]:
    remove = controls.REMOVE.button(msg("Remove a player"), table.id)
    return [remove] if table.night else [remove, controls.END.button(msg("End the game"), table.id)]


def chosen_options(table: AnyTable, settings: Settings) -> Message:
    return dotted(*_option_names(table, settings))


def unusual_options(table: AnyTable, variant: Variant, settings: Settings) -> Message:
    """The options that differ from the defaults. During play only these have room."""
    usual = _option_names(
        replace(table, options=variant.defaults, shared_options=SharedOptions()), settings
    )
    return dotted(*(name for name in _option_names(table, settings) if name not in usual))


def _option_names(table: AnyTable, settings: Settings) -> list[Text]:
    chosen = table.all_options
    return [
        labelled(setting.title, setting.chosen(chosen).label)
        if len(setting.choices) > 1
        else setting.title
        for setting in settings
        if setting.applies(chosen)
    ]


def _introduce(table: AnyTable, seat: int) -> Text:
    player, name = table.players[seat], table.names[seat]
    if player.user_id is None:
        return msg("{name} (computer, {level})", name=name, level=_LEVELS[player.level])
    return msg("{name} (host)", name=name) if player.user_id == table.host_id else name
