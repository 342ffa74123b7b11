"""Every name that may be stored, as text, and the changes to it that would strand what people have.

`?` marks a field that may be left out, `()` a step's method, and a number a field's place in an array.
"""

import re
from collections.abc import Iterator
from inspect import isfunction

from msgspec import inspect

from tablee.engine.events import Event
from tablee.engine.saves import snapshot_type
from tablee.engine.steps import Step
from tablee.games import boxes
from tablee.server.companion.files import SittingFile
from tablee.server.companion.records import SittingRecord
from tablee.server.records import Record, Remark
from tablee.server.store.backups.file import Manifest
from tablee.server.workshop.drafts import PackDraft


def present() -> dict[str, str]:
    """By the name of the file that records each."""
    found = {"server": _described([Record, Remark, SittingRecord, SittingFile, PackDraft, Manifest])}
    for box in boxes().values():
        ruleset = box.scenarios[0].ruleset
        found[box.id] = _described([snapshot_type(ruleset), ruleset.pack, Event])
        if box.keepers:
            owners = "".join(f"    {keeper.id}(): {keeper.notebook.__name__}\n" for keeper in box.keepers)
            notebooks = _described([keeper.notebook for keeper in box.keepers])
            found[f"{box.id}.companion"] = f"Keepers\n{owners}\n{notebooks}"
    return found


def breaks(recorded: str, schema: str) -> Iterator[str]:
    """Why something that was stored under the recorded schema might not open under this one."""
    now = _parsed(schema)
    for name, old in _parsed(recorded).items():
        if (new := now.get(name)) is None:
            yield f"{name} is gone"
            continue
        for member, kind in old.items():
            if (present := new.get(member, new.get(f"{member}?"))) is None:
                yield f"{name}.{member} is {'now needed' if member[:-1] in new else 'gone'}"
            elif not _takes(present, kind):
                yield f"{name}.{member} was {kind} and is {present}"
        for member in new:
            if not member.endswith(("?", "()")) and not {member, f"{member}?"} & old.keys():
                yield f"{name}.{member} is new and has no default"


def _parsed(schema: str) -> dict[str, dict[str, str]]:
    blocks = (block.splitlines() for block in schema.split("\n\n"))
    return {name: dict(line.strip().partition(": ")[::2] for line in lines) for name, *lines in blocks}


def _takes(new: str, old: str) -> bool:
    """Whether the new type is the old one with more alternatives, at any depth."""
    before, after = _alternatives(old), _alternatives(new)
    return len(before) == len(after) and all(map(set.issubset, before, after))


def _alternatives(kind: str) -> list[set[str]]:
    """Its brackets, and the words between them."""
    return [set(re.findall(r"'[^']*'|[^\s|]+", part)) for part in re.split(r"([][(){},:])", kind)]


def _described(roots: list[object]) -> str:
    blocks: dict[type, str] = {}
    for root in inspect.multi_type_info(roots):
        _name(root, blocks)
    assert len({cls.__name__ for cls in blocks}) == len(blocks), "Two stored classes have one name."
    return "\n".join(sorted(blocks.values()))


def _name(info: inspect.Type, blocks: dict[type, str]) -> str:
    """The type as text. Each struct met on the way gets a block."""
    match info:
        case inspect.StructType(cls=cls):
            if cls not in blocks:
                blocks[cls] = ""
                blocks[cls] = _block(info, blocks)
            return cls.__name__
        case inspect.UnionType(types=types):
            names = [_name(each, blocks) for each in types]
            return "Step" if all(map(_is_step, types)) else " | ".join(names)
        case inspect.TupleType(item_types=types):
            return f"({', '.join(_name(each, blocks) for each in types)})"
        case inspect.ListType(item_type=item) | inspect.VarTupleType(item_type=item):
            return f"[{_name(item, blocks)}]"
        case inspect.DictType(key_type=key, value_type=value):
            return f"{{{_name(key, blocks)}: {_name(value, blocks)}}}"
        case inspect.LiteralType(values=values):
            return " | ".join(map(repr, values))
        case inspect.EnumType(cls=cls):
            return " | ".join(repr(member.value) for member in cls)
    return type(info).__name__.removesuffix("Type").lower()


def _block(info: inspect.StructType, blocks: dict[type, str]) -> str:
    lines = [
        f"{f'{place}.' * info.array_like}{field.encode_name}{'' if field.required else '?'}: "
        + _name(field.type, blocks)
        for place, field in enumerate(info.fields, 1)
    ]
    if _is_step(info):
        own = (name for name in dir(info.cls) if not name.startswith("_") and not hasattr(Step, name))
        lines += [f"{name}()" for name in own if isfunction(getattr(info.cls, name))]
    tag = f" tagged {info.tag}" if info.tag not in (None, info.cls.__name__) else ""
    return "".join([f"{info.cls.__name__}{tag}\n", *(f"    {line}\n" for line in lines)])


def _is_step(info: inspect.Type) -> bool:
    return isinstance(info, inspect.StructType) and info.tag_field == Step.__struct_config__.tag_field
