"""Leaving a classic combat with one's army: surrender (H-94) and retreat (H-97)."""

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.pack import Resources
from tablee.games.homm3.rules.resources import added, less
from tablee.games.homm3.state import ATTACKER, DEFENDER, Heroes

RANSOM = 10
SURRENDER = pick("surrender")
RETREAT, FIGHT_ON = pick("retreat"), pick("fight_on")


def may_surrender(game: Heroes, seat: int) -> bool:
    """It takes the place of an activation, so no card may have been played in it."""
    player = game.players[seat]
    is_free = not (player.is_shackled or player.cards_played)
    return player.stock.gold >= RANSOM and is_free and game.scenario.may_surrender(seat)


def surrender(game: Heroes, seat: int) -> None:
    game.players[seat].has_fled = True
    game.emit("surrendered", "H-94", seat=seat, n=pay_enemy(game, seat, RANSOM))


def pay_enemy(game: Heroes, seat: int, gold: int) -> int:
    """That much, or all that the seat has. Gives what was paid."""
    payer, enemy = game.players[seat], game.players[1 - seat]
    paid = Resources(gold=min(gold, payer.stock.gold))
    payer.stock, enemy.stock = less(payer.stock, paid), added(enemy.stock, paid)
    return paid.gold


def faces_azure(game: Heroes) -> bool:
    return any(unit.seat == DEFENDER and game.pack.units[unit.card].tier == "azure" for unit in game.units)


class OfferRetreat(Step):
    def start(self, game: Heroes) -> Flow:
        if faces_azure(game):
            return None
        return self.ask("retreat", ATTACKER, self.ways, then=self.picked)

    def ways(self, game: Heroes, seat: int) -> list[Pick]:
        return [FIGHT_ON, RETREAT]

    def picked(self, game: Heroes, choice: Pick) -> None:
        if choice is RETREAT:
            game.players[ATTACKER].has_fled = True
            game.emit("retreated", "H-97", seat=ATTACKER)
