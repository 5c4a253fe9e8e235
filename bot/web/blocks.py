"""Screens as plain JSON, for the page to draw as HTML."""

from base64 import b64encode
from collections.abc import Iterable
from typing import Any

from bot.render.renderer import Renderer
from bot.screens.blocks import Block, Button, Film, Form, Menu, Picture, Row
from bot.screens.pictures import draw
from bot.workers.process import JobFailed

Json = dict[str, Any]


def without_pictures(blocks: Iterable[Block]) -> list[Json]:
    """For what stands beside the board, which the page draws for itself."""
    return [encoded for block in blocks if (encoded := _block(block))]


async def with_pictures(blocks: Iterable[Block], renderer: Renderer) -> list[Json]:
    encoded = []
    for block in blocks:
        if isinstance(block, Picture):
            encoded.append(await _picture(block, renderer))
        elif plain := _block(block):
            encoded.append(plain)
    return encoded


def button(pressed: Button) -> Json:
    return {
        "label": pressed.label,
        "control": str(pressed.control),
        "style": pressed.style,
        "enabled": pressed.enabled,
        "detail": pressed.detail,
        "chosen": pressed.chosen,
    }


def form(asked: Form) -> Json:
    return {
        "title": asked.title,
        "control": str(asked.control),
        "text": asked.text,
        "fields": asked.fields,
    }


def _block(block: Block) -> Json | None:
    match block:
        case Row(buttons) if buttons:
            return {"buttons": list(map(button, buttons))}
        case Menu(placeholder, options):
            return {"menu": placeholder, "options": list(map(button, options))}
        case Row() | Picture() | Film() | "":
            return None
    return {"text": block}


async def _picture(picture: Picture, renderer: Renderer) -> Json:
    try:
        png = await draw(picture, renderer)
    except JobFailed:
        return {"text": picture.in_text()}
    return {"picture": f"data:image/png;base64,{b64encode(png).decode()}", "alt": picture.alt}
