"""A hero roll, and what may change it (E-54 to E-58)."""

from tablee.engine.events import Event, Value
from tablee.engine.steps import Flow, Step
from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.rules.acts import act_of
from tablee.games.euthia.rules.dice import (
    band_of,
    under_air,
)
from tablee.games.euthia.rules.gains import effect
from tablee.games.euthia.rules.hands import card_choices, discard_card
from tablee.games.euthia.rules.land import CORRUPTED, powers_at
from tablee.games.euthia.rules.outfit import outfit_of
from tablee.games.euthia.rules.uses import usable
from tablee.games.euthia.state import Fight, Roll, World
from tablee.games.euthia.vocabulary import CARD_KINDS, Effect, amount
from tablee.kit.picks import Pick, pick

ACCEPT = pick("accept")
GAARS = (pick("gaar", number=0), pick("gaar", number=1))
"""For each die."""


def throw(game: World, air: bool = False) -> int:
    face = game.chance.below(6) + 1
    return under_air(face) if air else face


def modifier_at(game: World, seat: int, place: Hex, with_weapon: bool) -> tuple[int, bool]:
    """What is added to a hero roll there before clovers, and whether Air twists its dice (E-40, E-43)."""
    powers = powers_at(game, place)
    modifier = outfit_of(game.pack, game.heroes[seat]).roll
    if powers:
        figures = game.pack.figures
        modifier += with_weapon * powers.count("earth") * figures.earth_bonus
        modifier -= powers.count(CORRUPTED) * figures.corrupted_penalty
    return modifier, "air" in powers


def has_dwurt(game: World, seat: int) -> bool:
    return game.pack.heroes[game.heroes[seat].name].dwurt


def gaar_bonus(game: World, seat: int) -> int:
    """Or that of a Dwurt, for a hero who holds those."""
    return game.pack.figures.dwurt_bonus if has_dwurt(game, seat) else game.pack.figures.gaar_bonus


def spend_gaar(game: World, seat: int, die: int, air: bool) -> None:
    """It raises one's own roll, and lowers an enemy's."""
    roll, dwurt = game.roll, has_dwurt(game, seat)
    game.heroes[seat].gaar -= 1
    roll.gaar_spent = True
    if game.fighting:
        game.fight.gaar_spent = True
    roll.dice[die] = 7 - roll.dice[die] if dwurt else throw(game, air)
    roll.modifier += gaar_bonus(game, seat) * (-1 if roll.purpose == "enemy" else 1)
    report(game, "dwurt_spent" if dwurt else "gaar_spent", "E-57" if dwurt else "E-56", seat)


def moment_of(game: World, seat: int) -> dict[str, Value]:
    """All that is needed to show a fight or a roll as it now stands."""
    hero, fight, roll = game.heroes[seat], game.fighting, game.rolling
    outfit, (standing, air) = outfit_of(game.pack, hero), modifier_at(game, seat, hero.hex, bool(fight))
    facts: dict[str, Value] = {
        "seat": seat,
        "hex": hero.hex,
        "health": (hero.health, outfit.max_health),
        "weapon": outfit.weapon,
        "first": outfit.first_weapon or (),
        "extra": outfit.extra,
        "standing": standing,
        "air": int(air),
        "clover": hero.clover,
        "block": outfit.block,
    }
    if roll:
        facts |= {"purpose": roll.purpose, "dice": tuple(roll.dice), "modifier": roll.modifier}
        facts |= {"target": roll.subject, "added": roll.extra}
    if fight:
        foe = game.foe
        facts |= {"target": foe.key, "damage": foe.damage, "toughness": foe.health, "edge": fight.bonus}
    if fight and not fight.is_strike:
        facts |= {"chaos": foe.chaos, "shield": foe.shield, "menace": foe.wounds, "area": fight.area}
    if fight and fight.card:
        facts["fellowship_card"] = fight.card
    if fight and len(fight.foes) + len(fight.seats) + len(fight.fallen) > 2:
        facts |= _crowd(game, fight)
    return facts


def _crowd(game: World, fight: Fight) -> dict[str, Value]:
    """Of a shared combat or a row of enemies: a value for each foe, and for each hero still standing."""
    foes, heroes = fight.foes, [game.heroes[seat] for seat in fight.seats]
    return {
        "aim": fight.aim,
        "exchange": fight.round,
        "row": tuple(foe.key for foe in foes),
        "row_damage": tuple(foe.damage for foe in foes),
        "row_health": tuple(foe.health for foe in foes),
        "row_chaos": tuple(foe.chaos for foe in foes),
        "row_wounds": tuple(foe.wounds for foe in foes),
        "fallen": tuple(fight.fallen),
        "party": tuple(fight.seats),
        "party_health": tuple(hero.health for hero in heroes),
        "party_most": tuple(outfit_of(game.pack, hero).max_health for hero in heroes),
    }


def report(game: World, key: str, rule: str, seat: int, **args: Value) -> None:
    game.journal.add(Event(key, rule, moment_of(game, seat) | args))


class HeroRoll(Step):
    """The hero is asked only while something that they hold could change the result."""

    seat: int

    def begin(self, game: World, roll: Roll) -> Flow:
        hero = game.heroes[self.seat]
        modifier, air = modifier_at(game, self.seat, hero.hex, roll.purpose in ("first", "attack"))
        roll.dice, roll.modifier = [throw(game, air), throw(game, air)], modifier + hero.clover
        hero.clover, game.rolling = 0, roll
        report(game, "rolled", "E-54", self.seat)
        return self.consider(game)

    def consider(self, game: World) -> Flow:
        return self.ask("roll", self.seat, self.choices, then=self.change, public=True)

    def choices(self, game: World, seat: int) -> list[Pick]:
        return [ACCEPT, *self.helps(game)]

    def helps(self, game: World) -> list[Pick]:
        hero, roll = game.heroes[self.seat], game.roll
        if roll.settled:
            return []
        uses = usable(game, self.seat, ("roll",))
        helps, best = [pick("use", use.key) for use in uses], sum(amount(use.effects, "roll") for use in uses)
        if hero.gaar and not roll.gaar_spent:
            low, bonus = min(roll.dice), gaar_bonus(game, self.seat)
            best += max(0, 7 - 2 * low + bonus) if has_dwurt(game, self.seat) else 6 - low + bonus
            helps += GAARS
        if hero.hand and not roll.card_spent:
            best += max(game.pack.figures.card_bonus[card.pool] for card in hero.hand)
            helps += card_choices(game, self.seat, *CARD_KINDS)
        limits = self.limits(game)
        return helps if band_of(roll.value + best, limits) > band_of(roll.value, limits) else []

    def change(self, game: World, choice: Pick) -> Flow:
        if choice is ACCEPT:
            return self.resolve(game, band_of(game.roll.value, self.limits(game)))
        if choice.verb == "use":
            return self.do(act_of(self.seat, choice), then=self.consider)
        if choice.verb == "gaar":
            air = "air" in powers_at(game, game.heroes[self.seat].hex)
            spend_gaar(game, self.seat, choice.number or 0, air)
        else:
            discard_card(game, self.seat, choice.name)
            game.roll.card_spent = True
            game.roll.modifier += game.pack.figures.card_bonus[game.pack.prizes[choice.name].deck]
            report(game, "card_spent", "E-58", self.seat, card=choice.name)
        return self.consider(game)

    def limits(self, game: World) -> tuple[int, ...]:
        """The values from which the result changes."""
        return game.pack.figures.band_limits

    def resolve(self, game: World, band: int) -> Flow:
        raise NotImplementedError

    def leave(self, game: World) -> None:
        game.rolling = None


@effect("roll")
def _raise(game: World, seat: int, gain: Effect) -> None:
    game.roll.modifier += gain.n


@effect("clover")
def _clover(game: World, seat: int, gain: Effect) -> None:
    game.heroes[seat].clover += gain.n
