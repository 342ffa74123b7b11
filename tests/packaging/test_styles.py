"""What Biome cannot check of the client's styles."""

import re
from collections import Counter
from pathlib import Path

SOURCES = Path(__file__).parents[2] / "web/src"
SHEETS = {path: path.read_text(encoding="utf-8") for path in SOURCES.rglob("*.css")}


def sheets_with(pattern):
    return [path.name for path, text in SHEETS.items() if re.search(pattern, text, re.MULTILINE)]


def test_no_has_hangs_on_what_holds_the_board():
    """Chromium would restyle much of the table at each change in it. `TableView` sets classes instead."""
    assert sheets_with(r":has\(")
    assert sheets_with(r"^\s*:has\(|(?<!\.with-story > )(\.table|\bmain|\.stage|\.side):has\(") == []


def test_no_two_sheets_define_the_same_class():
    """All share one page, so two things of one name would get each other's looks."""
    defined = Counter(
        name
        for text in SHEETS.values()
        for name in set(re.findall(r"(?<!,\n)^\.([\w-]+) \{", text, re.MULTILINE))
    )
    assert defined["button"] == 1
    assert [name for name, count in defined.items() if count > 1] == []


def test_all_that_moves_is_where_reduced_motion_stops_it():
    assert sheets_with("prefers-reduced-motion") == ["motion.css"]
    unguarded = [
        keyframes for text in SHEETS.values() for keyframes in re.findall(r"(?ms)^@keyframes.*?^\}", text)
    ]
    assert set(re.findall(r"([\w-]+):", "".join(unguarded))) == {"opacity"}
    scripts = [
        path.name for path in SOURCES.rglob("*.ts*") if ".animate(" in path.read_text(encoding="utf-8")
    ]
    assert scripts == ["motion.ts"]
