"""The page's files, read and compressed once."""

import gzip
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from aiohttp import web

from assets import ASSETS

FOLDER = ASSETS / "web"
#: `make activity` builds it. It is no part of the project.
DISCORD_SDK = FOLDER / "discord-sdk.js"
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
#: What stands in the HTML files for the folder of the other files.
_FOLDER_MARK = b"{files}"


class _File(NamedTuple):
    content_type: str
    plain: bytes
    packed: bytes


class StaticFiles:
    """Their addresses hold a hash of them all, so a browser or a proxy may keep them for ever."""

    def __init__(self, application_id: int | None = None) -> None:
        paths = {path.relative_to(FOLDER).as_posix(): path for path in sorted(FOLDER.rglob("*"))}
        paths["Nunito.ttf"] = ASSETS / "fonts" / "Nunito.ttf"
        contents = {
            name: path.read_bytes() for name, path in paths.items() if path.suffix in _TYPES
        }
        self.version = sha256(b"".join(contents.values())).hexdigest()[:12]
        self._files = {}
        for name, content in contents.items():
            if name.endswith(".html"):
                content = content.replace(_FOLDER_MARK, f"files/{self.version}".encode())
                content = content.replace(b"{application}", b"%d" % (application_id or 0))
            self._files[name] = _File(_TYPES[Path(name).suffix], content, gzip.compress(content, 6))

    def page(self, request: web.Request, name: str) -> web.Response:
        return self._response(request, self._files[name], "no-cache")

    async def serve(self, request: web.Request) -> web.Response:
        """A page from before an upgrade gets today's files, but mustn't keep them."""
        file = self._files.get(request.match_info["name"])
        if file is None or file.content_type.startswith("text/html"):
            raise web.HTTPNotFound
        current = request.match_info["version"] == self.version
        caching = "public, max-age=31536000, immutable" if current else "no-store"
        return self._response(request, file, caching)

    def _response(self, request: web.Request, file: _File, caching: str) -> web.Response:
        headers = {
            "Content-Type": file.content_type,
            "Cache-Control": caching,
            "Vary": "Accept-Encoding",
        }
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=file.packed, headers=headers | {"Content-Encoding": "gzip"})
        return web.Response(body=file.plain, headers=headers)
