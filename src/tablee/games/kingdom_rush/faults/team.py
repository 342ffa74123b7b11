"""Faults of the team's cards: shapes, towers, heroes, abilities and spells."""

from collections import Counter
from collections.abc import Collection, Iterator

from tablee.games.kingdom_rush.board import board_of
from tablee.games.kingdom_rush.pack import SIDE, SOLDIER, Attack, Pack
from tablee.games.kingdom_rush.tables import PLAYERS
from tablee.kit.content import Fault, fault
from tablee.kit.polyominoes import drawn, free_placements

MOST_CHOICES = 2048
"""Chain, an L3 with 64 places on a tray, over 32 trays."""
MOST_DIFFICULTIES = 200
"""A campaign offers each with each of its ten chapters."""
TOP_LEVEL = 4


def team_faults(pack: Pack, sound_maps: Collection[str]) -> Iterator[Fault]:
    places = {SOLDIER: SIDE * SIDE}
    for id, picture in pack.shapes.items():
        rows = picture.split("/")
        if id == SOLDIER:
            yield fault("shapes", id, "", "shared_id")
        elif "#" not in picture or set(picture) - set("#./") or max(len(rows), *map(len, rows)) > SIDE:
            yield fault("shapes", id, "", "shape", n=SIDE)
        else:
            places[id] = len(free_placements(drawn(picture), SIDE))
    trays = max((len(board_of(pack, id, 0).onward) for id in sound_maps), default=0)
    for table in ("towers", "heroes", "abilities", "spells"):
        for id, card in pack.rows(table).items():
            if card.attack and (n := _most_lays(pack, card.attack, places, trays)) > MOST_CHOICES:
                yield fault(table, id, ("attack", "shots"), "many_places", n=n, most=MOST_CHOICES)
    if len(pack.difficulties) > MOST_DIFFICULTIES:
        yield fault("difficulties", "", "", "many_rows", most=MOST_DIFFICULTIES)
    for table in ("heroes", "spells"):
        if len(pack.rows(table)) > MOST_CHOICES:
            yield fault(table, "", "", "many_rows", most=MOST_CHOICES)
    yield from _towers(pack)
    yield from _heroes(pack)
    yield from _spells(pack)


def _most_lays(pack: Pack, attack: Attack, places: dict[str, int], trays: int) -> int:
    """With a tray on every space of the longest path."""
    spaces: Counter[str] = Counter()
    for tile, reach in {(shot.tile, shot.reach or attack.reach) for shot in attack.shots}:
        spaces[tile] += len(pack.reaches.get(reach, ())) if reach else trays
    return sum(places.get(tile, 0) * min(count, trays) for tile, count in spaces.items())


def _towers(pack: Pack) -> Iterator[Fault]:
    for id, tower in pack.towers.items():
        if tower.branch and tower.level != TOP_LEVEL:
            yield fault("towers", id, "branch", "branch", n=TOP_LEVEL)
    classes = {tower.kind for tower in pack.towers.values() if tower.level == 1}
    for id, hero in pack.heroes.items():
        for rank, kind in enumerate(hero.towers):
            if kind not in classes:
                yield fault("heroes", id, ("towers", rank), "no_tower", kind=kind)


def _heroes(pack: Pack) -> Iterator[Fault]:
    if (count := sum(hero.first_scenario == 1 for hero in pack.heroes.values())) < max(PLAYERS):
        yield fault("heroes", "", "first_scenario", "few_heroes", n=count, least=max(PLAYERS))
    holders = Counter(ability for hero in pack.heroes.values() for ability in hero.abilities)
    for id, hero in pack.heroes.items():
        if id in pack.abilities:
            yield fault("abilities", id, "", "shared_id")
        for rank, ability in enumerate(hero.abilities):
            if holders[ability] > 1:
                yield fault("heroes", id, ("abilities", rank), "used_twice", id=ability)
    for id, card in pack.abilities.items():
        if card.attack and card.effect == "blink":
            yield fault("abilities", id, "attack", "blink")
    for players, team in pack.teams.items():
        if team.sites < players:
            yield fault("teams", str(players), "sites", "few_sites", n=players)
        if team.bench and players > 1:
            yield fault("teams", str(players), "bench", "bench")


def _spells(pack: Pack) -> Iterator[Fault]:
    for id, spell in pack.spells.items():
        if bool(spell.attack) == bool(spell.effect):
            yield fault("spells", id, "effect", "spell")
        if spell.attack and (spell.attack.reach or any(shot.reach for shot in spell.attack.shots)):
            yield fault("spells", id, ("attack", "reach"), "spell_reach")
