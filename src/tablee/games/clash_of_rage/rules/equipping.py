"""The Equip action: buying, refitting and forging (C-18, C-19)."""

from tablee.engine.decisions import Choice
from tablee.engine.steps import Flow, Step
from tablee.games.clash_of_rage.choices import FORGE, RESTOCK, Fit
from tablee.games.clash_of_rage.rules.control import holdings
from tablee.games.clash_of_rage.rules.gear import Outfitter, draw_equipment, fill_market, put_on
from tablee.games.clash_of_rage.rules.victory import ClaimVictory
from tablee.games.clash_of_rage.state import Realm
from tablee.kit import piles


def forging_price(game: Realm, seat: int) -> int | None:
    """None if the clan has no Forge, or there is nothing to forge."""
    forges, prices = len(holdings(game, seat, "forge")), game.pack.figures.forging_prices
    if not forges or not game.legendaries or not game.rules.allows_forging:
        return None
    return prices[min(forges, len(prices)) - 1]


def points_short(game: Realm, seat: int, crystals: int) -> int:
    """How far the clan is from winning on points, once it has forged what these crystals allow."""
    price = forging_price(game, seat)
    return game.points_to_win - game.rules.points(game, seat) - (price is not None and crystals >= price)


def forging_draws(game: Realm, seat: int) -> int:
    return min(len(holdings(game, seat, "forge")), len(game.legendaries))


def equip_choices(game: Realm, seat: int) -> list[Choice]:
    side, orders, figures = game.sides[seat], game.action, game.pack.figures
    outfitter = Outfitter(game, seat)
    affordable = [card for card in piles.kinds(game.market) if game.pack.equipment[card].price <= side.gold]
    choices: list[Choice] = [*outfitter.fits("market", affordable)]
    if orders.refits < figures.refits:
        if game.loose:
            choices += outfitter.fits("loose", piles.kinds(game.loose))
        choices += outfitter.moves()
    if not orders.has_restocked and side.gold >= figures.restock_price:
        choices.append(RESTOCK)
    if not orders.has_forged and (price := forging_price(game, seat)) is not None and price <= side.crystals:
        choices.append(FORGE)
    return choices


def buy_or_refit(game: Realm, seat: int, choice: Fit) -> None:
    stall = piles.faces(game.market)
    put_on(game, seat, choice)
    if choice.source == "market":
        price = game.pack.equipment[choice.card].price
        game.sides[seat].gold -= price
        game.emit("bought", "C-18", side=seat, card=choice.card, kind=choice.kind, gold=price)
        # The new card takes the empty place, so that the others stay where the buyer saw them.
        if card := draw_equipment(game):
            game.market.insert(stall.index(choice.card), card)
    else:
        game.action.refits += 1
        game.emit("refitted", "C-18", side=seat, card=choice.card, kind=choice.kind)


def restock(game: Realm, seat: int) -> None:
    price = game.pack.figures.restock_price
    game.action.has_restocked = True
    game.sides[seat].gold -= price
    piles.move_all(game.market, game.discards)
    fill_market(game)
    game.emit("restocked", "C-18", side=seat, gold=price)


class Forge(Step):
    seat: int

    def start(self, game: Realm) -> Flow:
        price = forging_price(game, self.seat)
        assert price is not None
        game.action.has_forged = True
        game.sides[self.seat].crystals -= price
        for _ in range(forging_draws(game, self.seat)):
            game.drawn.append(game.show(game.legendaries.pop()))
        game.emit("forge_lit", "C-19", side=self.seat, crystals=price, cards=piles.faces(game.drawn))
        return self.ask("legendary", self.seat, self.fits, then=self.keep, public=True)

    def fits(self, game: Realm, seat: int) -> list[Fit]:
        return Outfitter(game, seat).fits("drawn", piles.kinds(game.drawn))

    def keep(self, game: Realm, choice: Fit) -> Flow:
        put_on(game, self.seat, choice)
        game.legendaries[:0] = game.drawn
        game.drawn.clear()
        game.sides[self.seat].forged += 1
        game.emit("forged", "C-19", side=self.seat, card=choice.card, kind=choice.kind)
        return self.do(ClaimVictory(self.seat))
