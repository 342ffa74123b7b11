"""Healing another hero (E-89)."""

from tablee.engine.steps import Flow
from tablee.games.euthia.rules.acts import Act
from tablee.games.euthia.rules.gains import Gain
from tablee.games.euthia.rules.land import is_within
from tablee.games.euthia.rules.uses import spend_use, usable
from tablee.games.euthia.state import World
from tablee.kit.picks import Pick, pick


def patients(game: World, seat: int) -> list[int]:
    """The other fighter in a combat, or else the heroes within reach."""
    if game.fighting:
        return [each for each in game.fight.seats if each != seat]
    here, reach = game.heroes[seat].hex, game.pack.figures.healing_reach
    return [
        each for each in game.seats if each != seat and is_within(game, here, game.heroes[each].hex, reach)
    ]


def tend_choices(game: World, seat: int) -> list[Pick]:
    return [
        pick("tend", f"{use.key}:{patient}")
        for patient in patients(game, seat)
        for use in usable(game, seat, ("heal",), patient)
    ]


class Tend(Act):
    """Named `healing_potion:1`."""

    verb = "tend"

    def start(self, game: World) -> Flow:
        key, patient = self.name.split(":")
        use = spend_use(game, game.heroes[self.seat], key)
        game.emit("tended", "E-89", seat=self.seat, mate=int(patient), use=key, effects=use.effects)
        return self.do(Gain(int(patient), use.effects, "E-89", quietly=True))
