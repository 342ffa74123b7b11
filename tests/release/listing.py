"""The tables of docs/compatibility.md, which say what is public."""

import re
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs/compatibility.md"


def rows(heading: str) -> list[list[str]]:
    """The cells of the table under that heading, without its header."""
    section = PAGE.read_text(encoding="utf-8").partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    lines = [line for line in section.splitlines() if line.startswith("|")][2:]
    assert lines, f"{PAGE.name} has no table under {heading}"
    return [[cell.strip() for cell in line[1:-1].split("|")] for line in lines]


def names(cell: str) -> list[str]:
    return re.findall(r"`([^`\n]+)`", cell)
