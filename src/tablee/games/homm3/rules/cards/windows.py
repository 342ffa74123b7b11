"""The moments at which players may play cards, in turn, until all pass (H-14)."""

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import PASS, Pick
from tablee.games.homm3.rules.board import either_has_left, is_over
from tablee.games.homm3.rules.cards.buildings import SpendCube, UseBuilding, building_plays
from tablee.games.homm3.rules.cards.play import PlayCard, lay_down
from tablee.games.homm3.rules.cards.playable import card_plays, scroll_plays
from tablee.games.homm3.rules.cards.power import casting_of
from tablee.games.homm3.rules.cards.reactions import (
    PlayMorale,
    SpendToken,
    UseReaction,
    ability_plays,
    morale_plays,
)
from tablee.games.homm3.rules.cards.uses import MORALE_ONLY, Moment
from tablee.games.homm3.state import Heroes


def plays(game: Heroes, seat: int, moment: Moment) -> list[Pick]:
    player = game.players[seat]
    choices = card_plays(game, seat, moment) if player.hand else []
    if player.morale or player.morale_token > 0:
        choices += morale_plays(game, seat, moment)
    if player.scrolls:
        choices += scroll_plays(game, seat, moment)
    if player.buildings:
        choices += building_plays(game, seat, moment)
    return choices + ability_plays(game, seat, moment)


def has_secrets(game: Heroes, seat: int) -> bool:
    """Such a seat is asked even when nothing is playable, or the silence would betray its cards."""
    return bool(game.players[seat].hand or game.players[seat].scrolls)


def play_step(seat: int, choice: Pick) -> Step:
    match choice.verb:
        case "morale":
            return PlayMorale(seat, choice.name, choice.index, choice.unit)
        case "token":
            return SpendToken(seat, choice.name)
        case "cube":
            return SpendCube(seat, choice.name)
        case "building":
            return UseBuilding(seat, choice.name, choice.index or 0)
        case "react":
            return UseReaction(choice.unit, choice.name)
        case "power":
            return SpendAsPower(seat, choice.name)
        case _:
            return PlayCard(
                seat,
                choice.name,
                choice.index or 0,
                choice.unit,
                for_draw=choice.verb == "cycle",
                from_scroll=choice.verb == "scroll",
            )


class Window(Step):
    moment: Moment
    seats: tuple[int, ...]
    """From the one whose turn it is."""
    passes: int = 0

    def start(self, game: Heroes) -> Flow:
        if self.passes == len(self.seats):
            return None
        seat = self.seats[0]
        if game.players[seat].is_neutral:
            return self.picked(game, PASS)
        is_public = self.moment in MORALE_ONLY or not has_secrets(game, seat)
        return self.ask(self.moment, seat, self.options, then=self.picked, public=is_public)

    def options(self, game: Heroes, seat: int) -> list[Pick]:
        return [*plays(game, seat, self.moment), PASS]

    def picked(self, game: Heroes, choice: Pick) -> Flow:
        seat = self.seats[0]
        self.seats = (*self.seats[1:], seat)
        if choice is PASS:
            self.passes += 1
            return self.start(game)
        self.passes = 0
        return self.do(play_step(seat, choice), then=self.played)

    def played(self, game: Heroes) -> Flow:
        return None if self._is_settled(game) else self.start(game)

    def _is_settled(self, game: Heroes) -> bool:
        clash = game.clash
        if self.moment == "counter":
            return casting_of(game).resisted
        if clash and self.moment == "rolled":
            return clash.no_die
        if clash and self.moment == "lethal":
            return clash.cancelled
        if clash:
            return either_has_left(game, clash.attacker, clash.target)
        return is_over(game)


class SpendAsPower(Step):
    """Any spell card gives +1 power, which is not a cast (H-12, H-13)."""

    seat: int
    card: str

    def start(self, game: Heroes) -> None:
        lay_down(game, self.seat, self.card)
        casting = casting_of(game)
        casting.power += 1
        casting.power_cards += (self.card,)
        game.emit("spent_as_power", "H-12", seat=self.seat, card=self.card)
