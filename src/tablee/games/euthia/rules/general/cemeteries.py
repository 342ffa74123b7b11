"""Cemetery tokens (S-1 to S-3)."""

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.rules.decks import discard, draw
from tablee.games.euthia.rules.gains import Gain
from tablee.games.euthia.state import World


def dig_grave(game: World, place: Hex) -> None:
    if place not in game.cemeteries and (token := draw(game, "cemetery")):
        game.cemeteries[place] = [token]


def clear_grave(game: World, place: Hex) -> None:
    for token in game.cemeteries.pop(place, ()):
        discard(game, token)


class Cemetery(Step):
    seat: int
    hex: Hex

    def start(self, game: World) -> Flow:
        grave = game.cemeteries[self.hex]
        grave[0] = game.show(grave[0])
        game.emit("cemetery_flipped", "S-1", seat=self.seat, hex=self.hex, prize=grave[0].face)
        return self.do(
            Gain(self.seat, game.pack.prizes[grave[0].face].effects, "S-1", "cemetery"), then=self.end
        )

    def end(self, game: World, lives: bool) -> None:
        if lives:
            clear_grave(game, self.hex)
