"""Faults in the cards that scenarios call by name."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from tablee.games.euthia.pack.map_faults import COLOURS, ELEMENTALS, SITES

if TYPE_CHECKING:
    from tablee.games.euthia.pack import Pack

PAGES = ("1", "2", "3", "4", "5", "6", "7")
FOG = "2"
ABYSS_COLOURS = COLOURS[:3]
BOSSES = ("brasath", *(f"{colour}_manifestation" for colour in ABYSS_COLOURS))
RISEN = ("risen_demon", "risen_farruga", "risen_hydra")


def missing(kind: str, names: Iterable[object], table: Container[object]) -> Iterator[str]:
    return (f"The {kind} {name} is missing" for name in names if name not in table)


def scenario_faults(pack: Pack) -> Iterator[str]:
    for check in (_names, _setups, _sites, _tracks):
        yield from check(pack)


def _names(pack: Pack) -> Iterator[str]:
    yield from missing("set-up", PAGES, pack.setups)
    yield from missing("elemental", (*ELEMENTALS, "entity"), pack.elementals)
    yield from missing("enemy", BOSSES, pack.enemies)
    yield from missing("Risen", RISEN, pack.risen)
    yield from missing("apparition", COLOURS, pack.apparitions)
    yield from missing("Tower card", COLOURS, pack.adraghor.towers)
    yield from missing("banishing of level", (1, 2, 3), pack.adraghor.banishing)
    for key, abyss in pack.abysses.items():
        if abyss.colour not in ABYSS_COLOURS:
            yield f"The abyss {key} is {abyss.colour}, and no Manifestation is"


def _setups(pack: Pack) -> Iterator[str]:
    for key, setup in pack.setups.items():
        if not setup.rounds:
            yield f"The set-up {key} has no difficulty"
        yield from missing("relic", filter(None, [setup.relic]), pack.items)
    yield from missing("list of waves for", pack.setups[FOG].rounds, pack.setups[FOG].waves)


def _sites(pack: Pack) -> Iterator[str]:
    for key, token in pack.site_tokens.items():
        if token.site not in SITES:
            yield f"The site token {key} has the unknown site {token.site}"
    for key, risen in pack.risen.items():
        # A section is read on the card of the elemental under it.
        allowed = ELEMENTALS if any(payoff.section for payoff in risen.payoffs) else SITES
        for site in (site for site in (*risen.appears_on, *risen.moves_to) if site not in allowed):
            yield f"The Risen {key} cannot stand on the site {site}"


def _tracks(pack: Pack) -> Iterator[str]:
    hydra, adraghor = pack.hydra, pack.adraghor
    rising: dict[str, Sequence[int]] = {
        "the tiers' reputation": pack.figures.tier_reputation,
        "the Ferocity track": [space.level for space in hydra.ferocity],
        "the payoffs of Adraghor": [each.least for each in adraghor.payoffs],
        "the payoffs of the Towers": [each.least for each in adraghor.tower_payoffs],
        **{
            f"the payoffs of {key}": [each.least for each in card.payoffs] for key, card in pack.risen.items()
        },
        **{f"the elemental {key}": [each.least for each in card] for key, card in pack.elementals.items()},
    }
    for name, values in rising.items():
        if not values or list(values) != sorted(values):
            yield f"The values of {name} must be listed, from the lowest up"
    if hydra.food_start >= len(hydra.ferocity):
        yield "Food starts off the Ferocity track"
    if not adraghor.ranks:
        yield "The Barrier has no rewards by rank"
    healths = {"The Hydra": hydra.cards[-1].threshold, "Adraghor": adraghor.health}
    healths |= {f"The {colour} Tower": card.health for colour, card in adraghor.towers.items()}
    yield from (f"{name} has no health" for name, health in healths.items() if not all(health))
