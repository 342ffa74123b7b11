"""The first strike, the hero attack, and the strike that is made of the two (E-62, E-66, E-67, E-70)."""

from typing import NamedTuple

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.rules.acts import act_of
from tablee.games.euthia.rules.deeds import note_blow
from tablee.games.euthia.rules.dice import band_of
from tablee.games.euthia.rules.gains import effect
from tablee.games.euthia.rules.health import hurt, missing_health
from tablee.games.euthia.rules.outfit import outfit_of
from tablee.games.euthia.rules.rolls import ACCEPT, HeroRoll, report
from tablee.games.euthia.rules.uses import usable, use_choices
from tablee.games.euthia.state import Fight, Foe, Roll, World
from tablee.games.euthia.vocabulary import Effect, amount
from tablee.kit.picks import Pick, pick

THROW = pick("throw")
HOLD = pick("hold")


def is_felled(foe: Foe, more: int = 0) -> bool:
    return 0 < foe.health <= foe.damage + more


def capped(damage: int, remaining: int) -> int:
    """S-27."""
    return min(damage, remaining)


def with_bonus(dealt: int, bonus: int) -> int:
    """Extra damage is lost on a step that deals none (S-132)."""
    return dealt + bonus if dealt else 0


@effect("damage")
def _damage(game: World, seat: int, gain: Effect) -> None:
    game.foe.damage += gain.n


@effect("extra")
def _extra(game: World, seat: int, gain: Effect) -> None:
    game.roll.extra += gain.n
    game.roll.settled = True


@effect("stun")
def _stun(game: World, seat: int, gain: Effect) -> None:
    game.foe.stunned = not game.fight.is_strike


class FirstStrike(Step):
    seat: int
    before: int = 0
    """The target's damage as it began."""
    used: bool = False

    def start(self, game: World) -> Flow:
        self.before = game.foe.damage
        return self.consider(game)

    def consider(self, game: World) -> Flow:
        return self.ask("first_strike", self.seat, self.choices, then=self.choose, public=True)

    def choices(self, game: World, seat: int) -> list[Pick]:
        hero, fight = game.heroes[seat], game.fight
        if is_felled(game.foe):
            return [HOLD]
        uses = [] if self.used else use_choices(game, seat, ("first",))
        if outfit_of(game.pack, hero).first_weapon is None:
            return [*uses, HOLD]
        # In a combat, holding back serves only to save a clover, or to heal before a foe bursts.
        may_hold = fight.is_strike or hero.clover > 0 or game.pack.enemies[game.foe.key].burst >= hero.health
        return [*uses, THROW, HOLD] if may_hold else [*uses, THROW]

    def choose(self, game: World, choice: Pick) -> Flow:
        if choice is THROW:
            self.used = True
            return self.do(FirstRoll(self.seat), then=self.end)
        if choice is HOLD:
            return self.end(game)
        self.used = True
        return self.do(act_of(self.seat, choice), then=self.consider)

    def end(self, game: World) -> Flow:
        fight, foe = game.fight, game.foe
        if self.used:
            dealt = foe.damage - self.before
            bonus = with_bonus(dealt, fight.bonus) - dealt
            foe.damage, fight.bonus = foe.damage + bonus, 0
            report(game, "first_struck", "E-62", self.seat, n=foe.damage - self.before, bonus=bonus)
        return None


class FirstRoll(HeroRoll):
    def start(self, game: World) -> Flow:
        return self.begin(game, Roll(self.seat, "first"))

    def resolve(self, game: World, band: int) -> None:
        weapon = outfit_of(game.pack, game.heroes[self.seat]).first_weapon
        assert weapon is not None
        game.foe.damage += weapon[band]


def blow(game: World, seat: int, band: int) -> int:
    """The damage of the hero attack being made, were its roll in this band."""
    fight, outfit = game.fight, outfit_of(game.pack, game.heroes[seat])
    extra = outfit.extra + fight.bonus + (game.rolling.extra if game.rolling else 0)
    return max(0, with_bonus(outfit.weapon[band], extra) - game.foe.shield)


class HeroAttack(HeroRoll):
    def start(self, game: World) -> Flow:
        return self.begin(game, Roll(self.seat, "attack"))

    def choices(self, game: World, seat: int) -> list[Pick]:
        if is_felled(game.foe, blow(game, seat, band_of(game.roll.value, self.limits(game)))):
            uses = usable(game, seat, ("attack",)) if missing_health(game, seat) else []
            return [ACCEPT, *(pick("use", use.key) for use in uses if amount(use.effects, "heal"))]
        return [ACCEPT, *self.helps(game), *use_choices(game, seat, ("attack",))]

    def resolve(self, game: World, band: int) -> None:
        hero, foe, damage = game.heroes[self.seat], game.foe, blow(game, self.seat, band)
        foe.damage += damage
        report(game, "attacked", "E-66", self.seat, n=damage)
        game.fight.bonus = foe.shield = 0
        hero.clover += outfit_of(game.pack, hero).clovers[band]
        note_blow(hero, damage)


class Struck(NamedTuple):
    damage: int
    clover: int
    """What a next strike on the same target would get."""


class Strike(Step):
    seat: int
    hex: Hex
    target: str
    remaining: int = 0
    """The damage that would fell the target, or 0 where it is only looked up."""
    bonus: int = 0
    clover: int = 0
    barred: tuple[str, ...] = ()

    def start(self, game: World) -> Flow:
        game.fighting = Fight(
            [self.seat], self.hex, [Foe(self.target, self.remaining)], self.seat, is_strike=True
        )
        game.fight.bonus, game.fight.barred = self.bonus, ("crossed", *self.barred)
        game.heroes[self.seat].clover = self.clover
        report(game, "strike_began", "S-12", self.seat, at=self.hex)
        return self.do(FirstStrike(self.seat), then=self.attack)

    def attack(self, game: World) -> Flow:
        return self.end(game) if is_felled(game.foe) else self.do(HeroAttack(self.seat), then=self.end)

    def end(self, game: World) -> Struck:
        damage = capped(game.foe.damage, self.remaining) if self.remaining else game.foe.damage
        report(game, "struck", "S-12", self.seat, n=damage, at=self.hex)
        hurt(game, self.seat, game.fight.recoil, "recoil", "E-51")
        return Struck(damage, game.heroes[self.seat].clover)

    def leave(self, game: World) -> None:
        game.fighting, game.heroes[self.seat].clover = None, 0
