"""Rebuild the word lists, fonts and licences in assets/: `python -m tools.build_assets`."""

import gzip
import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from assets import ASSETS
from bot.words.sayability import TRIPLES, count_triples
from tools.english import sources
from tools.english.forms import expanded, possible_inflections, possible_verb_forms
from tools.english.names import names_among
from tools.english.rude import family_filter
from tools.english.sources import edits, first_words, scowl_words
from tools.packages import from_debian, from_npm

WIDEST_LEVEL = 70
FAMILIAR_LEVEL = 50
EVERYDAY_LEVEL = 35
BASIC_LEVEL = 20


def write_words(name: str, words: set[str]) -> None:
    text = "\n".join(sorted(words)).upper() + "\n"
    (ASSETS / "words" / f"{name}.txt.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
    print(f"{name}: {len(words):,} words")


def build_words(scratch: Path) -> None:
    word_list = from_npm("word-list@4.1.0", scratch)
    naughty = from_npm("naughty-words@1.2.0", scratch)
    scowl = from_debian("scowl=2020.12.07-2", scratch)
    wordnet = from_debian("wordnet-base=1:3.0-37", scratch)
    wordnet_data = wordnet / "usr/share/wordnet"

    words = set((word_list / "words.txt").read_text(encoding="utf-8").split())
    missing = {word for word in scowl_words(scowl, WIDEST_LEVEL) if len(word) > 3}
    words |= (missing | edits("short")) - edits("not_words")
    rude = set(json.loads((naughty / "en.json").read_text(encoding="utf-8")))
    added = expanded(edits("added"))
    capitalised = sources.scowl_names(scowl, WIDEST_LEVEL) | sources.wordnet_names(wordnet_data)
    lower_case = scowl_words(scowl, WIDEST_LEVEL) | sources.wordnet_words(wordnet_data)
    names = names_among(words, capitalised, lower_case) - added
    filtered = family_filter(words | added, rude, capitalised)
    words = (words - names) | added

    familiar = edits("familiar") | added
    familiar |= possible_inflections(word for word in edits("familiar") if len(word) > 2)
    verbs = first_words(wordnet_data / "index.verb") | edits("verbs")
    verbs |= {entry.removesuffix("/v") for entry in edits("added") if entry.endswith("/v")}
    verbs = possible_verb_forms(verbs) | first_words(wordnet_data / "verb.exc")

    write_words("all", words)
    write_words("retired", names)
    write_words("familiar", words & (familiar | scowl_words(scowl, FAMILIAR_LEVEL)))
    write_words("everyday", (words & scowl_words(scowl, EVERYDAY_LEVEL)) - filtered - rude)
    write_words("basic", (words & scowl_words(scowl, BASIC_LEVEL)) - filtered - rude)
    write_words("filtered", filtered)
    write_words("verbs", words & verbs)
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
