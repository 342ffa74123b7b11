"""What the companion offers without a sitting: its shelf, set-up sheets and the rules look-up."""

import json

import pytest

from tablee.cli import main
from tablee.games import find_keeper
from tests.server.harness import problem


def found(site, q, **params):
    return site.http.get("/api/rules", params={"q": q} | params).raise_for_status().json()


def test_the_shelf_lists_keepers_less_their_unasked_options(site, monkeypatch):
    def duel():
        return next(game for game in site.http.get("/api/games").json()["games"] if game["id"] == "duel")

    assert duel()["keepers"] == duel()["scenarios"]
    monkeypatch.setattr(find_keeper("duel/plain"), "unasked", ("kind",))
    assert duel()["keepers"][0]["setups"][0]["options"] == []


def test_a_sheet_needs_no_sitting_and_is_a_new_sitting_s(site, host):
    sheet = site.http.post("/api/sheets?lang=fr", json={"scenario": "duel/plain", "players": 2}).json()
    assert (sheet["name"], sheet["facts"]["rounds"], sheet["options"]) == (
        "Duel simple",
        4,
        {"kind": "short"},
    )
    assert [(step["text"], "ours" in step) for step in sheet["sections"][0]["steps"]] == [
        ("Distribuer", False),
        ("Comploter", True),
    ]
    assert host.read("/sheet", lang="fr") == sheet


@pytest.mark.parametrize("wrong", [{"scenario": "duel"}, {"players": 10**12}, {"options": {"mood": "grim"}}])
def test_a_sheet_for_a_bad_set_up_is_refused(site, wrong):
    response = site.http.post("/api/sheets", json={"scenario": "duel/plain", "players": 2} | wrong)
    assert problem(response) == (400, "bad_setup")


def test_the_command_prints_the_sheet_and_marks_our_suggestions(capsys):
    assert main(["setup", "duel/plain", "--option", "kind=long", "--lang", "en"]) == 0
    lines = [line.rstrip() for line in capsys.readouterr().out.splitlines()]
    assert lines[1:8] == [
        "Kind: Long",
        "",
        "Board",
        "[ ] Deal (D-1)",
        "[ ] Our suggestion: Plot (D-2)",
        "",
        "Our suggestion:",
    ]
    assert lines[-3:] == [" .   #", "   1", "#  Armour"]


def test_the_command_s_json_has_the_facts_at_its_top_level(capsys):
    assert main(["setup", "duel/plain", "--json", "--lang", "fr"]) == 0
    sheet = json.loads(capsys.readouterr().out)
    assert sheet.pop("sections")[0]["title"] == "Plateau"
    assert sheet == {
        "scenario": "duel/plain",
        "players": 2,
        "options": {"kind": "short"},
        "rounds": 4,
        "start": {"gold": 2},
    }


@pytest.mark.parametrize(
    ("query", "titles"),
    [
        ("épée", ["Épées", "Pas"]),
        ("EPEES", ["Épées", "Pas"]),
        ("e\u0301pe", ["Épées", "Pas"]),
        ("sword", ["Épées", "Pas"]),
        ("MANOEUVRE gagne", ["Pas"]),
        ("l'épée", ["Pas"]),
        ("sword carte", ["Épées"]),
        ("d-1", ["Pas"]),
        ("D2", ["Épées"]),
        ("softens", ["Armure"]),
        ("épée dragon", []),
        (" (.*[ ", []),
    ],
)
def test_words_of_either_language_are_found_and_answered_in_the_reader_s(site, query, titles):
    assert [each["title"] for each in found(site, query, game="duel", lang="fr")] == titles


def test_each_finding_has_its_source(site):
    findings = found(site, "sword", game="duel") + found(site, "armure", game="duel")
    assert [(each["number"], each["source"]) for each in findings] == [
        ("D-2", "ours"),
        ("D-1", "booklet"),
        ("", "published"),
    ]
    assert findings[2]["face"]["title"] == "Armour"


def test_the_look_up_covers_every_game_unless_one_is_named(site):
    assert [(each["game"], each["number"]) for each in found(site, "h-24")[:1]] == [("homm3", "H-24")]
    assert {each["game"] for each in found(site, "FEROCITE")} == {"euthia"}
    assert found(site, "ferocite", game="homm3") == []
    assert problem(site.http.get("/api/rules?q=a&game=chess")) == (404, "not_found")


def test_a_difficulty_is_named_without_what_our_own_rules_make_of_it(site):
    wanted = {"scenario": "kingdom-rush/2", "players": 2, "options": {"difficulty": "heroic"}}
    assert site.http.post("/api/sheets", json=wanted).json()["settings"] == ["Difficulty: Heroic"]


@pytest.mark.parametrize(
    ("game", "english", "french"),
    [
        ("kingdom-rush", "Wasteland", "Friches"),
        ("kingdom-rush", "Trailblazer", "Défricheuse"),
        ("kingdom-rush", "Thick Fog", "Brouillard épais"),
        ("euthia", "Sack", "Besace"),
        ("clash-of-rage", "Fire Orbs", "Orbes de Feu"),
    ],
)
def test_a_term_gives_its_name_in_the_other_language(site, game, english, french):
    def subtitle(title, lang):
        faces = (each["face"] for each in found(site, title, game=game, lang=lang) if each["face"])
        return next(face["subtitle"] for face in faces if face["title"] == title)

    assert subtitle(english, "en").endswith(f"In French: {french}")
    assert subtitle(french, "fr").endswith(english)
