"""Faults in the Fellowship's cards, and in Dreadful Paths."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING, get_args

from tablee.games.euthia.pack.base import DEEDS, HOLDINGS
from tablee.games.euthia.pack.campaign_faults import CHAPTERS, campaign_faults
from tablee.games.euthia.pack.indexes import deck_lists
from tablee.games.euthia.pack.map_faults import ELEMENTALS, MINES, POSTS, sites_in
from tablee.games.euthia.pack.paths import HAUNTS, JourneyCard, Medal, Task
from tablee.games.euthia.pack.scenario_faults import PAGES, missing

if TYPE_CHECKING:
    from tablee.games.euthia.pack import Pack

ADVENTURES = ("gate", "highlands", "marshes", "monastery")
JOURNEY_LEVELS = (1, 2, 3, 4, 5)
CLUE_BONUS = 2
"""For each clue token on the map."""
_FIELDS = {
    "deliver": (("cost", "sites"), ()),
    "achieve": (("measure",), ("least", "span")),
    "collect": (("sites",), ("least",)),
    "trial": ((), ("least", "tokens")),
    "runestones": ((), ("least",)),
    "mini_boss": (("enemy",), ("measure", "least", "span", "tokens")),
    "clues": (("sites", "target"), ("least",)),
    "boss": (("enemy",), ()),
}
"""For each kind of task, those that it needs and those that it may have."""
_ONCE = ("trial", "runestones", "mini_boss", "clues", "boss")
STAMPEDE = "1"
_MEASURED = ("goal", "difficulty", "quests")
_FEATS = {"3": (*_MEASURED, "least_damage"), "7": ("breaches", "slayers", "slayers_in_a_round")}


def set_faults(pack: Pack) -> Iterator[str]:
    yield from missing("set-up", ("paths", *CHAPTERS), pack.setups)
    for page in ("paths", *CHAPTERS):
        yield from missing(
            f"number of rounds of {page} at the difficulty", ["normal"], pack.setups[page].rounds
        )
    for check in (_fellowship, _journeys, campaign_faults):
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
        rows = (*table.needs.values(), *(row for rows in table.needs_by_players.values() for row in rows))
        if table.playable == (page == STAMPEDE):
            yield f"The success table {page} must {'not be' if table.playable else 'be'} playable"
        if table.playable and not any(silver for silver, _, _ in rows):
            yield f"The success table {page} asks nothing for Silver, so no game could be lost"


def _journeys(pack: Pack) -> Iterator[str]:
    levels = {f"{card.adventure} {card.level}" for card in pack.journeys.values()}
    yield from missing("Journey card", (f"{name} {n}" for name in ADVENTURES for n in JOURNEY_LEVELS), levels)
    yield from missing("deck", ("journey", "runestone", "clue", "site"), deck_lists(pack))
    for key, card in pack.journeys.items():
        yield from (f"The Journey card {key} {fault}" for fault in _card(pack, card))
    kinds = Counter((card.adventure, task.kind) for card in pack.journeys.values() for task in card.tasks)
    for (name, kind), count in kinds.items():
        if count > 1 and kind in _ONCE:
            yield f"The adventure {name} has {count} tasks of the kind {kind}, and may have only one"
    last_rounds = [pack.paths.medals[name] for name in get_args(Medal) if name in pack.paths.medals]
    if last_rounds != sorted(set(last_rounds)):
        yield "A better medal must have an earlier last round"


def _card(pack: Pack, card: JourneyCard) -> Iterator[str]:
    if card.adventure not in ADVENTURES:
        yield f"is of the unknown adventure {card.adventure}"
    for task in card.tasks:
        if (task.kind == "boss") != (card.level == JOURNEY_LEVELS[-1]):
            yield "must have a boss if it is of the last level, and only then"
        yield from _task(pack, task)
    if card.reward and bool(card.reward.n) == (card.reward.kind in ("training", "armour")):
        yield f"{'takes no' if card.reward.n else 'needs an'} n for the reward {card.reward.kind}"
    if card.reward and card.reward.kind == "armour" and all(task.kind != "deliver" for task in card.tasks):
        yield "gives armour back, and has nothing delivered"
    sites = sites_in(pack, pack.setups["paths"])
    for place in filter(None, (card.pickup, *(site for task in card.tasks for site in task.sites))):
        if (site := HAUNTS.get(place, place)) not in sites:
            yield f"needs the site {site}, which its set-up never deals"


def _task(pack: Pack, task: Task) -> Iterator[str]:
    (needed, optional), blank = _FIELDS[task.kind], Task(kind=task.kind)
    given = [name for name in task.__struct_fields__ if getattr(task, name) != getattr(blank, name)]
    yield from (f"needs `{name}` for a task of the kind {task.kind}" for name in needed if name not in given)
    for name in (name for name in given if name not in (*needed, *optional)):
        yield f"has `{name}`, which a task of the kind {task.kind} would ignore"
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
            wares = (*pack.figures.stock[site], *deck_lists(pack).get(site, ())) if site in POSTS else ()
            return any(name in (key, pack.items[key].kind) for key in wares)
    return measure != "blow" and measure in (*DEEDS, *HOLDINGS, "unaided")
