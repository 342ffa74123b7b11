"""An arena for a scenario's special rules: an empty map, and blows of a chosen size."""

import tomllib
from pathlib import Path

from tablee.games.euthia.hexes import START, anchor_of, is_abroad, tile_of
from tablee.games.euthia.rules.outfit import outfit_of
from tablee.games.euthia.rules.training import learning
from tablee.games.euthia.state import Ground
from tests.euthia.arena import Arena
from tests.euthia.fixed import pack_with

PACK = pack_with(**tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")))
REACH = range(-5, 6)
WIDE = {place: Ground("meadow") for q in REACH for r in REACH for place in tile_of(f"{q},{r}")}
ROLLS = (2, 7, 10, 12)
"""One in each band."""


class Stage(Arena):
    """At the first turn of a scenario. Heroes have no gold or reputation, and there is no elite.

    The map is empty, and reaches 5 each way. Given a `stack`, it is only the start tile and the `land`.
    """

    def __init__(self, scenario, heroes="dral keleia", land="", *, stack=None, options=None, **fields):
        super().__init__(heroes, scenario=str(scenario), stack="", options=options)
        self.until("turn")
        game = self.game
        game.pack = PACK
        self.stack(stack or "")
        kept = {p: each for p, each in game.land.items() if is_abroad(p) or anchor_of(p) == anchor_of(START)}
        game.land, game.cemeteries = (WIDE if stack is None else {}) | kept, {}
        game.decks = {name: deck for name, deck in game.decks.items() if "elite" not in name}
        game.decks.pop("blue_tower", None)
        for hero in game.heroes:
            hero.gold, hero.reputation, hero.pouch = 0, 0, []
        self.lay(land)
        self.give(**fields)

    @property
    def figures(self):
        return self.game.figures

    @property
    def plot(self):
        return self.game.plot

    def field(self, name, places):
        """Of each of these hexes."""
        return [getattr(self.game.land[place], name) for place in places.split()]

    def where(self, name):
        """The hexes on which this field is set."""
        return {place for place, ground in self.game.land.items() if getattr(ground, name)}

    def put(self, **figures):
        self.figures.update(figures)
        self.ask_again()

    def steps(self):
        """Where the hero could go with a movement point."""
        self.game.turn.points += 1
        self.ask_again()
        return self.names("step")

    def begin_round(self, number):
        self.game.round = number - 1
        self.end_round()

    def wield(self, weapon):
        """For the hero whose turn it is. Gives its damage in each band."""
        hero = self.game.heroes[self.game.turn.seat]
        hero.board = learning(self.game.pack, hero.board, weapon)
        return outfit_of(self.game.pack, hero).weapon

    def strike(self, damage, *ids):
        """Play these, and the strike that follows, with a weapon and a roll that deal so much."""
        bands = next(each for tier in range(6) if damage in (each := self.wield(f"weapon{tier}")))
        self.play(*ids, rolls=[ROLLS[bands.index(damage)]])
        self.fight_on()

    def beat(self, *ids, rounds=1):
        """Play these, and the combat that follows: the enemy rolls in band A, the best weapon in band D."""
        self.wield("weapon5")
        self.steps()
        self.play(*ids, rolls=[2, 12] * rounds)
        self.fight_on()
