"""A game in turns, which an option makes cooperative. Two votes come first; `call` asks the partner."""

import pytest

from tablee.cli import main
from tests.server.harness import eventually, problem


def create(site, scenario="crew/shifts", partner="human", **options):
    wanted = {"scenario": scenario, "seats": ["human", partner], "options": options}
    return site.http.post("/api/tables", json=wanted)


@pytest.fixture
def team(site):
    return site.adopt(create(site, mode="team")).seats


def test_the_shelf_says_which_kinds_of_game_a_box_holds(site):
    games = {game["id"]: game for game in site.http.get("/api/games").json()["games"]}
    kinds = {id: (game["competitive"], game["cooperative"]) for id, game in games.items()}
    assert (kinds["duel"], kinds["kingdom-rush"], kinds["crew"]) == (
        (True, False),
        (False, True),
        (True, True),
    )


def test_the_shelf_says_what_each_value_makes_needs_or_lacks(site):
    crew = next(game for game in site.http.get("/api/games?lang=fr").json()["games"] if game["id"] == "crew")
    plain, shifts, race = (scenario["setups"][0] for scenario in crew["scenarios"])
    mode, songs = shifts["options"]
    assert (plain["cooperative"], shifts["cooperative"]) == (True, False)
    assert [value["cooperative"] for value in mode["values"]] == [False, True]
    assert (mode["only_with"], songs["only_with"]) == (None, {"option": "mode", "value": "team"})
    reasons = {value["label"]: value["withheld"] for value in race["options"][0]["values"]}
    assert reasons == {"Rivaux": None, "Équipe": "Une course n’a qu’un vainqueur."}


def test_a_withheld_value_is_refused_with_its_reason(site):
    response = create(site, "crew/race", mode="team")
    assert problem(response) == (400, "bad_setup")
    assert response.json()["detail"] == "A race has one winner. Use mode rivals."


@pytest.mark.parametrize(
    ("options", "cooperative"), [({}, False), ({"mode": "team"}, True), ({"songs": "on"}, True)]
)
def test_the_options_decide_whether_a_table_is_a_team(site, options, cooperative):
    table = site.adopt(create(site, **options))
    state = table.seats[0].state()
    assert (state["team"] is not None, state["settings"] is None) == (cooperative, cooperative)
    assert site.listing()[table.id]["cooperative"] == cooperative


def test_a_turn_is_taken_back_once_the_partner_gives_up_the_next(team):
    ann, bob = team
    ann.play("aye", "aye", "walk", "ready")
    bob.play("walk")
    ann.undo()
    assert ann.team()["request"]["waiting_for"] == [1]
    bob.agree()
    assert (ann.played(), ann.decision()["question"], bob.state()["decision"]) == (
        "aye aye walk",
        "shift",
        None,
    )


def test_an_answer_out_of_turn_goes_with_the_rest_of_that_turn(team):
    ann, bob = team
    ann.play("aye", "aye", "call")
    bob.play("stay")
    ann.play("walk")
    bob.undo()
    ann.agree()
    bob.play("come")
    assert ann.played() == "aye aye call come"


def test_an_answer_to_the_teams_next_question_is_not_given_to_the_one_taken_back(team):
    ann, bob = team
    ann.play("aye")
    bob.play("nay")
    ann.undo()
    assert ann.team()["request"]["waiting_for"] == [1]
    bob.agree()
    assert (ann.played(), ann.decision()["shared"]) == ("", True)


def test_a_gesture_is_one_move_whether_it_is_kept_or_taken_back(team):
    ann, _ = team
    ann.play("aye", "aye", "walk")
    for _ in range(2):
        ann.ask("POST", "/moves", json={"decision": ann.decision()["id"], "choice": "walk", "chained": True})
    ann.play("call")
    ann.undo()
    assert [(move["start"], move["end"]) for move in ann.team()["moves"]] == [(0, 1), (1, 2), (2, 5)]
    ann.undo()
    assert ann.played() == "aye aye"


def test_a_bot_that_lost_its_answer_is_asked_again_with_the_next_question(site):
    ann = site.adopt(create(site, partner="greedy", mode="team")).seats[0]
    ann.play("aye", "aye", "call", "walk")
    ann.take_back("call")
    assert (ann.played(), ann.team()["bots_held"]) == ("aye aye", False)
    ann.play("call", "ready")
    eventually(lambda: ann.state()["outcome"])


def test_the_command_line_lists_what_an_option_needs_or_lacks(capsys):
    main(["list", "--players", "2", "--lang", "fr"])
    output = capsys.readouterr().out
    assert "Pas de mode=team. Une course n’a qu’un vainqueur." in output
    assert "L’option songs ne s’applique qu’avec mode=team." in output


@pytest.mark.parametrize(("mode", "row"), [("team", "Won by the team"), ("rivals", "Won by seat 0")])
def test_a_simulation_reports_on_a_team_or_on_seats(capsys, monkeypatch, tmp_path, mode, row):
    monkeypatch.chdir(tmp_path)
    main(
        [
            "simulate",
            "crew/shifts",
            "--games",
            "1",
            "--workers",
            "0",
            "--lang",
            "en",
            "--option",
            f"mode={mode}",
        ]
    )
    assert row in capsys.readouterr().out
