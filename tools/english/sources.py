"""Reading SCOWL, WordNet and the edits in tools/word_edits. Every word comes out in lower case."""

import re
from collections.abc import Iterable
from pathlib import Path

EDITS = Path(__file__).parent.with_name("word_edits")
SPELLINGS = ("english", "american", "british", "british_z", "variant_1")
PLAIN_WORD = re.compile(r"[a-z]{2,}")


def edits(name: str) -> set[str]:
    lines = (EDITS / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return {word for line in lines if not line.startswith("#") for word in line.split()}


def scowl_words(root: Path, level: int) -> set[str]:
    return _plain(_scowl_entries(root, "words", level))


def scowl_names(root: Path, level: int) -> set[str]:
    """SCOWL's names and abbreviations. Many are spelled like an ordinary word."""
    kinds = ("upper", "proper-names", "abbreviations")
    return _plain(entry.lower() for kind in kinds for entry in _scowl_entries(root, kind, level))


def wordnet_words(folder: Path) -> set[str]:
    return _plain(_wordnet_entries(folder))


def wordnet_names(folder: Path) -> set[str]:
    return _plain(entry.lower() for entry in _wordnet_entries(folder) if not entry.islower())


def first_words(path: Path) -> set[str]:
    """The first word of each line, as in WordNet's indexes."""
    return _plain(line.partition(" ")[0] for line in path.read_text(encoding="utf-8").splitlines())


def _plain(entries: Iterable[str]) -> set[str]:
    return set(filter(PLAIN_WORD.fullmatch, entries))


def _scowl_entries(root: Path, kind: str, level: int) -> list[str]:
    return [
        entry
        for spelling in SPELLINGS
        for path in (root / "usr/share/dict/scowl").glob(f"{spelling}-{kind}.*")
        if int(path.suffix[1:]) <= level
        for entry in path.read_text(encoding="utf-8").split()
    ]


def _wordnet_entries(folder: Path) -> list[str]:
    """A line has three fields, a count in hexadecimal, and that many entries, each with an id."""
    entries = []
    for path in folder.glob("data.*"):
        for line in path.read_text(encoding="utf-8").splitlines():
            if not line.startswith(" "):
                count, *rest = line.split()[3:]
                entries += [entry.partition("(")[0] for entry in rest[: 2 * int(count, 16) : 2]]
    return entries
