"""The screens of a table that hasn't started."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.games.contract import Context
from bot.games.text import counted
from bot.players.contract import Level
from bot.screens import controls
from bot.screens.blocks import Block, Button, Control, Menu, Row, Screen
from bot.screens.markup import dotted, escape, lines, small
from bot.screens.options import ChosenOptions, Setting
from bot.screens.presenter import action_button
from bot.screens.series import score_line, still_to_join
from bot.tables import actions, seating
from bot.tables.table import AnyTable, SharedOptions
from bot.tables.variant import Variant

Settings = Sequence[Setting]
LIVE_MARK = " · ⚡ live"


class OptionControls(NamedTuple):
    """What the entries of the option menus do."""

    set_to: Callable[[Setting, object], Control]
    type_own: Callable[[Setting], Control]


def lobby(
    table: AnyTable,
    variant: Variant,
    blurb: str,
    settings: Settings,
    context: Context,
    live: Collection[int] = (),
    reader: int | None = None,
) -> list[Block]:
    """The lobby for one `reader`, or with None for the channel. `live` seats use the page."""
    game, options = variant.game, table.options
    most, no_computers = game.seats(options)[-1], game.why_no_computers(options)
    objection = game.objection(options, len(table.players), context)
    levels = [
        action_button(f"{player.name}: {level}", table.id, actions.SetLevel(player.key, level))
        for player in table.players
        for level in Level
        if player.user_id is None and level is not player.level
    ]
    added = [
        f"Also **{setting.title}:** {setting.rule}."
        for setting in settings
        if setting.rule
        and setting.applies(table.all_options)
        and setting.key not in variant.essentials
    ]
    add_computer = action_button("Add computer", table.id, actions.AddComputer())
    practice = small("This is practice, so it sets no records.") if table.private else None
    return [
        lines(f"## 🍌 {variant.title}", blurb, *added, practice),
        lines(
            f"**Players** ({len(table.players)} of {most})",
            *(
                f"- {_introduce(table, seat)}{LIVE_MARK if seat in live else ''}"
                for seat in range(len(table.players))
            ),
            small(still_to_join(table)),
            score_line(table, game),
        ),
        lines(
            small(chosen_options(table, settings)),
            small(no_computers),
            objection and f"⚠️ With {counted(len(table.players), 'player')}: {objection}",
        ),
        _seating_buttons(table, reader, is_full=not seating.has_room(table, game)),
        Row(
            add_computer.only_if(not no_computers),
            controls.OPTIONS.button("Options", table.id),
            controls.RULES.button("Rules", table.id, None),
        ),
        Menu("Computer level…", levels) if levels else "",
    ]


def second_table_button(table: AnyTable) -> Button:
    return controls.SECOND_TABLE.button("Play at a second table", table.id).primary()


def _seating_buttons(table: AnyTable, reader: int | None, *, is_full: bool) -> Row:
    join = action_button("Join", table.id, actions.Join()).primary()
    leave = action_button("Cancel" if table.private else "Leave", table.id, actions.Leave())
    start = action_button("Start", table.id, actions.Start()).success()
    if table.private or reader == table.host_id:
        return Row(leave, start)
    if reader is None:
        return Row(join, leave, start, second_table_button(table) if is_full else None)
    if reader in table.people:
        return Row(leave, replace(start, label="The host will start", enabled=False))
    return Row(join)


def waiting(table: AnyTable, user_id: int) -> list[Block]:
    """A seated player's panel before the game starts."""
    if user_id == table.host_id:
        start = action_button("Start", table.id, actions.Start()).success()
        return ["You are the host. Start when everyone has joined.", Row(start)]
    return ["You're in! When the host starts, your hand comes here and by DM."]


def options(table: AnyTable, variant: Variant, settings: Settings) -> Screen:
    def set_to(setting: Setting, value: object) -> Control:
        return action_button("", table.id, actions.SetOptions({setting.key: value})).control

    option_controls = OptionControls(
        set_to, lambda setting: controls.TYPE_OPTION(table.id, setting.key)
    )
    return Screen.of(
        lines("### Options", small(chosen_options(table, settings))),
        *option_menus(table.all_options, variant, settings, option_controls),
        Row(*host_buttons(table)),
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
    return [*menus, Menu("Add or drop a rule…", switches)] if switches else menus


def _choices(chosen: ChosenOptions, setting: Setting, option_controls: OptionControls) -> Menu:
    current = setting.chosen(chosen)
    buttons = [
        Button(
            f"{setting.title}: {choice.label}",
            option_controls.set_to(setting, choice.value),
            detail=choice.detail,
            chosen=choice == current,
        )
        for choice in setting.choices
    ]
    if setting.typed:
        own = option_controls.type_own(setting)
        buttons.append(Button(f"{setting.title}: type your own…", own, detail=setting.typed.prompt))
    return Menu(f"{setting.title}: {current.label}", buttons)


def _switch(chosen: ChosenOptions, setting: Setting, option_controls: OptionControls) -> Button:
    if setting.applies(chosen):
        return Button(f"Drop {setting.title}", option_controls.set_to(setting, setting.off))
    add = option_controls.set_to(setting, setting.choices[0].value)
    return Button(f"Add {setting.title}", add, detail=setting.rule)


def host_buttons(table: AnyTable) -> list[Button]:
    remove = controls.REMOVE.button("Remove a player", table.id)
    return [remove] if table.night else [remove, controls.END.button("End the game", table.id)]


def chosen_options(table: AnyTable, settings: Settings) -> str:
    return dotted(*_option_names(table, settings))


def unusual_options(table: AnyTable, variant: Variant, settings: Settings) -> str:
    """The options that differ from the defaults. During play only these have room."""
    usual = _option_names(
        replace(table, options=variant.defaults, shared_options=SharedOptions()), settings
    )
    return " · ".join(name for name in _option_names(table, settings) if name not in usual)


def _option_names(table: AnyTable, settings: Settings) -> list[str]:
    chosen = table.all_options
    return [
        f"{setting.title}: {escape(setting.chosen(chosen).label)}"
        if len(setting.choices) > 1
        else setting.title
        for setting in settings
        if setting.applies(chosen)
    ]


def _introduce(table: AnyTable, seat: int) -> str:
    player, name = table.players[seat], escape(table.names[seat])
    if player.user_id is None:
        return f"{name} (computer, {player.level})"
    return f"{name} (host)" if player.user_id == table.host_id else name
