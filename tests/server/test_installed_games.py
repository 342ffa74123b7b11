"""Tablée's own games, which the other tests replace with a toy."""

import pytest

from tablee.games import boxes
from tests.server.harness import eventually

# Each game's first scenario and its last two: the server treats them all alike, and conformance plays each.
SCENARIOS = [
    each for box in boxes().values() for each in dict.fromkeys((box.scenarios[0], *box.scenarios[-2:]))
]


def play_a_while(site, scenario):
    """The table, and its state once only the person's move can change it."""
    seats = ["human"] + ["greedy"] * (scenario.players[0] - 1)
    table = site.adopt(site.http.post("/api/tables", json={"scenario": scenario.id, "seats": seats}))
    ann = table.seats[0]

    def prompt():
        state = ann.state(lang="fr")
        return not any(seat["waited_for"] for seat in state["seats"][1:]) and state

    for _ in range(20):
        if decision := eventually(prompt)["decision"]:
            ann.send(decision["id"], decision["choices"][0]["id"]).raise_for_status()
    return table, eventually(prompt)


@pytest.fixture(scope="module")
def played(site):
    """One restart for all, since each also starts the bots' worker anew."""
    tables = {scenario.id: play_a_while(site, scenario) for scenario in SCENARIOS}
    site.restart()
    return tables


@pytest.mark.parametrize("scenario", [each.id for each in SCENARIOS])
def test_a_scenario_is_played_stored_and_exported(site, played, scenario):
    table, before = played[scenario]
    assert table.seats[0].state(lang="fr") == before
    copy = site.adopt(site.upload(table.owner.ask("GET", "/export").content)).seats[0].state(lang="fr")
    assert (copy["scene"], copy["log"]) == (before["scene"], before["log"])
