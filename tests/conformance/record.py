"""Records each game's save schema, and a sample save of each scenario: `make record`."""

from inspect import isfunction
from pathlib import Path

from msgspec import inspect

import tablee
from tablee.engine.events import Event
from tablee.engine.saves import FORMAT, snapshot_type
from tablee.engine.scenario import Ruleset
from tablee.engine.steps import Step
from tests.conformance.cases import play_on

RECORDED = Path(__file__).parent / "recorded"


def rulesets() -> list[Ruleset]:
    return list(dict.fromkeys(scenario.ruleset for scenario in tablee.scenarios()))


def schema_path(ruleset: Ruleset) -> Path:
    return RECORDED / f"{ruleset.id}.schema.txt"


def schema(ruleset: Ruleset) -> str:
    """Every name that a save may hold. `?` marks a field that it may leave out, `()` a step's method."""
    blocks: dict[type, str] = {}
    for root in inspect.multi_type_info([snapshot_type(ruleset), ruleset.pack, Event]):
        _name(root, blocks)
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
        f"{field.encode_name}{'' if field.required else '?'}: {_name(field.type, blocks)}"
        for field in info.fields
    ]
    if _is_step(info):
        own = (name for name in dir(info.cls) if not name.startswith("_") and not hasattr(Step, name))
        lines += [f"{name}()" for name in own if isfunction(getattr(info.cls, name))]
    return "".join([f"{info.cls.__name__}\n", *(f"    {line}\n" for line in lines)])


def _is_step(info: inspect.Type) -> bool:
    return isinstance(info, inspect.StructType) and info.tag_field == Step.__struct_config__.tag_field


def sample_path(scenario: tablee.Scenario) -> Path:
    return RECORDED / f"format-{FORMAT}" / f"{scenario.id.replace('/', '-')}.json"


def sample(scenario: tablee.Scenario) -> str:
    """A random game, at the moment when most steps are under way."""
    match = tablee.new_match(scenario.id, seed=1)
    deepest = match.clone()
    for move in range(150):
        if len(play_on(match, move, 1).snapshot().stack) >= len(deepest.snapshot().stack):
            deepest = match.clone()
    return deepest.save()


def main() -> None:
    files = {schema_path(ruleset): schema(ruleset) for ruleset in rulesets()}
    files |= {sample_path(scenario): f"{sample(scenario)}\n" for scenario in tablee.scenarios()}
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        print(f"Recorded {path.relative_to(Path.cwd())}")


if __name__ == "__main__":
    main()
