"""What a translation must keep of its English."""

import re

_PLACEHOLDER = re.compile(r"\{[^{}]*\}|[{}]")
_COMMAND = re.compile(r"(?<![\w/}])/[a-z][a-z-]+")
_LONGEST_IN_A_COMMAND = 100


def faults(entry):
    """What is wrong with one entry of a catalogue."""
    english = entry.id[-1] if entry.pluralizable else entry.id
    forms = entry.string if entry.pluralizable else [entry.string]
    if entry.fuzzy or not all(forms):
        return ["it isn't translated"]
    found = []
    for form in forms:
        differing = set(_PLACEHOLDER.findall(form)) ^ set(_PLACEHOLDER.findall(english))
        # A language may say "one tile" with no figure.
        if differing - ({"{count}"} if entry.pluralizable else set()):
            found.append(f"its placeholders differ: {sorted(differing)}")
        if form.count("**") != english.count("**") or form.count("`") % 2:
            found.append("its Markdown differs")
        if entry.auto_comments and "slash command" in entry.auto_comments[-1]:
            found += ["it is too long for Discord"] if len(form) > _LONGEST_IN_A_COMMAND else []
    if set(_COMMAND.findall(forms[-1])) != set(_COMMAND.findall(english)):
        found.append("it names other commands")
    return found
