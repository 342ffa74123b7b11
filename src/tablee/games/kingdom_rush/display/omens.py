"""The rehearsal of phases 3 and 4, sorted into what is sure and what follows from a guess.

It draws stand-ins for hidden cards, and picks where heroes retreat.
"""

from collections.abc import Iterator
from typing import NamedTuple

from tablee.engine.events import Event, Facts
from tablee.games.kingdom_rush.state import Kingdom


class Omen(NamedTuple):
    key: str
    rule: str
    facts: Facts
    sure: bool


def read_omens(game: Kingdom, events: list[Event]) -> Iterator[Omen]:
    sure, ghosts, retreated = True, set(), set()
    for event in events:
        key, facts = event.key, event.args
        if key == "condition_turned":  # What follows is on its secret back.
            return
        if key == "boss_acted" or (key == "escaped" and facts["tray"] in ghosts):
            sure = False
        yield Omen(key, event.rule, facts, sure and facts.get("hero") not in retreated)
        if key == "escort_acted" and game.pack.escort_actions[str(facts["action"])].effect != "final":
            sure = False
        elif key == "ghost_rose":
            ghosts.add(facts["tray"])
        elif key == "hero_retreated":
            retreated.add(facts["hero"])
