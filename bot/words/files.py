"""Reading text files in whatever form an editor has saved them, and lists of words from them."""

import re
from collections.abc import Iterator
from pathlib import Path

from charset_normalizer import from_bytes

from bot.words.alphabet import Alphabet

MOST_MEGABYTES = 50

#: Text is processed in pieces, as one long call would hold the GIL and stall the event loop.
_CHARACTERS_AT_ONCE = 50_000
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]
_COMMENT = re.compile(r"(#|;|//)[^\r\n]*")
_LINE_END = re.compile(r"[\r\n]")
_ARCHIVES = (b"\x1f\x8b", b"PK\x03\x04", b"\xfd7zXZ", b"BZh9")
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff")


class WordFileError(Exception):
    """One line that names the file, what is wrong with it, and the fix."""


def decode(raw: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, or else Latin-1, as Windows writes it or as the standard has it."""
    return str(
        from_bytes(raw, cp_isolation=_ENCODINGS, threshold=1, preemptive_behaviour=False).best()
    )


def read_word_file(path: Path, alphabet: Alphabet) -> frozenset[str]:
    """A host's list, folded. Entries that no tiles could spell, such as E-MAIL, are left out."""
    words: set[str] = set()
    entries, usable, first_unusable = 0, 0, ""
    for piece in _pieces(_text_of(path)):
        for line in alphabet.fold(_COMMENT.sub("", piece)).splitlines():
            if not (entry := line.strip(" \t\x1a")):
                continue
            entries += 1
            if alphabet.spells(entry):
                usable += 1
                words.add(entry)
            else:
                first_unusable = first_unusable or entry
    if not entries:
        raise WordFileError(f"{path} has no words. Put one on each line.")
    if usable < entries / 2:
        raise WordFileError(
            f"{path}: only {usable} of its {entries} entries can be used. "
            + _why_unusable(first_unusable, alphabet)
        )
    return frozenset(word for word in words if len(word) > 1)


def _text_of(path: Path) -> str:
    try:
        if path.stat().st_size > MOST_MEGABYTES * 10**6:
            raise WordFileError(f"{path} is too large. The limit is {MOST_MEGABYTES} MB.")
        raw = path.read_bytes()
    except OSError as error:
        raise WordFileError(f"{path} can't be read: {error.strerror}.") from None
    if raw.startswith(_ARCHIVES):
        raise WordFileError(f"{path} is compressed, or a document. Save it as plain text.")
    if raw.startswith(_PICTURES) or "\0" in (text := decode(raw)):
        raise WordFileError(f"{path} isn't text. Save it as UTF-8, with a word on each line.")
    return text


def _why_unusable(entry: str, alphabet: Alphabet) -> str:
    shown = repr(entry[:30])
    misfit = next(c for c in entry if c not in alphabet.letters)
    if misfit.isalpha():
        return f"{shown} has the letter {misfit}, and the tiles are {alphabet}."
    return f"{shown} isn't one word. Put one on each line, and nothing else."


def _pieces(text: str) -> Iterator[str]:
    """The text in parts that end at the end of a line."""
    start = 0
    while start < len(text):
        line_end = _LINE_END.search(text, start + _CHARACTERS_AT_ONCE)
        end = line_end.end() if line_end else len(text)
        yield text[start:end]
        start = end
