"""Arcane loot, Crystals, the Barrier and Brasath (S-144 to S-147, S-149, S-151 to S-153)."""

from collections.abc import Sequence

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.plots import Arcana, Siege
from tablee.games.euthia.rules.actions import has_action, spend_action
from tablee.games.euthia.rules.acts import Act
from tablee.games.euthia.rules.attacks import Strike, Struck
from tablee.games.euthia.rules.combat import Combat
from tablee.games.euthia.rules.gains import Gain
from tablee.games.euthia.rules.health import hurt
from tablee.games.euthia.rules.land import alter, has_token, pay_toll, place_token, rivals_at
from tablee.games.euthia.rules.sites import CONFRONT
from tablee.games.euthia.scenarios.arcane_dimension.dimension import ORB, SHARD
from tablee.games.euthia.state import World
from tablee.kit.picks import Pick, pick

BRASATH = "brasath"
CRYSTAL_REWARD = f"token {ORB}, gold 3, rep 1, token {SHARD}"
BREACH_REPUTATION = 8
SMITE, GATHER, SLAY = pick("smite"), pick("gather"), pick("slay")


def wonder_choices(game: World, seat: int) -> list[Pick]:
    hero, arcana = game.heroes[seat], game.story(Arcana)
    ground = game.land[hero.hex]
    if ground.site == BRASATH:
        return [SLAY] * (seat not in arcana.slayers and has_action(game, seat, "combat"))
    if has_token(ground, seat, "hero", "interaction"):
        return []
    if ground.toughness:
        can_pay = arcana.siege is not None or hero.gold >= len(rivals_at(ground, seat))
        return [SMITE] * (can_pay and hero.tokens.get(ORB, 0) > 0)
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
        ground = game.land[hero.hex]
        if arcana.siege is None:
            arcana.siege = Siege()
            pay_toll(game, self.seat, hero.hex, "S-145")
        hero.tokens[ORB] -= 1
        left, clover = ground.toughness - arcana.siege.damage, arcana.siege.clover
        return self.do(
            Strike(self.seat, hero.hex, ground.site, left, 0, clover, ("unarmed",)), then=self.crack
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
            return self.do(Gain(self.seat, f"{CRYSTAL_REWARD}, {ground.loot}", "S-146"))
        place_token(game, self.seat, place, "hero")
        game.emit("breached", "S-152", seat=self.seat, hex=place)
        if self.seat in arcana.breached:
            return None
        arcana.breached.append(self.seat)
        return self.do(Gain(self.seat, f"rep {BREACH_REPUTATION}" + f", token {ORB}" * lives, "S-152"))


class FightBrasath(Act):
    verb = "slay"

    def start(self, game: World) -> Flow:
        spend_action(game, self.seat, "combat")
        return self.do(BrasathCombat(self.seat, game.heroes[self.seat].hex, BRASATH))


class BrasathCombat(Combat):
    def conquer(self, game: World) -> Sequence[Step]:
        game.story(Arcana).slayers.append(self.seat)
        return ()
