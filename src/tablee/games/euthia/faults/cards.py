"""Faults in enemies, in decks that cannot run out, and in the scenarios' own cards."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import get_args

from tablee.games.euthia.pack import Pack, deck_lists
from tablee.games.euthia.pack.base import COLOURS, Elemental
from tablee.games.euthia.tables import NAMED_ENEMIES
from tablee.kit.content import Fault, Place, fault

LEVELS = (1, 2, 3)
HIGHEST_FIRST_LIMIT = 9
"""A weapon may deal nothing below it."""


def card_faults(pack: Pack) -> Iterator[Fault]:
    for check in (_enemies, _decks, _tracks, _bosses):
        yield from check(pack)


def _enemies(pack: Pack) -> Iterator[Fault]:
    for key, enemy in pack.enemies.items():
        if enemy.kind != (kind := NAMED_ENEMIES.get(key, enemy.kind)):
            yield fault("enemies", key, "kind", "named_kind", kind=kind)
        elif bool(enemy.deck) != bool(enemy.level):
            yield fault("enemies", key, "level", "level")


def _decks(pack: Pack) -> Iterator[Fault]:
    decks = deck_lists(pack)
    for kind in ("monster", "minion"):
        for level in (level for level in LEVELS if f"{kind}{level}" not in decks):
            yield fault("enemies", "", "level", "no_enemy", kind=kind, level=level)
    for table in ("compass", "tramples", "hydra_moves", "site_tokens", "runestones", "clues"):
        if not getattr(pack, table):
            yield fault(table, "", "", "empty")
    needed = {"evocations": ("evocation1", "evocation2"), "prizes": ("journey", "bounty2")}
    for table, names in needed.items():
        yield from (fault(table, "", "deck", "no_card", deck=name) for name in names if name not in decks)
    if "elite2" not in decks:
        yield fault("enemies", "", "level", "no_enemy", kind="elite", level=2)
    yield from (
        fault("requests", key, "deck", "no_deck") for key, each in pack.requests.items() if not each.deck
    )
    yield from (
        fault("encounters", key, "", "no_request", id=key) for key in pack.encounters if key not in decks
    )
    colours = {abyss.colour for abyss in pack.abysses.values()}
    yield from (fault("abysses", "", "colour", "no_abyss", colour=c) for c in COLOURS[:3] if c not in colours)


def _tracks(pack: Pack) -> Iterator[Fault]:
    figures, hydra, adraghor = pack.figures, pack.hydra, pack.adraghor
    rising: dict[tuple[str, str, Place], Sequence[int]] = {
        ("figures", "", ("band_limits",)): figures.band_limits,
        ("adraghor", "", ("payoffs",)): [each.least for each in adraghor.payoffs],
        ("adraghor", "", ("tower_payoffs",)): [each.least for each in adraghor.tower_payoffs],
        **{("risen", key, ("payoffs",)): [p.least for p in card.payoffs] for key, card in pack.risen.items()},
        **{("elementals", key, ()): [each.least for each in card] for key, card in pack.elementals.items()},
    }
    for where, values in rising.items():
        if any(low >= high for low, high in pairwise(values)):
            yield fault(*where, "rising", values=tuple(values))
    steady: dict[tuple[str, str, Place], Sequence[int]] = {
        ("figures", "", ("tier_reputation",)): figures.tier_reputation,
        ("hydra", "", ("ferocity",)): [space.level for space in hydra.ferocity],
        **{
            ("hydra", "", ("cards", 0, "threshold", n)): [card.threshold[n] for card in hydra.cards]
            for n in range(len(hydra.cards[0].threshold))
        },
    }
    for where, values in steady.items():
        if list(values) != sorted(values):
            yield fault(*where, "falling", values=tuple(values))
    if figures.band_limits[0] > HIGHEST_FIRST_LIMIT:
        yield fault("figures", "", ("band_limits", 0), "first_limit", most=HIGHEST_FIRST_LIMIT)
    if hydra.food_start >= len(hydra.ferocity):
        yield fault("hydra", "", "food_start", "food", most=len(hydra.ferocity) - 1)


def _bosses(pack: Pack) -> Iterator[Fault]:
    adraghor = pack.adraghor
    if adraghor.towers.keys() != set(COLOURS):
        yield fault("adraghor", "", "towers", "exactly", keys=", ".join(COLOURS))
    if len(adraghor.banishing) < len(LEVELS):
        yield fault("adraghor", "", "banishing", "exactly", keys="1, 2, 3")
    for key, risen in pack.risen.items():
        # A section is read on the card of the elemental under it.
        for field in ("appears_on", "moves_to") if any(each.section for each in risen.payoffs) else ():
            for site in (site for site in getattr(risen, field) if site not in get_args(Elemental)):
                yield fault("risen", key, field, "no_section", site=site)
        if not any(each.tokens for each in risen.payoffs):
            yield fault("risen", key, "payoffs", "no_tokens")
