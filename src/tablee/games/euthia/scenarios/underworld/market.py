"""The opening market (S-117, S-118, S-243)."""

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.rules.acts import DONE
from tablee.games.euthia.rules.decks import display
from tablee.games.euthia.rules.trade import RENEW, Trade
from tablee.games.euthia.state import World
from tablee.kit.picks import Pick

OFFER = "merchants"


def market_places(players: int) -> int:
    return 6 if players <= 2 else 9


def buyers_after(buyers: list[int], has_bought: bool) -> list[int]:
    """Once the first has had their turn: they wait for another, or have passed for good."""
    return buyers[1:] + buyers[:1] * has_bought


def _is_from_the_offer(game: World, choice: Pick) -> bool:
    return choice.verb == "buy" and game.pack.items[choice.name].deck == OFFER


class OpeningMarket(Step):
    """Each hero has a last visit once all have passed, for the dealings that stay open to them."""

    buyers: list[int]
    """Those who have not passed, the next first."""
    renewed: list[int] = []

    def start(self, game: World) -> Flow:
        display(game, OFFER, market_places(len(game.heroes)))
        game.emit("market_opened", "S-117", n=market_places(len(game.heroes)))
        return self.next_visit(game)

    def next_visit(self, game: World) -> Flow:
        seat = self.buyers[0]
        visit = MarketVisit(seat, OFFER, int(seat in self.renewed), alone=len(self.buyers) == 1)
        return self.do(visit, then=self.after_visit)

    def after_visit(self, game: World, visit: "MarketVisit") -> Flow:
        seat, self.buyers = self.buyers[0], buyers_after(self.buyers, visit.bought)
        if visit.renewals and seat not in self.renewed:
            self.renewed.append(seat)
        if not visit.bought:
            game.emit("market_passed", "S-117", seat=seat)
        if self.buyers:
            return self.next_visit(game)
        return self.do(*(MarketVisit(each, OFFER, passed=True) for each in game.order if each != seat))

    def leave(self, game: World) -> None:
        deck, places = game.decks[OFFER], game.pack.figures.offer_places
        deck.discards += deck.shown[places:]
        deck.shown, deck.places = deck.shown[:places], places


class MarketVisit(Trade):
    """One purchase from the offer at most. The last buyer takes all their remaining turns in one visit."""

    alone: bool = False
    passed: bool = False
    bought: bool = False

    def choices(self, game: World, seat: int) -> list[Pick]:
        choices = super().choices(game, seat)
        if self.passed:
            return [choice for choice in choices if choice.verb != "buy" and choice is not RENEW]
        return [choice for choice in choices if not (self.bought and _is_from_the_offer(game, choice))]

    def deal(self, game: World, choice: Pick) -> Flow:
        if choice is DONE:
            return self
        if _is_from_the_offer(game, choice):
            self.bought = not self.alone
        return super().deal(game, choice)
