"""The save format: a version, a snapshot, the log and the exact pack. Opening never replays moves."""

import operator
from collections.abc import Callable, Iterator, Mapping
from functools import cache, reduce
from hashlib import sha256
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from tablee.engine.chance import Chance
from tablee.engine.decisions import Outcome
from tablee.engine.errors import BadSaveError
from tablee.engine.events import Event, Journal
from tablee.engine.nesting import MOST_LEVELS, is_too_deep
from tablee.engine.scenario import Ruleset, Scenario
from tablee.engine.soundness import REMEDY, check_numbers, check_pack, check_snapshot, damaged
from tablee.engine.steps import Frame, Step

FORMAT = 1


G = TypeVar("G")
S = TypeVar("S")
M = TypeVar("M")


class TypedSnapshot(Struct, Generic[G, S], forbid_unknown_fields=True):
    options: dict[str, str]
    chance: Chance
    asked: list[int]
    """How many decisions each seat has had."""
    outcome: Outcome | None
    state: G
    stack: list[Frame[S]]


Snapshot = TypedSnapshot[Any, Step]


@cache
def snapshot_type(ruleset: Ruleset) -> Any:
    """The snapshot with this game's own state and steps, for decoding."""
    steps = sorted(_steps_of(Step, (ruleset.package, "tablee.kit")), key=lambda step: step.__name__)
    generic: Any = TypedSnapshot
    return generic[ruleset.state, reduce(operator.or_, steps)]


def write_save(scenario: Scenario, snapshot: Snapshot, pack: Struct, log: list[Event]) -> str:
    return seal({"scenario": scenario.id, "snapshot": snapshot, "log": log, "pack": pack})


def seal(body: dict[str, Any], version: int = FORMAT) -> str:
    """The text of a save with these parts."""
    return msgspec.json.encode({"format": version, "checksum": _checksum(body), **body}).decode()


def read_save(
    text: str | bytes,
    scenarios: Mapping[str, Scenario],
    build: Callable[[Scenario, Snapshot, Struct, Journal], M],
) -> M:
    body = unseal(text)
    scenario = scenarios.get(str(body.get("scenario")))
    if scenario is None:
        raise BadSaveError(
            f"This save is a game of {body.get('scenario')!r}, which this Tablée does not have. "
            "Upgrade Tablée to open it."
        )
    try:
        snapshot = msgspec.convert(body.get("snapshot"), snapshot_type(scenario.ruleset), str_keys=True)
        pack = msgspec.convert(body.get("pack"), scenario.ruleset.pack, str_keys=True)
        log = msgspec.convert(body.get("log"), list[Event])
    except msgspec.ValidationError as error:
        raise damaged(str(error)) from None
    try:
        check_numbers([snapshot.state, snapshot.stack, snapshot.outcome, log], scenario.ruleset)
        check_snapshot(snapshot, scenario)
        check_pack(scenario.ruleset, pack)
        return build(scenario, snapshot, pack, Journal(log))
    except BadSaveError:
        raise
    except Exception as error:
        raise damaged("its position cannot be played") from error


def unseal(text: str | bytes) -> dict[str, Any]:
    """The parts of a save, once its format and checksum are found good."""
    body = _parse(text)
    if not isinstance(body, dict) or type(version := body.pop("format", None)) is not int:
        raise BadSaveError("This is not a Tablée save: it has no format number. Choose an exported game.")
    if version > FORMAT:
        raise BadSaveError(
            f"This save comes from a newer Tablée (format {version}; this one reads up to {FORMAT}). "
            "Upgrade Tablée to open it."
        )
    if version < 1:
        raise damaged(f"there is no format {version}")
    if body.pop("checksum", None) != _checksum(body):
        raise damaged("its content, or the order of its keys, does not match its checksum")
    return body


def _parse(text: str | bytes) -> object:
    if not isinstance(text, str | bytes):
        raise BadSaveError(f"A save is JSON text, not {type(text).__name__}. Pass the file's content.")
    if not text.strip():
        raise BadSaveError(f"This is not a Tablée save: it is empty. {REMEDY}")
    try:
        if isinstance(text, bytes):
            # Windows editors may store the file again as UTF-16.
            text = text.decode("utf-16" if text[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8")
        json = text.removeprefix("\ufeff").encode()
        if is_too_deep(json):
            raise BadSaveError(
                f"This is not a Tablée save: it nests over {MOST_LEVELS} levels deep. {REMEDY}"
            )
        return msgspec.json.decode(json)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise BadSaveError(f"This is not a Tablée save, or it is damaged: {error}. {REMEDY}") from None


def _checksum(body: dict[str, Any]) -> str:
    # Over the values rather than the text, so that a reindented file still opens. The order of keys counts:
    # rules walk through a state's dicts, so a file with sorted keys would go on as another game.
    return sha256(msgspec.json.encode(sorted(body.items()))).hexdigest()


def _steps_of(base: type[Step], packages: tuple[str, ...]) -> Iterator[type[Step]]:
    for step in base.__subclasses__():
        if any(f"{step.__module__}.".startswith(f"{package}.") for package in packages):
            yield step
        yield from _steps_of(step, packages)
