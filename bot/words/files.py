"""Reading text files in whatever form an editor has saved them."""

import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader, TextIOWrapper
from math import inf
from pathlib import Path

from charset_normalizer import CharsetMatch, from_bytes

MOST_MEGABYTES = 80
#: Text is read in pieces, which bounds memory. One long call would also stall the event loop.
_CHARACTERS_AT_ONCE = 50_000
_BYTES_SAMPLED = 2**20

#: Latin-1, as Windows writes it or as the standard has it.
LATIN_1 = ("cp1252", "latin_1")
_NARROW = ["utf_8", *LATIN_1]
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_ARCHIVES = (b"\x1f\x8b", b"PK\x03\x04", b"\xfd7zXZ", b"BZh9")
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff")
_UNDECODED = re.compile("[\udc80-\udcff]")
#: What UTF-8's accented letters look like when they are read as Latin-1, as in AÃ‘O.
_MOJIBAKE = re.compile(f"[ÃÄÅ][\x80-\xbf{bytes(range(0x80, 0xA0)).decode('cp1252', 'ignore')}]")


class WordFileError(Exception):
    """One line that names the file, what is wrong with it, and the fix."""


def decode(raw: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, or else Latin-1."""
    return str(_best_reading(raw))


def _best_reading(raw: bytes) -> CharsetMatch | None:
    # Almost any bytes are valid UTF-16, but real UTF-16 has a zero in each line end, or a mark.
    may_be_wide = b"\0" in raw or raw.startswith((BOM_UTF16_LE, BOM_UTF16_BE))
    encodings = _NARROW + _WIDE if may_be_wide else _NARROW
    # A sorted list looks too unlike prose to pass any threshold.
    return from_bytes(raw, cp_isolation=encodings, threshold=inf, preemptive_behaviour=False).best()


@contextmanager
def opened(path: Path) -> Iterator[BufferedReader]:
    """A word file's bytes. Raises `WordFileError` if it is too large or can't be read."""
    try:
        if path.stat().st_size > MOST_MEGABYTES * 10**6:
            raise WordFileError(f"{path} is too large. The limit is {MOST_MEGABYTES} MB.")
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise WordFileError(f"{path} can't be read: {error.strerror}.") from None


def encoding_of(path: Path) -> str:
    """The encoding of a word file's start. `pieces_of` checks that the rest agrees."""
    with opened(path) as file:
        sample = file.read(_BYTES_SAMPLED)
    if len(sample) == _BYTES_SAMPLED:
        # End on a whole character, in any of the encodings.
        ends = (end for end in range(len(sample), 0, -4) if sample[end - 1] < 0x80)
        sample = sample[: next(ends, 0)]
    if sample.startswith(_ARCHIVES):
        raise WordFileError(f"{path} is compressed, or a document. Save it as plain text.")
    if sample.startswith(_PICTURES) or (reading := _best_reading(sample)) is None:
        raise _not_text(path)
    return reading.encoding


def pieces_of(path: Path, encoding: str) -> Iterator[str]:
    """A word file's text, in parts that end at the end of a line."""
    lines_read = 0

    def line_at(position: int) -> int:
        return lines_read + piece.count("\n", 0, position) + 1

    with opened(path) as file, TextIOWrapper(file, encoding, "surrogateescape") as text:
        try:
            while piece := text.read(_CHARACTERS_AT_ONCE):
                piece += (rest := text.readline(_CHARACTERS_AT_ONCE))
                if "\0" in piece:
                    raise _not_text(path)
                if len(rest) == _CHARACTERS_AT_ONCE:
                    raise WordFileError(
                        f"{path}: line {line_at(len(piece) - 1):,} is far too long. "
                        "Put one word on each line."
                    )
                if stray := _UNDECODED.search(piece):
                    raise _mixed_encodings(path, line_at(stray.start()))
                if encoding in LATIN_1 and (garbled := _MOJIBAKE.search(piece)):
                    raise _mixed_encodings(path, _first_not_utf_8(path), line_at(garbled.start()))
                yield piece
                lines_read += piece.count("\n")
        except UnicodeError:
            raise WordFileError(
                f"{path} is damaged or cut short, after line {lines_read:,}. Save it as UTF-8."
            ) from None


def _first_not_utf_8(path: Path) -> int:
    """The number of the first line that isn't UTF-8, to name in a message."""
    with opened(path) as file, TextIOWrapper(file, "utf_8", "surrogateescape") as text:
        lines_read = 0
        while piece := text.read(_CHARACTERS_AT_ONCE):
            if stray := _UNDECODED.search(piece):
                return lines_read + piece.count("\n", 0, stray.start()) + 1
            lines_read += piece.count("\n")
    return lines_read


def _mixed_encodings(path: Path, stray_line: int, utf_8_line: int | None = None) -> WordFileError:
    other = f"line {utf_8_line:,} is" if utf_8_line else "the lines before it could be"
    return WordFileError(
        f"{path}: line {stray_line:,} isn't UTF-8, though {other}. "
        "Retype or remove that line, or save the whole file as UTF-8."
    )


def _not_text(path: Path) -> WordFileError:
    return WordFileError(f"{path} isn't text. Save it as UTF-8, with a word on each line.")
