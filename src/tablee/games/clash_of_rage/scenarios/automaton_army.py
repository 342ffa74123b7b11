"""3. The Automaton Army: take the Factory before its machines make it impregnable."""

from collections.abc import Sequence

from tablee.engine.steps import Step
from tablee.games.clash_of_rage.board import Territory
from tablee.games.clash_of_rage.rules.chapter import Chapter
from tablee.games.clash_of_rage.rules.control import add_automatons, controller
from tablee.games.clash_of_rage.rules.special import Reward
from tablee.games.clash_of_rage.rules.tactics import mustering_grounds
from tablee.games.clash_of_rage.rules.tokens import PlaceToken
from tablee.games.clash_of_rage.state import ELVES, Realm

OWNED = 2
MOST_IN_A_TERRITORY = 3
IN_THE_BOX = 18


class PlaceAutomaton(PlaceToken):
    token, rule = "automatons", "C-52"

    def places(self, game: Realm) -> list[Territory]:
        side = game.sides[self.seat]
        if sum(side.automatons.values()) >= OWNED:
            return []
        return [territory for territory in mustering_grounds(game, self.seat) if territory in side.armies]

    def place(self, game: Realm, territory: Territory) -> None:
        add_automatons(game, self.seat, territory, 1)


class Automatons(Reward):
    key, rule = PlaceAutomaton.token, PlaceAutomaton.rule

    def at_tactic_step(self, game: Realm, seat: int) -> Sequence[Step]:
        return [PlaceAutomaton(seat)]


class AutomatonArmy(Chapter):
    key, rule = "3", "C-50"
    reward = Automatons()
    scoring, ending = None, "factory"

    def prepare(self, game: Realm) -> None:
        self.after_improvement(game)

    def after_improvement(self, game: Realm) -> None:
        elves, steps = game.sides[ELVES], game.board.distances[game.board.hub]
        wanting = [at for at in elves.armies if elves.automatons.get(at, 0) < MOST_IN_A_TERRITORY]
        tokens = IN_THE_BOX - sum(elves.automatons.values())
        built = tuple(sorted(wanting, key=lambda at: (steps[at], at))[:tokens])
        for territory in built:
            add_automatons(game, ELVES, territory, 1)
        if built:
            game.emit("automatons_built", self.rule, at=built)

    def sudden_winner(self, game: Realm) -> int | None:
        holder = controller(game, game.board.hub)
        return None if holder == ELVES else holder
