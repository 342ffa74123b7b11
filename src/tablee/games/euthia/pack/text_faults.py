"""Faults in effects and costs, which are texts of the `vocabulary`."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from typing import TYPE_CHECKING

from tablee.games.euthia.pack.indexes import deck_lists, tagged
from tablee.games.euthia.pack.map_faults import MINES, POSTS
from tablee.games.euthia.vocabulary import (
    ACTIONS,
    CARD_KINDS,
    ENEMY_CARD,
    OMEN,
    PASSIVE,
    PERIL,
    REWARD,
    USES,
    Effect,
    Verbs,
    effects,
    ways,
)

if TYPE_CHECKING:
    from tablee.games.euthia.pack import Pack

SIGNED = ("rep", "clover", "sacks", "e.roll")
DRAWS = ("treasure", "ritual")


def text_faults(pack: Pack) -> Iterator[str]:
    for (text, verbs), owner in {(text, verbs): owner for owner, text, verbs in _texts(pack)}.items():
        for effect in effects(text):
            if fault := _effect_fault(pack, effect, verbs):
                yield f"In {text!r} of {owner}, the effect {effect.verb} {fault}"
        if verbs in (PERIL, OMEN):
            order = [effect.verb == "wound" for effect in effects(text) if effect.verb != "token"]
            if order != sorted(order, reverse=True):
                yield f"In {text!r} of {owner}, wounds must come before gains"
    for key, prize in pack.prizes.items():
        for verb, _, n in effects(prize.effects) if prize.deck.startswith(DRAWS) else ():
            if verb in DRAWS and (DRAWS.index(verb), n) >= (
                DRAWS.index(prize.deck[:-1]),
                int(prize.deck[-1]),
            ):
                yield f"The tile {key} may only draw a lesser tile, or drawing could go on for ever"
    priced = (pack.requests, pack.abysses, pack.runestones)
    costs = {card.cost: key for cards in priced for key, card in cards.items()}
    costs |= {legend.cost: key for key, legend in pack.legends.items() if legend.cost}
    costs |= {task.cost: key for key, card in pack.journeys.items() for task in card.tasks if task.cost}
    costs |= dict.fromkeys(pack.void.priest, "the Priest")
    for cost, owner in costs.items():
        for fault in _cost_faults(pack, cost):
            yield f"The cost {cost!r} of {owner} {fault}"


def _texts(pack: Pack) -> Iterator[tuple[str, str, Verbs]]:
    """Each with its owner, and the verbs that can be resolved there."""
    for key, item in pack.items.items():
        if item.passive:
            yield key, item.passive, PASSIVE
        if item.use:
            # Only what is used up may ready a tile, since a tile could ready itself.
            may_ready = item.kind == "scroll" and item.timing == "turn"
            yield key, item.use, USES[item.timing] + ("ready",) * may_ready
        if item.kind == "resource":
            yield key, f"gem {item.gem}", REWARD
    for key, prize in pack.prizes.items():
        verbs = ENEMY_CARD if prize.deck in CARD_KINDS else PERIL if prize.deck == "cemetery" else REWARD
        yield key, prize.effects, verbs
    for key, sections in pack.elementals.items():
        yield from ((key, section.effects, PERIL) for section in sections)
    for bands in pack.adraghor.banishing.values():
        yield from (("banishing", text, PERIL) for text in bands)
    yield from ((key, clue.effects, OMEN) for key, clue in pack.clues.items())
    for owner, texts in _rewards(pack):
        yield from ((owner, text, REWARD) for text in texts)


def _rewards(pack: Pack) -> Iterator[tuple[str, list[str]]]:
    adraghor = pack.adraghor
    yield "the figures", [pack.figures.starting_goods, *pack.figures.site_loot]
    yield "the Hydra", list(pack.hydra.weakening.values())
    yield "Adraghor", [each.reward for each in (*adraghor.payoffs, *adraghor.tower_payoffs)]
    yield "the Towers", [tower.kill for tower in adraghor.towers.values()]
    for cards in (pack.enemies, pack.requests, pack.quests, pack.legends, pack.magic_towers):
        yield from ((key, [card.reward]) for key, card in cards.items())
    for key, setup in pack.setups.items():
        yield f"the set-up {key}", [setup.goods]
    for number, colony in pack.colonies.items():
        yield f"the Colony {number}", [colony.carcass, *colony.trophies.values()]
    for key, risen in pack.risen.items():
        yield (
            key,
            [risen.spoils, risen.top_spoils, *(each.reward for each in risen.payoffs)],
        )
    for key, tile in pack.tiles.items():
        if tile.group == "dimension":
            yield key, [printed.loot for printed in tile.hexes]


def _effect_fault(pack: Pack, effect: Effect, verbs: Verbs) -> str:
    verb, name, n = effect
    if verb not in verbs:
        return "is unknown, or has no meaning there"
    if n < 0 and verb not in SIGNED:
        return "cannot be negative"
    if n != 1 and verb in ("gem", "essence", "action", "ready", "curse", "dent"):
        return "takes no number"
    if verb in DRAWS and f"{verb}{n}" not in deck_lists(pack):
        return f"has no deck of level {n}"
    return "" if _is_name_for(pack, verb, name) else f"cannot name {name!r}"


def _is_name_for(pack: Pack, verb: str, name: str) -> bool:
    match verb:
        case "gem":
            return name == "any" or name in tagged(pack).get("gem", ())
        case "essence":
            return name == "any" or f"{name}_essence" in tagged(pack).get("essence", ())
        case "resource" | "item":
            return name in (MINES if verb == "resource" else POSTS)
        case "action":
            return name in ("any", *ACTIONS)
        case "heal":
            return name in ("", "full")
    return bool(name) == (verb == "token")


def _cost_faults(pack: Pack, cost: str) -> Iterator[str]:
    try:
        alternatives = ways(cost)
    except ValueError:
        yield "is not made of numbers and words, as in '2 silver + 1 gem / 3 gold'"
        return
    names = tagged(pack)
    for way in alternatives:
        for n, tag in way:
            if tag not in names and tag not in ("gold", *CARD_KINDS):
                yield f"has the unknown tag {tag}"
            if n < 1:
                yield f"asks for no {tag}"
        for (_, first), (_, second) in combinations(way, 2):
            narrow, wide = names.get(first, frozenset()), names.get(second, frozenset())
            if first == second or (narrow & wide and not narrow <= wide):
                yield f"must name {second} once, and before anything wider"
