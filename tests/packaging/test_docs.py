import re
from pathlib import Path

import pytest

from tablee.games import clash_of_rage, euthia, homm3, kingdom_rush
from tests.support.reference import Rulebook


def test_the_librarys_example_runs(pytestconfig, capsys):
    page = (pytestconfig.rootpath / "docs/library.md").read_text(encoding="utf-8")
    [example] = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    exec(example, {})
    assert re.fullmatch(r"Winners: \((\d,)?\)\n", capsys.readouterr().out)


@pytest.mark.parametrize("game", [clash_of_rage, euthia, homm3, kingdom_rush], ids=lambda game: game.__name__)
def test_the_page_on_the_booklets_cites_each_rule_once(pytestconfig, game):
    page = (pytestconfig.rootpath / "docs/games.md").read_text(encoding="utf-8")
    rules = Rulebook(Path(game.__file__).parent).rules()
    letters = "".join({number[0] for number in rules})
    cited = [
        f"{letter}-{number}"
        for letter, first, last in re.findall(rf"\b([{letters}])-(\d+)(?: to \1-(\d+))?", page)
        for number in range(int(first), int(last or first) + 1)
    ]
    assert sorted(cited) == sorted(rules)
