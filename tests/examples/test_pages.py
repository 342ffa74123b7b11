"""The code of docs/adding-a-game.md and docs/adding-a-scenario.md."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import tablee
from tests.examples.patches import apply_page
from tests.support.games import EXAMPLE, ROOT


def test_the_page_on_games_quotes_the_example():
    page = (ROOT / "docs/adding-a-game.md").read_text(encoding="utf-8")
    quotes = re.findall(r"```(?:python|toml|po)\n(.*?)```", page, re.DOTALL)
    sources = [
        path.read_text(encoding="utf-8")
        for kind in ("py", "toml", "po")
        for path in EXAMPLE.rglob(f"*.{kind}")
    ]
    assert quotes
    assert [quote for quote in quotes if not any(quote in source for source in sources)] == []


def test_the_scenarios_of_the_page_play_and_older_saves_still_open(tmp_path):
    added = ["homm3/attrition", "kingdom-rush/lean-times", "clash-of-rage/forge-lords", "euthia/survey"]
    older = [tablee.new_match(f"{game}/1", seed=1) for game in ("kingdom-rush", "clash-of-rage", "euthia")]
    shutil.copytree(
        Path(tablee.__file__).parent, tmp_path / "tablee", ignore=shutil.ignore_patterns("static")
    )
    apply_page((ROOT / "docs/adding-a-scenario.md").read_text(encoding="utf-8"), tmp_path / "tablee/games")
    printed = subprocess.check_output(
        [sys.executable, "-m", "tests.examples.trial", *added],
        input="\n".join(match.save() for match in older),
        env=os.environ | {"PYTHONPATH": str(tmp_path), "PYTHONUTF8": "1"},
        cwd=ROOT,
        encoding="utf-8",
    )
    assert printed.splitlines() == [
        *(f"{scenario} ends" for scenario in added),
        "kingdom-rush/1 opens without ['lean-times']",
        "clash-of-rage/1 opens without ['forge-lords']",
        "euthia/1 opens without ['survey']",
    ]
