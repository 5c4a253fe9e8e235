"""Turn screens and forms into what discord.py sends."""

from dataclasses import dataclass
from io import BytesIO
from typing import Any

import discord
from discord import ui

from bot.render import theme
from bot.tables.work import DRAWING, THINKING, off_loop
from bot.ui.markup import cut
from bot.ui.screen import Block, Button, Control, Form, Menu, Picture, Row, Screen

#: The control of every menu. The option that was picked holds the real one.
MENU = "menu"

_ACCENT = discord.Colour.from_rgb(*theme.BANANA)
_MOST_TEXT = 4000


@dataclass(frozen=True)
class Drawn:
    """A screen with its pictures drawn."""

    screen: Screen
    pictures: tuple[bytes, ...]

    def to_send(self) -> dict[str, Any]:
        return {"view": self._view(), "files": self._files()}

    def to_edit(self) -> dict[str, Any]:
        return {"view": self._view(), "attachments": self._files()}

    def _files(self) -> list[discord.File]:
        pictures = (block for block in self.screen.blocks if isinstance(block, Picture))
        return [
            discord.File(
                BytesIO(png), _filename(number, picture), description=cut(picture.alt, 1024)
            )
            for number, (picture, png) in enumerate(zip(pictures, self.pictures, strict=True))
        ]

    def _view(self) -> ui.LayoutView:
        items: list[ui.Item[ui.LayoutView]] = []
        pictures, ids = 0, set[str]()
        for number, block in enumerate(_within_limits(self.screen.blocks)):
            match block:
                case str(text) if text:
                    items.append(ui.TextDisplay(text))
                case Picture():
                    url, alt = f"attachment://{_filename(pictures, block)}", cut(block.alt, 1024)
                    items.append(ui.MediaGallery(discord.MediaGalleryItem(url, description=alt)))
                    pictures += 1
                case Row() if block.buttons:
                    items.append(ui.ActionRow(*(_button(each, ids) for each in block.buttons)))
                case Menu():
                    items.append(ui.ActionRow(_select(block, number)))
        view = ui.LayoutView(timeout=None)
        # A frame would take a seventh of a picture's width on a phone.
        for item in items if pictures else [ui.Container(*items, accent_colour=_ACCENT)]:
            view.add_item(item)
        # Presses are routed by custom id. A stopped view isn't kept in discord.py's memory.
        view.stop()
        return view


async def draw(screen: Screen) -> Drawn:
    pictures = [block for block in screen.blocks if isinstance(block, Picture)]
    if not pictures:
        return Drawn(screen, ())
    # An animation takes a hundred times as long as a picture, and mustn't hold any up.
    pool = THINKING if any(picture.suffix == "gif" for picture in pictures) else DRAWING
    return Drawn(screen, await off_loop(pool, lambda: tuple(p.draw(*p.subject) for p in pictures)))


def modal(form: Form) -> ui.Modal:
    built = ui.Modal(title=cut(form.title, 45), custom_id=str(form.control))
    for field in form.fields:
        box: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id=field.name,
            placeholder=cut(field.example, 100) or None,
            default=field.value or None,
            required=field.required,
            max_length=field.longest,
        )
        built.add_item(
            ui.Label(
                text=cut(field.label, 45), description=cut(field.hint, 100) or None, component=box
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


def _within_limits(blocks: tuple[Block, ...]) -> list[Block]:
    """Discord refuses a message with too much text, so the longest passage gives way."""
    kept = _joined(blocks)
    while True:
        texts = [block for block in kept if isinstance(block, str)]
        if (excess := sum(map(len, texts)) - _MOST_TEXT) <= 0:
            return kept
        longest = max(texts, key=len)
        kept[kept.index(longest)] = cut(longest, max(len(longest) - excess, len(longest) // 2))


def _joined(blocks: tuple[Block, ...]) -> list[Block]:
    """Passages that follow one another count as one of a message's forty components."""
    joined: list[Block] = []
    for block in (block for block in blocks if block not in ("", Row())):
        if joined and isinstance(block, str) and isinstance(joined[-1], str):
            joined[-1] += "\n" + block
        else:
            joined.append(block)
    return joined


def _button(button: Button, ids: set[str]) -> ui.Button[ui.LayoutView]:
    # No two buttons in a message may share an id. A zero before the table's id is harmless.
    custom_id = str(button.control)
    while custom_id in ids:
        custom_id = custom_id.replace("|", "|0", 1)
    ids.add(custom_id)
    return ui.Button(
        label=cut(button.label, 80),
        custom_id=custom_id,
        style=button.style,
        disabled=not button.enabled,
    )


def _select(menu: Menu, number: int) -> ui.Select[ui.LayoutView]:
    options = [
        discord.SelectOption(
            label=cut(option.label, 100),
            value=str(option.control),
            description=cut(option.detail, 100) if option.detail else None,
            default=option.chosen,
        )
        for option in menu.options
    ]
    return ui.Select(
        custom_id=str(Control(MENU, argument=str(number))),
        placeholder=cut(menu.placeholder, 150),
        options=options or [discord.SelectOption(label="Nothing")],
        disabled=not options,
    )


def _filename(number: int, picture: Picture) -> str:
    return f"picture-{number + 1}.{picture.suffix}"
