"""Faults in the Fellowship's cards, and in the two sets of scenarios."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, get_args

from tablee.games.euthia.pack.base import DEEDS, HOLDINGS
from tablee.games.euthia.pack.indexes import deck_lists, tagged, tiles_of
from tablee.games.euthia.pack.map_faults import COLOURS, ELEMENTALS, MINES, POSTS, SITES
from tablee.games.euthia.pack.paths import Landmark, Task
from tablee.games.euthia.pack.scenario_faults import PAGES, missing

if TYPE_CHECKING:
    from tablee.games.euthia.pack import Pack

ADVENTURES = ("gate", "highlands", "marshes", "monastery")
JOURNEY_LEVELS = (1, 2, 3, 4, 5)
CHAPTERS = tuple(f"void{n}" for n in range(1, 6))
CLUE_BONUS = 2
"""For each clue token on the map."""
_PLACES = (*SITES, "chapel", *get_args(Landmark))
_MEASURED = ("goal", "difficulty", "quests")
_FEATS = {"3": (*_MEASURED, "least_damage"), "7": ("breaches", "slayers", "slayers_in_a_round")}


def set_faults(pack: Pack) -> Iterator[str]:
    yield from missing("set-up", ("paths", *CHAPTERS), pack.setups)
    for check in (_fellowship, _journeys, _campaign):
        yield from check(pack)


def _fellowship(pack: Pack) -> Iterator[str]:
    yield from missing("success table", PAGES, pack.successes)
    for page in (*PAGES, CHAPTERS[0]):
        setup = pack.setups[page]
        held = (len(deck_lists(pack).get(f"fellowship{level}", ())) for level in (1, 2, 3))
        cards, rounds = sum(map(min, held, setup.fellowship_cards)), max(n for _, n in setup.rounds.values())
        if cards < rounds:
            yield f"The set-up {page} has {rounds} rounds, and only {cards} Fellowship cards"
    for page in PAGES:
        table = pack.successes[page]
        for feat in (*table.needs, *table.needs_by_players):
            if feat not in _FEATS.get(page, _MEASURED):
                yield f"The success table {page} asks for {feat}, which that scenario does not count"


def _journeys(pack: Pack) -> Iterator[str]:
    levels = {f"{card.adventure} {card.level}" for card in pack.journeys.values()}
    yield from missing("Journey card", (f"{name} {n}" for name in ADVENTURES for n in JOURNEY_LEVELS), levels)
    yield from missing("deck", ("journey", "runestone", "clue"), deck_lists(pack))
    for key, card in pack.journeys.items():
        if card.adventure not in ADVENTURES:
            yield f"The Journey card {key} is of the unknown adventure {card.adventure}"
        for task in card.tasks:
            if (task.kind == "boss") != (card.level == JOURNEY_LEVELS[-1]):
                yield f"The Journey card {key} must have a boss if it is of the last level, and only then"
            yield from (f"The Journey card {key} {fault}" for fault in _task(pack, task))


def _task(pack: Pack, task: Task) -> Iterator[str]:
    needed = {
        "deliver": ("cost", "sites"),
        "achieve": ("measure",),
        "collect": ("sites",),
        "mini_boss": ("enemy",),
        "clues": ("sites", "target"),
        "boss": ("enemy",),
    }
    yield from (
        f"needs a {name} to {task.kind}" for name in needed.get(task.kind, ()) if not getattr(task, name)
    )
    yield from (f"has the unknown site {site}" for site in task.sites if site not in _PLACES)
    if task.enemy and task.enemy not in pack.enemies:
        yield f"has the unknown enemy {task.enemy}"
    for measure in task.measure.split(" / ") if task.measure else ():
        if not _is_measure(pack, measure):
            yield f"has the unknown measure {measure}"
    failures = max(0, task.target - 1) // CLUE_BONUS
    if task.kind == "clues" and failures + task.least > len(deck_lists(pack)["clue"]):
        yield "could run out of clue tokens"


def _is_measure(pack: Pack, measure: str) -> bool:
    match measure.split(":"):
        case ["mined", site]:
            return site in MINES
        case ["confronted", elemental]:
            return elemental in ELEMENTALS
        case ["bought", name, site]:
            return name in tagged(pack) and site in POSTS
    return measure != "blow" and measure in (*DEEDS, *HOLDINGS, "unaided")


def _campaign(pack: Pack) -> Iterator[str]:
    yield from missing("Magic Tower", COLOURS, pack.magic_towers)
    yield from missing("tile", ("rotunda", *(f"{colour}_tower" for colour in COLOURS)), pack.tiles)
    yield from missing("deck", ("elite2", "bounty2"), deck_lists(pack))
    for colour, tower in pack.magic_towers.items():
        yield from missing("enemy", (*tower.red, *tower.green), pack.enemies)
        if tower.site not in (*SITES[1:], "lair"):
            yield f"The boss of the {colour} Tower has the unknown site {tower.site}"
    if len({tower.site for tower in pack.magic_towers.values()}) < len(pack.magic_towers):
        yield "Two Supreme Bosses appear on the same site"
    if max(pack.void.legends) > len(pack.legends):
        yield f"The campaign needs {max(pack.void.legends)} Legends, and there are {len(pack.legends)}"
    labels = [pack.tiles[key].label for key in tiles_of(pack, "legend", 4)]
    yield from missing("chapter IV tile of the Legend", pack.legends, labels)
    for key, legend in pack.legends.items():
        yield from missing("artefact", [legend.artefact], tagged(pack).get("artefact", ()))
        if not {"pay": legend.cost, "combat": 1 <= legend.n <= 3, "strike": legend.n}[legend.trial]:
            yield f"The Legend {key} lacks the cost, the level or the damage of its requirement"
