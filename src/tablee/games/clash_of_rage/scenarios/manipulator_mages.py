"""11. The Manipulator Mages: each clan's hatred of its left neighbour grows with every turn."""

from collections.abc import Sequence

from tablee.engine.steps import Step
from tablee.games.clash_of_rage.choices import number_of
from tablee.games.clash_of_rage.rules.camps import fighters, report
from tablee.games.clash_of_rage.rules.chapter import Chapter
from tablee.games.clash_of_rage.rules.control import add_units, refuges, remove_units
from tablee.games.clash_of_rage.rules.special import Company, Reward
from tablee.games.clash_of_rage.state import ELVES, Realm, SideId
from tablee.games.clash_of_rage.troops import kinds_in, one
from tablee.kit.picks import Pick, pick


class ControlSpell(Reward):
    key, rule = "control_spell", "C-68"
    tokens = 2
    moment = 2

    def stratagems(self, game: Realm, seat: int) -> Sequence[Pick]:
        enemy = game.fight.camps(seat)[1].side
        places = refuges(game, enemy, game.board.on_foot[game.fight.territory])
        return [pick(self.key, to, kind) for kind in kinds_in(fighters(game, enemy)) for to in places]

    def play_stratagem(self, game: Realm, seat: int, choice: Pick) -> Sequence[Step]:
        enemy, troops = game.fight.camps(seat)[1].side, one(number_of(choice))
        remove_units(game, enemy, game.fight.territory, troops)
        add_units(game, enemy, choice.name, troops)
        report(game, "spell_cast", self.rule, side=seat, victim=enemy, to=choice.name, troops=troops)
        return ()


class ManipulatorMages(Chapter):
    key, rule = "11", "C-67"
    players = (3, 4)
    reward = ControlSpell()

    def opening_rage(self, game: Company, side: SideId, enemy: SideId) -> int:
        return game.turn if side != ELVES and enemy == game.left_neighbour(side) else 0
