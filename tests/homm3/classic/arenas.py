"""The arena, in each classic combat: its own rules and aftermath, from an arranged position.

    arena = BattleArena("few zealots E2", "few gnolls E6 damage=2", gold=(0, 12))
    arena.attack("gnolls", 0)
    assert arena.game.carry_back[0].gold == 5

An argument in pairs gives the attacker's value, then the defender's. `Given` begins a whole match instead.
"""

from unittest.mock import patch

from tablee.games.homm3.pack import Resources
from tablee.games.homm3.scenarios.battle import OpenBattle
from tablee.games.homm3.scenarios.classic import ClassicTerms, PlayClassic
from tablee.games.homm3.scenarios.neutrals import Neutrals, PlayNeutrals
from tablee.games.homm3.scenarios.siege import PlaySiege, Siege
from tests.homm3.arena import Arena, begin

SCENARIOS = {"battle": OpenBattle, "siege": Siege, "neutrals": Neutrals}


class ArrangedBattle(PlayClassic):
    def start(self, game):
        return self.meet(game)


class ArrangedSiege(PlaySiege):
    def start(self, game):
        return self.meet(game)


class ArrangedNeutrals(PlayNeutrals):
    def start(self, game):
        return self.fight(game)


class BattleArena(Arena):
    """Morale goes by tokens, unless `decks` is set."""

    scenario, root = OpenBattle, ArrangedBattle

    def __init__(
        self,
        army,
        enemy_army,
        *,
        levels=(5, 5),
        gold=(0, 0),
        tokens=(0, 0),
        buildings=("", ""),
        cubes=(0, 0),
        decks=False,
        **arranged,
    ):
        self.decks = decks
        self.belongings = [
            {
                "level": levels[seat],
                "stock": Resources(gold=gold[seat]),
                "morale_token": tokens[seat],
                "buildings": tuple(buildings[seat].split()),
                "cubes": cubes[seat],
            }
            for seat in (0, 1)
        ]
        super().__init__(army, enemy_army, level=levels[0], **arranged)

    def _begin(self, state, combat, dice):
        for player, belongings in zip(state.players, self.belongings, strict=True):
            for name, value in belongings.items():
                setattr(player, name, value)
        if not self.decks:
            state.morale_decks = {}
        # A full set-up with no obstacle to place and no unit to deploy goes straight to the combat.
        root = self.root(ClassicTerms((), state.players[1].level, self.decks, False, "none"))
        with (
            patch.object(self.scenario, "begin", return_value=(state, root)),
            patch("tablee.games.homm3.rules.battle.Combat", combat),
        ):
            return begin(self.scenario(), dice=dice)

    @property
    def result(self):
        return self.match.outcome.winners, self.match.outcome.ending

    def names(self, ids):
        return " ".join(self.game.units[id].card.removeprefix("neutral_") for id in ids)

    def play_out_the_round(self):
        """Nobody else acts in it."""
        self._reach_pause()
        for unit in self.game.units:
            unit.acted = True
        self.resume()


class SiegeArena(BattleArena):
    scenario, root = Siege, ArrangedSiege

    def walls(self):
        return " ".join(obstacle.token for obstacle in self.game.obstacles)

    def raze(self, *tokens):
        self.game.obstacles = [wall for wall in self.game.obstacles if wall.token not in tokens]


class NeutralsArena(BattleArena):
    """The neutrals are written without their side, as in "boars E9"."""

    scenario, root = Neutrals, ArrangedNeutrals

    def __init__(self, army, neutrals, *, hero="catherine", **arranged):
        neutrals = ",".join(f"neutral {text}" for text in neutrals.split(","))
        super().__init__(army, neutrals, heroes=(hero, "neutral"), **arranged)

    def run(self, name, *dice):
        """Have the table activate this neutral unit, up to the first question that needs an answer."""
        self.roll(*dice)
        self.activate(name)
        self.settle()


class Given(Arena):
    """A whole match from its options, with fair dice."""

    def __init__(self, scenario, seed=0, **options):
        options = {name: str(value) for name, value in options.items()}
        self.match = begin(SCENARIOS[scenario](), options, None, seed)
        self.game, self.starts = self.match.game, {}

    def units(self, seat):
        return [f"{unit.side} {unit.card}" for unit in self.game.units if unit.seat == seat]

    def answer(self):
        """With the first choice."""
        self.match.play(self.decision.seat, self.decision.choices[0].id)
