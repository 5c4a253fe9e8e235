"""Write the page's types from the server's structs: `python -m tools.socket_types`."""

import importlib
from collections.abc import Iterable
from pathlib import Path

from msgspec import inspect, json

from bot.text import Message
from bot.web import protocol
from bot.web.static import FOLDER

_HEADING = "// `python -m tools.socket_types` writes this file from {}.\n"
_SIMPLE = {
    inspect.BoolType: "boolean",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
    inspect.NoneType: "null",
    # What is in these differs from game to game.
    inspect.AnyType: "any",
    inspect.RawType: "any",
    inspect.CustomType: "any",
}


class _Declarations:
    def __init__(self) -> None:
        self._classes: dict[str, type] = {}
        self.by_name: dict[str, str] = {}

    def type_of(self, info: inspect.Type) -> str:
        match info:
            case inspect.Metadata(type=inner):
                return self.type_of(inner)

            case inspect.CustomType(cls=cls) if cls is Message:
                return "string"
            case inspect.UnionType(types=types):
                return " | ".join(dict.fromkeys(map(self.type_of, types)))
            case inspect.LiteralType(values=values):
                return _one_of(values)
            case inspect.EnumType(cls=enum):
                return _one_of(each.value for each in enum)
            case inspect.CollectionType(item_type=item):
                return f"Array<{self.type_of(item)}>"
            case inspect.TupleType(item_types=items):
                return f"[{', '.join(map(self.type_of, items))}]"
            case inspect.NamedTupleType(fields=fields):
                return (
                    f"[{', '.join(f'{each.name}: {self.type_of(each.type)}' for each in fields)}]"
                )
            case inspect.DictType(value_type=value):
                return f"Record<string, {self.type_of(value)}>"
            case inspect.StructType() | inspect.DataclassType():
                return self._declare(info)
        return _SIMPLE[type(info)]

    def _declare(self, info: inspect.StructType | inspect.DataclassType) -> str:
        name = info.cls.__name__.lstrip("_")
        if name not in self._classes:
            self._classes[name], lines, omits_defaults = info.cls, [], False
            if isinstance(info, inspect.StructType):
                omits_defaults = info.cls.__struct_config__.omit_defaults
                lines += [f"{info.tag_field}: {_one_of([info.tag])}"] if info.tag else []
            for field in info.fields:
                optional = "?" if omits_defaults and not field.required else ""
                lines.append(f"{field.encode_name}{optional}: {self.type_of(field.type)}")
            body = "".join(f"  {line};\n" for line in lines)
            self.by_name[name] = f"export interface {name} {{\n{body}}}\n"
        if self._classes[name] is not info.cls:
            raise TypeError(f"Two classes that one page is sent are both called {name}.")
        return name


def _one_of(values: Iterable[object]) -> str:
    return " | ".join(json.encode(each).decode() for each in values)


def _file(module: str) -> str:
    """The module's `PAGE_TYPES` has each type that the page needs, by the name to give it."""
    declarations = _Declarations()
    for name, python_type in importlib.import_module(module).PAGE_TYPES.items():
        # `type_info` would refuse `Text`, since msgspec couldn't decode it. It is only ever sent.
        info = inspect._Translator([]).translate(python_type)  # type: ignore[no-untyped-call]
        if (written := declarations.type_of(info)) != name:
            declarations.by_name[name] = f"export type {name} = {written};\n"
    return "\n".join([_HEADING.format(module), *declarations.by_name.values()])


def files() -> dict[Path, str]:
    """One for the socket, and one for each board."""
    boards = (script.parent for script in sorted(FOLDER.glob("*/board.js")))
    modules = {folder: f"bot.screens.{folder.name}.live" for folder in boards}
    modules[FOLDER] = protocol.__name__
    return {folder / "sent.d.ts": _file(module) for folder, module in modules.items()}


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, encoding="utf-8")
