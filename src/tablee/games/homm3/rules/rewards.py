"""Rewards with their choices and prices, from Adventure cards and from buildings."""

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.pack import Gain, Offer, Reward
from tablee.games.homm3.rules.deck import Redraw, discard_at_random
from tablee.games.homm3.rules.pickers import DECLINE
from tablee.games.homm3.rules.recovery import SearchDiscards, StirDeck
from tablee.games.homm3.rules.resources import NOTHING, covers, earn, pay
from tablee.games.homm3.state import Heroes


def rule_of(cause: str) -> str:
    return "H-39" if cause.startswith("building.") else "H-69"


def is_open(game: Heroes, seat: int, offer: Offer) -> bool:
    """Whether the seat can pay for it, and it would do something."""
    player = game.players[seat]
    return covers(player.stock, offer.pay or NOTHING) and not any(
        (gain.enemy_discards and not game.players[1 - seat].hand)
        or ((gain.redraw or gain.search_deck) and not player.hand)
        or game.scenario.is_wasted(game, seat, gain)
        for gain in offer.gains
    )


class ReceiveGain(Step):
    """Resources and what bears on a hand. Any other gain is the way to play's own."""

    seat: int
    gain: Gain
    cause: str
    """The key of the name of what gives it."""

    def start(self, game: Heroes) -> Flow:
        seat, gain = self.seat, self.gain
        earn(game, seat, gain, rule_of(self.cause), self.cause)
        discard_at_random(game, 1 - seat, gain.enemy_discards)
        if gain.redraw:
            return self.do(Redraw(seat, self.cause, gain.redraw))
        if gain.search_deck:
            return self.do(StirDeck(seat, gain.search_deck, self.cause))
        if gain.search_discards:
            return self.do(SearchDiscards(seat, gain.search_discards))
        return self.do(*game.scenario.receive(game, seat, gain, self.cause))


class AcceptOffer(Step):
    seat: int
    offer: Offer
    cause: str

    def start(self, game: Heroes) -> Flow:
        if self.offer.pay:
            pay(game, self.seat, self.offer.pay, "paid", rule_of(self.cause), cause=self.cause)
        return self.do(*(ReceiveGain(self.seat, gain, self.cause) for gain in self.offer.gains))


class CollectReward(Step):
    seat: int
    reward: Reward
    cause: str

    def start(self, game: Heroes) -> Flow:
        return self.do(
            *(ReceiveGain(self.seat, gain, self.cause) for gain in self.reward.gains), then=self.choose
        )

    def choose(self, game: Heroes) -> Flow:
        if not self.reward.one_of:
            return None
        return self.ask("reward", self.seat, self.offers, then=self.picked, public=True)

    def offers(self, game: Heroes, seat: int) -> list[Pick]:
        offers = self.reward.one_of
        choices = [pick("offer", index=n) for n, offer in enumerate(offers) if is_open(game, seat, offer)]
        return [*choices, DECLINE] if not choices or all(offer.pay for offer in offers) else choices

    def picked(self, game: Heroes, choice: Pick) -> Flow:
        if choice.index is None:
            game.emit("declined", rule_of(self.cause), seat=self.seat, cause=self.cause)
            return None
        return self.do(AcceptOffer(self.seat, self.reward.one_of[choice.index], self.cause))
