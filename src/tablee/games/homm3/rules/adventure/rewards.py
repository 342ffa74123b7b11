"""Rewards with their choices and prices, from Adventure cards and from buildings."""

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.pack import Offer, Reward, When
from tablee.games.homm3.rules.adventure.calendar import drafter
from tablee.games.homm3.rules.adventure.gains import Receive, rule_of
from tablee.games.homm3.rules.adventure.hero_deck import (
    artifacts_of,
)
from tablee.games.homm3.rules.adventure.realm import adventure_of
from tablee.games.homm3.rules.adventure.recruiting import few_units
from tablee.games.homm3.rules.pickers import DECLINE
from tablee.games.homm3.rules.resources import NOTHING, covers, pay
from tablee.games.homm3.state import Heroes


def is_open(game: Heroes, seat: int, offer: Offer) -> bool:
    """Whether the seat can pay for it, and it would do something."""
    player = game.players[seat]
    return covers(player.stock, offer.pay or NOTHING) and not any(
        (gain.sell_artifact and not artifacts_of(game, seat))
        or (gain.free_reinforce and not few_units(game, seat, gain.free_reinforce))
        or (gain.movement and not _drafts_this_round(game, seat))
        or (gain.enemy_discards and not game.players[1 - seat].hand)
        or ((gain.redraw or gain.search_deck) and not player.hand)
        for gain in offer.gains
    )


def _drafts_this_round(game: Heroes, seat: int) -> bool:
    adventure = adventure_of(game)
    return adventure.round < adventure.last_round and drafter(adventure.round, game.first_player) == seat


class Accept(Step):
    seat: int
    offer: Offer
    cause: str

    def start(self, game: Heroes) -> Flow:
        if self.offer.pay:
            pay(game, self.seat, self.offer.pay, "paid", rule_of(self.cause), cause=self.cause)
        return self.do(*(Receive(self.seat, gain, self.cause) for gain in self.offer.gains))


class Collect(Step):
    seat: int
    reward: Reward
    cause: str

    def start(self, game: Heroes) -> Flow:
        return self.do(
            *(Receive(self.seat, gain, self.cause) for gain in self.reward.gains), then=self.choose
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
        return self.do(Accept(self.seat, self.reward.one_of[choice.index], self.cause))


def card_reward(seat: int, reward: Reward, card: str) -> Step:
    """Of an Adventure card. A row's bound is no part of the step."""
    return Collect(seat, Reward(reward.gains, reward.one_of), f"adventure.{card}")


def building_effects(game: Heroes, seat: int, when: When) -> list[Step]:
    """Those that happen unasked at this time."""
    return [
        Collect(seat, reward, f"building.{id}")
        for id in game.players[seat].buildings
        if (reward := game.pack.buildings[id].effects.get(when))
    ]


def building_offers(game: Heroes, seat: int, when: When) -> list[tuple[str, int]]:
    """Each building that the seat may yet use at this time, with each of its offers that is open."""
    player = game.players[seat]
    return [
        (id, number)
        for id in player.buildings
        if (reward := game.pack.buildings[id].effects.get(when)) and id not in player.used
        for number, offer in enumerate(reward.one_of)
        if is_open(game, seat, offer)
    ]


def use_building(game: Heroes, seat: int, building: str, when: When, offer: int) -> Step:
    game.players[seat].used += (building,)
    game.emit("building_used", "H-39", seat=seat, building=building)
    return Accept(seat, game.pack.buildings[building].effects[when].one_of[offer], f"building.{building}")
