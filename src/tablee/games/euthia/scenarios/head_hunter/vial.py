"""Attacking the Hydra with the Vial of Light (S-74 to S-77, S-79)."""

from tablee.engine.steps import Flow
from tablee.games.euthia.hexes import around
from tablee.games.euthia.plots import HydraHunt
from tablee.games.euthia.rules.acts import SUFFER, Act
from tablee.games.euthia.rules.attacks import Strike, Struck, capped
from tablee.games.euthia.rules.costs import Pay, can_pay
from tablee.games.euthia.rules.gains import Gain
from tablee.games.euthia.rules.hands import card_choices, discard_card
from tablee.games.euthia.rules.health import hurt
from tablee.games.euthia.scenarios.head_hunter import ferocity
from tablee.games.euthia.scenarios.head_hunter.hydra import HYDRA, card_of, move_hydra, thresholds
from tablee.games.euthia.state import World
from tablee.kit.picks import Pick, pick

VIAL = "vial"
RECHARGE_COST = "1 common_gem"
UPGRADE_COST = "1 water_essence + 1 gaar"
KILL_REWARD = "rep 2"

ATTACK, RECHARGE, UPGRADE = pick("attack_hydra"), pick("recharge"), pick("upgrade")


def remaining_health(game: World) -> int:
    return thresholds(game)[-1] - sum(game.story(HydraHunt).damage)


def vial_choices(game: World, seat: int) -> list[Pick]:
    hero, hunt = game.heroes[seat], game.story(HydraHunt)
    if hunt.slain:
        return []
    choices = []
    if VIAL in hero.exhausted:
        choices += [RECHARGE] * can_pay(game.pack, hero, RECHARGE_COST)
    elif game.figures.get(HYDRA) in around(hero.hex):
        choices.append(ATTACK)
    if hero.gaar and not hunt.upgraded[seat] and can_pay(game.pack, hero, UPGRADE_COST):
        choices.append(UPGRADE)
    return choices


class RechargeVial(Act):
    verb = "recharge"

    def start(self, game: World) -> Flow:
        game.heroes[self.seat].exhausted.remove(VIAL)
        game.emit("readied", "S-77", seat=self.seat, item=VIAL)
        return self.do(Pay(self.seat, RECHARGE_COST, "S-77"))


class UpgradeVial(Act):
    verb = "upgrade"

    def start(self, game: World) -> Flow:
        game.story(HydraHunt).upgraded[self.seat] = True
        game.emit("vial_upgraded", "S-77", seat=self.seat)
        return self.do(Pay(self.seat, UPGRADE_COST, "S-77"))


class AttackHydra(Act):
    verb = "attack_hydra"

    enraged: bool = False
    """A limit was crossed."""

    def start(self, game: World) -> Flow:
        game.heroes[self.seat].exhausted.append(VIAL)
        bonus = int(game.story(HydraHunt).upgraded[self.seat])
        return self.do(
            Strike(self.seat, game.figures[HYDRA], HYDRA, bonus=bonus, clover=bonus), then=self.weaken
        )

    def weaken(self, game: World, struck: Struck) -> Flow:
        hunt = game.story(HydraHunt)
        hunt.food, damage, limits = ferocity.strike(game.pack.hydra.ferocity, hunt.food, struck.damage)
        damage, self.enraged = capped(damage, remaining_health(game)), limits > 0
        hunt.damage[self.seat] += damage
        left, place = remaining_health(game), game.figures[HYDRA]
        game.emit(
            "hydra_weakened",
            "S-74",
            seat=self.seat,
            hex=place,
            n=damage,
            food=hunt.food,
            limits=limits,
            left=left,
        )
        if not left:
            hunt.slain = True
            game.emit("felled", "S-79", seat=self.seat, figure=HYDRA, hex=game.figures.pop(HYDRA))
            return None if game.is_solo else self.do(Gain(self.seat, KILL_REWARD, "S-79"))
        if hurt(game, self.seat, card_of(game).counter, "counterattack", "S-76", "scenario"):
            self.recover(game)
            return None
        return self.ask("counterattack", self.seat, self.tributes, then=self.appease, public=True)

    def tributes(self, game: World, seat: int) -> list[Pick]:
        return [*card_choices(game, seat, card_of(game).discard), SUFFER]

    def appease(self, game: World, choice: Pick) -> None:
        if choice is SUFFER:
            hurt(game, self.seat, card_of(game).otherwise, "counterattack", "S-76", "scenario")
        else:
            discard_card(game, self.seat, choice.name)
            game.emit("paid", "S-76", seat=self.seat, things=(choice.name,))
        self.recover(game)

    def recover(self, game: World) -> None:
        hunt = game.story(HydraHunt)
        if self.enraged:
            move_hydra(game)
        card = ferocity.card_for(thresholds(game), sum(hunt.damage))
        if card != hunt.card:
            hunt.card = card
            game.emit("hydra_grew", "S-76", level=card + 1)
