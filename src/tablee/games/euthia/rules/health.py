"""Wounds, healing and the three deaths (E-73, E-74, S-28 to S-30)."""

from typing import Literal

from tablee.games.euthia.hexes import START
from tablee.games.euthia.rules.belongings import meet_familiar, receive
from tablee.games.euthia.rules.outfit import outfit_of
from tablee.games.euthia.state import World

Death = Literal["combat", "outside", "scenario"]

POTION = "healing_potion"
SCENARIO_DEATH_REPUTATION = 1
_DEATH_RULES = {"combat": "E-73", "outside": "E-74", "scenario": "S-30"}


def monster_player(game: World, seat: int) -> int | None:
    return (seat - 1) % len(game.heroes) if game.has_rivals else None


def missing_health(game: World, seat: int) -> int:
    hero = game.heroes[seat]
    return outfit_of(game.pack, hero).max_health - hero.health


def heal(game: World, seat: int, most: int | None, rule: str) -> None:
    missing = missing_health(game, seat)
    if healed := missing if most is None else min(most, missing):
        game.heroes[seat].health += healed
        game.emit("healed", rule, seat=seat, n=healed)


def hurt(game: World, seat: int, wounds: int, cause: str, rule: str, death: Death = "outside") -> bool:
    """Whether it killed the hero, who is then back at the start."""
    if wounds <= 0:
        return False
    hero = game.heroes[seat]
    hero.health -= wounds
    game.emit("wounded", rule, seat=seat, n=wounds, cause=cause)
    if hero.health > 0:
        return False
    die(game, seat, death)
    return True


def die(game: World, seat: int, death: Death) -> None:
    hero, figures = game.heroes[seat], game.pack.figures
    shame = SCENARIO_DEATH_REPUTATION if death == "scenario" else figures.death_reputation
    game.emit("died", _DEATH_RULES[death], seat=seat, death=death, hex=hero.hex, n=shame)
    hero.hex, hero.health = START, outfit_of(game.pack, hero).max_health
    meet_familiar(hero)
    hero.reputation -= shame
    hero.deaths += 1
    if death != "scenario" and game.active and game.active.seat == seat:
        game.active.over = True
    gifts = game.rules.death_gifts if death == "scenario" else ()
    if death == "combat":
        gifts = ("gaar",) * figures.death_gaar + (POTION,) * (POTION not in hero.sack)
        if (rival := monster_player(game, seat)) is not None and figures.death_gold:
            game.heroes[rival].gold += figures.death_gold
            game.emit("gained", "E-73", seat=rival, gains=f"gold {figures.death_gold}")
    for key in gifts:
        receive(game, hero, key)
        game.emit("received", _DEATH_RULES[death], seat=seat, item=key)
