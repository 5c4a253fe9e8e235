"""Putting a token into a config file, and leaving the rest of it as its owner wrote it."""

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.config import ConfigError, key_set_by, parse_settings
from bot.words.files import decode

_NEW_FILE = "# Keep the token secret. The other keys are in config.example.yaml.\n"


class ConfigFile:
    def __init__(self, path: Path) -> None:
        """Raises `ConfigError` now, before anyone fetches a token, if one couldn't be saved."""
        self.path = Path(os.path.realpath(path))  # A link stays a link.
        with self._explaining_errors():
            self._original = self._read()
            self._text = _NEW_FILE if self._original is None else decode(self._original)
            _with_token(self._text, "trial")
            self._private_folder().cleanup()

    @property
    def exists(self) -> bool:
        return self._original is not None

    @property
    def is_shared(self) -> bool:
        """Whether the file's mode lets anyone but its owner read it."""
        has_mode = self.exists and os.name == "posix"
        return has_mode and bool(self.path.stat().st_mode & (stat.S_IRGRP | stat.S_IROTH))

    def save(self, token: str) -> None:
        """Replace the file in one step, with one that only its owner can read."""
        with self._explaining_errors(), self._private_folder() as folder:
            draft = Path(folder, "config")
            draft.touch(0o600)
            with draft.open("wb") as file:
                file.write(_with_token(self._text, token).encode())
                file.flush()
                os.fsync(file.fileno())
            if self._read() != self._original:
                raise ConfigError("it has changed meanwhile, so it is left alone. Run setup again.")
            if sys.platform != "win32" and self.exists:
                with suppress(PermissionError):  # Only root can give a file back to its owner.
                    os.chown(draft, self.path.stat().st_uid, self.path.stat().st_gid)
            draft.replace(self.path)

    def _read(self) -> bytes | None:
        if not self.path.exists():
            return None
        if not self.path.is_file():
            raise ConfigError("it isn't a file. Name one, such as config.yaml.")
        return self.path.read_bytes()

    def _private_folder(self) -> TemporaryDirectory[str]:
        # Windows has no modes, but a file made in such a folder keeps the folder's access list.
        return TemporaryDirectory(prefix=".unfinished-config-", dir=self.path.parent)

    @contextmanager
    def _explaining_errors(self) -> Iterator[None]:
        try:
            yield
        except ConfigError as error:
            raise ConfigError(f"{self.path}: {error}") from None
        except OSError as error:
            raise ConfigError(
                f"can't save {self.path} ({error.strerror}). "
                "With --config, name a file in a folder that you may write."
            ) from None


def _with_token(text: str, token: str) -> str:
    """`text` with the token in place of any old one, or else at the end."""
    lines = text.rstrip("\x1a").splitlines()
    old = _token_lines(lines)
    others = [line for number, line in enumerate(lines) if number not in old]
    # The old token's lines are blanked, so that an error gives the right line number.
    settings = parse_settings("\n".join("" if n in old else each for n, each in enumerate(lines)))
    others.insert(old[0] if old else len(lines), f"token: '{token}'")
    line_end = "\r\n" if "\r\n" in text else "\n"
    changed = line_end.join(others) + line_end
    with suppress(ConfigError):
        if parse_settings(changed) == settings | {"token": token}:
            return changed
    raise ConfigError("I can't add a token to this layout. Give each key a line of its own.")


def _token_lines(lines: list[str]) -> list[int]:
    """The indexes of the lines that set the token, and of any that its value runs on to."""
    found, key = [], None
    for number, line in enumerate(lines):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        is_run_on = line[0].isspace() and ":" not in line
        key = key_set_by(line) or (key if is_run_on else None)
        if key == "token":
            found.append(number)
    return found
