"""Definitions, read on demand from an installed WordNet 3 database."""

import mmap
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

USUAL_FOLDERS = ("/usr/share/wordnet", "/usr/local/WordNet-3.0/dict")
PARTS_OF_SPEECH = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}

# For each part of speech: an inflection's ending, and what its base form has instead.
_PLURALS = [("s", ""), ("es", ""), ("ies", "y")]
_ENDINGS = {
    "noun": [*_PLURALS, ("men", "man")],
    "verb": [*_PLURALS, ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")],
    "adj": [("er", "e"), ("er", ""), ("est", "e"), ("est", "")],
    "adv": [],
}


@dataclass(frozen=True)
class Sense:
    base: str
    part_of_speech: str
    meaning: str


@dataclass(frozen=True)
class WordNet:
    folder: Path

    @classmethod
    def find(cls, folder: Path | None = None) -> "WordNet | None":
        """The database in `folder`, or else where WordNet is usually installed."""
        places = [folder] if folder else [os.environ.get("WNSEARCHDIR"), *USUAL_FOLDERS]
        found = (Path(place) for place in places if place and Path(place, "index.noun").is_file())
        return next(map(cls, found), None)

    def define(self, word: str) -> list[Sense]:
        """The commonest sense in each part of speech. Proper nouns are left out."""
        senses = (next(self._senses(word.lower(), part), None) for part in PARTS_OF_SPEECH)
        return [sense for sense in senses if sense]

    def _senses(self, word: str, part: str) -> Iterator[Sense]:
        irregular = self._entry(f"{part}.exc", word)
        regular = [
            word.removesuffix(ending) + instead
            for ending, instead in _ENDINGS[part]
            if word.endswith(ending) and len(word) > len(ending) + 1
        ]
        for base in (word, *irregular, *regular):
            if not (entry := self._entry(f"index.{part}", base)):
                continue
            sense_count = int(entry[1])
            with (self.folder / f"data.{part}").open("rb") as data:
                for offset in entry[-sense_count:]:
                    data.seek(int(offset))
                    names, _, gloss = data.readline().decode().partition("|")
                    if re.search(rf" {re.escape(base)}[ (]", names):
                        meaning = gloss.split('"')[0].strip(" ;:\n")
                        yield Sense(base.upper(), PARTS_OF_SPEECH[part], meaning)

    def _entry(self, name: str, word: str) -> list[str]:
        """The fields after `word` on the line that starts with it."""
        with (
            (self.folder / name).open("rb") as file,
            mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as text,
        ):
            start = text.find(f"\n{word} ".encode()) + 1
            return text[start : text.find(b"\n", start)].decode().split()[1:] if start else []
