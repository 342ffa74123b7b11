import pytest
from msgspec.structs import replace

from tablee.games import boxes
from tests.server.harness import eventually, problem

GAME = "clash-of-rage"
# Beats of its lesson. The rival picks a tactic card at the same time as the learner.
BASTION, TACTIC, MARCH = 1, 3, 4


@pytest.fixture
def lesson(site):
    return site.adopt(site.http.post("/api/lessons", json={"game": GAME}))


def read_on(learner, beat):
    return learner.ask("POST", "/guide", json={"beat": beat})


def come_to(learner, beat):
    while (guide := learner.state()["guide"])["beat"] < beat:
        if guide["task"]:
            learner.play(*guide["gesture"])
        else:
            read_on(learner, guide["beat"]).raise_for_status()


def rival_has_picked(learner):
    return "Bot has chosen a tactic card." in learner.lines()


def test_only_a_game_with_a_lesson_offers_one(site):
    minutes = {game["id"]: game["lesson_minutes"] for game in site.http.get("/api/games").json()["games"]}
    assert (minutes[GAME], minutes["duel"]) == (10, None)
    refusal = site.http.post("/api/lessons", json={"game": "duel"})
    assert problem(refusal) == (400, "bad_setup")
    assert GAME in refusal.json()["detail"]


def test_a_beat_to_read_offers_no_move_and_a_double_tap_skips_none(lesson):
    ann = lesson.seats[0]
    state = ann.state(lang="fr")
    assert state["guide"]["title"] == "Quatre points pour gagner"
    assert (state["decision"], state["scene"]["actions"]) == (None, [])
    assert problem(read_on(ann, 1)) == (409, "stale")
    assert problem(read_on(lesson.spectator, 0)) == (403, "forbidden")
    assert read_on(ann, 0).json() == read_on(ann, 0).json()
    assert ann.state()["guide"]["beat"] == 1


def test_only_the_taught_move_is_offered_or_taken_and_nothing_goes_back(lesson):
    ann = lesson.seats[0]
    come_to(ann, BASTION)
    before = ann.state()
    decision = before["decision"]["id"]
    assert [choice["id"] for choice in before["decision"]["choices"]] == ["settle:C1"]
    assert [action["picks"] for action in before["scene"]["actions"]] == [["C1"]]
    assert problem(ann.send(decision, "settle:B6")) == (409, "guided")
    assert problem(read_on(ann, BASTION)) == (409, "guided")
    assert problem(ann.ask("GET", "/hint", params={"decision": decision})) == (409, "guided")
    assert ann.state() == before
    assert ann.send(decision, "settle:C1").json() == ann.send(decision, "settle:C1").json()
    assert problem(ann.undo()) == (409, "cannot_undo")
    assert problem(ann.go_back(0)) == (409, "guided")
    assert problem(ann.resign()) == (409, "guided")


def test_a_group_is_counted_out_as_taught(lesson):
    ann = lesson.seats[0]
    come_to(ann, MARCH)
    (march,) = ann.state()["scene"]["actions"]
    assert [(squad["key"], squad["count"]) for squad in march["party"]["squads"]] == [("I", 3)]
    assert (march["party"]["least"], march["party"]["most"]) == (3, 3)


def test_the_script_plays_a_revision_for_each_choice(lesson):
    ann = lesson.seats[0]
    come_to(ann, TACTIC)
    played = ann.send(ann.decision()["id"], "tactic:levy").json()["revision"]
    state = ann.state()
    assert (state["revision"], state["guide"]["beat"]) == (played + 1, TACTIC + 1)
    assert "Bot reveals War Host, initiative 25." in ann.lines()


def test_a_lesson_resumes_and_its_bot_plays_only_once_it_is_left(site, lesson):
    ann = lesson.seats[0]
    come_to(ann, TACTIC)
    before = ann.state()
    site.restart()
    assert ann.state() == before
    assert not rival_has_picked(ann)
    ann.ask("DELETE", "/guide").raise_for_status()
    eventually(lambda: rival_has_picked(ann))
    assert ann.state()["guide"] is None
    assert len(ann.decision()["choices"]) == 3


@pytest.mark.parametrize("change", [{"id": "renamed"}, {"then": ("tactic:no_longer_dealt",)}])
def test_a_table_that_no_longer_fits_its_script_plays_on_freely(site, lesson, monkeypatch, change):
    ann, box = lesson.seats[0], boxes()[GAME]
    come_to(ann, TACTIC)
    beats = tuple(replace(beat, **change) if beat.id == "tactic" else beat for beat in box.lesson.beats)
    monkeypatch.setitem(vars(box), "lesson", replace(box.lesson, beats=beats))
    site.restart()
    assert ann.state()["guide"] is None
    ann.play("tactic:raid")
    eventually(lambda: rival_has_picked(ann))
