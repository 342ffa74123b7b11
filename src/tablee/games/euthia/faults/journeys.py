"""Faults in Dreadful Paths."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, product
from typing import get_args

from tablee.games.euthia.faults.setups import dealt_tiles, pages_of, sites_of
from tablee.games.euthia.pack import Pack, deck_lists
from tablee.games.euthia.pack.base import MEASURES, MINES, POSTS, Elemental
from tablee.games.euthia.pack.paths import (
    ADVENTURES,
    CLUE_BONUS,
    HAUNTS,
    JOURNEY_LEVELS,
    PATHS,
    JourneyCard,
    Medal,
    Task,
)
from tablee.kit.content import Fault, Place, fault, unknown_word

FIELDS = {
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
IN_EACH = ("runestones", "mini_boss", "clues")
"""The booklet gives these to every adventure, and the companion follows them."""
ONCE = (*IN_EACH, "trial", "boss")
TASK_MEASURES = (
    *(measure for measure in MEASURES if measure != "blow"),
    "unaided",
    *(f"mined:{site}" for site in MINES),
    *(f"confronted:{elemental}" for elemental in get_args(Elemental)),
)


def journey_faults(pack: Pack) -> Iterator[Fault]:
    levels = {(card.adventure, card.level) for card in pack.journeys.values()}
    for name in ADVENTURES:
        for level in (level for level in JOURNEY_LEVELS if (name, level) not in levels):
            yield fault("journeys", "", "level", "no_journey", adventure=name, level=level)
    kinds: Counter[tuple[str, str]] = Counter()
    for key, card in pack.journeys.items():
        yield from _reward(key, card)
        for n, task in enumerate(card.tasks):
            kinds[card.adventure, task.kind] += 1
            if (task.kind == "boss") != (card.level == JOURNEY_LEVELS[-1]):
                yield fault("journeys", key, ("tasks", n, "kind"), "boss", level=JOURNEY_LEVELS[-1])
            elif task.kind in ONCE and kinds[card.adventure, task.kind] > 1:
                yield fault("journeys", key, ("tasks", n, "kind"), "once", kind=task.kind)
            yield from _task(pack, key, ("tasks", n), task)
    for name, kind in (each for each in product(ADVENTURES, IN_EACH) if each not in kinds):
        yield fault("journeys", "", "tasks", "no_task", adventure=name, kind=kind)
    yield from _sites(pack)
    last_rounds = [pack.paths.medals[name] for name in get_args(Medal) if name in pack.paths.medals]
    if any(low >= high for low, high in pairwise(last_rounds)):
        yield fault("paths", "", "medals", "medals")


def _reward(key: str, card: JourneyCard) -> Iterator[Fault]:
    if card.reward and bool(card.reward.n) == (card.reward.kind in ("training", "armour")):
        why = "idle_amount" if card.reward.n else "no_amount"
        yield fault("journeys", key, ("reward", "n"), why, kind=card.reward.kind)
    if card.reward and card.reward.kind == "armour" and all(task.kind != "deliver" for task in card.tasks):
        yield fault("journeys", key, ("reward", "kind"), "nothing_delivered")


def _task(pack: Pack, key: str, place: Place, task: Task) -> Iterator[Fault]:
    (needed, optional), blank = FIELDS[task.kind], Task(kind=task.kind)
    for name in task.__struct_fields__:
        is_given = getattr(task, name) != getattr(blank, name)
        if is_given != (name in needed) and name not in optional:
            why = "idle_field" if is_given else "needed_field"
            yield fault("journeys", key, (*place, name), why, kind=task.kind)
    for measure in task.measure.split(" / ") if task.measure else ():
        if measure.startswith("bought:") and not _is_on_sale(pack, measure):
            yield fault("journeys", key, (*place, "measure"), "not_on_sale", measure=measure)
        elif not measure.startswith("bought:") and measure not in TASK_MEASURES:
            yield unknown_word("journeys", key, (*place, "measure"), measure, TASK_MEASURES)
    searches, held = max(0, task.target - 1) // CLUE_BONUS + task.least, len(deck_lists(pack).get("clue", ()))
    if task.kind == "clues" and searches > held:
        yield fault("journeys", key, (*place, "target"), "few_clues", n=searches, held=held)


def _is_on_sale(pack: Pack, measure: str) -> bool:
    name, _, site = measure.removeprefix("bought:").partition(":")
    wares = (*pack.figures.stock[site], *deck_lists(pack).get(site, ())) if site in POSTS else ()
    return any(name in (key, pack.items[key].kind) for key in wares if key in pack.items)


def _sites(pack: Pack) -> Iterator[Fault]:
    """A made scenario answers for its own adventure, and the cards for the built-in set-up."""
    for id, page, setup in pages_of(pack):
        if page != PATHS:
            continue
        start = [pack.tiles[setup.start]] if setup.start in pack.tiles else []
        sites = sites_of([*start, *dealt_tiles(pack, setup)])
        own = ADVENTURES[int(pack.scenarios[id].base[-1]) - 1] if id in pack.scenarios else ""
        for key, card in pack.journeys.items():
            places = [card.pickup, *(site for task in card.tasks for site in task.sites)]
            for site in dict.fromkeys(HAUNTS.get(place, place) for place in places if place):
                if site not in sites and not own:
                    yield fault("journeys", key, "tasks", "undealt", site=site)
                elif site not in sites and own == card.adventure:
                    yield fault("setups", id, "fixed", "no_site", site=site)
