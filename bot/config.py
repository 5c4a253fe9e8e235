"""The bot's settings, read from a YAML file in whatever form an editor has saved it."""

import difflib
import os
import re
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
import platformdirs
import yaml
from yarl import URL

from bot.config_languages import EXAMPLE, read_languages
from bot.words.added import AddedLanguage
from bot.words.files import decode

DEFAULT_FILE = Path("config.yaml")

_WRAPPING = " \t\r\n\u00a0\u200b\ufeff\"'`‘’“”<>"
_SECRETS = ("token", "client_secret")
#: The words that mean "off", for each key that is off by default.
_OFF = dict.fromkeys(("metrics_port", "web_port", "web_url"), ("off", "no", "false", "none")) | {
    "keep_replays_days": ("off", "false", "none", "forever", "for ever", "always")
}
_FIXES = {
    "token": "Paste the token from the Bot page of the Discord Developer Portal.",
    "database": "Give the path of a file, such as bunchbot.db.",
    "family_filter": "Write true or false.",
    "languages": EXAMPLE,
    "wordnet": "Give the folder that holds WordNet's index.noun.",
    "relatedness_model": "Give a model's name on the Hugging Face hub, a folder, or off.",
    "metrics_port": "Give a port from 1 to 65535.",
    "metrics_host": "Give an address to listen on, such as 127.0.0.1.",
    "web_port": "Give a port from 1 to 65535.",
    "web_host": "Give an address to listen on, such as 127.0.0.1.",
    "web_url": "Give the address at which players reach the page, such as https://example.org/.",
    "client_secret": "Paste the secret from the OAuth2 page of the Discord Developer Portal.",
    "keep_replays_days": "Give a number of days, from 1 up, or forever.",
    "log_level": "Write debug, info, warning or error.",
}


class ConfigError(Exception):
    """One line that names the key and the fix. It never holds the token."""


def default_database() -> Path:
    return platformdirs.user_data_path("bunchbot") / "bunchbot.db"


class Config(msgspec.Struct, frozen=True, kw_only=True):
    token: str | None = None
    database: Path = msgspec.field(default_factory=default_database)
    family_filter: bool = True
    languages: tuple[AddedLanguage, ...] = ()
    wordnet: Path | None = None
    #: Empty when it is switched off.
    relatedness_model: str = "Xenova/all-MiniLM-L6-v2"
    metrics_port: Annotated[int, msgspec.Meta(ge=1, le=65535)] | None = None
    metrics_host: str = "127.0.0.1"
    web_port: Annotated[int, msgspec.Meta(ge=1, le=65535)] | None = None
    web_host: str = "127.0.0.1"
    web_url: str | None = None
    client_secret: str | None = None
    keep_replays_days: Annotated[int, msgspec.Meta(ge=1)] | None = None
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    @property
    def page_url(self) -> str | None:
        """Where people reach the live table, with a slash at the end. None if it is off."""
        if self.web_port is None:
            return None
        if self.web_url:
            return self.web_url.rstrip("/") + "/"
        host = "127.0.0.1" if self.web_host in ("0.0.0.0", "::") else self.web_host
        return f"{URL.build(scheme='http', host=host, port=self.web_port)}/"

    def __repr__(self) -> str:
        hidden = {key: "(hidden)" for key in _SECRETS if getattr(self, key)}
        return f"Config({msgspec.structs.asdict(self) | hidden})"


def load_config(path: str | os.PathLike[str] | None = None) -> Config:
    """Read `path`, or config.yaml if there is one. Secrets in the environment override the file's.

    Relative paths in the file are taken from the file's own folder.
    """
    file = DEFAULT_FILE if path is None else Path(path).expanduser()
    try:
        settings = (
            parse_settings(decode(file.read_bytes())) if path is not None or file.exists() else {}
        )
        if token := os.environ.get("DISCORD_TOKEN", "").strip(_WRAPPING):
            settings["token"] = token
        if secret := os.environ.get("DISCORD_CLIENT_SECRET", "").strip(_WRAPPING):
            settings["client_secret"] = secret
        return _convert(settings, file.absolute().parent)
    except OSError as error:
        raise ConfigError(
            f"{file}: {error.strerror}. Make it with bunchbot setup, or name another file."
        ) from None
    except ConfigError as error:
        raise ConfigError(f"{file}: {error}") from None


def parse_settings(text: str) -> dict[str, object]:
    """The keys that a file sets, with their values unchecked."""
    lines = [_mend_line(line) for line in text.splitlines()]
    text = "\n".join(lines)
    try:
        root = yaml.compose(text, yaml.SafeLoader)
        if root is None or root.tag.endswith(":null"):
            return {}
        if not isinstance(root, yaml.MappingNode):
            raise _bad_line(lines, root.start_mark.line)
        values = yaml.safe_load(text)
    except (yaml.YAMLError, ValueError) as error:
        # PyYAML's own message quotes the line, which may hold the token.
        raise _bad_line(lines, _line_at_fault(lines, error)) from None

    settings: dict[str, object] = {}
    for node, value in root.value:
        key = _key(str(node.value))
        if isinstance(value, yaml.MappingNode) and key != "languages":
            raise _bad_line(lines, value.start_mark.line)
        if key not in _FIXES:
            raise _unknown_key(key, node.start_mark.line)
        if key in settings:
            raise ConfigError(f"{key} is set twice. Remove line {node.start_mark.line + 1}.")
        settings[key] = values[node.value]
    return settings


def key_set_by(line: str) -> str | None:
    """The setting that a line of the file begins, if any."""
    written, colon, _ = _mend_line(line).partition(":")
    return _key(written) if colon and _key(written) in _FIXES else None


def _key(written: str) -> str:
    return written.strip(_WRAPPING).lower().replace("-", "_")


def _mend_line(line: str) -> str:
    """Mend a setting that is indented, has no space after its colon, or has = in its place.

    YAML would read such a line as part of its neighbour, and report the error there.
    """
    line = re.sub("[\t\u00a0]", " ", line).rstrip("\x1a")
    setting = re.fullmatch(r" *([\w-]+) *[:=](.*)", line)
    return f"{setting[1]}: {setting[2]}" if setting and _key(setting[1]) in _FIXES else line


def _line_at_fault(lines: list[str], error: Exception) -> int:
    """The index of the bad line. YAML often reports the next good line instead."""
    mark = getattr(error, "context_mark", None) or getattr(error, "problem_mark", None)
    noticed = mark.line if mark else 0
    is_odd = re.compile(r"[^\s#-](?!.*:( |$))").match
    return next((number for number, line in enumerate(lines[:noticed]) if is_odd(line)), noticed)


def _bad_line(lines: list[str], number: int) -> ConfigError:
    line = lines[min(number, len(lines) - 1)].lower()
    unindented = [each for each in lines[: number + 1] if re.match(r"[^\s#]", each)]
    if unindented and _key(unindented[-1].partition(":")[0]) == "languages":
        return ConfigError(f"can't read line {number + 1}, under languages. {EXAMPLE}")
    key = next((key for key in _FIXES if key in line), "key")
    return ConfigError(
        f"can't read line {number + 1}. Write it unindented as {key}: 'value', "
        "with a space after the colon and plain single quotes."
    )


def _unknown_key(key: str, line: int) -> ConfigError:
    # Anything as long as a token may be one.
    name = key if len(key) < 24 and key.isprintable() else f"line {line + 1}"
    close = difflib.get_close_matches(key, _FIXES, n=1, cutoff=0.5)
    fix = f"Did you mean {close[0]}?" if close else f"The keys are {', '.join(_FIXES)}."
    return ConfigError(f"{name} isn't a setting. {fix}")


def _convert(settings: dict[str, object], folder: Path) -> Config:
    def as_path(kind: type, value: object) -> Path:
        if not isinstance(value, str) or not value.isprintable():
            raise TypeError
        return _path(value, folder)

    converted: dict[str, Any] = {}
    for field in msgspec.structs.fields(Config):
        value = settings.get(field.name)
        if isinstance(value, str):
            value = _tidy(field.name, value)
        if value is None or value == "" or str(value).lower() in _OFF.get(field.name, ()):
            continue
        if field.name == "languages":
            converted[field.name] = _languages(value, folder)
            continue
        if field.name == "relatedness_model":
            value = _model(value, folder)
        try:
            converted[field.name] = msgspec.convert(
                value, field.type, strict=False, dec_hook=as_path
            )
        except (msgspec.ValidationError, RuntimeError):
            raise _wrong(field.name) from None
    config = Config(**converted)
    for key in _SECRETS:
        if not re.fullmatch(r"[!-~]*", getattr(config, key) or ""):
            raise _wrong(key)
    if config.web_url and not _is_page_address(config.web_url):
        raise _wrong("web_url")
    if config.database.is_dir():
        raise _wrong("database")
    if config.wordnet and not (config.wordnet / "index.noun").is_file():
        raise _wrong("wordnet")
    return config


def _path(written: str, folder: Path) -> Path:
    """Expand ~ and environment variables, unless a file with the literal name exists."""
    if "$" in written and (folder / written).exists():
        return folder / written
    path = os.path.expandvars(re.sub(r"^\$(HOME|\{HOME\})(?=[/\\])", "~", written))
    if unset := re.match(r"\$\{?\w+\}?", path):
        raise ConfigError(f"a path has {unset[0]}, which isn't set. Write the path in full.")
    return folder / os.path.expanduser(path)  # noqa: PTH111


def _is_page_address(text: str) -> bool:
    try:
        url = URL(text)
    except ValueError:
        return False
    is_plain = re.fullmatch(r"[\w:/.~%\[\]-]+", text) is not None
    return is_plain and url.scheme in ("http", "https") and bool(url.host)


def _languages(value: object, folder: Path) -> tuple[AddedLanguage, ...]:
    try:
        return read_languages(value, lambda written: _path(written, folder))
    except ValueError as error:
        raise ConfigError(str(error)) from None


def _model(value: object, folder: Path) -> object:
    if value is False or str(value).lower() in ("off", "none"):
        return ""
    if not isinstance(value, str) or not value.isprintable():
        raise _wrong("relatedness_model")
    if (local := _path(value, folder)).is_dir():
        return str(local)
    if not re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", value):
        raise _wrong("relatedness_model")
    return value


def _tidy(key: str, value: str) -> str:
    value = value.strip(_WRAPPING)
    if key == "token":
        return value.removeprefix("Bot ").strip(_WRAPPING)
    if key == "web_url" and value and "://" not in value:
        return _with_scheme(value)
    return value.lower() if key == "log_level" else value


def _wrong(key: str) -> ConfigError:
    return ConfigError(f"{key} has a value that I can't use. {_FIXES[key]}")


def _with_scheme(address: str) -> str:
    """Prefix https, or http for a local or private address, which can't have a certificate."""
    try:
        host = URL(f"//{address}").host or ""
        is_local = f".{host}".endswith((".localhost", ".local")) or ip_address(host).is_private
    except ValueError:
        is_local = False
    return f"{'http' if is_local else 'https'}://{address}"
