"""What a player may do in a card window without a hand card: positive morale (H-53) and unit abilities."""

from tablee.engine.decisions import Role
from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.rules.board import army
from tablee.games.homm3.rules.cards.aims import own_attacked, own_attacker
from tablee.games.homm3.rules.cards.uses import ANY_TIME, Moment
from tablee.games.homm3.rules.damage import lift_paralysis
from tablee.games.homm3.rules.deck import Discard, Redraw, can_draw, draw
from tablee.games.homm3.rules.morale import spend, spend_token
from tablee.games.homm3.rules.points import announce
from tablee.games.homm3.rules.units import abilities, army_abilities
from tablee.games.homm3.state import Heroes, UnitId
from tablee.kit.piles import holds, kinds

ATTACK, DEFENSE = 0, 1
"""The two ways to play the morale bonus."""


def ignore_die(game: Heroes) -> None:
    assert game.clash
    game.clash.no_die, game.clash.faces = True, ()
    game.emit("die_ignored", "H-26")


def cancel_attack(game: Heroes) -> None:
    assert game.clash
    game.clash.cancelled = True


def morale_plays(game: Heroes, seat: int, moment: Moment) -> list[Pick]:
    player = game.players[seat]
    if moment == "paralysed" and game.turn and holds(player.morale, "lift_paralysis"):
        is_stuck = game.units[game.turn.unit].paralysed
        return [pick("morale", "lift_paralysis", unit=game.turn.unit)] * is_stuck
    if moment not in ANY_TIME and moment != "room":
        return []
    role: Role = "act" if moment == "room" else "idle"
    choices = []
    if player.morale_token > 0:
        uses = {"draw": can_draw(game, seat), "redraw": player.hand}
        choices += [pick("token", use, role=role) for use, is_open in uses.items() if is_open]
    for card in kinds(player.morale):
        if card == "opening_draw" and game.round == 0:
            choices.append(pick("morale", card))
        elif card == "redraw" and player.hand:
            choices.append(pick("morale", card, role=role))
        elif card == "lift_paralysis":
            choices += [pick("morale", card, unit=unit.id) for unit in army(game, seat) if unit.paralysed]
        elif card == "bonus":
            choices += [pick("morale", card, ATTACK, unit.id) for unit in own_attacker(game, seat)]
            choices += [pick("morale", card, DEFENSE, unit.id) for unit in own_attacked(game, seat)]
    return choices


class PlayMorale(Step):
    seat: int
    card: str
    way: int | None
    unit: UnitId

    def start(self, game: Heroes) -> Flow:
        spend(game, self.seat, self.card)
        if self.card == "redraw":
            return self.do(Redraw(self.seat, "morale.redraw"))
        if self.card == "opening_draw":
            draw(game, self.seat, 1)
        elif self.card == "lift_paralysis":
            lift_paralysis(game, game.units[self.unit])
        elif game.clash:
            game.clash.attack += self.way == ATTACK
            game.clash.defense += self.way == DEFENSE
        return None


class SpendToken(Step):
    seat: int
    use: str

    def start(self, game: Heroes) -> Flow:
        spend_token(game, self.seat, self.use)
        if self.use == "redraw":
            return self.do(Redraw(self.seat, "token.redraw"))
        draw(game, self.seat, 1)
        return None


def ability_plays(game: Heroes, seat: int, moment: Moment) -> list[Pick]:
    if moment == "rolled" and game.players[seat].hand:
        return [
            pick("react", "discard_to_ignore_die", unit=unit.id)
            for unit in own_attacked(game, seat)
            if "discard_to_ignore_die" in abilities(game, unit)
        ]
    if moment == "lethal" and game.clash:
        return [
            pick("react", "guardian", unit=unit.id)
            for unit, _ in army_abilities(game, seat, "guardian")
            if not unit.guardian_spent and unit.id != game.clash.target
        ]
    return []


class UseReaction(Step):
    unit: UnitId
    ability: str

    def start(self, game: Heroes) -> Flow:
        unit = game.units[self.unit]
        announce(game, unit.id, self.ability)
        if self.ability == "guardian":
            unit.guardian_spent = True
            cancel_attack(game)
            return None
        return self.do(Discard(unit.seat, f"ability.{self.ability}", 1), then=self.paid)

    def paid(self, game: Heroes, _discarded: tuple[str, ...]) -> None:
        ignore_die(game)
