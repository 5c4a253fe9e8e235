"""Small languages with large alphabets. Their words are syllables, so that any hand can spell."""

from itertools import product
from random import Random

from bot.words.added import AddedLanguage

#: For each: its name, its extra letters, its consonants and vowels, and some real words.
_LANGUAGES = {
    "tr": ("Turkish", "ÇÖÜĞİŞ", "bcçdfgğhjklmnprsştvyz", "aeıioöuü", "bir iyi ılık şort"),  # noqa: RUF001
    "pl": ("Polish", "ÓĄĆĘŁŃŚŹŻ", "bcćdfghjklłmnńprsśtwzźż", "aąeęioóuy", "żółć gęś łąka"),
    # The most letters that a language may have.
    "xx": (
        "Largest",
        "ÁÄÅÉÍÓÔÚÝÞČĎĚĹĽŇŔŘŠŤŮŽȘȚ",
        "bcčdďfghjklĺľmnňpqrŕřsšștťțvwxzžþ",
        "aáäåeéěiíoóôuúůyý",
        "þú",
    ),
}


def small_language(folder, code):
    name, letters, consonants, vowels, real = _LANGUAGES[code]
    random = Random(0)
    syllables = list(map("".join, product(consonants, vowels)))
    words = [*real.split(), *syllables, *(each[::-1] for each in syllables)]
    for length in range(3, 9):
        words += ("".join(random.choices(syllables, k=4))[:length] for _ in range(2500))
    path = folder / f"{code}.txt"
    path.write_text("\n".join(words), encoding="utf-8")
    extra_vowels = "Y" if "y" in vowels else ""
    return AddedLanguage(code=code, name=name, words=path, letters=letters, vowels=extra_vowels)
