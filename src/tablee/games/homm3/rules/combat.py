"""A combat from its first card to its last blow (H-19, H-50, H-76, H-90)."""

from tablee.engine.decisions import Outcome
from tablee.engine.steps import Flow, Step
from tablee.games.homm3.rules.activation import Activation
from tablee.games.homm3.rules.board import army, figures, is_over
from tablee.games.homm3.rules.cards.windows import Window
from tablee.games.homm3.rules.deck import discard_at_random
from tablee.games.homm3.rules.initiative import Waiting, next_to_act
from tablee.games.homm3.rules.morale import spend
from tablee.games.homm3.rules.ongoing import end_ongoing
from tablee.games.homm3.rules.pickers import PickUnit
from tablee.games.homm3.rules.points import COMBAT_STARTS
from tablee.games.homm3.rules.units import abilities, initiative
from tablee.games.homm3.state import DEFENDER, OFF_BOARD, SEATS, Heroes, Order, Unit

SPELLS_PER_ROUND = 1


def yet_to_act(game: Heroes) -> list[Waiting]:
    return [
        Waiting(unit.id, unit.seat, initiative(game, unit))
        for unit in game.units
        if not unit.acted and unit.hex != OFF_BOARD
    ]


def call_units(game: Heroes) -> list[Waiting]:
    """Move the order of play on by one activation. Gives the units that may take it."""
    holder = game.order.holder
    game.order, due = next_to_act(game.order, yet_to_act(game))
    if game.order.holder != holder:
        game.emit("token_passed", "H-86", seat=game.order.holder)
    return due


def close_round(game: Heroes) -> None:
    end_ongoing(game, [effect for effect in game.ongoing if effect.last_round == game.round])
    for unit in game.units:
        unit.acted = unit.retaliated = False
    for player in game.players:
        player.spells_left, player.has_cast, player.spell_boost = SPELLS_PER_ROUND, False, 0


class Combat(Step):
    """Fought by the armies as deployed. Gives the outcome."""

    def start(self, game: Heroes) -> Flow:
        game.order = Order(holder=game.first_player)
        seats = (game.first_player, 1 - game.first_player)
        game.emit("combat_began", "H-76", seat=game.first_player)
        steps = []
        for seat in seats:
            for unit in army(game, seat):
                steps += COMBAT_STARTS.fire(game, unit, abilities(game, unit))
        for seat in seats:
            while spend(game, seat, "opening_discard"):
                discard_at_random(game, seat, 1)
        return self.do(*steps, Window("opening", seats), then=self.begin_round)

    def begin_round(self, game: Heroes) -> Flow:
        game.round += 1
        game.emit("round_began", "H-19", n=game.round)
        return self.call_next(game)

    def call_next(self, game: Heroes) -> Flow:
        if is_over(game):
            return _outcome(game)
        if not (due := call_units(game)):
            return self.end_round(game)
        if len(due) == 1:
            return self.activate(game, game.units[due[0].unit])
        return self.do(PickUnit(due[0].seat, "tie", tuple(each.unit for each in due)), then=self.activate)

    def activate(self, game: Heroes, unit: Unit) -> Flow:
        return self.do(Activation(unit.id), then=self.call_next)

    def end_round(self, game: Heroes) -> Flow:
        if game.round == game.setup.last_round:
            return _outcome(game)
        close_round(game)
        return self.do(*game.scenario.after_combat_round(game), then=self.go_on)

    def go_on(self, game: Heroes) -> Flow:
        return _outcome(game) if is_over(game) else self.begin_round(game)


def _outcome(game: Heroes) -> Outcome:
    """A seat's score is the number of its units left."""
    left = tuple(sum(unit.seat == seat for unit in figures(game)) for seat in SEATS)
    standing = tuple(seat for seat in SEATS if left[seat] and not game.players[seat].has_fled)
    if any(player.has_fled for player in game.players):
        return Outcome(standing, left, "retreat" if game.players[DEFENDER].is_neutral else "surrender")
    if len(standing) == 1:
        game.emit("victory", "H-49", seat=standing[0])
        return Outcome(standing, left, "victory")
    if standing and game.scenario.defender_holds:
        game.emit("defender_held", "H-93", seat=DEFENDER)
        return Outcome((DEFENDER,), left, "defender_held")
    ending = "round_limit" if standing else "both_destroyed"
    game.emit(ending, "H-50")
    return Outcome((), left, ending)
