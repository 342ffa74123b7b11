"""Placing the obstacle tokens (H-77 to H-79, H-109)."""

from collections.abc import Iterator
from functools import lru_cache

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.rules.board import GRID, ZONES, obstacle_hexes
from tablee.games.homm3.state import Heroes, Obstacle
from tablee.kit.bits import bit_set
from tablee.kit.hexes import Hex, HexSet, Offset, rotations

AWAY_FROM_ZONES = GRID.all & ~GRID.grow(ZONES["left"] | ZONES["right"])


@lru_cache(maxsize=1 << 6)
def footprints(shape: tuple[Offset, ...]) -> dict[tuple[Hex, int], tuple[Hex, ...]]:
    """Each way to lay a token wholly on the board, by anchor and rotation."""
    laid = {}
    for rotation, offsets in enumerate(rotations(shape)):
        for anchor in GRID.names:
            hexes = tuple(hex for offset in offsets if (hex := GRID.shifted(anchor, offset)) is not None)
            if len(hexes) == len(offsets):
                laid[anchor, rotation] = hexes
    return laid


@lru_cache(maxsize=1 << 6)
def _positions(shape: tuple[Offset, ...]) -> dict[tuple[Hex, int], tuple[tuple[Hex, ...], HexSet]]:
    """Those that are legal on an empty board."""
    return {
        place: (hexes, bit_set(hexes))
        for place, hexes in footprints(shape).items()
        if not bit_set(hexes) & ~AWAY_FROM_ZONES
    }


def covered_by(game: Heroes, choice: Pick) -> tuple[Hex, ...]:
    return _positions(game.pack.obstacles[choice.name].cells)[choice.hex, choice.index or 0][0]


def placements(game: Heroes, token: str) -> Iterator[Pick]:
    too_near = GRID.grow(obstacle_hexes(game))
    for (anchor, rotation), (_, covered) in _positions(game.pack.obstacles[token].cells).items():
        if not covered & too_near:
            yield pick("place", token, rotation, hex=anchor)


def tokens_left(game: Heroes) -> list[str]:
    down = [obstacle.token for obstacle in game.obstacles]
    return [id for id, token in game.pack.obstacles.items() if down.count(id) < token.copies]


def tokens_that_fit(game: Heroes) -> list[str]:
    return [token for token in tokens_left(game) if any(placements(game, token))]


def lay_out(game: Heroes, layout: str) -> None:
    for laid in game.pack.layouts[layout].tokens:
        game.obstacles.append(Obstacle(laid.token, tuple(GRID.named[name] for name in laid.hexes)))
    game.emit("obstacles_laid", "H-79")


def scatter(game: Heroes) -> None:
    """A legal layout at random. The pack lists large tokens first, which leaves room for all most often."""
    while tokens := tokens_that_fit(game):
        choice = game.chance.pick(list(placements(game, tokens[0])))
        game.obstacles.append(Obstacle(choice.name, covered_by(game, choice)))
    game.emit("obstacles_laid", "H-79")


class PlaceObstacles(Step):
    seat: int
    token: str = ""

    def start(self, game: Heroes) -> Flow:
        if not (tokens := tokens_that_fit(game)):
            return None
        if game.players[self.seat].is_neutral:
            self.token = game.chance.pick(tokens)
            return self.placed(game, game.chance.pick(self.places(game, self.seat)))
        return self.ask("obstacle", self.seat, self.tokens, then=self.picked, public=True)

    def tokens(self, game: Heroes, seat: int) -> list[Pick]:
        return [pick("obstacle", token) for token in tokens_that_fit(game)]

    def picked(self, game: Heroes, choice: Pick) -> Flow:
        self.token = choice.name
        return self.ask("place_obstacle", self.seat, self.places, then=self.placed)

    def places(self, game: Heroes, seat: int) -> list[Pick]:
        return list(placements(game, self.token))

    def placed(self, game: Heroes, choice: Pick) -> Flow:
        hexes = covered_by(game, choice)
        game.obstacles.append(Obstacle(self.token, hexes))
        game.emit("obstacle_placed", "H-77", seat=self.seat, token=self.token, path=hexes)
        self.seat, self.token = 1 - self.seat, ""
        return self.start(game)
