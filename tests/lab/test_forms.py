import csv
import json
import re
from html import unescape
from pathlib import Path

SWEEP = "simulate homm3/neutrals --bots random --games 6 --seed 2 --workers 0 --sweep level=3,5"


def test_each_value_of_a_sweep_plays_the_games_that_it_would_alone(run):
    swept = json.loads(run(f"{SWEEP} --json")[1])
    alone = json.loads(run(SWEEP.replace("--sweep level=3,5", "--option level=5 --json"))[1])
    assert (swept["sweep"], swept["values"], swept["reports"][1]) == ("level", ["3", "5"], alone)
    assert swept["reports"][0] != alone


def test_a_repeated_sweep_takes_values_with_commas(run):
    armies = ["hero=rion;units=halberdiers,marksmen", "hero=rion;units=halberdiers"]
    flags = " ".join(f"--sweep attacker={army}" for army in armies)
    assert json.loads(run(SWEEP.replace("--sweep level=3,5", f"{flags} --json"))[1])["values"] == armies


def test_one_run_writes_every_form_with_the_same_figures(run):
    _, shown, _ = run(f"{SWEEP} --output r.txt --output r.json --output r.csv --output r.HTML")
    text, data, table, page = (Path(f"r.{x}").read_text("utf-8") for x in ("txt", "json", "csv", "HTML"))
    report = json.loads(data)["reports"][1]
    ending, length = report["endings"][0], report["length"]
    assert text == shown
    assert f"level=5: Decisions in a game: {length['least']} to {length['most']}" in text

    rows = {(row["variant"], row["measure"], row["name"]): row for row in csv.DictReader(table.splitlines())}
    row = rows["5", "ending", ending["name"]]
    assert [float(row["low"]), float(row["high"])] == ending["games"]["interval"]
    assert rows["5", "rule", report["rules"]["never_fired"][0]]["count"] == "0"
    assert ("5", "seat_change", "0") in rows

    assert f'<circle cx="{ending["games"]["rate"]:.2%}"' in page
    assert page.count("<rect") == sum(len(r["length"]["histogram"]) for r in json.loads(data)["reports"])
    assert not re.search(r"<script|href|src=|url\(|@import", page)


def test_the_page_is_french_throughout_and_escapes_what_a_bot_says(run):
    Path("rude.py").write_text("class Rude:\n  def choose(self, match, seat): return '<script>'")
    run(f"{SWEEP} --lang fr --output good.html")
    run(f"{SWEEP} --lang fr --output bad.html --bots rude.py:Rude".replace("--bots random", ""))
    good, bad = (Path(name).read_text("utf-8") for name in ("good.html", "bad.html"))
    texts = ['lang="fr"', "Retraite", "Règles jamais déclenchées", "Victoires par faction"]
    assert [text for text in texts if text not in good] == []
    assert "<script>" not in bad
    assert "answered '<script>'" in unescape(bad)
