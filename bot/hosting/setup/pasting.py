"""Finding the token in what someone has pasted, unseen, into a terminal."""

import re

#: Tokens have about 70 characters, and someone who sees nothing happen pastes again.
_MOST_CHARACTERS = 1000
_ESCAPE_SEQUENCE = re.compile(r"\x1b\[[\d;]*[~A-Za-z]")
_LABEL = re.compile(r"(?:export |token\W*[:=]|\w+_token\W*=|authorization:|bot\s|\W)*", re.I)
_NOISE = re.compile(r"""[^!-~]|["'`<>|,;]""")
_LOOKALIKES = {
    r"\d{15,22}": "the application's id",
    r"[0-9a-f]{64}": "the public key",
    r"[\w-]{32}": "the client secret",
    r"https?://.*": "a link",
}


class BadToken(Exception):
    """What is wrong with a paste. It never quotes it."""


def token_in(pasted: str) -> str:
    """The token, without spaces, quotes, a label such as `Bot`, or repeats."""
    if len(pasted) > _MOST_CHARACTERS:
        raise BadToken("That is too long to be a token.")
    text = _LABEL.sub("", _ESCAPE_SEQUENCE.sub("", pasted), count=1)
    text = _NOISE.sub("", text)
    if not text:
        raise BadToken("Nothing was pasted. If Ctrl+V doesn't paste here, try a right-click.")
    token = text[: (text * 2).find(text, 1)]  # The shortest part that repeats to make the whole.
    for pattern, name in _LOOKALIKES.items():
        if re.fullmatch(pattern, token):
            raise BadToken(f"That looks like {name}. The token is on the Bot page.")
    if not re.fullmatch(r"[\w.-]+", token):
        raise BadToken("That isn't a token. Press Copy under the token, on the Bot page.")
    return token
