"""Tablée's own games, which the other tests replace with a toy."""

import pytest

from tablee.games import boxes
from tests.server.harness import eventually

# Each game's first scenario and its last two: the server treats them all alike, and conformance plays each.
SCENARIOS = [
    each for box in boxes().values() for each in dict.fromkeys((box.scenarios[0], *box.scenarios[-2:]))
]


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario.id)
def test_a_scenario_is_played_stored_and_exported(site, scenario):
    seats = ["human"] + ["greedy"] * (scenario.players[0] - 1)
    table = site.adopt(site.http.post("/api/tables", json={"scenario": scenario.id, "seats": seats}))
    ann = table.seats[0]

    def prompt():
        """The state once it can change only by the person's move."""
        state = ann.state(lang="fr")
        return not any(seat["waited_for"] for seat in state["seats"][1:]) and state

    for _ in range(20):
        if decision := eventually(prompt)["decision"]:
            ann.play(decision["choices"][0]["id"])
    before = eventually(prompt)
    site.restart()
    assert ann.state(lang="fr") == before
    copy = site.adopt(site.upload(table.owner.ask("GET", "/export").content)).seats[0].state(lang="fr")
    assert (copy["scene"], copy["log"]) == (before["scene"], before["log"])
