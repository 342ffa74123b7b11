"""What a town's buildings let their player do in a card window."""

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.rules.buildings import building_offers, cube_uses, use_building
from tablee.games.homm3.rules.cards.aims import own_attacked, own_attacker
from tablee.games.homm3.rules.cards.power import casting_of, wants_power
from tablee.games.homm3.rules.cards.uses import Moment
from tablee.games.homm3.state import Heroes


def building_plays(game: Heroes, seat: int, moment: Moment) -> list[Pick]:
    if moment == "opening" and game.scenario.opening:
        return [pick("building", *offer) for offer in building_offers(game, seat, game.scenario.opening)]
    uses = cube_uses(game, seat)
    if moment == "attack":
        sides = {"attack": own_attacker, "defense": own_attacked}
        return [pick("cube", use) for use, own in sides.items() if use in uses and own(game, seat)]
    if moment == "power" and "power" in uses:
        casting = casting_of(game)
        if game.pack.cards[casting.card].kind == "spell" and not casting.has_cube:
            return [pick("cube", "power", role="act" if wants_power(game) else "idle")]
    return []


class UseBuilding(Step):
    seat: int
    building: str
    offer: int

    def start(self, game: Heroes) -> Flow:
        assert game.scenario.opening
        return self.do(use_building(game, self.seat, self.building, game.scenario.opening, self.offer))


class SpendCube(Step):
    seat: int
    use: str

    def start(self, game: Heroes) -> None:
        game.players[self.seat].cubes -= 1
        game.emit("cube_spent", "H-39", seat=self.seat, stat=self.use)
        if self.use == "power":
            casting = casting_of(game)
            casting.power, casting.has_cube = casting.power + 1, True
        elif game.clash:
            game.clash.attack += self.use == "attack"
            game.clash.defense += self.use == "defense"
