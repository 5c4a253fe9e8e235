"""Screens as plain JSON, for the page to draw as HTML."""

from base64 import b64encode
from collections.abc import Container, Iterable
from typing import Any

from bot.render.renderer import Renderer
from bot.screens.blocks import Block, Button, Film, Form, Menu, Picture, Row
from bot.screens.pictures import draw
from bot.workers.process import JobFailed

Json = dict[str, Any]


class BlockEncoder:
    def __init__(self, controls: Container[str], renderer: Renderer) -> None:
        """Only buttons whose control is named in `controls` are kept. The rest need Discord."""
        self._controls = controls
        self._renderer = renderer

    def without_pictures(self, blocks: Iterable[Block]) -> list[Json]:
        """For what stands beside the board, which the page draws for itself."""
        return [encoded for block in blocks if (encoded := self._block(block))]

    async def with_pictures(self, blocks: Iterable[Block]) -> list[Json]:
        encoded = []
        for block in blocks:
            if isinstance(block, Picture):
                encoded.append(await self._picture(block))
            elif plain := self._block(block):
                encoded.append(plain)
        return encoded

    def buttons(self, buttons: Iterable[Button]) -> list[Json]:
        return [
            {
                "label": button.label,
                "control": str(button.control),
                "style": button.style,
                "enabled": button.enabled,
                "detail": button.detail,
                "chosen": button.chosen,
            }
            for button in buttons
            if button.control.name in self._controls
        ]

    def form(self, form: Form) -> Json:
        return {
            "title": form.title,
            "control": str(form.control),
            "text": form.text,
            "fields": form.fields,
        }

    def _block(self, block: Block) -> Json | None:
        match block:
            case Row(buttons):
                return {"buttons": kept} if (kept := self.buttons(buttons)) else None
            case Menu(placeholder, options):
                return {"menu": placeholder, "options": self.buttons(options)}
            case Picture() | Film() | "":
                return None
        return {"text": block}

    async def _picture(self, picture: Picture) -> Json:
        try:
            png = await draw(picture, self._renderer)
        except JobFailed:
            return {"text": picture.in_text()}
        return {"picture": f"data:image/png;base64,{b64encode(png).decode()}", "alt": picture.alt}
