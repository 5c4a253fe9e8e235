"""A link as a QR code."""

from io import BytesIO

import segno

from bot.render.theme import WIDTH
from bot.text import Locale


def draw_qr_code(locale: Locale, link: str) -> bytes:
    """Black on white, which every camera reads."""
    code, picture = segno.make_qr(link, error="m"), BytesIO()
    modules, _ = code.symbol_size()
    code.save(picture, kind="png", scale=WIDTH // int(modules))
    return picture.getvalue()
