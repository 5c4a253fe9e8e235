"""Rebuild the word lists, fonts and licences in assets/: `python -m tools.build_assets`."""

import gzip
import json
import re
import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from assets import ASSETS
from bot.words.sayability import TRIPLES, count_triples
from tools.packages import from_debian, from_npm

EDITS = Path(__file__).with_name("word_edits")
SPELLINGS = ("english", "american", "british", "british_z", "variant_1")
WIDEST_LEVEL = 70
EVERYDAY_LEVEL = 35
BASIC_LEVEL = 20
PLAIN_WORD = re.compile(r"[a-z]{2,}")


def edits(name: str) -> set[str]:
    lines = (EDITS / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return {word for line in lines if not line.startswith("#") for word in line.split()}


def scowl_words(root: Path, level: int) -> set[str]:
    return {
        word
        for spelling in SPELLINGS
        for path in (root / "usr/share/dict/scowl").glob(f"{spelling}-words.*")
        if int(path.suffix[1:]) <= level
        for word in path.read_text(encoding="utf-8").split()
        if PLAIN_WORD.fullmatch(word)
    }


def inflections(word: str) -> Iterator[str]:
    """The word and its regular forms. Most aren't words; the caller keeps those that are."""
    yield from (word, word + "s")
    if word.endswith(("s", "x", "z", "ch", "sh", "o")):
        yield word + "es"
    if word.endswith("y"):
        yield from (word[:-1] + ending for ending in ("ies", "ier", "iest"))
    stem = word.removesuffix("e")
    if re.fullmatch(r"[^aeiou]+[aeiouy][^aeiouwxy]", word):
        stem = word + word[-1]
    yield from (stem + ending for ending in ("ed", "ing", "er", "ers"))


def family_filter(words: set[str], naughty: Iterable[str]) -> set[str]:
    playable = edits("playable")
    listed = (set(naughty) | edits("filtered")) - playable
    starts = tuple(entry[:-1] for entry in listed if entry.endswith("*"))
    forms = {form for entry in listed for form in inflections(entry) if PLAIN_WORD.fullmatch(form)}
    # Listed entries stay even if the dictionary lacks them, so that no appeal can let them in.
    kept = (forms & (words | listed)) | {word for word in words if word.startswith(starts)}
    return (kept | {entry + "s" for entry in listed & kept}) - playable


def verb_forms(wordnet: Path) -> set[str]:
    """With some regular forms that aren't words; the caller keeps those that are."""

    def first_words(name: str) -> set[str]:
        lines = (wordnet / name).read_text(encoding="utf-8").splitlines()
        return {word for line in lines if PLAIN_WORD.fullmatch(word := line.partition(" ")[0])}

    forms = first_words("verb.exc") | edits("verbs")
    for verb in first_words("index.verb") | edits("verbs"):
        plural = "es" if verb.endswith(("s", "x", "z", "ch", "sh", "o")) else "s"
        stem = verb.removesuffix("e")
        forms |= {verb, verb + "s", verb + plural, stem + "ed", stem + "ing", verb + "ing"}
        if re.search("[^aeiou]y$", verb):
            forms |= {verb[:-1] + "ies", verb[:-1] + "ied"}
        if re.search("[^aeiou][aeiou][^aeiouwxy]$", verb):
            forms |= {verb + verb[-1] + "ed", verb + verb[-1] + "ing"}
    return forms


def write_words(name: str, words: set[str]) -> None:
    text = "\n".join(sorted(words)).upper() + "\n"
    (ASSETS / "words" / f"{name}.txt.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
    print(f"{name}: {len(words):,} words")


def build_words(scratch: Path) -> None:
    word_list = from_npm("word-list@4.1.0", scratch)
    naughty = from_npm("naughty-words@1.2.0", scratch)
    scowl = from_debian("scowl=2020.12.07-2", scratch)
    wordnet = from_debian("wordnet-base=1:3.0-37", scratch)

    words = set((word_list / "words.txt").read_text(encoding="utf-8").split())
    missing = {word for word in scowl_words(scowl, WIDEST_LEVEL) if len(word) > 3}
    words |= (missing | edits("short")) - edits("not_words")
    rude = set(json.loads((naughty / "en.json").read_text(encoding="utf-8")))
    filtered = family_filter(words, rude)

    write_words("all", words)
    write_words("everyday", (words & scowl_words(scowl, EVERYDAY_LEVEL)) - filtered - rude)
    write_words("basic", (words & scowl_words(scowl, BASIC_LEVEL)) - filtered - rude)
    write_words("filtered", filtered)
    write_words("verbs", words & verb_forms(wordnet / "usr/share/wordnet"))
    triples = json.dumps(count_triples(word.upper() for word in words), sort_keys=True)
    TRIPLES.write_bytes(gzip.compress(triples.encode(), mtime=0))
    shutil.copyfile(word_list / "license", ASSETS / "licences/word-list.txt")
    shutil.copyfile(naughty / "LICENSE", ASSETS / "licences/naughty-words.txt")
    shutil.copyfile(scowl / "usr/share/doc/scowl/copyright", ASSETS / "licences/scowl.txt")
    wordnet_licence = wordnet / "usr/share/doc/wordnet-base/copyright"
    shutil.copyfile(wordnet_licence, ASSETS / "licences/wordnet.txt")


def build_fonts(scratch: Path) -> None:
    nunito = from_npm("@expo-google-fonts/nunito@0.4.2", scratch)
    shutil.copyfile(nunito / "800ExtraBold/Nunito_800ExtraBold.ttf", ASSETS / "fonts/Nunito.ttf")
    shutil.copyfile(nunito / "LICENSE_FONT", ASSETS / "licences/nunito.txt")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        build_words(Path(folder))
        build_fonts(Path(folder))
