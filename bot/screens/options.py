"""A lobby's options: their choices, and how typed values are read."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.games.contract import Refusal
from bot.games.text import plain
from bot.text import Text, listed, msg
from bot.text.locales import in_every_language

#: The value of each of a table's options, by its key.
ChosenOptions = Mapping[str, object]


class Choice(NamedTuple):
    value: object
    label: Text
    detail: Text | None = None


class Typed(NamedTuple):
    """How to ask for a value that isn't among the choices."""

    prompt: Text
    example: Text
    read: Callable[[str], object]


@dataclass(frozen=True)
class Setting:
    key: str
    title: Text
    choices: tuple[Choice, ...]
    typed: Typed | None = None
    #: What an optional rule does. It is off while false, and is added with its first choice.
    rule: Text | None = None
    #: The key of a rule without which this setting means nothing.
    needs: str | None = None
    #: The description of the setting's slash command option, if it has one.
    description: str = ""

    def __post_init__(self) -> None:
        if self.rule and not self.choices[0].value:
            raise ValueError(f"The first choice for {self.key} must switch its rule on.")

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
            if wanted in _ways_to_write(choice.label, str(choice.value)):
                return choice.value
        if self.rule and wanted in _ways_to_write(_OFF, msg("No"), msg("none"), "false"):
            return self.off
        if self.typed:
            return self.typed.read(text)
        raise Refusal(
            msg(
                "The choices for {title} are {choices}.",
                title=self.title,
                choices=listed(self.labels),
            )
        )

    @property
    def labels(self) -> list[Text]:
        labels = [choice.label for choice in self.choices]
        return [*labels, _OFF] if self.rule else labels


ON = (Choice(True, msg("on")),)
_OFF = msg("off")


def find_setting(settings: Sequence[Setting], text: str) -> Setting:
    for setting in settings:
        if _bare(text) in _ways_to_write(setting.key, setting.title):
            return setting
    titles = listed(each.title for each in settings)
    raise Refusal(msg("This game's options are {titles}.", titles=titles))


def require_effect(
    settings: Sequence[Setting], options: ChosenOptions, changes: ChosenOptions
) -> None:
    """Refuse to change a setting that means nothing without a rule that is off."""
    titles = {setting.key: setting.title for setting in settings}
    for setting in settings:
        needed = setting.needs
        if needed and setting.key in changes and not changes.get(needed, options[needed]):
            rule = titles[needed]
            raise Refusal(
                msg(
                    "{title} has no effect without {rule}. Add {rule} first.",
                    title=setting.title,
                    rule=rule,
                )
            )


def _ways_to_write(*names: Text) -> set[str]:
    return {_bare(written) for name in names for written in in_every_language(name)}


def _bare(text: str) -> str:
    return "".join(filter(str.isalnum, plain(text)))
