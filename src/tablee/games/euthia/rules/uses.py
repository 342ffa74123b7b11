"""The effects that a hero chooses to use: abilities, equipment, gems, items and followers (E-49)."""

from typing import NamedTuple

from tablee.engine.steps import Flow
from tablee.games.euthia.hexes import is_abroad
from tablee.games.euthia.pack import Pack
from tablee.games.euthia.rules.acts import Act
from tablee.games.euthia.rules.belongings import lose
from tablee.games.euthia.rules.boons import readiable
from tablee.games.euthia.rules.gains import Gain
from tablee.games.euthia.rules.health import missing_health
from tablee.games.euthia.rules.outfit import Use, is_consumed, knows, outfit_of, use_of
from tablee.games.euthia.state import Hero, World
from tablee.games.euthia.vocabulary import Effect, effects
from tablee.kit.content import per_pack
from tablee.kit.picks import Pick, pick

FAMILIAR = "familiar"
"""Exhausted by any of a familiar's effects (E-98)."""


class Gifts(NamedTuple):
    """The uses of the Tome, of a familiar by its alignment, and of a servant by its level."""

    tome: tuple[Use, Use]
    familiar: dict[str, Use]
    servants: dict[int, tuple[Use, Use]]


@per_pack
def gifts(pack: Pack) -> Gifts:
    talents = pack.talents
    return Gifts(
        (
            Use("tome_attack", "attack", f"extra {talents.tome_damage}", "tome"),
            Use("tome_defend", "defend", f"block {talents.tome_block}", "tome"),
        ),
        {
            "light": Use(FAMILIAR, "defend", f"block {talents.familiar_block}", "exhaust"),
            "dark": Use(FAMILIAR, "attack", f"extra {talents.familiar_damage}", "exhaust"),
        },
        {
            level: (
                Use(f"servant{level}_attack", "attack", f"extra {damage}", "exhaust"),
                Use(f"servant{level}_defend", "defend", f"block {block}", "servant"),
            )
            for level, (damage, block) in enumerate(
                zip(talents.servant_damage, talents.servant_block, strict=True), 1
            )
        },
    )


@per_pack
def _consumables(pack: Pack) -> dict[str, Use]:
    return {key: use_of(key, item) for key, item in pack.items.items() if is_consumed(item)}


def ready_uses(pack: Pack, hero: Hero) -> list[Use]:
    """At any timing."""
    exhausted = hero.exhausted
    found = [use for use in outfit_of(pack, hero).uses if use.key not in exhausted]
    if hero.sack or hero.pouch:
        consumables = _consumables(pack)
        found += [consumables[key] for key in dict.fromkeys(hero.sack + hero.pouch) if key in consumables]
    if hero.tome and knows(hero, "tome"):
        found += gifts(pack).tome
    if hero.familiar and not hero.familiar.hex and FAMILIAR not in exhausted and knows(hero, "familiars"):
        found.append(gifts(pack).familiar[hero.familiar.alignment])
    for level in dict.fromkeys(hero.servants) if hero.servants and knows(hero, "servants") else ():
        attack, defence = gifts(pack).servants[level]
        if exhausted.count(attack.key) < hero.servants.count(level):
            found.append(attack)
        found.append(defence)
    return found


def ready_use(pack: Pack, hero: Hero, key: str) -> Use:
    return next(use for use in ready_uses(pack, hero) if use.key == key)


def usable(game: World, seat: int, timings: tuple[str, ...], target: int | None = None) -> list[Use]:
    """Those that are allowed now, and would do something for the hero, or for another."""
    barred = game.fighting.barred if game.fighting else ()
    found = []
    for use in ready_uses(game.pack, game.heroes[seat]):
        is_allowed = use.timing in timings and (not barred or set(use.tags).isdisjoint(barred))
        if is_allowed and _would_work(game, seat if target is None else target, effects(use.effects)):
            found.append(use)
    return found


def _would_work(game: World, seat: int, gains: tuple[Effect, ...]) -> bool:
    hero, does_something = game.heroes[seat], False
    for verb, _, n in gains:
        match verb:
            case "heal":
                does_something |= missing_health(game, seat) > 0
            case "move":
                does_something |= hero.move_tokens < game.pack.figures.most_move_tokens
            case "gaar":
                does_something |= hero.gaar < game.pack.figures.most_gaar
            case "teleport":
                does_something |= not is_abroad(hero.hex)
            case "ready":
                does_something |= bool(readiable(game, hero))
            case "wound":
                # No rule says what comes of a strike that kills its own striker.
                if (fight := game.fighting) and fight.is_strike and fight.recoil + n >= hero.health:
                    return False
            case _:
                does_something = True
    return does_something


def use_choices(game: World, seat: int, timings: tuple[str, ...]) -> list[Pick]:
    return [pick("use", use.key) for use in usable(game, seat, timings)]


def spend_use(game: World, hero: Hero, key: str) -> Use:
    use = ready_use(game.pack, hero, key)
    match use.cost:
        case "exhaust":
            hero.exhausted.append(use.key)
        case "discard":
            lose(game, hero, use.key)
        case "tome":
            hero.tome -= 1
        case "servant":
            level = next(level for level, uses in gifts(game.pack).servants.items() if use in uses)
            hero.servants.remove(level)
            if (spent := f"servant{level}_attack") in hero.exhausted:
                hero.exhausted.remove(spent)
    return use


class UseEffect(Act):
    verb = "use"

    def start(self, game: World) -> Flow:
        use = spend_use(game, game.heroes[self.seat], self.name)
        game.emit("used", "E-49", seat=self.seat, use=use.key, effects=use.effects)
        return self.do(Gain(self.seat, use.effects, "E-49", quietly=True))
