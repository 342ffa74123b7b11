"""Positions at the start of a combat or of a strike."""

from unittest.mock import patch

from tablee.games.euthia.rules.actions import March
from tablee.games.euthia.rules.attacks import Strike
from tablee.kit import piles
from tests.euthia.arena import Arena

LAIR = "0,1"


def facing(monster, heroes="dral", site="", *, cards="", **fields):
    """A hero about to `attack` a monster, which would draw these cards. Its treasure, if any, is gold."""
    arena = Arena(heroes, **fields)
    enemy = arena.game.pack.enemies[monster]
    arena.lay(f"{LAIR} {site}+{enemy.level}")
    arena.top(enemy.deck, monster)
    arena.top(f"treasure{enemy.level}", f"treasure{enemy.level}a")
    for card in reversed(cards.split()):
        arena.top(arena.game.pack.prizes[card].deck, card)
    arena.ask_again()
    return arena


def attack(arena, *rolls, dice=()):
    """Stops at the combat's first question."""
    arena.go(LAIR, dice=dice, rolls=rolls)
    if arena.question == "foe":
        arena.play("monster")
    return arena


def strike(arena, *rolls, **fields):
    """The base game has no target for a strike, so one is made in place of a march."""
    with patch.object(March, "start", lambda step, game: step.do(Strike(0, LAIR, "crystal", **fields))):
        arena.play("march:mining", rolls=rolls)
    return arena


def reserves(arena):
    return [" ".join(piles.faces(arena.game.reserves.get(kind, []))) for kind in ("silver", "goldcard")]
