"""The first strike and the rounds of a combat, for one or two heroes and a row of foes (E-61, E-86, E-87)."""

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.rules.acts import DONE, act_of
from tablee.games.euthia.rules.attacks import FirstStrike, HeroAttack, is_felled
from tablee.games.euthia.rules.enemies import EnemyAttack
from tablee.games.euthia.rules.fellowship.aid import tend_choices
from tablee.games.euthia.rules.health import hurt
from tablee.games.euthia.rules.outfit import outfit_of
from tablee.games.euthia.rules.rolls import report
from tablee.games.euthia.rules.uses import use_choices
from tablee.games.euthia.state import Fight, World
from tablee.kit.picks import Pick, pick


def victim(seats: list[int], position: int, combat_round: int) -> int:
    """Whom the enemy at this place of the row attacks: the leader, or the partner if there is one."""
    return seats[0] if (position + combat_round) % 2 else seats[-1]


def standing(fight: Fight) -> list[int]:
    """The places in the row of the foes that live."""
    return [n for n, foe in enumerate(fight.foes) if not is_felled(foe)]


class Melee(Step):
    """It goes on until a step aborts it. The backlash of the last blow is left as the fight's recoil."""

    def start(self, game: World) -> Flow:
        return self.do(*(HeroPhase(seat, is_first=True) for seat in game.fight.seats), then=self.next_round)

    def next_round(self, game: World) -> Flow:
        fight = game.fight
        fight.round += 1
        healing = [UseEffects(seat, "heal") for seat in fight.seats]
        area = map(AreaAttack, fight.seats if fight.area else ())
        attacks = (*map(EnemyPhase, standing(fight)), *map(HeroPhase, fight.seats))
        return self.do(*healing, *area, *attacks, then=self.next_round)


class UseEffects(Step):
    """Any number of one timing."""

    seat: int
    timing: str

    def start(self, game: World) -> Flow:
        if game.fighting:
            game.fight.seat = self.seat
        return self.ask(self.timing, self.seat, self.choices, then=self.use, public=True)

    def choices(self, game: World, seat: int) -> list[Pick]:
        aid = tend_choices(game, seat) if game.fellowship and game.fighting else []
        return [DONE, *use_choices(game, seat, (self.timing,)), *aid]

    def use(self, game: World, choice: Pick) -> Flow:
        return None if choice is DONE else self.do(act_of(self.seat, choice), then=self.start)


class Phase(Step):
    def wound(self, game: World, wounds: int, cause: str, rule: str) -> Flow:
        """The hero who faces the foe now. If they die, the other fights on as leader (E-88)."""
        fight = game.fight
        hero = game.heroes[fight.seat]
        if wounds >= hero.health:
            is_last = len(fight.seats) == 1
            report(
                game, "combat_lost" if is_last else "fighter_fell", "E-73" if is_last else "E-88", fight.seat
            )
        if not hurt(game, fight.seat, wounds, cause, rule, "combat"):
            return None
        hero.clover = 0
        fight.seats.remove(fight.seat)
        fight.fallen.append(fight.seat)
        if not fight.seats:
            return self.abort(Melee)
        fight.seat = fight.seats[0]
        return None


class AreaAttack(Phase):
    seat: int

    def start(self, game: World) -> Flow:
        game.fight.seat = self.seat
        return self.wound(game, game.fight.area, "area", "E-85")


class EnemyPhase(Phase):
    position: int

    def start(self, game: World) -> Flow:
        fight = game.fight
        fight.aim, fight.seat = self.position, victim(fight.seats, self.position, fight.round)
        return self.do(EnemyAttack(fight.seat), then=self.land)

    def land(self, game: World, wounds: int) -> Flow:
        return self.wound(game, wounds, "enemy", "E-64")


class HeroPhase(Phase):
    seat: int
    is_first: bool = False

    def start(self, game: World) -> Flow:
        if self.seat not in game.fight.seats:
            return None
        game.fight.seat = self.seat
        if len(game.fight.foes) == 1:
            return self.deal(game)
        has_weapon = outfit_of(game.pack, game.heroes[self.seat]).first_weapon is not None
        if self.is_first and not (has_weapon or use_choices(game, self.seat, ("first",))):
            return None
        return self.ask("aim", self.seat, self.targets, then=self.aim, public=True)

    def targets(self, game: World, seat: int) -> list[Pick]:
        return [pick("aim", number=n) for n in standing(game.fight)]

    def aim(self, game: World, choice: Pick) -> Flow:
        game.fight.aim = choice.number or 0
        return self.deal(game)

    def deal(self, game: World) -> Flow:
        return self.do(FirstStrike(self.seat) if self.is_first else HeroAttack(self.seat), then=self.land)

    def land(self, game: World) -> Flow:
        fight, fell = game.fight, is_felled(game.foe)
        if fell:
            fight.recoil += game.pack.enemies[game.foe.key].burst
            if not (others := standing(fight)):
                return self.abort(Melee)
            report(game, "foe_felled", "E-87", self.seat)
            fight.aim = others[0]
        recoil, fight.recoil = fight.recoil, 0
        return self.wound(game, recoil, "backlash" if fell else "recoil", "E-64")
