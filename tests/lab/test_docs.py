"""The examples of docs/lab.md."""

import json
import re
from pathlib import Path

import pytest


@pytest.fixture
def page(pytestconfig):
    return (pytestconfig.rootpath / "docs/lab.md").read_text(encoding="utf-8")


def examples(page):
    return re.findall(r"```python\n(.*?)```", page, re.DOTALL)


def test_the_bot_enters_a_simulation(page, run):
    Path("scout.py").write_text(examples(page)[0])
    command = re.search(r"tablee (simulate .*scout.*)", page)[1].replace("--games 200", "--games 1")
    status, output, _ = run(f"{command} --seed 1 --workers 0 --json")
    report = json.loads(output)
    assert (status, report["bots"][0]["name"], report["crashes"]) == (0, "scout.py:Scout", [])


def test_the_environment_plays_to_its_rewards(page, capsys):
    exec(examples(page)[1], {})
    rewards = dict(re.findall(r"(seat_\d) (-?\d)", capsys.readouterr().out))
    assert (sorted(rewards), sum(map(int, rewards.values()))) == (["seat_0", "seat_1"], 0)
