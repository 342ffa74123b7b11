"""Records each game's schemas, a sample save of each scenario and one of a sitting: `make record`.

With the argument `sittings`, only the companion's.
"""

import sys
from inspect import isfunction
from pathlib import Path
from random import Random

from msgspec import inspect, to_builtins

import tablee
from tablee.engine.events import Event
from tablee.engine.saves import FORMAT, seal, snapshot_type
from tablee.engine.scenario import Ruleset
from tablee.engine.steps import Step
from tablee.games import boxes
from tablee.kit.box import Box
from tablee.kit.companion.sitting import Sitting
from tablee.server.companion.files import SittingFile
from tests.companion.phones import Phone
from tests.companion.random_taps import tap_at_random
from tests.conformance.cases import play_on

RECORDED = Path(__file__).parent / "recorded"
SAMPLE_TAPS = 4


def rulesets() -> list[Ruleset]:
    return list(dict.fromkeys(scenario.ruleset for scenario in tablee.scenarios()))


def schema_path(ruleset: Ruleset) -> Path:
    return RECORDED / f"{ruleset.id}.schema.txt"


def schema(ruleset: Ruleset) -> str:
    """Every name that a save may hold. `?` marks a field that it may leave out, `()` a step's method."""
    return _described([snapshot_type(ruleset), ruleset.pack, Event])


def companions() -> list[Box]:
    return [box for box in boxes().values() if box.keepers]


def notebooks_path(box: Box) -> Path:
    return RECORDED / f"{box.id}.notebooks.txt"


def notebooks(box: Box) -> str:
    """Which notebook each keeper has, then every name that a sitting's save may hold but the pack's."""
    owners = "".join(f"{keeper.id}: {keeper.notebook.__name__}\n" for keeper in box.keepers)
    return f"{owners}\n{_described([SittingFile, *(keeper.notebook for keeper in box.keepers)])}"


def _described(roots: list[object]) -> str:
    blocks: dict[type, str] = {}
    for root in inspect.multi_type_info(roots):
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


def sitting_path(box: Box) -> Path:
    return RECORDED / f"format-{FORMAT}" / "sittings" / f"{box.id}.json"


def sample_sitting(box: Box) -> str:
    """A few random taps, with the game's last keeper."""
    keeper, random = box.keepers[-1], Random(1)
    phone = Phone.at(keeper.id)
    for _ in range(SAMPLE_TAPS):
        tap_at_random(phone, random)
    return saved(phone.sitting)


def saved(sitting: Sitting) -> str:
    """As a server would export it."""
    parts = (sitting.key, sitting.game, sitting.entries, sitting.pack, dict(sitting.printed))
    return seal(to_builtins(SittingFile(sitting.keeper.id, "", *parts, photos={})))


def main() -> None:
    files = {notebooks_path(box): notebooks(box) for box in companions()}
    files |= {sitting_path(box): f"{sample_sitting(box)}\n" for box in companions()}
    if sys.argv[1:] != ["sittings"]:
        files |= {schema_path(ruleset): schema(ruleset) for ruleset in rulesets()}
        files |= {sample_path(scenario): f"{sample(scenario)}\n" for scenario in tablee.scenarios()}
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        print(f"Recorded {path.relative_to(Path.cwd())}")


if __name__ == "__main__":
    main()
