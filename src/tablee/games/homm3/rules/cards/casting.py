"""Casting a spell, or a specialty that works like one, in the order of H-13."""

from collections.abc import Callable
from dataclasses import dataclass

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.pack import PowerStep
from tablee.games.homm3.rules.board import is_over
from tablee.games.homm3.rules.cards.aiming import HoldBack
from tablee.games.homm3.rules.cards.aims import TARGETS, among
from tablee.games.homm3.rules.cards.play import Dodge
from tablee.games.homm3.rules.cards.power import (
    cast_effect,
    casting_of,
    most_power,
    power_changes,
    power_needed,
    result,
)
from tablee.games.homm3.rules.cards.uses import (
    ANY_TIME,
    UNAIMED,
    USES,
    Bearing,
    Moment,
    Play,
    Use,
    is_attacked,
)
from tablee.games.homm3.rules.cards.windows import Window
from tablee.games.homm3.rules.deck import Discard, draw
from tablee.games.homm3.rules.ongoing import player_effects
from tablee.games.homm3.rules.units import army_abilities
from tablee.games.homm3.state import NO_UNIT, Casting, Heroes, Unit, UnitId

Resolve = Callable[[Heroes, Casting, PowerStep], list[Step] | None]
Aim = Callable[[Heroes, Casting, PowerStep], Step]


@dataclass(frozen=True)
class Spell:
    resolve: Resolve
    aim: Aim | None
    """Asks whatever the cast needs besides its unit, and writes it in the casting."""


SPELLS: dict[str, Spell] = {}


def spell(
    name: str,
    *,
    at: tuple[Moment, ...] = ANY_TIME,
    only: Callable[[Heroes, Play, Unit], object] | None = None,
    aim: Aim | None = None,
    bears_on: Bearing = is_attacked,
) -> Callable[[Resolve], Resolve]:
    def aims(game: Heroes, play: Play) -> tuple[UnitId, ...]:
        effect = play.effect
        if not effect.target:
            return UNAIMED
        units = among(TARGETS[effect.target], only)(game, play)
        if not units or (effect.steps[0].max_tier == "azure" and effect.steps[0].power == 0):
            return tuple(units)
        most = 0 if play.from_scroll else max(0, most_power(game, play.seat, play.id))
        return tuple(
            u for u in units if (needed := power_needed(game, effect, u)) is not None and needed <= most
        )

    def register(resolve: Resolve) -> Resolve:
        SPELLS[name] = Spell(resolve, aim)
        USES[f"cast {name}"] = Use(_cast, at, aims, bears_on)
        return resolve

    return register


def _cast(game: Heroes, play: Play) -> Step:
    return Cast(play.seat, play.id, play.unit, play.from_scroll)


class Cast(Step):
    seat: int
    card: str
    unit: UnitId
    from_scroll: bool = False
    """It is cast at power 0, outside the limit and the hand, and ends in the discard pile."""
    tax: int = 0
    """Cards owed to enemy Familiars, even if the spell flips them."""

    def start(self, game: Heroes) -> Flow:
        card, player = game.pack.cards[self.card], game.players[self.seat]
        game.casting = Casting(self.seat, self.card, self.unit, recalled=self.from_scroll)
        if self.from_scroll:
            player.has_cast, player.spell_boost = True, 0
            return self.aim(game)
        for cause, change in power_changes(game, self.seat, card):
            game.casting.power += change
            game.emit("power_changed", "H-12", seat=self.seat, cause=cause, n=change)
        if self._is_spell(game):
            if player.free_spells:
                player.free_spells -= 1
            else:
                player.spells_left -= 1
            player.has_cast, player.spell_boost = True, 0
            self.tax = len(army_abilities(game, 1 - self.seat, "spell_tax"))
        takes_power = len(cast_effect(game, self.card).steps) > 1
        return self.do(Window("power", (self.seat,) * takes_power), then=self.aim)

    def aim(self, game: Heroes) -> Flow:
        casting, step, aim = casting_of(game), result(game), self._spell(game).aim
        casting.power = max(0, casting.power)
        return (
            self.do(aim(game, casting, step), HoldBack(), then=self.declare)
            if aim and step
            else self.declare(game)
        )

    def declare(self, game: Heroes) -> Flow:
        if not self._is_spell(game):
            return self.let_dodge(game)
        game.emit("cast", "H-12", seat=self.seat, card=self.card, power=casting_of(game).power)
        return self.do(Window("counter", (1 - self.seat,)), then=self.let_dodge)

    def let_dodge(self, game: Heroes) -> Flow:
        casting = casting_of(game)
        if casting.resisted or result(game) is None:
            game.emit("resisted" if casting.resisted else "fizzled", "H-13", seat=self.seat, card=self.card)
            return self.follow_up(game)
        named = () if self.unit == NO_UNIT else (self.unit, *casting.jumps)
        return self.do(Dodge(named, self.card), then=self.resolve)

    def resolve(self, game: Heroes, dodged: tuple[UnitId, ...]) -> Flow:
        casting, step = casting_of(game), result(game)
        assert step
        casting.dodged = dodged
        if self.unit in dodged and not casting.jumps:
            return self.follow_up(game)
        return self.do(*self._spell(game).resolve(game, casting, step) or (), then=self.follow_up)

    def follow_up(self, game: Heroes) -> Flow:
        casting_of(game).is_resolved = True
        if not self._is_spell(game) or is_over(game):
            return None
        draw(game, self.seat, len(player_effects(game, self.seat, "draw_per_cast")))
        return self.do(Window("cast", (self.seat,)), Discard(self.seat, "ability.spell_tax", self.tax))

    def leave(self, game: Heroes) -> None:
        game.casting = None

    def _is_spell(self, game: Heroes) -> bool:
        return game.pack.cards[self.card].kind == "spell"

    def _spell(self, game: Heroes) -> Spell:
        return SPELLS[cast_effect(game, self.card).special]
