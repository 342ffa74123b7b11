"""A combat, from its opening tokens to what follows it (C-23 to C-26, C-35, C-44)."""

from tablee.engine.steps import Flow, Step
from tablee.games.clash_of_rage.board import Territory
from tablee.games.clash_of_rage.choices import number_of
from tablee.games.clash_of_rage.rules import wounds
from tablee.games.clash_of_rage.rules.assaults import Assault
from tablee.games.clash_of_rage.rules.camps import force_of, is_over, open_combat, report
from tablee.games.clash_of_rage.rules.control import controller, enemies_of, scrap_lone_automatons
from tablee.games.clash_of_rage.rules.special import rewards_of
from tablee.games.clash_of_rage.rules.victory import ClaimVictory, sudden_win
from tablee.games.clash_of_rage.state import Realm
from tablee.kit.picks import Pick, pick


class Fight(Step):
    territory: Territory

    def start(self, game: Realm) -> Flow:
        sides = game.mover, enemies_of(game, game.mover)[self.territory]
        game.combat = open_combat(game, self.territory, *sides)
        report(game, "combat_begins", "C-23")
        declarations: list[Step] = []
        for side in sides:
            if game.sides[side].grudges > game.sides[side].spent_grudges:
                declarations.append(DeclareGrudges(side))
            for reward in rewards_of(game, side):
                declarations += reward.before_initiative(game, side)
        return self.do(*declarations, then=self.initiative)

    def initiative(self, game: Realm) -> Flow:
        combat = game.fight
        camps = combat.attacker, combat.defender
        totals = tuple(
            wounds.hourglasses(force_of(game, camp.side), camp.extra_hourglasses) for camp in camps
        )
        combat.striker = camps[0 if wounds.attacker_strikes_first(*totals) else 1].side
        report(game, "initiative", "C-26", side=combat.striker, hourglasses=totals)
        return self.do(Assault(combat.striker), then=self.go_on)

    def go_on(self, game: Realm) -> Flow:
        combat = game.fight
        if is_over(game):
            return self._end(game)
        assert combat.striker is not None
        combat.striker = combat.camps(combat.striker)[1].side
        return self.do(*sudden_win(game), Assault(combat.striker), then=self.go_on)

    def _end(self, game: Realm) -> Flow:
        combat = game.fight
        combat.striker, combat.winner = None, controller(game, self.territory)
        assert combat.winner is not None
        report(game, "combat_won", "C-35", side=combat.winner)
        scrap_lone_automatons(game)
        spoils = game.rules.after_combat(game, combat)
        return self.do(ClaimVictory(game.mover), *spoils, then=self.recover)

    def recover(self, game: Realm) -> Flow:
        sides = game.fight.attacker.side, game.fight.defender.side
        rewards = [(side, reward) for side in sides for reward in rewards_of(game, side)]
        return self.do(*(step for side, reward in rewards for step in reward.after_combat(game, side)))

    def leave(self, game: Realm) -> None:
        game.combat = None


class DeclareGrudges(Step):
    seat: int

    def start(self, game: Realm) -> Flow:
        return self.ask("grudges", self.seat, self.counts, then=self.activate)

    def counts(self, game: Realm, seat: int) -> list[Pick]:
        ready = game.sides[seat].grudges - game.sides[seat].spent_grudges
        return [pick("grudges", number=count) for count in range(ready + 1)]

    def activate(self, game: Realm, choice: Pick) -> None:
        if count := number_of(choice):
            game.sides[self.seat].spent_grudges += count
            game.fight.camps(self.seat)[0].grudges = count
            report(game, "grudges_activated", "C-44", side=self.seat, count=count)
