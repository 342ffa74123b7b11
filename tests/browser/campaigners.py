"""Who plays a campaign of Clash of Rage, and keeps it short whatever the units' figures."""

from itertools import count

import httpx

import tablee
from tablee.engine.match import Match
from tests.browser.positions import Table
from tests.support.server import ServerProcess


class Rival:
    """Holds the second seat from afar."""

    def __init__(self, server: ServerProcess, table: Table) -> None:
        # No connection is kept, since the server is restarted.
        limits = httpx.Limits(max_keepalive_connections=0)
        self.http = httpx.Client(base_url=f"{server.url}/api", trust_env=False, timeout=30, limits=limits)
        self.path = f"/tables/{table.id}"
        self.seat = {"Authorization": f"Bearer {table.keys[1]}"}

    def sit_tight(self) -> int:
        """Does as little as it may, for as long as it is asked. Gives the revision that follows."""
        while decision := (state := self.http.get(self.path, headers=self.seat).json())["decision"]:
            move = {
                "decision": decision["id"],
                "choice": idlest([each["id"] for each in decision["choices"]]),
            }
            self.http.post(f"{self.path}/moves", json=move, headers=self.seat).raise_for_status()
        return state["revision"]


def idlest(choices: list[str]) -> str:
    return next((id for id in ("done", "to_the_end") if id in choices), choices[0])


class Hasty:
    """Plays like `greedy` in the first turns of a scenario, then waits for its end."""

    TURNS = 2

    def __init__(self) -> None:
        self.greedy = tablee.bot("greedy", seed=1)

    def choose(self, match: Match, seat: int) -> str:
        choices = [choice.id for choice in match.decision_for(seat).choices]
        if "to_the_end" in choices or (match.game.turn > self.TURNS and "done" in choices):
            return idlest(choices)
        return self.greedy.choose(match, seat)


def campaign_from(scenario: str) -> Match:
    """A campaign for two, not yet begun, of this scenario and the final battle."""
    matches = (
        tablee.new_match("clash-of-rage/campaign", 2, seed=seed, options={"length": "1"}) for seed in count()
    )
    return next(match for match in matches if match.game.campaign.deck[-1].face == scenario)
