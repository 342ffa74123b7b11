"""Faer rituals and Pegasus (E-91 to E-93)."""

from tablee.engine.steps import Flow
from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.rules.acts import DECLINE, Act
from tablee.games.euthia.rules.costs import Pay, can_pay
from tablee.games.euthia.rules.decks import discard
from tablee.games.euthia.rules.gains import Gain
from tablee.games.euthia.rules.land import chapter_at, has_token, place_token
from tablee.games.euthia.rules.movement import Teleport
from tablee.games.euthia.state import World
from tablee.kit.picks import Pick, pick

RITUAL = pick("ritual")
FLY = pick("fly")


def ritual_level(game: World, place: Hex) -> int:
    return 1 if chapter_at(game, place) <= game.pack.figures.lesser_ritual_chapters else 2


def ritual_cost(game: World, place: Hex) -> str:
    return game.pack.figures.ritual_costs[ritual_level(game, place) - 1]


def may_perform(game: World, seat: int, place: Hex) -> bool:
    ground = game.land[place]
    if not game.rituals or ground.site != "ritual" or ground.locked or has_token(ground, seat, "interaction"):
        return False
    return can_pay(game.pack, game.heroes[seat], ritual_cost(game, place))


def ritual_choices(game: World, seat: int) -> list[Pick]:
    here = game.heroes[seat].hex
    may_fly = game.figures.get("pegasus") == here and "fly" not in game.turn.done
    return [RITUAL] * may_perform(game, seat, here) + [FLY] * may_fly


class Ritual(Act):
    verb = "ritual"

    def start(self, game: World) -> Flow:
        here = game.heroes[self.seat].hex
        level = ritual_level(game, here)
        place_token(game, self.seat, here, "interaction")
        game.emit("ritual_performed", "E-92", seat=self.seat, hex=here)
        paying = Pay(self.seat, ritual_cost(game, here), "E-92")
        return self.do(paying, Gain(self.seat, f"ritual {level}", "E-92"), then=self.appease)

    def appease(self, game: World) -> Flow:
        return self.ask("appease", self.seat, self.reserves, then=self.thin, public=True)

    def reserves(self, game: World, seat: int) -> list[Pick]:
        return [*(pick("appease", kind) for kind, cards in game.reserves.items() if cards), DECLINE]

    def thin(self, game: World, choice: Pick) -> None:
        if choice is not DECLINE:
            card = discard(game, game.reserves[choice.name].pop())
            game.emit("reserve_thinned", "E-92", seat=self.seat, card=card)


class Fly(Act):
    verb = "fly"

    def start(self, game: World) -> Flow:
        game.turn.done.append("fly")
        game.emit("flew", "E-93", seat=self.seat)
        return self.do(Teleport(self.seat, game.pack.figures.flight))
