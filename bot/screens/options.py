"""A lobby's options: their choices, and how typed values are read."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.games.contract import Refusal
from bot.games.text import listed, plain

#: The value of each of a table's options, by its key.
ChosenOptions = Mapping[str, object]


class Choice(NamedTuple):
    value: object
    label: str
    detail: str | None = None


class Typed(NamedTuple):
    """How to ask for a value that isn't among the choices."""

    prompt: str
    example: str
    read: Callable[[str], object]


@dataclass(frozen=True)
class Setting:
    key: str
    title: str
    choices: tuple[Choice, ...]
    typed: Typed | None = None
    #: What an optional rule does. It is off while false, and is added with its first choice.
    rule: str | None = None
    #: The key of a rule without which this setting means nothing.
    needs: str | None = None
    #: The description of the setting's slash command option, if it has one.
    description: str = ""

    def applies(self, options: ChosenOptions) -> bool:
        needed = self.key if self.rule else self.needs
        return needed is None or bool(options[needed])

    def chosen(self, options: ChosenOptions) -> Choice:
        value = options[self.key]
        label = ", ".join(value) if isinstance(value, tuple) else str(value)
        return next((c for c in self.choices if c.value == value), Choice(value, label))

    @property
    def off(self) -> object:
        return {bool: False, str: ""}.get(type(self.choices[-1].value), 0)

    def read(self, text: str) -> object:
        wanted = _bare(text)
        for choice in self.choices:
            if wanted in (_bare(choice.label), _bare(str(choice.value))):
                return choice.value
        if self.rule and wanted in ("OFF", "NO", "NONE", "FALSE"):
            return self.off
        if self.typed:
            return self.typed.read(text)
        raise Refusal(f"The choices for {self.title} are {listed(self.labels)}.")

    @property
    def labels(self) -> list[str]:
        labels = [choice.label for choice in self.choices]
        return [*labels, "off"] if self.rule else labels


ON = (Choice(True, "on"),)


def find_setting(settings: Sequence[Setting], text: str) -> Setting:
    for setting in settings:
        if _bare(text) in (_bare(setting.key), _bare(setting.title)):
            return setting
    raise Refusal(f"This game's options are {listed(each.title for each in settings)}.")


def require_effect(
    settings: Sequence[Setting], options: ChosenOptions, changes: ChosenOptions
) -> None:
    """Refuse to change a setting that means nothing without a rule that is off."""
    titles = {setting.key: setting.title for setting in settings}
    for setting in settings:
        needed = setting.needs
        if needed and setting.key in changes and not changes.get(needed, options[needed]):
            rule = titles[needed]
            raise Refusal(f"{setting.title} has no effect without {rule}. Add {rule} first.")


def _bare(text: str) -> str:
    return "".join(filter(str.isalnum, plain(text)))
