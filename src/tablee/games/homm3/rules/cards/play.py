"""Resolving one card from the hand (H-9 to H-11, H-28)."""

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.pack import Effect
from tablee.games.homm3.rules.cards.uses import Play, use_of
from tablee.games.homm3.rules.deck import Discard, clear_played, draw
from tablee.games.homm3.rules.dice import MINUS, PLUS, RollDice
from tablee.games.homm3.rules.units import abilities
from tablee.games.homm3.state import NO_UNIT, Heroes, UnitId
from tablee.kit.piles import holds, move, take


def lay_down(game: Heroes, seat: int, card: str, from_scroll: bool = False) -> None:
    player = game.players[seat]
    player.played.append(game.show(take(player.scrolls if from_scroll else player.hand, card)))
    player.cards_played += 1


class PlayCard(Step):
    seat: int
    card: str
    option: int
    unit: UnitId = NO_UNIT
    for_draw: bool = False
    """Played just for its draw."""
    from_scroll: bool = False

    def start(self, game: Heroes) -> Flow:
        effect = self._effect(game)
        lay_down(game, self.seat, self.card, self.from_scroll)
        if self.from_scroll:
            game.emit("scroll_read", "H-69", seat=self.seat, card=self.card)
        game.players[self.seat].expert_uses -= effect.expert
        if self.for_draw:
            game.emit("played_for_draw", "H-28", seat=self.seat, card=self.card)
            return self.draw(game)
        key = "played" if self.unit == NO_UNIT else "played_on"
        rule = "H-12" if effect.steps else "H-11"
        game.emit(key, rule, seat=self.seat, card=self.card, option=self.option, target=self.unit)
        if effect.discard_cost:
            return self.do(Discard(self.seat, f"card.{self.card}", effect.discard_cost), then=self.apply)
        # A cast gives the chance to dodge later, once it is declared.
        if self.unit != NO_UNIT and not effect.steps and game.pack.cards[self.card].kind == "specialty":
            return self.do(Dodge((self.unit,), self.card), then=self.unless_dodged)
        return self.apply(game)

    def unless_dodged(self, game: Heroes, dodged: tuple[UnitId, ...]) -> Flow:
        return self.draw(game) if dodged else self.apply(game)

    def apply(self, game: Heroes, discarded: tuple[str, ...] = ()) -> Flow:
        play = self._play(game, discarded)
        use = use_of(play.effect)
        assert use
        step = use.apply(game, play)
        return self.do(step, then=self.draw) if step else self.draw(game)

    def draw(self, game: Heroes) -> Flow:
        effect = self._effect(game)
        # Leadership has drawn already: it does so before its morale.
        if effect.draw and not effect.morale:
            draw(game, self.seat, effect.draw)
        if effect.remove_self:
            player = game.players[self.seat]
            move(player.played, self.card, player.removed)
            game.emit("removed", "H-11", seat=self.seat, card=self.card)
        if effect.then_discard:
            return self.do(Discard(self.seat, f"card.{self.card}", effect.then_discard))
        return None

    def leave(self, game: Heroes) -> None:
        clear_played(game)

    def _effect(self, game: Heroes) -> Effect:
        return game.pack.cards[self.card].options[self.option]

    def _play(self, game: Heroes, discarded: tuple[str, ...]) -> Play:
        card = game.pack.cards[self.card]
        return Play(
            self.seat, self.card, card, card.options[self.option], self.unit, discarded, self.from_scroll
        )


class Dodge(Step):
    """Dwarves roll against a spell or specialty that names them. Gives the units that it misses."""

    units: tuple[UnitId, ...]
    card: str
    dodged: tuple[UnitId, ...] = ()

    def start(self, game: Heroes) -> Flow:
        self.units = tuple(id for id in self.units if "magic_dodge" in abilities(game, game.units[id]))
        if not self.units:
            return self.dodged
        seat = game.units[self.units[0]].seat
        is_own = holds(game.players[seat].played, self.card)
        return self.do(RollDice(seat, "magic_dodge", (MINUS, 0) if is_own else (PLUS,)), then=self.rolled)

    def rolled(self, game: Heroes, faces: tuple[int, ...]) -> Flow:
        unit, self.units = self.units[0], self.units[1:]
        if faces == (PLUS,):
            self.dodged += (unit,)
            game.emit("dodged", "H-18", unit=unit, card=self.card)
        return self.start(game)
