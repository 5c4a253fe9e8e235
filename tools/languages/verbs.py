"""Which words are forms of verbs, told from the other forms that the word list holds.

The words are folded, in capitals. The rules make some forms that aren't words, and the caller keeps
those that are.
"""

import re
from collections.abc import Iterator, Set

_SPANISH_AR = (
    "AR ANDO ADO ADA ADOS ADAS O AS A AMOS AIS AN ABA ABAS ABAN E ES EN EIS AD ARA ARE ASE"
)
_SPANISH_ER_IR = (
    "IDO IDA IDOS IDAS O ES E EN EIS IS IA IAS IAN I IO A AS AN AIS AMOS IMOS IERA IESE"
)
#: How a Spanish verb's stem may change.
_SPANISH_CHANGES = (
    ("E(?=[^AEIOU]+U?$)", "IE"),
    ("E(?=[^AEIOU]+U?$)", "I"),
    ("O(?=[^AEIOU]+$)", "UE"),
    ("C$", "QU"),
    ("C$", "Z"),
    ("C$", "ZC"),
    ("G$", "GU"),
    ("G$", "J"),
    ("Z$", "C"),
    ("U$", "UY"),
    ("E(?=G$)(G)", r"IJ"),
    ("EGU$", "IG"),
)


def spanish_verbs(words: Set[str]) -> Iterator[str]:
    for verb in words:
        stem, ending = verb[:-2], verb[-2:]
        if ending == "AR" and f"{stem}ABAMOS" in words:
            endings = _SPANISH_AR.split()
        elif ending in ("ER", "IR") and {f"{stem}IAMOS", f"{stem}IAIS"} <= words:
            own = [ending, f"{ending[0]}D", f"{ending[0]}MOS", f"{ending}A", f"{ending}E"]
            endings = [*_SPANISH_ER_IR.split(), *own]
        else:
            continue
        yield from (stem + each for each in endings)
        for changed in {re.sub(old, new, stem) for old, new in _SPANISH_CHANGES}:
            # Hardly anything but a verb ends like this.
            if f"{changed}AN" in words or f"{changed}EN" in words:
                yield from (changed + each for each in ("O", "A", "AS", "AN", "E", "ES", "EN"))


def french_verbs(words: Set[str]) -> Iterator[str]:
    for word in words:
        if word.endswith("AIENT") and f"{word[:-5]}AIT" in words:
            # The stem of the imperfect, or of the future.
            stem = word[:-5]
            endings = "AIS AIT ANT ONS EZ IEZ IONS ENT E ES"
            if f"{stem}ASSENT" in words:
                endings += " ER A AI AS AT EE EES ERA ASSE AMES ATES"
            elif stem.endswith("R") and f"{stem}ONT" in words:
                endings = "AIS AIT ONS EZ IEZ IONS A AI AS ONT E" if stem[-2] != "E" else "A AI"
            yield from (stem + each for each in endings.split())
        elif re.search("(I|U|IN)SSENT$", word) and f"{word[:-5]}RENT" in words:
            # The stem of the past historic.
            endings = ",S,T,E,ES,R,MES,TES,SSE"
            yield from (word[:-5] + each for each in endings.split(","))
        elif word.endswith("ERENT") and f"{word[:-5]}ER" in words:
            yield from (word[:-5] + each for each in ("ER", "E", "ES", "EE", "EZ"))
        elif word.endswith("IERONT"):
            # As in NOIE and PAIES.
            yield from (word[:-4], word[:-4] + "S")
        elif word.endswith("DRE") and f"{word[:-2]}U" in words:
            yield from (word[:-2] + each for each in ("", "S", "U", "UE", "US"))
