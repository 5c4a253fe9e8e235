"""The page's files, read and compressed once."""

import gzip
import html
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from aiohttp import web
from msgspec import json

from assets import ASSETS
from bot.text import locale_for, msg
from bot.text.locales import locale_codes
from bot.web.page_messages import page_locale, page_messages

FOLDER = ASSETS / "web"
#: Third-party code, which isn't in the repository. `make activity` builds it.
DISCORD_SDK = FOLDER / "discord-sdk.js"
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}


class _File(NamedTuple):
    content_type: str
    plain: bytes
    packed: bytes


def _file(content_type: str, content: bytes) -> _File:
    return _File(content_type, content, gzip.compress(content, 6))


def _words(code: str) -> dict[str, str]:
    """What index.html says, and the translations for its script."""
    locale = locale_for(code)
    texts = {
        "sound": msg("Sound"),
        "menu": msg("Menu"),
        "connecting": msg("Connecting…"),
        "notices": msg("Notices"),
        "question": msg("Question"),
        "no_script": msg("The live table needs JavaScript. The game goes on in chat."),
        "too_small": msg("Make this window larger to play."),
    }
    return {name: html.escape(locale.plain(text)) for name, text in texts.items()} | {
        "language": code.replace("_", "-"),
        "messages": json.encode(page_messages(locale)).decode().replace("<", r"\u003c"),
    }


class StaticFiles:
    """Serves the page's files at URLs that hold a hash of them all, so caches may keep them."""

    def __init__(self, script: str, application_id: int | None) -> None:
        paths = {path.relative_to(FOLDER).as_posix(): path for path in sorted(FOLDER.rglob("*"))}
        paths["Nunito.ttf"] = ASSETS / "fonts" / "Nunito.ttf"
        contents = {
            name: path.read_bytes() for name, path in paths.items() if path.suffix in _TYPES
        }
        self.version = sha256(b"".join(contents.values())).hexdigest()[:12]
        folder = f"files/{self.version}"
        page = (FOLDER / "index.html").read_text(encoding="utf-8")
        shared = {"files": folder, "script": script, "application": application_id or ""}
        self._pages = {
            code: _file("text/html; charset=utf-8", page.format(**shared, **_words(code)).encode())
            for code in locale_codes()
        }
        self._files = {
            name: _file(_TYPES[Path(name).suffix], content) for name, content in contents.items()
        }

    async def page(self, request: web.Request) -> web.Response:
        return self._response(request, self._pages[page_locale(request).code], "no-cache")

    async def serve(self, request: web.Request) -> web.Response:
        """Serve a file. A URL from before an upgrade gets the current file, but uncached."""
        file = self._files.get(request.match_info["name"])
        if file is None:
            raise web.HTTPNotFound
        current = request.match_info["version"] == self.version
        caching = "public, max-age=31536000, immutable" if current else "no-store"
        return self._response(request, file, caching)

    def _response(self, request: web.Request, file: _File, caching: str) -> web.Response:
        headers = {
            "Content-Type": file.content_type,
            "Cache-Control": caching,
            "Vary": "Accept-Encoding, Accept-Language",
        }
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=file.packed, headers=headers | {"Content-Encoding": "gzip"})
        return web.Response(body=file.plain, headers=headers)
