"""10. The Warrior Ritual: no one may stay home, and four trophies win."""

from collections.abc import Sequence

from tablee.engine.steps import Flow, Step
from tablee.games.clash_of_rage.board import Territory
from tablee.games.clash_of_rage.choices import DECLINE, number_of
from tablee.games.clash_of_rage.rules.chapter import Chapter
from tablee.games.clash_of_rage.rules.marching import Marshal
from tablee.games.clash_of_rage.rules.special import Reward
from tablee.games.clash_of_rage.rules.tokens import SpendToken
from tablee.games.clash_of_rage.rules.victory import sudden_win
from tablee.games.clash_of_rage.state import ELVES, Combat, Realm, SideId, Trophy
from tablee.games.clash_of_rage.troops import kinds_in, minus, one
from tablee.kit.picks import Pick, pick

TROPHIES_TO_WIN = 4
QUOTA = 4


def trophy_winner(trophies: Sequence[int]) -> int | None:
    return next((seat for seat, count in enumerate(trophies) if count >= TROPHIES_TO_WIN), None)


class ImposeRitual(SpendToken):
    token = "ritual"

    def spend(self, game: Realm) -> None:
        game.action.kind = "move"
        game.action.quota = QUOTA if Marshal.of_action(game).potential_attackers() >= QUOTA else 0
        game.emit("ritual", Ritual.rule, side=self.seat, victim=game.mover, quota=game.action.quota)


class Ritual(Reward):
    key, rule = ImposeRitual.token, "C-66"
    tokens = 2

    def before_rival_action(self, game: Realm, seat: int) -> Sequence[Step]:
        return [ImposeRitual(seat)]


class WarriorRitual(Chapter):
    key, rule = "10", "C-65"
    players = (3, 4)
    reward = Ritual()
    scoring, ending, target = None, "trophies", TROPHIES_TO_WIN

    def closed(self, game: Realm) -> Sequence[Territory]:
        return game.board.sites

    def must_leave(self, game: Realm, side: SideId) -> Territory:
        return game.sides[side].bastion

    def after_combat(self, game: Realm, combat: Combat) -> Sequence[Step]:
        assert combat.winner is not None
        return [] if combat.defender.side == ELVES else [TakeTrophy(combat.winner)]

    def score(self, game: Realm, seat: int) -> int:
        return len(game.sides[seat].trophies)

    def sudden_winner(self, game: Realm) -> int | None:
        return trophy_winner([self.score(game, seat) for seat in game.seats])


class TakeTrophy(Step):
    seat: int

    def start(self, game: Realm) -> Flow:
        return self.ask("trophy", self.seat, self.choices, then=self.take, public=True)

    def choices(self, game: Realm, seat: int) -> list[Pick]:
        return [
            *(pick("trophy", number=kind) for kind in kinds_in(game.fight.camps(seat)[1].fallen)),
            DECLINE,
        ]

    def take(self, game: Realm, choice: Pick) -> Flow:
        if choice == DECLINE:
            return None
        loser, kind, trophies = (
            game.fight.camps(self.seat)[1],
            number_of(choice),
            game.sides[self.seat].trophies,
        )
        loser.fallen = minus(loser.fallen, one(kind))
        trophies.append(Trophy(loser.side, kind))
        game.emit(
            "trophy_taken",
            WarriorRitual.rule,
            side=self.seat,
            victim=loser.side,
            kind=kind,
            total=len(trophies),
        )
        return self.do(*sudden_win(game))
