"""One unit's activation, in the order of H-23."""

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.rules.abilities.other import other_action, other_actions
from tablee.games.homm3.rules.attack import Attack
from tablee.games.homm3.rules.board import GRID, TOWER, is_over, neighbours
from tablee.games.homm3.rules.cards.windows import Window, has_secrets, play_step, plays
from tablee.games.homm3.rules.clash import targets
from tablee.games.homm3.rules.damage import Wound
from tablee.games.homm3.rules.dice import MINUS, RollDice
from tablee.games.homm3.rules.escape import SURRENDER, may_surrender, surrender
from tablee.games.homm3.rules.morale import spend
from tablee.games.homm3.rules.movement import Move, reach, route
from tablee.games.homm3.rules.neutrals import NeutralOrders
from tablee.games.homm3.rules.points import ACTIVATES
from tablee.games.homm3.rules.siege import Demolish
from tablee.games.homm3.rules.units import abilities, is_ranged
from tablee.games.homm3.rules.walls import walls_in_reach
from tablee.games.homm3.state import OFF_BOARD, Heroes, Turn, UnitId
from tablee.kit.bits import members
from tablee.kit.piles import holds

MOVES = {hex: pick("move", hex=hex) for hex in GRID.names}
DEFEND = pick("defend")
END = pick("end")


class Activation(Step):
    unit: UnitId

    def start(self, game: Heroes) -> Flow:
        unit = game.units[self.unit]
        enemies = neighbours(game, unit.hex, 1 - unit.seat)
        rooted = bool(enemies) and any("root" in abilities(game, enemy) for enemy in enemies)
        game.turn = Turn(unit.id, may_defend=not unit.defending and unit.hex != TOWER, rooted=rooted)
        unit.defending = False
        for player in game.players:
            player.cards_played = 0
        game.emit("activated", "H-19", unit=unit.id)
        if not unit.poison:
            return self.let_wake(game)
        unit.poison -= 1
        return self.do(Wound(unit.id, 1, "ability.poison"), then=self.let_wake)

    def let_wake(self, game: Heroes) -> Flow:
        """Positive morale may be played at any time (H-53), and this may be its owner's only chance."""
        unit = game.units[self.unit]
        if unit.hex == OFF_BOARD:
            return None
        if not unit.paralysed:
            return self.check_paralysis(game)
        return self.do(Window("paralysed", (unit.seat,)), then=self.check_paralysis)

    def check_paralysis(self, game: Heroes) -> Flow:
        unit = game.units[self.unit]
        if unit.paralysed:
            unit.paralysed = False
            game.emit("skipped", "H-30", unit=unit.id)
            return None
        if holds(game.players[unit.seat].morale, "falter"):
            return self.do(RollDice(unit.seat, "falter", wanted=(0, 1)), then=self.check_falter)
        return self.use_abilities(game)

    def check_falter(self, game: Heroes, faces: tuple[int, ...]) -> Flow:
        if faces != (MINUS,):
            return self.use_abilities(game)
        spend(game, game.units[self.unit].seat, "falter")
        game.emit("skipped", "H-54", unit=self.unit)
        return None

    def use_abilities(self, game: Heroes) -> Flow:
        unit = game.units[self.unit]
        steps = ACTIVATES.fire(game, unit, abilities(game, unit))
        # Even with no step: the companion pauses between the two.
        return self.do(*steps, then=self.let_enemy_play)

    def let_enemy_play(self, game: Heroes) -> Flow:
        """The waiting side goes first, so that the active side has a single prompt (H-14)."""
        if self._has_moved(game) or self._is_cut_short(game):
            return self.ask_orders(game)
        return self.do(Window("waiting", (1 - game.units[self.unit].seat,)), then=self.ask_orders)

    def ask_orders(self, game: Heroes) -> Flow:
        if self._is_cut_short(game):
            return None
        seat = game.units[self.unit].seat
        if game.players[seat].is_neutral:
            return self.do(NeutralOrders(self.unit))
        key = "finish" if self._has_moved(game) else "orders"
        return self.ask(key, seat, self.orders, then=self.obey, public=not has_secrets(game, seat))

    def orders(self, game: Heroes, seat: int) -> list[Pick]:
        assert game.turn
        unit, has_moved = game.units[self.unit], self._has_moved(game)
        choices = []
        if not (has_moved and is_ranged(game, unit)):
            for target in targets(game, unit):
                choices.append(pick("attack", unit=target.id))
        for wall in walls_in_reach(game, unit):
            choices.append(pick("demolish", wall.token))
        if not has_moved:
            choices += other_actions(game, unit)
            if not game.turn.rooted:
                choices += map(MOVES.__getitem__, members(reach(game, unit)))
            if may_surrender(game, seat):
                choices.append(SURRENDER)
        choices += plays(game, seat, "orders")
        choices += (DEFEND, END) if game.turn.may_defend else (END,)
        return choices

    def obey(self, game: Heroes, choice: Pick) -> Flow:
        assert game.turn
        unit = game.units[self.unit]
        match choice.verb:
            case "move":
                game.turn.moved_from = unit.hex
                return self.do(Move(unit.id, route(game, unit, choice.hex)), then=self.ask_orders)
            case "attack":
                return self.do(Attack(unit.id, choice.unit))
            case "demolish":
                return self.do(Demolish(unit.id, choice.name))
            case "surrender":
                surrender(game, unit.seat)
                return None
            case "other":
                return self.do(other_action(game, unit, choice))
            case "defend":
                unit.defending = True
                game.emit("defended", "H-22", unit=unit.id)
                return None
            case "end":
                return None
            case _:
                return self.do(play_step(unit.seat, choice), then=self.let_enemy_play)

    def leave(self, game: Heroes) -> None:
        unit = game.units[self.unit]
        unit.acted, unit.prayer = True, 0
        game.turn = None

    def _has_moved(self, game: Heroes) -> bool:
        return game.turn is not None and game.turn.moved_from != OFF_BOARD

    def _is_cut_short(self, game: Heroes) -> bool:
        return game.units[self.unit].hex == OFF_BOARD or is_over(game)
