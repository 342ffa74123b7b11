"""How good each choice looks, for the questions that a plan does not settle."""

from collections.abc import Callable
from typing import Any, cast

from tablee.engine.decisions import Choice, Decision
from tablee.engine.match import Match
from tablee.games.clash_of_rage.bot.aims import Aims
from tablee.games.clash_of_rage.bot.armoury import Armoury
from tablee.games.clash_of_rage.bot.fighting import Fighter
from tablee.games.clash_of_rage.bot.goals import aims_of
from tablee.games.clash_of_rage.bot.survey import Survey
from tablee.games.clash_of_rage.choices import DECLINE, DONE, Group, March, number_of
from tablee.games.clash_of_rage.rules.control import available, enemies_of, troops_at
from tablee.games.clash_of_rage.rules.equipping import forging_price
from tablee.games.clash_of_rage.rules.profiles import profile_of
from tablee.games.clash_of_rage.rules.tactics import units_on
from tablee.games.clash_of_rage.state import ELVES, Realm
from tablee.games.clash_of_rage.troops import TEMPLAR, Troops, one, plus
from tablee.kit.picks import Pick

Rater = Callable[[Any], float]

HASTE = 0.03
"""The worth of a point of initiative."""


def _tactic(aims: Aims) -> Rater:
    game, side = aims.game, aims.side
    clan, profile = game.sides[side].clan, profile_of(game, side)

    def rate(choice: Pick) -> float:
        card, troops = (
            game.pack.tactics[choice.name],
            available(game, side, units_on(game.pack, clan, choice.name)),
        )
        health = profile.health(troops) * game.rules.gives_units(game)
        return health + (0.15 + aims.gold) * card.gold - HASTE * card.initiative[clan]

    return rate


def _posting(aims: Aims, troops_for: Callable[[Pick], Troops]) -> Rater:
    """New units go where they add most."""
    survey = Survey(aims)

    def rate(choice: Pick) -> float:
        if choice == DECLINE:
            return 0
        there = troops_at(aims.game, aims.side, choice.name)
        more = plus(there, troops_for(choice))
        return survey.prospect(choice.name, more).value - survey.prospect(choice.name, there).value

    return rate


def _portal(aims: Aims) -> Rater:
    pull, now = Survey(aims).pull, aims.game.own_portals.get(aims.side)
    return lambda choice: pull(choice.name) if choice.name else pull(now) + 1e-6 if now else -1


def _quake(aims: Aims) -> Rater:
    """It guards the best territory within a rival's reach."""
    survey, held = Survey(aims), aims.game.sides[aims.side].armies

    def guarded(at: str) -> float:
        return survey.worth[at] * (1 + survey.is_threatened(at)) if at in held else -1

    now = aims.game.quakes.get(aims.side)
    return lambda choice: guarded(choice.name) if choice.name else guarded(now) if now else 0


def _ritual(aims: Aims) -> Rater:
    """It is spent on a rival who would rather equip."""
    game, rival = aims.game, aims.game.mover
    price = None if game.action.kind else forging_price(game, rival)
    can_forge = price is not None and price <= game.sides[rival].crystals
    is_rich = not game.action.kind and game.sides[rival].gold >= 15
    return lambda choice: 0.5 if choice == DECLINE else can_forge or is_rich


def _rift(aims: Aims) -> Rater:
    game = aims.game

    def rate(choice: Pick) -> float:
        steps = [game.board.foot_distances[game.sides[seat].bastion][choice.name] for seat in game.seats]
        own = steps.pop(aims.side)
        return min(steps) - own + sum(troops_at(game, ELVES, choice.name))

    return rate


def _elf_zombie(aims: Aims) -> Rater:
    """The toughest rises as far as can be from this side."""
    game = aims.game
    steps, healths = game.board.foot_distances[game.fight.territory], profile_of(game, ELVES).healths
    return lambda choice: steps[choice.name] + healths[number_of(choice)]


def _by_health(sign: int) -> Callable[[Aims], Rater]:
    def rater(aims: Aims) -> Rater:
        profile = profile_of(aims.game, aims.side)

        def rate(choice: Choice) -> float:
            if isinstance(choice, Group):
                return sign * profile.health(choice.troops)
            kind = cast("Pick", choice).number
            return -1 if kind is None else sign * (profile.healths[kind] + 0.1 * kind)

        return rate

    return rater


def _dearest_card(aims: Aims) -> Rater:
    return lambda choice: aims.game.pack.equipment[choice.name].price


def _unplanned_move(aims: Aims) -> Rater:
    enemies = enemies_of(aims.game, aims.side)
    return lambda choice: choice.destination in enemies if isinstance(choice, March) else 2 * (choice == DONE)


_RATERS: dict[str, Callable[[Aims], Rater]] = {
    "tactic": _tactic,
    "reinforce": lambda aims: _posting(aims, lambda choice: (2, 1, 0, 0)),
    "zombify": lambda aims: _posting(aims, lambda choice: one(number_of(choice))),
    **dict.fromkeys(("automatons", "vasconis"), lambda aims: _posting(aims, lambda choice: one(TEMPLAR))),
    "portal": _portal,
    "quake": _quake,
    "ritual": _ritual,
    "rift": _rift,
    "elf_zombie": _elf_zombie,
    **dict.fromkeys(("action", "move"), _unplanned_move),
    **dict.fromkeys(("equip", "legendary", "kept_card", "arm_elves"), lambda aims: Armoury(aims).gain),
    **dict.fromkeys(("group", "recruits", "recruit", "trophy"), _by_health(1)),
    **dict.fromkeys(("burn", "epidemic", "deploy"), _by_health(-1)),
    **dict.fromkeys(("stake", "disarm"), _dearest_card),
    "grudges": lambda aims: Fighter(aims).grudges,
    "vials": lambda aims: Fighter(aims).vial,
    "assault": lambda aims: Fighter(aims).assault,
    "losses": lambda aims: Fighter(aims).losses,
    "hand_out": lambda aims: lambda choice: choice == DONE,
}
"""Any other question, such as the choice of a clan, is answered at random."""


def rate(match: Match, decision: Decision) -> list[float]:
    game = Realm.of(match)
    if decision.question not in _RATERS:
        return [0.0] * len(decision.choices)
    rater = _RATERS[decision.question](aims_of(game, game.side_of(decision.seat)))
    return [rater(choice) for choice in decision.choices]
