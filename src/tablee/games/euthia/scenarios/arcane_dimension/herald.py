"""Calling the Herald, crossing over and coming back (S-138 to S-141, S-150)."""

from tablee.engine.steps import Flow
from tablee.games.euthia.pack import Pack
from tablee.games.euthia.plots import Arcana
from tablee.games.euthia.rules.actions import has_action, spend_action
from tablee.games.euthia.rules.acts import Act
from tablee.games.euthia.rules.costs import Pay, can_pay
from tablee.games.euthia.rules.gains import Gain
from tablee.games.euthia.rules.land import hexes_of, is_within
from tablee.games.euthia.rules.movement import Enter
from tablee.games.euthia.scenarios.arcane_dimension.dimension import ORB, EnterArcane
from tablee.games.euthia.state import World
from tablee.kit.picks import Pick, pick

HERALD = "herald"
ENTITY = "entity"
"""The site, and a hero's token on the Entity's Herald card."""
HERALD_REACH = 4
CALLING_ACTIONS = ("trade", "combat")
PORTAL_FARE = "2 common_gem + 2 silver / 1 amethyst + 1 common_gem"
ORBS = 3
RETURN = pick("return")


def fares(pack: Pack) -> dict[str, str]:
    """By the kind of site at which one enters."""
    return {"arcane_portal": PORTAL_FARE, ENTITY: pack.figures.entity_fare}


def gates_for(game: World, seat: int) -> list[str]:
    """The kinds of site at which the hero could pay to enter."""
    hero = game.heroes[seat]
    return [
        site
        for site, fare in fares(game.pack).items()
        if (site != ENTITY or hero.tokens.get(ENTITY)) and can_pay(game.pack, hero, fare)
    ]


def herald_choices(game: World, seat: int) -> list[Pick]:
    if HERALD in game.turn.done:
        return [pick("cross", place) for place in hexes_of(game, gates_for(game, seat))]
    actions = [kind for kind in CALLING_ACTIONS if has_action(game, seat, kind)]
    if not actions or HERALD not in game.figures:
        return []
    is_near = is_within(game, game.heroes[seat].hex, game.figures[HERALD], HERALD_REACH)
    return [pick("call", kind) for kind in actions] if is_near else []


class CallHerald(Act):
    verb = "call"

    def start(self, game: World) -> None:
        place = game.heroes[self.seat].hex
        spend_action(game, self.seat, self.name)
        game.turn.done.append(HERALD)
        game.emit(
            "herald_called", "S-139", seat=self.seat, action=self.name, origin=game.figures[HERALD], hex=place
        )
        game.figures[HERALD] = place


class Cross(Act):
    verb = "cross"

    def start(self, game: World) -> Flow:
        site = game.land[self.name].site
        if site == ENTITY:
            game.heroes[self.seat].tokens[ENTITY] = 0
        game.emit("crossed", "S-140", seat=self.seat, site=site)
        orbs = Gain(self.seat, f"token {ORB} {ORBS}", "S-142")
        return self.do(
            Pay(self.seat, fares(game.pack)[site], "S-140"), orbs, EnterArcane(self.seat, self.name)
        )


class Return(Act):
    verb = "return"

    def start(self, game: World) -> Flow:
        game.heroes[self.seat].tokens.pop(ORB)
        game.story(Arcana).siege = None
        game.emit("returned", "S-150", seat=self.seat)
        return self.do(Enter(self.seat, game.figures[HERALD], "teleport"))
