"""The command line's part of the public surface."""

import csv
import re
from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from cyclopts import App

from tablee.cli.app import app
from tests.release.listing import PAGE, names
from tests.server.storage.commands import answer

SIMULATE = "simulate kingdom-rush/1 --bots random --games 1 --seed 1 --workers 0"
RUNS = (
    "list",
    "setup euthia/1",
    "pack check Units.csv --game clash-of-rage",
    "pack import Units.csv --game clash-of-rage --data data",
    "pack list --data data",
    "backup restore BACKUP --data data",
    "backup make --data data",
    "backup list --data data",
    "backup list BACKUP",
    f"{SIMULATE} --output report.csv",
    f"{SIMULATE} --sweep difficulty=1-star,2-star",
)
KEYED_BY_NAME = {"options", "fired", "changes"}
BACKUP = Path(__file__).parent / "format-1/backup.zip"


def arguments(command: App = app, name: str = "tablee") -> dict[str, list[tuple[str, bool]]]:
    """Those of each command, and whether it needs each."""
    found = {}
    if command.default_command:
        found[name] = [(each.name, each.required) for each in command.assemble_argument_collection()]
    for verb in command:
        if not verb.startswith("-"):
            found |= arguments(command[verb], f"{name} {verb}")
    return found


def flags() -> Iterator[tuple[str, list[str]]]:
    for command, taken in arguments().items():
        needed = [name for name, is_needed in taken if is_needed]
        yield " ".join([command, *needed]), [name for name, _ in taken if name not in needed]


def keys() -> Iterator[tuple[str, list[str]]]:
    """Those that the commands print and the manual lists."""
    pages = (PAGE.with_name(name).read_text(encoding="utf-8") for name in ("command-line.md", "packs.md"))
    documented = {word for page in pages for name in names(page) for word in re.findall(r"\w+", name)}
    with TemporaryDirectory() as folder, chdir(folder), patch("tablee.packs.library.vouch", return_value=4):
        Path("Units.csv").write_text("Id,Power\nraider,2\n")
        for run in RUNS:
            printed = answer(*(BACKUP if word == "BACKUP" else word for word in run.split()))
            listed = {path for path in _paths(printed) if path.rpartition(".")[2] in documented}
            yield f"tablee {run} --json", sorted(listed)
        with Path("report.csv").open(encoding="utf-8-sig") as report:
            yield "report.csv", [f"{place}.{name}" for place, name in enumerate(next(csv.reader(report)), 1)]


def _paths(value: object, prefix: str = "") -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from _paths(item, prefix)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield prefix + key
            if key in KEYED_BY_NAME:
                yield from _paths(list(item.values()), f"{prefix}{key}.*.")
            elif key != "reports":  # Those of a sweep are like any other.
                yield from _paths(item, f"{prefix}{key}.")
