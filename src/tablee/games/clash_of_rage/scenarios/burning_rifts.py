"""14. The Burning Rifts: hold three of them as a turn ends."""

from collections.abc import Sequence

from tablee.engine.steps import Flow, Step
from tablee.games.clash_of_rage.board import RIFT_DISTANCE, RIFTS_EACH, Territory
from tablee.games.clash_of_rage.choices import number_of
from tablee.games.clash_of_rage.rules.assaults import decides
from tablee.games.clash_of_rage.rules.camps import automatons_with, fighters, kill, report
from tablee.games.clash_of_rage.rules.chapter import Chapter
from tablee.games.clash_of_rage.rules.control import controller
from tablee.games.clash_of_rage.rules.profiles import profile_of
from tablee.games.clash_of_rage.rules.special import Reward
from tablee.games.clash_of_rage.rules.wounds import weakest
from tablee.games.clash_of_rage.state import ELVES, Realm
from tablee.games.clash_of_rage.troops import kinds_in, one
from tablee.kit.picks import Pick, pick

RIFTS_TO_WIN = 3


def rift_winner(order: Sequence[int], rifts: Sequence[int]) -> int | None:
    leader = max(order, key=rifts.__getitem__)
    return leader if rifts[leader] >= RIFTS_TO_WIN else None


class FireOrbs(Reward):
    key, rule = "fire_orbs", "C-74"
    tokens = 3
    moment = 1

    def stratagems(self, game: Realm, seat: int) -> Sequence[Pick]:
        enemy = game.fight.camps(seat)[1].side
        return [] if enemy == ELVES or automatons_with(game, enemy) else [pick(self.key)]

    def play_stratagem(self, game: Realm, seat: int, choice: Pick) -> Sequence[Step]:
        report(game, "orb_thrown", self.rule, side=seat)
        return [Burn(game.fight.camps(seat)[1].side)]


class Burn(Step):
    victim: int

    def start(self, game: Realm) -> Flow:
        return self.ask("burn", self.victim, self.units, then=self.burn, public=True)

    def units(self, game: Realm, seat: int) -> list[Pick]:
        troops = fighters(game, seat)
        kinds = kinds_in(troops) if decides(game, seat) else [weakest(profile_of(game, seat).healths, troops)]
        return [pick("burn", number=kind) for kind in kinds]

    def burn(self, game: Realm, choice: Pick) -> None:
        losses = one(number_of(choice))
        kill(game, self.victim, losses)
        report(game, "casualties", FireOrbs.rule, side=self.victim, losses=losses, crystals=0)


class BurningRifts(Chapter):
    key, rule = "14", "C-73"
    players = (3, 4)
    reward = FireOrbs()
    scoring, ending, target = None, "rifts", RIFTS_TO_WIN

    def deploy(self, game: Realm) -> Sequence[Step]:
        return [*super().deploy(game), *(OpenRift(seat) for seat in game.order for _ in range(RIFTS_EACH))]

    def takes_reinforcements(self, game: Realm, territory: Territory) -> bool:
        return territory not in game.rifts

    def score(self, game: Realm, seat: int) -> int:
        return sum(controller(game, rift) == seat for rift in game.rifts)

    def winner_of_turn(self, game: Realm) -> int | None:
        return rift_winner(game.order, [self.score(game, seat) for seat in game.seats])


class OpenRift(Step):
    seat: int

    def start(self, game: Realm) -> Flow:
        return self.ask("rift", self.seat, self.places, then=self.open, public=True)

    def places(self, game: Realm, seat: int) -> list[Pick]:
        distances, barred = game.board.distances[game.sides[seat].bastion], {*game.rifts, *game.board.sites}
        return [
            pick("rift", at)
            for at in game.board.ground
            if distances[at] >= RIFT_DISTANCE and at not in barred
        ]

    def open(self, game: Realm, choice: Pick) -> None:
        game.rifts.append(choice.name)
        game.emit(
            "token_placed",
            BurningRifts.rule,
            side=self.seat,
            token="rift",
            at=choice.name,
            chapter=game.chapter,
        )
