"""Enemies as the bot sizes them up."""

from collections.abc import Sequence
from typing import NamedTuple

from tablee.games.euthia.pack import Pack, deck_lists
from tablee.games.euthia.pack.base import NO_TOKENS, Bands, Enemy, MonsterTokens
from tablee.games.euthia.rules.dice import raised
from tablee.games.euthia.rules.enemies import health_of
from tablee.games.euthia.state import World
from tablee.kit.content import per_pack


class Threat(NamedTuple):
    health: float
    wounds: Bands
    tricks: float
    """What its cards are worth, in wounds and in damage."""
    burst: int


def threat_of(game: World, enemy: Enemy, tokens: MonsterTokens = NO_TOKENS) -> Threat:
    gold = enemy.goldcard + tokens.goldcard
    tricks = min(enemy.chaos + tokens.chaos, enemy.silver + gold + 1) * (0.6 + 0.25 * gold)
    return Threat(
        health_of(game, enemy) + tokens.health, raised(enemy.wounds, tokens.wounds), tricks, enemy.burst
    )


def as_one(row: Sequence[Threat], blow: float) -> Threat:
    """A row fought from its frailest up: each wounds until it falls, and part of its last blow is wasted."""
    if len(row) == 1:
        return row[0]
    health, wounds = 0.0, [0.0] * 4
    for each in sorted(row):
        health += each.health + 0.4 * blow
        wounds = [total + band * health for total, band in zip(wounds, each.wounds, strict=True)]
    a, b, c, d = (round(total / health) for total in wounds)
    tricks, burst = 0.7 * sum(each.tricks for each in row), sum(each.burst for each in row)
    return Threat(health - 0.4 * blow, (a, b, c, d), tricks, burst)


def samples(pack: Pack, deck: str) -> list[Enemy]:
    """The weakest, a middling and the strongest enemy of a deck stand for it."""
    return _samples(pack)[deck]


@per_pack
def _samples(pack: Pack) -> dict[str, list[Enemy]]:
    found = {}
    for deck, keys in deck_lists(pack).items():
        if keys[0] in pack.enemies:
            ranked = sorted(keys, key=lambda key: pack.enemies[key].health)
            chosen = dict.fromkeys((ranked[0], ranked[len(ranked) // 2], ranked[-1]))
            found[deck] = [pack.enemies[key] for key in chosen]
    return found
