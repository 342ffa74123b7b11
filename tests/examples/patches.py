"""The `diff` blocks of a page, applied to the games' folders.

A section begins with `#` and its files. Each `+` line goes after the last line that was found, or before the
next one if it opens the section, or at the end of the file if the section looks for none.
"""

import re
from pathlib import Path


def apply_page(page: str, games: Path) -> None:
    for block in re.findall(r"```diff\n(.*?)```", page, re.DOTALL):
        for section in block.strip().split("\n\n"):
            header, *changes = section.splitlines()
            for name in header.removeprefix("# ").split(", "):
                _apply(changes, games / name)


def _apply(changes: list[str], path: Path) -> None:
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    sought = [change[1:] for change in changes if change[0] != "+"]
    missing = [line for line in sought if line not in lines]
    assert not missing, f"{path} no longer has {missing}: update docs/adding-a-scenario.md."
    at = lines.index(sought[0]) if sought else len(lines)
    for change in changes:
        sign, line = change[0], change[1:]
        if sign == "+":
            lines.insert(at, line)
        else:
            at = lines.index(line, at)
        if sign == "-":
            del lines[at]
        else:
            at += 1
    path.write_text("\n".join([*lines, ""]), encoding="utf-8")
