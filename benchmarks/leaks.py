"""Searches whole games for leaks: `python -m benchmarks.leaks`."""

import logging
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from cyclopts import run

from benchmarks import machine
from tests.hostile.saves import owners_client
from tests.hostile.spying import begin, spy_on
from tests.server.harness import ThreadedSite

GAMES = {"homm3/skirmish": 2, "homm3/adventure": 2, "kingdom-rush/2": 2, "clash-of-rage/6": 3, "euthia/1": 2}


def main(seed: int = 1, moves: int = 100_000, only: str = "") -> None:
    """Play one bot game of each scenario through the routes. The first leak ends the run."""
    print(machine.describe())
    # Each report is logged.
    logging.disable(logging.WARNING)
    with (
        TemporaryDirectory() as folder,
        closing(ThreadedSite(Path(folder))) as site,
        owners_client(site.url, site.owner_key) as http,
    ):
        for scenario, players in GAMES.items():
            if only in scenario:
                match = begin(scenario, players, seed)
                tally = spy_on(site, http, match, moves=moves, every=10, twin_every=20, hint_every=100)
                counts = ", ".join(f"{count:,} {what}" for what, count in sorted(tally.items()))
                print(f"{scenario:16} no leak: {counts}", flush=True)


if __name__ == "__main__":
    run(main)
