"""What a player might keep: a save of each scenario, a sitting of each companion, and each game's pack."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

import tablee
from tablee import packs
from tablee.games import boxes, keepers_by_id
from tests.companion.phones import Phone, saved
from tests.companion.random_taps import tap_at_random

LATEST_MOVE = 600
NEAR = 30
TAPS = 6


def samples() -> Iterator[tuple[str, Callable[[], bytes]]]:
    """Each file's path, and what makes it."""
    for scenario in tablee.scenarios():
        yield f"saves/{scenario.id.replace('/', '-')}.json", partial(_save, scenario)
    for id in keepers_by_id():
        yield f"sittings/{id.replace('/', '-')}.json", partial(_sitting, id)
    for box in boxes().values():
        if box.contents.tables:
            yield f"packs/{box.id}.fr.xlsx", partial(packs.write, packs.builtin(box.id), "fr", "xlsx")
            yield f"packs/{box.id}.en.zip", partial(packs.write, packs.builtin(box.id), "en", "zip")


def _save(scenario: tablee.Scenario) -> bytes:
    """Near the middle of a bot game, or some chapters into a campaign, when most steps are under way."""
    match = tablee.new_match(scenario.id, scenario.players[:2][-1], seed=1)
    bots = [tablee.bot("greedy", seat) for seat in range(match.players)]
    positions = []
    while match.outcome is None and len(positions) < 2 * LATEST_MOVE:
        positions.append(match.clone())
        seat = match.decisions[0].seat
        match.play(seat, bots[seat].choose(match, seat))
    middle = len(positions) // 2
    near = positions[middle : middle + min(NEAR, middle // 2)]
    return f"{max(near, key=lambda each: len(each.snapshot().stack)).save()}\n".encode()


def _sitting(keeper: str) -> bytes:
    phone, random = Phone.at(keeper, keepers_by_id()[keeper].players[:2][-1]), Random(1)
    for _ in range(TAPS):
        tap_at_random(phone, random)
    return f"{saved(phone.sitting)}\n".encode()
