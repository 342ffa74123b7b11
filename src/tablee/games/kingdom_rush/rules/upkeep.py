"""Phases 5 and 6: cards are picked up, and crystals spent (K-30, K-41, K-42, K-48, K-69, K-103)."""

from tablee.engine.steps import Flow, Step
from tablee.games.kingdom_rush.board import WHITE
from tablee.games.kingdom_rush.choices import DONE
from tablee.games.kingdom_rush.rules.supply import demolish, take
from tablee.games.kingdom_rush.state import OFF_MAP, Kingdom
from tablee.kit.picks import Pick, pick


class PickUp(Step):
    def start(self, game: Kingdom) -> Flow:
        game.phase = 5
        for tower in game.towers.copy():
            if tower.flipped:
                demolish(game, tower, "K-30")
            elif game.board.sites[tower.site] == WHITE and game.rules.white_site_is_dark(game):
                demolish(game, tower, "K-103")
        left = []
        for tower in game.towers:
            if game.board.sites[tower.site] == WHITE and len(game.players) > 1:
                left.append(tower)
            else:
                game.players[tower.seat].hand.append(tower.card)
        game.towers = left
        for player in game.players:
            player.hand += player.incoming
            player.incoming.clear()
        for hero in game.heroes:
            if hero.role == "bench" and hero.activated:
                hero.role, hero.space, hero.block = "gone", OFF_MAP, 0
                game.emit("hero_left", "K-48", hero=hero.card)
            hero.activated = hero.shielded = False
        return self.share(game)

    def share(self, game: Kingdom) -> Flow:
        return (
            self.ask_team("white_site", game.seats, self.receivers, then=self.give) if game.towers else None
        )

    def receivers(self, game: Kingdom, seat: int) -> list[Pick]:
        return [pick("give", game.towers[0].card, each) for each in game.seats]

    def give(self, game: Kingdom, choice: Pick) -> Flow:
        assert choice.number is not None
        game.players[choice.number].hand.append(game.towers.pop(0).card)
        game.emit("tower_given", "K-69", seat=choice.number, tower=choice.name)
        return self.share(game)


def affordable(game: Kingdom) -> list[str]:
    return [
        id
        for id, card in game.pack.towers.items()
        if card.price is not None and card.price <= game.crystals
        if game.supply.get(id) and game.rules.sells(game, card)
    ]


class Buy(Step):
    def start(self, game: Kingdom) -> Flow:
        game.phase = 6
        return self.ask_team("buy", game.seats, self.offers, then=self.buy) if affordable(game) else None

    def offers(self, game: Kingdom, seat: int) -> list[Pick]:
        return [*(pick("buy", tower, buyer) for tower in affordable(game) for buyer in game.seats), DONE]

    def buy(self, game: Kingdom, choice: Pick) -> Flow:
        if choice.number is None:
            return None
        price = game.pack.towers[choice.name].price or 0
        game.crystals -= price
        game.players[choice.number].hand.append(take(game, choice.name))
        game.emit("tower_bought", "K-41", seat=choice.number, tower=choice.name, price=price)
        return self.start(game)
