"""Arcane loot, Crystals, the Barrier and Brasath (S-144 to S-147, S-149, S-151 to S-153)."""

from collections.abc import Sequence

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.plots import Arcana, Siege
from tablee.games.euthia.rules.actions import has_action, spend_action
from tablee.games.euthia.rules.acts import DECLINE, Act
from tablee.games.euthia.rules.attacks import Strike, Struck
from tablee.games.euthia.rules.combat import Combat
from tablee.games.euthia.rules.costs import Pay, can_pay
from tablee.games.euthia.rules.enemies import foe_of
from tablee.games.euthia.rules.gains import Gain
from tablee.games.euthia.rules.health import hurt
from tablee.games.euthia.rules.land import alter, has_token, pay_toll, place_token, rivals_at, toll_at
from tablee.games.euthia.rules.sites import CONFRONT
from tablee.games.euthia.scenarios.arcane_dimension.dimension import CRYSTAL_TOKEN, ORB
from tablee.games.euthia.state import Foe, Ground, World
from tablee.kit.picks import Pick, pick

BRASATH = "brasath"
CRYSTAL_REWARD = f"token {ORB}, gold 3, rep 1, token {CRYSTAL_TOKEN}"
FELLOWSHIP_FEE = "2 silver / 1 goldcard"
BREACH_REPUTATION = 8
SMITE, GATHER, SLAY = pick("smite"), pick("gather"), pick("slay")


def breach_reward(lives: bool) -> str:
    """Of a hero's first (S-152)."""
    return f"rep {BREACH_REPUTATION}" + f", token {ORB}" * lives


def can_pay_fee(game: World, ground: Ground, seat: int) -> bool:
    """To those who have already broken a Crystal (S-145)."""
    hero = game.heroes[seat]
    if _owes_cards(game, ground, seat):
        return can_pay(game.pack, hero, FELLOWSHIP_FEE)
    return hero.gold >= toll_at(game, ground, seat)


def _owes_cards(game: World, ground: Ground, seat: int) -> bool:
    return game.fellowship is not None and bool(rivals_at(ground, seat))


def wonder_choices(game: World, seat: int) -> list[Pick]:
    hero, arcana = game.heroes[seat], game.story(Arcana)
    ground = game.land[hero.hex]
    if ground.site == BRASATH:
        return [SLAY] * (seat not in arcana.slayers and has_action(game, seat, "combat"))
    if has_token(ground, seat, "hero", "interaction"):
        return []
    if ground.toughness:
        is_paid = arcana.siege is not None or can_pay_fee(game, ground, seat)
        return [SMITE] * (is_paid and hero.tokens.get(ORB, 0) > 0)
    return [CONFRONT] if ground.site == "entity" else [GATHER] * bool(ground.loot)


class Gather(Act):
    verb = "gather"

    def start(self, game: World) -> Flow:
        place = game.heroes[self.seat].hex
        loot = game.land[place].loot
        alter(game, place, loot="")
        place_token(game, self.seat, place, "hero")
        return self.do(Gain(self.seat, loot, "S-144"))


class Smite(Act):
    """One strike on a Crystal or a Barrier."""

    verb = "smite"

    def start(self, game: World) -> Flow:
        hero, arcana = game.heroes[self.seat], game.story(Arcana)
        if arcana.siege is not None:
            return self.strike(game)
        arcana.siege = Siege()
        pay_toll(game, self.seat, hero.hex, "S-145")
        if _owes_cards(game, game.land[hero.hex], self.seat):
            return self.do(Pay(self.seat, FELLOWSHIP_FEE, "S-145"), then=self.strike)
        return self.strike(game)

    def strike(self, game: World) -> Flow:
        hero, arcana = game.heroes[self.seat], game.story(Arcana)
        ground = game.land[hero.hex]
        assert arcana.siege is not None
        hero.tokens[ORB] -= 1
        left, clover = ground.toughness - arcana.siege.damage, arcana.siege.clover
        return self.do(
            Strike(self.seat, hero.hex, ground.site, left, clover=clover, barred=("unarmed",)),
            then=self.crack,
        )

    def crack(self, game: World, struck: Struck) -> Flow:
        place, arcana = game.heroes[self.seat].hex, game.story(Arcana)
        ground = game.land[place]
        assert arcana.siege is not None
        arcana.siege = Siege(arcana.siege.damage + struck.damage, struck.clover)
        lives = not hurt(game, self.seat, ground.wounds, "barrier", "S-151")
        if arcana.siege.damage < ground.toughness:
            return None
        if ground.site == "crystal":
            place_token(game, self.seat, place, "interaction")
            game.emit("crystal_broken", "S-146", seat=self.seat, hex=place)
            return self.do(Gain(self.seat, CRYSTAL_REWARD, "S-146"), CrystalLoot(self.seat, ground.loot))
        place_token(game, self.seat, place, "hero")
        game.emit("breached", "S-152", seat=self.seat, hex=place)
        if self.seat in arcana.breached:
            return None
        arcana.breached.append(self.seat)
        return self.do(Gain(self.seat, breach_reward(lives), "S-152"))


class CrystalLoot(Step):
    seat: int
    loot: str

    def start(self, game: World) -> Flow:
        return self.ask("crystal_loot", self.seat, self.choices, then=self.decide) if self.loot else None

    def choices(self, game: World, seat: int) -> list[Pick]:
        return [GATHER, DECLINE]

    def decide(self, game: World, choice: Pick) -> Flow:
        return self.do(Gain(self.seat, self.loot, "S-144")) if choice is GATHER else None


class FightBrasath(Act):
    verb = "slay"

    def start(self, game: World) -> Flow:
        spend_action(game, self.seat, "combat")
        return self.do(BrasathCombat(self.seat))


class BrasathCombat(Combat):
    is_standard = True

    def row(self, game: World) -> list[Foe]:
        return [foe_of(game, BRASATH)]

    def conquer(self, game: World, victors: list[int]) -> Sequence[Step]:
        game.story(Arcana).slayers[self.seat] = game.round
        return ()
