"""What each player has picked or typed towards their next move.

It is kept apart from the table, so that no rival's move can wipe it. It is kept only in memory.
After a restart a panel's buttons still work, since each holds the whole choice so far, but the
panel's next redraw starts the move afresh.
"""

from collections.abc import Mapping
from dataclasses import replace

from cachetools import LRUCache

from bot.screens.blocks import Control, Form

_PLAYERS_IN_MEMORY = 10_000

#: A table's id and a user's.
_Key = tuple[int, int]
_FilledForm = tuple[Control, Mapping[str, str]]


class UnfinishedMoves:
    def __init__(self) -> None:
        self._choices: LRUCache[_Key, str] = LRUCache(_PLAYERS_IN_MEMORY)
        self._refused_forms: LRUCache[_Key, _FilledForm] = LRUCache(_PLAYERS_IN_MEMORY)

    def choice(self, table_id: int, user_id: int) -> str:
        """See `Scene.choice`."""
        return self._choices.get((table_id, user_id), "")

    def choose(self, table_id: int, user_id: int, choice: str) -> None:
        self._choices[table_id, user_id] = choice
        self.forget_typed(table_id, user_id)

    def forget(self, table_id: int, user_id: int) -> None:
        self._choices.pop((table_id, user_id), None)
        self.forget_typed(table_id, user_id)

    def keep_typed(self, user_id: int, control: Control, fields: Mapping[str, str]) -> None:
        """Remember what was typed into a refused form, for `refilled`."""
        self._refused_forms[control.table_id, user_id] = control, fields

    def forget_typed(self, table_id: int, user_id: int) -> None:
        self._refused_forms.pop((table_id, user_id), None)

    def refilled(self, user_id: int, form: Form) -> Form:
        """The form, filled in with the user's last input if that was refused."""
        control, typed = self._refused_forms.get((form.control.table_id, user_id), (None, {}))
        if control != form.control:
            return form
        fields = (replace(each, value=typed.get(each.name, each.value)) for each in form.fields)
        return replace(form, fields=tuple(fields))
