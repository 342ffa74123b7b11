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


def broken_schemas(present: dict[str, str]) -> Iterator[str]:
    for path in sorted(FOLDER.glob("schemas/*.txt")):
        found = schemas.breaks(path.read_text(encoding="utf-8"), present.get(path.stem, "Nothing"))
        yield from (f"{path.stem}: {each}" for each in found)


def _write(path: Path, content: bytes) -> None:
    if not path.exists() or path.read_bytes() != content:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        print(f"Recorded {path.relative_to(FOLDER.parent)}")


def main() -> None:
    stored, said, public = schemas.present(), messages.present(), surface.present()
    if breaks := [
        *broken_schemas(stored),
        *messages.breaks(facts.read(MESSAGES), said),
        *facts.missing(facts.read(SURFACE), public),
    ]:
        sys.exit("\n".join(["This would break what was released. See docs/compatibility.md.", *breaks]))
    _write(SURFACE, facts.text(public).encode())
    _write(MESSAGES, facts.text(said).encode())
    for name, schema in stored.items():
        _write(schema_path(name), schema.encode())
    for name, make in samples():
        if not (FOLDER / name).exists():
            _write(FOLDER / name, make())
    if not (FOLDER / "data").exists():
        hosting.record(FOLDER)


if __name__ == "__main__":
    main()
