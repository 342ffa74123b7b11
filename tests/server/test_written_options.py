"""Armies: the form that writes one, and the secrecy of its hand."""

import pytest

from tests.server.harness import problem

ARMY = "hero=sandro; units=pack liches; hand=titans gladius; deck=rib cage; gold=10"
SECRETS = ("gladius", "rib cage", "rib_cage")


def fill(site, language="en", **fields):
    body = {"scenario": "homm3/battle", "players": 2, "options": {}, "option": "attacker"}
    return site.http.post("/api/forms", params={"lang": language}, json=body | fields)


def battle(site, **options):
    body = {"scenario": "homm3/battle", "seats": ["human", "human"], "options": options}
    return site.http.post("/api/tables", json=body)


def test_the_shelf_says_which_options_are_written(site):
    games = site.http.get("/api/games").json()["games"]
    scenarios = {each["id"]: each for game in games for each in game["scenarios"]}
    (setup,) = scenarios["homm3/siege"]["setups"]
    assert [each["id"] for each in setup["options"] if each["written"]] == ["attacker", "defender"]


def test_a_form_gives_a_text_that_starts_a_table(site):
    form = fill(site, edits=[{"control": "hero:gelu", "value": 1}]).json()
    assert form["summary"]["title"] == "Gelu, level 5"
    assert "Gelu" in " ".join(site.adopt(battle(site, attacker=form["text"])).spectator.lines())


def test_a_refusal_names_the_card_and_the_form_gives_it_in_french(site):
    options = {"attacker": ARMY, "defender": "hand=rib cage"}
    refusal = battle(site, **options)
    assert problem(refusal) == (400, "bad_setup")
    assert "“Rib Cage”" in refusal.json()["detail"]
    (objection,) = fill(site, "fr", options=options).json()["objections"]
    assert (objection["page"], objection["control"]) == ("deck", "deck:rib_cage")
    assert "Plastron Macabre" in objection["text"]


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"scenario": "homm3/nothing"}, "bad_setup"),
        ({"players": 3}, "bad_setup"),
        ({"option": "level"}, "bad_setup"),
        ({"options": {"level": "9"}}, "bad_setup"),
        ({"edits": [{"control": "hero:nobody", "value": 1}]}, "bad_setup"),
        ({"edits": [{"control": "gold:", "value": -1}]}, "bad_request"),
    ],
)
def test_a_bad_request_for_a_form_is_refused(site, fields, code):
    assert problem(fill(site, **fields)) == (400, code)


@pytest.mark.rule("H-51")
def test_a_written_hand_reaches_its_own_seat_alone(site):
    table = site.adopt(battle(site, attacker=ARMY))
    assert "Gladius" in table.seats[0].ask("GET").text
    for reader in (table.seats[1], table.spectator, table.host):
        with reader.watching() as (_, pushed):
            sent = f"{reader.state()} {pushed}".lower()
        assert "sandro" in sent
        assert [secret for secret in SECRETS if secret in sent] == []


def test_the_owner_and_the_rematch_keep_a_written_army(site):
    table = site.adopt(battle(site, attacker=ARMY))
    while not (state := table.spectator.state())["outcome"]:
        seat = next(
            holder for holder, info in zip(table.seats, state["seats"], strict=True) if info["waited_for"]
        )
        choices = seat.decision()["choices"]
        seat.play(min(choices, key=lambda each: (each["id"] != "surrender", each["role"] != "pass"))["id"])
    again = table.seats[1].ask("POST", "/rematch").json()["id"]
    assert [site.listing()[id]["options"]["attacker"] for id in (table.id, again)] == [ARMY, ARMY]
