"""8. The Zombie Elves: they are tougher, and each defeat raises another."""

from collections.abc import Sequence

from tablee.engine.steps import Flow, Step
from tablee.games.clash_of_rage.choices import DECLINE, number_of
from tablee.games.clash_of_rage.rules.chapter import Chapter
from tablee.games.clash_of_rage.rules.control import add_units, quiet_territories, refuges, reserve
from tablee.games.clash_of_rage.rules.special import Reward
from tablee.games.clash_of_rage.state import ELVES, Combat, Realm
from tablee.games.clash_of_rage.troops import TYPES, kinds_in, one
from tablee.kit.picks import Pick, pick


class Zombify(Reward):
    key, rule = "zombify", "C-62"
    withheld_figures = 1

    def after_combat(self, game: Realm, seat: int) -> Sequence[Step]:
        return [RaiseOwnDead(seat)]


class RaiseOwnDead(Step):
    seat: int

    def start(self, game: Realm) -> Flow:
        return self.ask("zombify", self.seat, self.choices, then=self.revive, public=True)

    def choices(self, game: Realm, seat: int) -> list[Pick]:
        places = refuges(game, seat, quiet_territories(game, seat))
        fallen = kinds_in(game.fight.camps(seat)[0].fallen)
        return [*(pick("revive", at, kind) for kind in fallen for at in places), DECLINE]

    def revive(self, game: Realm, choice: Pick) -> None:
        if choice != DECLINE:
            troops = one(number_of(choice))
            add_units(game, self.seat, choice.name, troops)
            game.emit(
                "zombified", Zombify.rule, side=self.seat, at=choice.name, troops=troops, chapter=game.chapter
            )


class ZombieElves(Chapter):
    key, rule = "8", "C-61"
    reward = Zombify()
    elf_health = 1

    def after_combat(self, game: Realm, combat: Combat) -> Sequence[Step]:
        are_beaten = combat.defender.side == ELVES != combat.winner
        return [RaiseElf(combat.attacker.side)] if are_beaten else []


class RaiseElf(Step):
    seat: int

    def start(self, game: Realm) -> Flow:
        if not self.choices(game, self.seat):
            return None
        return self.ask("elf_zombie", self.seat, self.choices, then=self.revive, public=True)

    def choices(self, game: Realm, seat: int) -> list[Pick]:
        bag = reserve(game, ELVES)
        return [
            pick("revive", at, kind) for kind in TYPES if bag[kind] for at in quiet_territories(game, ELVES)
        ]

    def revive(self, game: Realm, choice: Pick) -> None:
        troops = one(number_of(choice))
        add_units(game, ELVES, choice.name, troops)
        game.emit(
            "elf_risen", ZombieElves.rule, side=self.seat, at=choice.name, troops=troops, chapter=game.chapter
        )
