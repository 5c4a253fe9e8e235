"""Checking that the pictures' font has the letters of a host's languages."""

from collections.abc import Iterable, Iterator

from bot.hosting.findings import Finding, Verdict
from bot.render.theme import has_glyph
from bot.words.added import AddedLanguage


def check_font(languages: Iterable[AddedLanguage]) -> Iterator[Finding]:
    """A finding for each language with a tile that can't be drawn."""
    for language in languages:
        if missing := [letter for letter in language.letters if not has_glyph(letter)]:
            text = (
                f"{language.name}: the font lacks {', '.join(missing)}, so pictures show a box "
                f"instead. Take each out of languages.{language.code}.letters, and under "
                f"spellings give the tiles that stand for it, as in {{{missing[0]}: E}}."
            )
            yield Finding(Verdict.FAIL, "font", text)
