"""Exchanging resources (H-42)."""

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.rules.deck import DONE
from tablee.games.homm3.rules.resources import added, covers, less
from tablee.games.homm3.state import Heroes


class Barter(Step):
    """Any number of trades. Each loses something, so they come to an end."""

    seat: int

    def start(self, game: Heroes) -> Flow:
        return self.ask("trade", self.seat, self.trades, then=self.picked, public=True)

    def trades(self, game: Heroes, seat: int) -> list[Pick]:
        stock, rates = game.players[seat].stock, game.pack.economy.trades
        return [*(pick("trade", index=n) for n, rate in enumerate(rates) if covers(stock, rate.pay)), DONE]

    def picked(self, game: Heroes, choice: Pick) -> Flow:
        if choice.index is None:
            return None
        player, rate = game.players[self.seat], game.pack.economy.trades[choice.index]
        player.stock = added(less(player.stock, rate.pay), rate.get)
        game.emit("traded", "H-42", seat=self.seat, trade=choice.index)
        return self.start(game)
