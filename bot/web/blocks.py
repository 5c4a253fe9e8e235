"""Screens as the protocol's blocks, for the page to draw as HTML."""

from base64 import b64encode
from collections.abc import Container, Iterable

from bot.render.renderer import Renderer
from bot.screens.blocks import Block, Button, Menu, Picture, Row
from bot.screens.pictures import draw
from bot.text import Locale, Message, as_markdown
from bot.web import protocol
from bot.workers.process import JobFailed


class BlockEncoder:
    def __init__(self, controls: Container[str], renderer: Renderer) -> None:
        """Only buttons whose control is named in `controls` are kept. The rest need Discord."""
        self._controls = controls
        self._renderer = renderer

    def without_pictures(self, blocks: Iterable[Block]) -> list[protocol.Block]:
        """Encode the blocks that go beside the board. The page draws the board itself."""
        return [encoded for block in blocks if (encoded := self._block(block))]

    async def with_pictures(self, blocks: Iterable[Block], locale: Locale) -> list[protocol.Block]:
        encoded = []
        for block in blocks:
            if isinstance(block, Picture):
                encoded.append(await self._picture(block, locale))
            elif plain := self._block(block):
                encoded.append(plain)
        return encoded

    def buttons(self, buttons: Iterable[Button]) -> list[protocol.Button]:
        return [
            protocol.Button(each.label, str(each.control), each.style, each.enabled, each.detail)
            for each in buttons
            if each.control.name in self._controls
        ]

    def _block(self, block: Block) -> protocol.Block | None:
        match block:
            case Row(buttons):
                return protocol.ButtonsBlock(kept) if (kept := self.buttons(buttons)) else None
            case Menu(placeholder, options):
                return protocol.MenuBlock(placeholder, self.buttons(options))
            case str() | Message() if block:
                return protocol.TextBlock(as_markdown(block))
        return None

    async def _picture(self, picture: Picture, locale: Locale) -> protocol.Block:
        try:
            png = await draw(picture, locale, self._renderer)
        except JobFailed:
            return protocol.TextBlock(as_markdown(picture.in_text()))
        return protocol.PictureBlock(
            f"data:image/png;base64,{b64encode(png).decode()}", picture.alt
        )
