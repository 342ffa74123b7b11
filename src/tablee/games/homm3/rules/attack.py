"""An attack, in the exact order of H-26."""

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.rules.board import either_has_left
from tablee.games.homm3.rules.cards.windows import Window
from tablee.games.homm3.rules.clash import (
    attack_abilities,
    attack_roll,
    attack_value,
    damage,
    defense_value,
    die_result,
    has_penalty,
    is_melee,
    new_clash,
    rolls_defense_die,
    rolls_die,
    will_retaliate,
    would_fall,
)
from tablee.games.homm3.rules.damage import Wound, lift_paralysis
from tablee.games.homm3.rules.deck import clear_played
from tablee.games.homm3.rules.dice import PLUS, RollDice
from tablee.games.homm3.rules.immunity import card_damage
from tablee.games.homm3.rules.morale import spend
from tablee.games.homm3.rules.points import ENDS_ATTACK, HITS, HITS_BACK, NAMES_TARGET, STRIKES_AGAIN
from tablee.games.homm3.rules.units import abilities, effects_on
from tablee.games.homm3.state import OFF_BOARD, Clash, ClashKind, Heroes, UnitId


class Attack(Step):
    """The first strike, any extra ones, then the retaliations."""

    attacker: UnitId
    target: UnitId
    first: Clash | None = None

    def start(self, game: Heroes) -> Flow:
        return self.do(Strike(self.attacker, self.target, "attack"), then=self.strike_again)

    def strike_again(self, game: Heroes, first: Clash | None = None) -> Flow:
        if first is None or game.units[self.attacker].hex == OFF_BOARD:
            return None
        self.first = first
        return self.do(
            *STRIKES_AGAIN.fire(game, first, attack_abilities(game, first)), then=self.take_replies
        )

    def take_replies(self, game: Heroes) -> Flow:
        assert game.turn
        return self.do(*(Retaliate(unit, self.attacker) for unit in game.turn.provoked), then=self.finish)

    def finish(self, game: Heroes) -> Flow:
        assert self.first
        if game.units[self.attacker].hex == OFF_BOARD:
            return None
        return self.do(*ENDS_ATTACK.fire(game, self.first, attack_abilities(game, self.first)))


class Retaliate(Step):
    unit: UnitId
    provoker: UnitId

    def start(self, game: Heroes) -> Flow:
        unit = game.units[self.unit]
        if not will_retaliate(game, game.units[self.provoker], unit):
            return None
        unit.retaliated = True
        return self.do(Strike(self.unit, self.provoker, "retaliation"))


class Strike(Step):
    """H-26 (a) to (k). Gives the clash, unless a unit left the board before the roll."""

    attacker: UnitId
    target: UnitId
    kind: ClashKind
    value: int | None = None
    shields: tuple[tuple[str, int], ...] = ()
    """The card and damage of each Fire Shield, which burns even if its bearer falls."""

    def start(self, game: Heroes) -> Flow:
        if self._is_moot(game):
            return None
        attacker = game.units[self.attacker]
        clash = game.clash = new_clash(game, attacker, game.units[self.target], self.kind, self.value)
        manner = "melee" if is_melee(clash) else "shot"
        rule = {"attack": "H-24", "extra": "H-33", "retaliation": "H-25"}[self.kind]
        game.emit(f"{self.kind}_{manner}", rule, unit=self.attacker, target=self.target)
        abilities_first = NAMES_TARGET.fire(game, clash, attack_abilities(game, clash))
        return self.do(*abilities_first, then=self.offer_cards)

    def offer_cards(self, game: Heroes) -> Flow:
        if self._is_moot(game):
            return None
        seat = game.units[self.attacker].seat
        return self.do(Window("attack", (seat, 1 - seat)), then=self.roll)

    def roll(self, game: Heroes) -> Flow:
        clash = _clash(game)
        if self._is_moot(game):
            return None
        if not rolls_die(game, clash):
            return self.defend(game)
        if has_penalty(game, clash):
            game.emit("penalty", "H-83", unit=self.attacker)
        return self.do(attack_roll(game, clash), then=self.rolled)

    def rolled(self, game: Heroes, faces: tuple[int, ...]) -> Flow:
        clash = _clash(game)
        clash.faces = faces
        clash.morale_penalty = int(spend(game, game.units[self.attacker].seat, "minus_one"))
        return self.do(Window("rolled", self._may_ignore_die(game)), then=self.defend)

    def defend(self, game: Heroes) -> Flow:
        target = game.units[self.target]
        if not rolls_defense_die(game, target):
            return self.compute(game)
        return self.do(RollDice(target.seat, "defense", (PLUS,)), then=self.defended)

    def defended(self, game: Heroes, faces: tuple[int, ...]) -> Flow:
        _clash(game).has_defended = True
        if not spend(game, game.units[self.target].seat, "minus_one") and faces == (PLUS,):
            _clash(game).defense += 1
            game.emit("defense_held", "H-22", unit=self.target)
        return self.compute(game)

    def compute(self, game: Heroes) -> Flow:
        clash, target = _clash(game), game.units[self.target]
        if would_fall(game, target, damage(game, clash, clash.faces)):
            return self.do(Window("lethal", (target.seat,)), then=self.hit)
        return self.hit(game)

    def hit(self, game: Heroes) -> Flow:
        clash, target = _clash(game), game.units[self.target]
        if clash.cancelled:
            game.emit("attack_cancelled", "H-31", unit=self.target)
            return clash
        amount = damage(game, clash, clash.faces)
        game.emit(
            "hit",
            "H-24",
            unit=self.attacker,
            target=self.target,
            manner="melee" if is_melee(clash) else "shot",
            attack=attack_value(game, clash, clash.faces),
            die=die_result(game, clash, clash.faces),
            defense=defense_value(game, clash, clash.faces),
        )
        if clash.cover:
            game.emit("covered", "H-104", unit=self.target, n=clash.cover)
        game.emit("wounded", "H-16", unit=self.target, n=amount)
        clash.is_dealt = True
        lift_paralysis(game, target)
        if self.kind != "retaliation" and game.turn:
            game.turn.provoked += (self.target,)
        shields = effects_on(game, target, "fire_shield") if is_melee(clash) else []
        self.shields = tuple((shield.card, shield.amount) for shield in shields)
        return self.do(Wound(self.target, amount), then=self.trigger)

    def trigger(self, game: Heroes) -> Flow:
        clash, attacker = _clash(game), game.units[self.attacker]
        if self.kind == "retaliation":
            steps = HITS_BACK.fire(game, clash, abilities(game, attacker))
        else:
            steps = HITS.fire(game, clash, attack_abilities(game, clash))
        steps += [
            Wound(self.attacker, card_damage(game, card, amount, attacker), f"card.{card}")
            for card, amount in self.shields
        ]
        return self.do(*steps, then=self.finish)

    def finish(self, game: Heroes) -> Flow:
        return game.clash

    def leave(self, game: Heroes) -> None:
        game.clash = None
        clear_played(game)

    def _is_moot(self, game: Heroes) -> bool:
        return either_has_left(game, self.attacker, self.target)

    def _may_ignore_die(self, game: Heroes) -> tuple[int, ...]:
        """The seats to whom ignoring this die could matter. It follows from public facts."""
        clash, seat = _clash(game), game.units[self.attacker].seat
        gain = damage(game, clash, clash.faces) - damage(game, clash, ())
        triggers = any(
            face in each.faces for each in attack_abilities(game, clash).values() for face in clash.faces
        )
        if game.units[self.target].seat == seat:
            return (seat, 1 - seat) if gain or triggers else ()
        return (seat,) * (gain < 0) + (1 - seat,) * (gain > 0 or triggers)


def _clash(game: Heroes) -> Clash:
    assert game.clash
    return game.clash
