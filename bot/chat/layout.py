"""Turn screens and forms into what discord.py sends."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from typing import Any
from zlib import crc32

import discord
from discord import ui

from bot.chat.limits import MOST_TEXT, within_limits
from bot.render import theme
from bot.screens.blocks import Block, Button, Control, Film, Form, Menu, Picture, Row, Screen, Style
from bot.screens.markup import cut, small
from bot.text import Locale, Text, msg

#: The control name in every menu's custom id. The picked option's value holds the real control.
MENU = "menu"

Component = dict[str, Any]

#: Discord's numbers for the kinds of component.
_ROW, _BUTTON, _SELECT, _TEXT, _GALLERY, _CONTAINER = 1, 2, 3, 10, 12, 17
_STYLES = {Style.PRIMARY: 1, Style.PLAIN: 2, Style.SUCCESS: 3, Style.DANGER: 4}
_LINK = 5
_ACCENT = discord.Colour.from_rgb(*theme.BANANA).value
MOST_PLAIN_TEXT = 2000
_NO_UPLOADS = small(
    msg("Discord has blocked uploads in this server, so the pictures are text for now.")
)


@dataclass(frozen=True)
class RenderedMessage:
    """A screen with its pictures drawn."""

    screen: Screen
    pictures: tuple[bytes, ...]
    #: Set if drawing failed. `screen` is then the text form of the screen that was asked for.
    lacks_pictures: bool = False
    #: Set if Discord refuses uploads. The text form of `screen` is sent, and counts as showing it.
    uploads_blocked: bool = False

    def to_send(self) -> dict[str, Any]:
        return self._body() | {"files": self._files()}

    def to_post(self, *, notify: bool) -> dict[str, Any]:
        """For a message that answers nobody. Without `notify`, it is silent and pings no one."""
        mentions = self.mentions() if notify else discord.AllowedMentions.none()
        return self.to_send() | {"allowed_mentions": mentions, "silent": not notify}

    def to_edit(self) -> dict[str, Any]:
        return self._body() | {"attachments": self._files()}

    def mentions(self) -> discord.AllowedMentions:
        """The users and roles to ping, if the message is sent with a notification."""
        return discord.AllowedMentions(
            everyone=False,
            users=[discord.Object(each) for each in self.screen.pings] or False,
            roles=[discord.Object(each) for each in self.screen.pinged_roles] or False,
            replied_user=False,
        )

    def _body(self) -> dict[str, Any]:
        components = self._components()
        if self.screen.plain:
            text = "\n".join(each["content"] for each in components if each["type"] == _TEXT)
            rows = [each for each in components if each["type"] == _ROW]
            return {"content": cut(text, MOST_PLAIN_TEXT), "view": _RawView(rows, is_layout=False)}
        # A frame would take a seventh of a picture's width on a phone.
        frame = {"type": _CONTAINER, "accent_color": _ACCENT, "components": components}
        return {"view": _RawView(components if self.pictures else [frame], is_layout=True)}

    def _files(self) -> list[discord.File]:
        if self.uploads_blocked:
            return []
        drawn = zip(self.screen.pictures, self.pictures, self._alt_texts, strict=True)
        return [
            discord.File(BytesIO(png), _filename(number, picture), description=alt)
            for number, (picture, png, alt) in enumerate(drawn)
        ]

    @cached_property
    def _alt_texts(self) -> list[str]:
        return [cut(self.screen.locale.plain(each.alt), 1024) for each in self.screen.pictures]

    def _blocks(self) -> tuple[Block, ...]:
        if self.uploads_blocked:
            return (_NO_UPLOADS, *self.screen.without_pictures().blocks)
        return self.screen.blocks

    def _components(self) -> list[Component]:
        components: list[Component] = []
        pictures, ids, locale = 0, set[str](), self.screen.locale
        say = locale.plain.write
        worded = [locale.markdown(b) if isinstance(b, Text) else b for b in self._blocks()]
        for block in within_limits(worded):
            match block:
                case str(text):
                    components.append({"type": _TEXT, "content": text})
                case Picture() | Film():
                    url = f"attachment://{_filename(pictures, block)}"
                    alt = self._alt_texts[pictures]
                    item = {"media": {"url": url}} | ({"description": alt} if alt else {})
                    components.append({"type": _GALLERY, "items": [item]})
                    pictures += 1
                case Row():
                    buttons = [_button(each, ids, say) for each in block.buttons]
                    components.append({"type": _ROW, "components": buttons})
                case Menu():
                    components.append({"type": _ROW, "components": [_select(block, ids, say)]})
        return components


class _RawView(ui.LayoutView):
    """Components as plain dicts. discord.py's objects would cost a tenth of a move's time."""

    def __init__(self, components: list[Component], *, is_layout: bool) -> None:
        super().__init__(timeout=None)
        self._components = components
        self._has_layout = is_layout
        # Presses are routed by custom id. A stopped view isn't kept in discord.py's memory.
        self.stop()

    def to_components(self) -> list[Component]:
        return self._components

    def has_components_v2(self) -> bool:
        return self._has_layout


def modal(form: Form, locale: Locale) -> ui.Modal:
    say = locale.plain
    built = ui.Modal(title=cut(say(form.title), 45), custom_id=str(form.control))
    if form.text:
        built.add_item(ui.TextDisplay(cut(locale.markdown(form.text), MOST_TEXT)))
    for field in form.fields:
        box: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id=field.name,
            placeholder=cut(say(field.example), 100) or None,
            default=field.value or None,
            required=field.required,
            max_length=field.longest,
        )
        built.add_item(
            ui.Label(
                text=cut(say(field.label), 45),
                description=cut(say(field.hint), 100) or None,
                component=box,
            )
        )
    built.stop()
    return built


def form_values(data: Any) -> dict[str, str]:
    """What was typed into each field of a submitted form."""
    if "custom_id" in data and "value" in data:
        return {data["custom_id"]: data["value"] or ""}
    children = [data["component"]] if "component" in data else data.get("components", [])
    return {name: value for child in children for name, value in form_values(child).items()}


def _unused_id(control: Control, ids: set[str]) -> str:
    # No two controls in a message may share an id. A zero before the table's id is harmless.
    custom_id = str(control)
    while custom_id in ids:
        custom_id = custom_id.replace("|", "|0", 1)
    ids.add(custom_id)
    return custom_id


def _button(button: Button, ids: set[str], say: Callable[[Text], str]) -> Component:
    if button.url:
        return {
            "type": _BUTTON,
            "style": _LINK,
            "label": cut(say(button.label), 80),
            "url": button.url,
        }
    return {
        "type": _BUTTON,
        "label": cut(say(button.label), 80),
        "custom_id": _unused_id(button.control, ids),
        "style": _STYLES[button.style],
        "disabled": not button.enabled,
    }


def _select(menu: Menu, ids: set[str], say: Callable[[Text], str]) -> Component:
    # Discord rejects a pick if the menu's id has changed, so the id ignores where the menu stands.
    control = Control(MENU, argument=f"{crc32(str(menu.placeholder).encode()):x}")
    return {
        "type": _SELECT,
        "custom_id": _unused_id(control, ids),
        "placeholder": cut(say(menu.placeholder), 150),
        "options": [_option(each, say) for each in menu.options]
        or [{"label": say(msg("Nothing")), "value": "Nothing"}],
        "disabled": not menu.options,
    }


def _option(button: Button, say: Callable[[Text], str]) -> Component:
    option: Component = {"label": cut(say(button.label), 100), "value": str(button.control)}
    if button.detail:
        option["description"] = cut(say(button.detail), 100)
    if button.chosen:
        option["default"] = True
    return option


def _filename(number: int, picture: Picture | Film) -> str:
    return f"picture-{number + 1}.{'gif' if isinstance(picture, Film) else 'png'}"
