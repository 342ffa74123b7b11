"""Steps, portals and teleports, and all that entering a hex sets off (E-19 to E-23)."""

from collections.abc import Iterable
from typing import Literal

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.hexes import Hex, around, is_abroad
from tablee.games.euthia.rules.actions import has_action, spend_point
from tablee.games.euthia.rules.acts import Act
from tablee.games.euthia.rules.belongings import meet_familiar
from tablee.games.euthia.rules.gains import effect
from tablee.games.euthia.rules.general.cemeteries import Cemetery
from tablee.games.euthia.rules.general.trampling import CARCASS, take_carcass
from tablee.games.euthia.rules.health import heal, hurt, missing_health
from tablee.games.euthia.rules.land import distances, forces_combat, hexes_of, powers_at
from tablee.games.euthia.state import World
from tablee.games.euthia.vocabulary import Effect
from tablee.kit.picks import Pick, pick

PORTALS = ("portal", "colony")
FIRE_WOUNDS = 2
WATER_HEALING = 2
FORGO = pick("forgo", role="idle")

Way = Literal["step", "teleport", "portal", "order"]
_RULES = {"step": "E-19", "teleport": "E-23", "portal": "E-22", "order": "E-23"}


def enterable(game: World, seat: int, places: Iterable[Hex]) -> list[Hex]:
    rules, land, may_fight = game.rules, game.land, has_action(game, seat, "combat")
    found = []
    for place in places:
        if place in land and not rules.is_closed(game, place):
            is_barred = not may_fight and forces_combat(land[place])
            if not is_barred or rules.may_avoid_combat(game, seat, place):
                found.append(place)
    return found


def may_enter(game: World, seat: int, place: Hex) -> bool:
    return bool(enterable(game, seat, (place,)))


def portals_for(game: World, seat: int) -> list[Hex]:
    return [place for place in hexes_of(game, PORTALS) if game.rules.may_use_portal(game, seat, place)]


def move_choices(game: World, seat: int) -> list[Pick]:
    hero, land, turn = game.heroes[seat], game.land, game.turn
    here, can_pay = hero.hex, turn.points or hero.move_tokens
    choices = [pick("march", kind) for kind in dict.fromkeys(hero.actions)]
    if can_pay:
        choices += [pick("step", each) for each in enterable(game, seat, around(here))]
    if (
        land[here].site in PORTALS
        and (turn.free_jump or turn.points + hero.move_tokens >= game.pack.figures.portal_price)
        and here in (portals := portals_for(game, seat))
    ):
        choices += [pick("jump", each) for each in enterable(game, seat, portals) if each != here]
    return choices


def teleport_targets(game: World, seat: int, reach: int) -> list[Hex]:
    _, *hexes = distances(game, game.heroes[seat].hex, reach)
    return enterable(game, seat, hexes)


def water_choices(game: World, seat: int) -> list[Pick]:
    """Water heals unasked, since only a hero who means to die would refuse. They say so beforehand."""
    may_heal = missing_health(game, seat) and FORGO.verb not in game.turn.done
    return [FORGO] if may_heal and any(ground.site == "water" for ground in game.land.values()) else []


def water_healing(game: World, seat: int, place: Hex, powers: list[str]) -> int:
    if game.turn.seat == seat and FORGO.verb in game.turn.done:
        return 0
    return game.rules.water_healing(game, place, WATER_HEALING * powers.count("water"))


class ForgoWater(Act):
    verb = "forgo"
    keeps_jump = True

    def start(self, game: World) -> None:
        game.turn.done.append(self.verb)
        game.emit("water_forgone", "E-39", seat=self.seat)


class TakeStep(Act):
    verb = "step"

    def start(self, game: World) -> Flow:
        spend_point(game, self.seat)
        return self.do(Enter(self.seat, self.name, "step"))


class Jump(Act):
    verb = "jump"
    keeps_jump = True

    def start(self, game: World) -> Flow:
        for _ in range(0 if game.turn.free_jump else game.pack.figures.portal_price):
            spend_point(game, self.seat)
        return self.do(Enter(self.seat, self.name, "portal"))


class Teleport(Step):
    seat: int
    reach: int
    way: Way = "teleport"
    barred: tuple[Hex, ...] = ()

    def start(self, game: World) -> Flow:
        if not self.targets(game, self.seat):
            return None
        return self.ask("teleport", self.seat, self.targets, then=self.go)

    def targets(self, game: World, seat: int) -> list[Pick]:
        return [
            pick("to", each) for each in teleport_targets(game, seat, self.reach) if each not in self.barred
        ]

    def go(self, game: World, choice: Pick) -> Flow:
        return self.do(Enter(self.seat, choice.name, self.way))


@effect("teleport")
def _teleport(game: World, seat: int, gain: Effect) -> Step | None:
    return None if is_abroad(game.heroes[seat].hex) else Teleport(seat, gain.n)


class Enter(Step):
    """In the order of E-21. A death takes the hero off the hex, which stops it."""

    seat: int
    hex: Hex
    way: Way

    def start(self, game: World) -> Flow:
        hero = game.heroes[self.seat]
        site, way = game.land[self.hex].site, self.way
        game.emit("moved", _RULES[way], seat=self.seat, origin=hero.hex, hex=self.hex, way=way, site=site)
        hero.hex = self.hex
        meet_familiar(hero)
        if game.turn.seat == self.seat:
            game.turn.free_jump = False
        return self.do(*game.rules.explore(game, self.seat), then=self.bear_powers)

    def bear_powers(self, game: World) -> Flow:
        powers = powers_at(game, self.hex)
        if "water" in powers:
            heal(game, self.seat, water_healing(game, self.seat, self.hex, powers), "E-39")
        if hurt(game, self.seat, FIRE_WOUNDS * powers.count("fire"), "fire", "E-39"):
            return None
        for hazard in game.rules.hazards(game, self.hex, powers):
            if hurt(game, self.seat, *hazard):
                return None
        if self.hex in game.cemeteries:
            return self.do(Cemetery(self.seat, self.hex), then=self.arrive)
        return self.arrive(game)

    def arrive(self, game: World) -> Flow:
        if game.heroes[self.seat].hex != self.hex:
            return None
        ground = game.land[self.hex]
        if ground.site in PORTALS and self.way in ("step", "teleport"):
            game.turn.free_jump = True
        if forces_combat(ground):
            return self.do(game.rules.meet_guard(game, self.seat))
        if ground.trampled == CARCASS:
            take_carcass(game, self.seat, self.hex)
        return self.do(*game.rules.on_arrival(game, self.seat))
