"""The two sides of the combat in progress."""

from tablee.engine.events import Value
from tablee.games.clash_of_rage.board import Territory
from tablee.games.clash_of_rage.rules.control import remove_units, troops_at
from tablee.games.clash_of_rage.rules.profiles import Force, profile_of
from tablee.games.clash_of_rage.rules.special import in_force
from tablee.games.clash_of_rage.state import Camp, Combat, Realm, SideId
from tablee.games.clash_of_rage.troops import NO_TROOPS, Troops, plus


def opening_camp(game: Realm, side: SideId, enemy: SideId, units: int) -> Camp:
    """With what the side gets without asking (C-24)."""
    camp = Camp(side)
    for rule in in_force(game, side):
        camp.rage_tokens += rule.opening_rage(game, side, enemy)
        camp.extra_hourglasses += rule.opening_hourglasses(game, side, units)
    return camp


def open_combat(game: Realm, territory: Territory, attacker: SideId, defender: SideId) -> Combat:
    return Combat(
        territory,
        opening_camp(game, attacker, defender, sum(troops_at(game, attacker, territory))),
        opening_camp(game, defender, attacker, sum(troops_at(game, defender, territory))),
    )


def fighters(game: Realm, side: SideId) -> Troops:
    return game.sides[side].armies.get(game.fight.territory, NO_TROOPS)


def automatons_with(game: Realm, side: SideId) -> int:
    return game.sides[side].automatons.get(game.fight.territory, 0)


def force_of(game: Realm, side: SideId) -> Force:
    return profile_of(game, side).force(fighters(game, side))


def is_over(game: Realm) -> bool:
    return not any(fighters(game, game.fight.attacker.side)) or not any(
        fighters(game, game.fight.defender.side)
    )


def kill(game: Realm, side: SideId, losses: Troops) -> None:
    camp = game.fight.camps(side)[0]
    remove_units(game, side, game.fight.territory, losses)
    camp.fallen = plus(camp.fallen, losses)


def report(game: Realm, key: str, rule: str, **args: Value) -> None:
    """Log an event with the state of both camps, so that the combat can be watched again roll by roll."""
    combat = game.fight
    attacker, defender = combat.attacker, combat.defender
    game.emit(
        key,
        rule,
        at=combat.territory,
        chapter=game.chapter,
        sides=(attacker.side, defender.side),
        attackers=(*fighters(game, attacker.side), automatons_with(game, attacker.side)),
        defenders=(*fighters(game, defender.side), automatons_with(game, defender.side)),
        fallen=attacker.fallen + defender.fallen,
        rage=(attacker.rage_tokens, defender.rage_tokens),
        grudges=(attacker.grudges, defender.grudges),
        **args,
    )
