"""Bring each catalogue up to date with the source: `python -m tools.messages`.

Given a language's code, as in `python -m tools.messages de`, it also starts a catalogue for it.
"""

import ast
import asyncio
import re
import sys
from collections.abc import Iterator
from copy import deepcopy
from functools import partial
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from assets import ASSETS
from bot.screens.rule_pages import templates_of
from bot.text.locales import FOLDER, locale_codes, read_catalogue
from bot.text.message import TYPED
from bot.web.page_messages import PAGE
from tools.commands import Payload, registered
from tools.offline import offline_bot

_ROOT = ASSETS.parent

_STRING = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"""
#: Babel's own extractors miss a call that is nested in another's arguments.
_SCRIPT_CALL = re.compile(rf"\b(?:msg|plural)\(\s*({_STRING})(?:,\s*({_STRING}))?")


async def templates() -> Catalog:
    """Everything that there is to translate."""
    catalog = Catalog()
    for path in sorted([*_ROOT.glob("bot/**/*.py"), *_ROOT.glob("cogs/*.py")]):
        _add_python(catalog, path)
    for path in sorted(_ROOT.glob("assets/web/**/*.js")):
        for one, several in _SCRIPT_CALL.findall(path.read_text(encoding="utf-8")):
            template = ast.literal_eval(f"{one}, {several}" if several else one)
            catalog.add(template, locations=[_location(path)], context=PAGE)
    for path in sorted((ASSETS / "rules").glob("*.md")):
        for template in templates_of(path.stem):
            catalog.add(template, locations=[_location(path)])
    async with offline_bot() as (bot, _):
        for command in registered(bot):
            for template in _command_texts(command):
                catalog.add(template, auto_comments=["In a slash command: 100 characters at most."])
    return catalog


def _add_python(catalog: Catalog, path: Path) -> None:
    source = path.read_text(encoding="utf-8")
    lines, where = source.splitlines(), [_location(path)]
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        notes = re.findall(r"# Translators: (.*)", lines[call.lineno - 2])
        add = partial(catalog.add, locations=where, auto_comments=notes)
        strings = [each.value if isinstance(each, ast.Constant) else None for each in call.args]
        match getattr(call.func, "id", None), strings:
            case "msg", [str(template)]:
                add(template)
            case "plural", [str(one), str(several), *_]:
                add((one, several))
            case "in_context", [str(context), str(template)]:
                add(template, context=context)
            case "typed", [str(ways)]:
                add(ways, context=TYPED)


def _location(path: Path) -> tuple[str, int]:
    return path.relative_to(_ROOT).as_posix(), 0


def _has_words(choice: Payload) -> bool:
    return not choice["name"].isdigit() and choice["name"] not in locale_codes()


def _command_texts(payload: Payload) -> Iterator[str]:
    yield payload["description"]
    yield from (each["name"] for each in payload.get("choices", ()) if _has_words(each))
    for option in payload.get("options", ()):
        yield from _command_texts(option)


def write(code: str, catalog: Catalog) -> None:
    with (FOLDER / f"{code}.po").open("wb") as file:
        write_po(file, catalog, width=0, ignore_obsolete=True, include_lineno=False)


def main(new_codes: list[str]) -> None:
    wanted = asyncio.run(templates())
    catalogs = {code: Catalog(code, fuzzy=False) for code in new_codes}
    catalogs |= {path.stem: read_catalogue(path.stem) for path in FOLDER.glob("*.po")}
    for code, catalog in catalogs.items():
        # A catalogue takes over the entries that it is given.
        catalog.update(deepcopy(wanted), no_fuzzy_matching=True, update_creation_date=False)
        write(code, catalog)
        print(f"{code}: {sum(not each.string for each in catalog)} entries to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
