import re
from pathlib import Path

import pytest

from tablee.games import clash_of_rage, euthia, homm3, kingdom_rush
from tablee.kit.reference import load_reference, numbers_in


def test_the_librarys_example_runs(pytestconfig, capsys):
    page = (pytestconfig.rootpath / "docs/library.md").read_text(encoding="utf-8")
    [example] = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    exec(example, {})
    assert re.fullmatch(r"Winners: \((\d,)?\)\n", capsys.readouterr().out)


@pytest.mark.parametrize("game", [clash_of_rage, euthia, homm3, kingdom_rush], ids=lambda game: game.__name__)
def test_the_page_on_the_booklets_cites_each_rule_once_and_at_its_place(pytestconfig, game):
    page = (pytestconfig.rootpath / "docs/games.md").read_text(encoding="utf-8")
    rules = load_reference(Path(game.__file__).parent, "en").rules
    letters = {number[0] for number in rules}
    assert sorted(number for number in numbers_in(page) if number[0] in letters) == sorted(rules)

    for section, cited in re.findall(r"^\|[^|]*\|([^|]*)\|([^|]*)\|", page, re.MULTILINE):
        places = [rules[number].place for number in numbers_in(cited) if number in rules]
        if places:
            assert section.strip() == "; ".join(dict.fromkeys(filter(None, places))), cited


def test_the_examples_of_euthias_page_run(pytestconfig):
    page = (pytestconfig.rootpath / "docs/euthia.md").read_text(encoding="utf-8")
    names = {}
    exec("".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), names)
    assert names["success_level"](names["hunt"], 2, names["feats"]) == "gold"


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere_and_every_page_has_one(pytestconfig):
    root = pytestconfig.rootpath
    pages = {root / "web/README.md", *root.glob("docs/*.md")}
    broken, reached = [], set()
    for page in (root / "README.md", *pages):
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
            target = (page.parent / (path or page.name)).resolve()
            reached |= {target} - {page}
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []
    assert pages - reached == set()
