"""What Biome cannot check of the client's styles."""

import re
from pathlib import Path

STYLES = Path(__file__).parents[2] / "web/src/styles"


def test_no_has_hangs_on_what_holds_the_board():
    """Chromium would restyle much of the table at each change in it. `TableView` sets classes instead."""
    too_high = re.compile(
        r"^\s*:has\(|(?<!\.with-story > )(\.table|\bmain|\.stage|\.side):has\(", re.MULTILINE
    )
    sheets = {path.name: path.read_text(encoding="utf-8") for path in STYLES.rglob("*.css")}
    assert "table.css" in sheets
    assert [name for name, text in sheets.items() if too_high.search(text)] == []
