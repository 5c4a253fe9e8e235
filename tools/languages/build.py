"""Rebuild the Spanish and French lists in assets/words: `python -m tools.languages.build`."""

import json
import shutil
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Set
from pathlib import Path
from tempfile import TemporaryDirectory

from wordfreq import get_frequency_dict

from assets import ASSETS
from bot.words.language import FRENCH, SPANISH, Language
from tools.build_assets import write_words
from tools.languages.verbs import french_verbs, spanish_verbs
from tools.packages import from_npm

#: How many of the commonest words each list takes. English's are about as long.
EVERYDAY_WORDS = 45_000
BASIC_WORDS = 12_000
#: The shorter a word, the likelier it is that text has it as an abbreviation or a name. So a short
#: one must be this frequent to count as everyday.
LEAST_FREQUENCY = {2: 3e-5, 3: 4e-6, 4: 6e-7}
#: A short word may be this many times rarer, and still count as familiar.
FAMILIAR_LENIENCY = 10
#: Settlers of Banan needs no other verbs.
VERB_LENGTH = 5


def edits(language: Language, name: str) -> set[str]:
    path = Path(__file__).parent / language.code / f"{name}.txt"
    text = path.read_text(encoding="utf-8") if path.exists() else ""
    lines = (line for line in text.splitlines() if not line.startswith("#"))
    return set(language.alphabet.fold(" ".join(lines)).split())


def folded(language: Language, entries: Iterable[str]) -> set[str]:
    """The entries that tiles can spell, folded. Hyphenated words and phrases are dropped."""
    words = language.alphabet.fold("\n".join(entries)).splitlines()
    return {word for word in words if len(word) > 1 and language.alphabet.spells(word)}


def family_filter(language: Language, words: Set[str], naughty: Set[str]) -> set[str]:
    playable = edits(language, "playable")
    listed = (naughty | edits(language, "filtered")) - playable
    starts = tuple(entry[:-1] for entry in listed if entry.endswith("*"))
    whole = {entry for entry in listed if not entry.endswith("*")}
    plurals = {entry + ending for entry in whole for ending in ("S", "ES")} & words
    return (whole | plurals | {word for word in words if word.startswith(starts)}) - playable


def commonest_first(language: Language, words: Set[str], leniency: float = 1) -> list[str]:
    """The words that wordfreq has, by frequency, less those that are only quoted English."""
    english = get_frequency_dict("en", "large")
    frequencies: defaultdict[str, float] = defaultdict(float)
    for token, frequency in get_frequency_dict(language.code, "large").items():
        is_quoted = english.get(token, 0) > 8 * frequency and frequency < 1e-4
        if (word := language.alphabet.fold(token)) in words and not is_quoted:
            frequencies[word] += frequency
    common = (w for w, f in frequencies.items() if f * leniency >= LEAST_FREQUENCY.get(len(w), 0))
    return sorted(common, key=lambda word: (-frequencies[word], word))


def build(
    language: Language, package: Path, naughty: Path, verbs_in: Callable[[Set[str]], Iterator[str]]
) -> None:
    entries = json.loads((package / "index.json").read_text(encoding="utf-8"))
    words = (folded(language, entries) | edits(language, "added")) - edits(language, "not_words")
    rude = folded(language, json.loads((naughty / f"{language.code}.json").read_text("utf-8")))
    filtered = family_filter(language, words, rude)
    common = commonest_first(language, words - filtered - rude - edits(language, "unusual"))
    verbs = {*verbs_in(words), *edits(language, "verbs")} - edits(language, "not_verbs")
    lists: dict[str, Iterable[str]] = {
        "all": words,
        "familiar": commonest_first(language, words, FAMILIAR_LENIENCY),
        "everyday": common[:EVERYDAY_WORDS],
        "basic": common[:BASIC_WORDS],
        "filtered": filtered,
        "verbs": [word for word in verbs & words if len(word) == VERB_LENGTH],
    }
    for name, chosen in lists.items():
        write_words(f"{language.code}-{name}", set(chosen))


def main() -> None:
    with TemporaryDirectory() as folder:
        naughty = from_npm("naughty-words@1.2.0", Path(folder))
        for language, verbs_in in ((SPANISH, spanish_verbs), (FRENCH, french_verbs)):
            name = f"an-array-of-{language.name.lower()}-words"
            package = from_npm(f"{name}@2.0.0", Path(folder))
            build(language, package, naughty, verbs_in)
            shutil.copyfile(package / "license", ASSETS / "licences" / f"{name}.txt")


if __name__ == "__main__":
    main()
