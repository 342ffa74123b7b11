"""`make record` adds what is new to the record of what releases promise. See docs/compatibility.md."""

import sys
from collections.abc import Iterator
from pathlib import Path

from tablee.engine.saves import FORMAT
from tests.release import facts, hosting, messages, schemas, surface
from tests.release.samples import samples

FOLDER = Path(__file__).parent / f"format-{FORMAT}"
SURFACE, MESSAGES = FOLDER.with_name("surface.txt"), FOLDER / "messages.txt"
FORMATS = sorted(FOLDER.parent.glob("format-*"))


def schema_path(name: str) -> Path:
    return FOLDER / "schemas" / f"{name}.txt"


def broken_schemas() -> Iterator[str]:
    present = schemas.present()
    for path in sorted(FOLDER.glob("schemas/*.txt")):
        found = schemas.breaks(path.read_text(encoding="utf-8"), present.get(path.stem, "Nothing"))
        yield from (f"{path.stem}: {each}" for each in found)


def _write(path: Path, content: bytes) -> None:
    if not path.exists() or path.read_bytes() != content:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        print(f"Recorded {path.relative_to(FOLDER.parent)}")


def _refuse(breaks: list[str]) -> None:
    if breaks:
        sys.exit("\n".join(["This would break what was released. See docs/compatibility.md.", *breaks]))


def main() -> None:
    _refuse([*broken_schemas(), *messages.breaks(facts.read(MESSAGES), messages.present())])
    _write(MESSAGES, facts.text(messages.present()).encode())
    for name, schema in schemas.present().items():
        _write(schema_path(name), schema.encode())
    for name, make in samples():
        if not (FOLDER / name).exists():
            _write(FOLDER / name, make())
    if not (FOLDER / "data").exists():
        hosting.record(FOLDER)
    _refuse(facts.missing(facts.read(SURFACE), surface.present()))
    _write(SURFACE, facts.text(surface.present()).encode())


if __name__ == "__main__":
    main()
