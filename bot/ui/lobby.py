"""The screens of a table that hasn't started."""

from dataclasses import replace

from bot.tables import actions
from bot.tables.table import AnyTable, Player
from bot.tables.variant import Variant
from bot.ui.markup import escape, lines, small
from bot.ui.presenter import AnyPresenter, action_button
from bot.ui.screen import Block, Button, Control, Menu, Row, Screen


def lobby(table: AnyTable, variant: Variant, presenter: AnyPresenter) -> list[Block]:
    most = variant.game.seats(table.options)[-1]
    return [
        lines(f"## 🍌 {variant.title}", presenter.blurb(table.options)),
        lines(
            f"**Players** ({len(table.players)} of {most})",
            *(f"- {_introduce(table, player)}" for player in table.players),
        ),
        small(chosen_options(table, presenter)),
        Row(
            action_button("Join", table.id, actions.Join()).primary(),
            action_button("Leave", table.id, actions.Leave()),
            action_button("Start", table.id, actions.Start()).lit_if(True),
        ),
        Row(
            action_button("Add computer", table.id, actions.AddComputer()),
            Button("Options", Control("options", table.id)),
            Button("Rules", Control("rules", table.id)),
        ),
    ]


def waiting(table: AnyTable, user_id: int) -> list[Block]:
    """A seated player's panel. It turns into their hand at the start."""
    if user_id == table.host_id:
        start = action_button("Start", table.id, actions.Start()).lit_if(True)
        return ["You are the host. Start when everyone has joined.", Row(start)]
    return ["You're in! When the host starts, your hand comes here and by DM."]


def options(table: AnyTable, presenter: AnyPresenter) -> Screen:
    menus = [
        Menu(
            setting.title,
            (
                replace(
                    action_button(
                        f"{setting.title}: {choice.label}",
                        table.id,
                        actions.SetOptions({setting.key: choice.value}),
                    ),
                    detail=choice.detail,
                    chosen=choice == setting.chosen(table.options),
                )
                for choice in setting.choices
            ),
        )
        for setting in presenter.settings(table.options)
    ]
    return Screen.of("### Options", *menus, Row(*host_buttons(table)))


def host_buttons(table: AnyTable) -> list[Button]:
    return [
        Button("Remove a player", Control("remove", table.id)),
        Button("End the game", Control("end", table.id)),
    ]


def chosen_options(table: AnyTable, presenter: AnyPresenter) -> str:
    return " · ".join(
        f"{setting.title}: {escape(setting.chosen(table.options).label)}"
        for setting in presenter.settings(table.options)
    )


def _introduce(table: AnyTable, player: Player[object]) -> str:
    role = "computer" if player.user_id is None else "host" * (player.user_id == table.host_id)
    return f"{escape(player.name)} ({role})" if role else escape(player.name)
