"""Where Behemoth goes (S-37 to S-41)."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from tablee.games.euthia.hexes import DIRECTIONS, Hex, direction_number
from tablee.games.euthia.pack.scenarios import Aim, Trample
from tablee.games.euthia.rules.decks import flip
from tablee.games.euthia.rules.general.compass import by_compass
from tablee.games.euthia.rules.general.trampling import trample
from tablee.games.euthia.rules.land import line, obstacles
from tablee.games.euthia.scenarios.stampede.colonies import add_dummy_tokens
from tablee.games.euthia.state import World

BEHEMOTH = "behemoth"
LEVEL_ROUNDS = (1, 4, 8)
"""From which she prefers each level."""


class Sighting(NamedTuple):
    """A monster in a straight line."""

    hex: Hex
    distance: int
    direction: int
    """Its number on the card."""
    half_life: bool


def preferred_level(round_number: int) -> int:
    return bisect_right(LEVEL_ROUNDS, round_number)


def seeks_half_life(aim: Aim) -> bool:
    return aim.endswith("half_life")


def aimed_at(aim: Aim, sightings: Sequence[Sighting]) -> list[Sighting]:
    """Those that meet the condition equally well, the lowest direction first."""
    fitting = [each for each in sightings if each.half_life == seeks_half_life(aim)]
    best = (max if aim.startswith("farthest") else min)((each.distance for each in fitting), default=0)
    return sorted((each for each in fitting if each.distance == best), key=lambda each: each.direction)


def targets(game: World) -> list[Hex]:
    """Of her preferred level, or else of the highest below it."""
    taken, preferred = obstacles(game), preferred_level(game.round)
    levels = {p: ground.monster for p, ground in game.land.items() if 0 < ground.monster <= preferred}
    level = max((each for place, each in levels.items() if place not in taken), default=0)
    return [place for place, each in levels.items() if each == level and place not in taken]


def move_behemoth(game: World) -> None:
    card, origin = game.pack.tramples[flip(game, "trample")], game.figures[BEHEMOTH]
    candidates, preferred = targets(game), preferred_level(game.round)
    if not candidates:
        game.emit("behemoth_stayed", "S-38", preferred=preferred)
    else:
        place = _choose(game, card, origin, candidates)
        level = game.land[place].monster
        game.emit("behemoth_moved", "S-41", origin=origin, hex=place, level=level, preferred=preferred)
        game.figures[BEHEMOTH] = place
        trample(game, place)
    if game.is_solo:
        add_dummy_tokens(game, card.solo_tokens)


def _choose(game: World, card: Trample, origin: Hex, candidates: list[Hex]) -> Hex:
    level = game.land[candidates[0]].monster
    if len(candidates) == 1:
        game.emit("behemoth_had_one_target", "S-39", level=level)
        return candidates[0]
    sightings = [
        Sighting(place, distance, direction_number(direction, card.first), bool(game.land[place].trampled))
        for direction in range(len(DIRECTIONS))
        for distance, place in enumerate(line(game, origin, direction), 1)
        if place in candidates
    ]
    for condition, aim in zip("AB", card.aims, strict=True):
        if best := aimed_at(aim, sightings):
            place, distance, direction, _ = best[0]
            why = {"distance": distance, "direction": direction, "tied": len(best), "level": level}
            game.emit("behemoth_aimed", "S-39", condition=condition, aim=aim, **why)
            return place
    game.emit("behemoth_saw_none", "S-40", level=level)
    return by_compass(game, candidates)
