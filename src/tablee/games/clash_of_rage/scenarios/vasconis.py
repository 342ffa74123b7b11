"""The Final Battle's second act: the first player out takes over Vasconis and the Elves (C-76 to C-79)."""

from tablee.engine.decisions import Choice
from tablee.engine.steps import Flow, Step
from tablee.games.clash_of_rage.board import BUILDINGS
from tablee.games.clash_of_rage.choices import DECLINE, DONE, Fit
from tablee.games.clash_of_rage.rules.control import add_units, holdings, quiet_territories, reserve
from tablee.games.clash_of_rage.rules.gear import Outfitter, drop_loose_cards, put_on
from tablee.games.clash_of_rage.rules.stones import Recruit
from tablee.games.clash_of_rage.state import ELVES, Realm, SideId
from tablee.games.clash_of_rage.troops import TYPES, VASCONIS, one
from tablee.kit import piles
from tablee.kit.picks import Pick, pick


class Eliminate(Step):
    side: SideId

    def start(self, game: Realm) -> Flow:
        game.sides[self.side].out = True
        game.emit("eliminated", "C-76", side=self.side)
        if self.side == ELVES:
            return None
        _give_up_everything(game, self.side)
        if game.elf_seat is not None:
            return None
        game.elf_seat = self.side
        return self.do(TakeOverElves())


def _give_up_everything(game: Realm, seat: int) -> None:
    side = game.sides[seat]
    game.order.remove(seat)
    for card in (card for pile in side.gear for card in pile):
        (side.aside if game.pack.equipment[card.face].legendary else game.discards).append(card)
    side.gear = [[] for _ in TYPES]
    piles.move_all(side.tactic, side.discards)
    piles.move_all(side.hand, side.deck)
    side.rewards, side.tokens = [], {}
    side.grudges = side.spent_grudges = side.gold = side.crystals = 0
    game.own_portals.pop(seat, None)
    game.quakes.pop(seat, None)


class TakeOverElves(Step):
    """One legendary goes on each type, then the Elves' own cards fill what slots are left."""

    def start(self, game: Realm) -> Flow:
        game.drawn, game.sealed = [game.show(card) for card in game.sealed], []
        for pile in game.sides[ELVES].gear:
            piles.move_all(pile, game.loose)
        game.emit("elves_taken_over", "C-77", seat=game.seat_of(ELVES), cards=piles.faces(game.drawn))
        return self._go_on(game)

    def _go_on(self, game: Realm) -> Flow:
        return self.ask("arm_elves", game.seat_of(ELVES), self.choices, then=self.put_on, public=True)

    def choices(self, game: Realm, seat: int) -> list[Choice]:
        outfitter, gear = Outfitter(game, ELVES), game.sides[ELVES].gear
        if game.drawn:
            return [each for each in outfitter.fits("drawn", piles.kinds(game.drawn)) if not gear[each.kind]]
        return [
            *(each for each in outfitter.fits("loose", piles.kinds(game.loose)) if not each.replaces),
            DONE,
        ]

    def put_on(self, game: Realm, choice: Choice) -> Flow:
        if not isinstance(choice, Fit):
            drop_loose_cards(game, ELVES, "C-77")
            return None
        put_on(game, ELVES, choice)
        game.emit("refitted", "C-77", side=ELVES, card=choice.card, kind=choice.kind)
        return self._go_on(game)


class ReinforceElves(Step):
    def start(self, game: Realm) -> Flow:
        recruits = [Recruit(ELVES, at, TYPES, "C-79") for at in sorted(holdings(game, ELVES, *BUILDINGS))]
        return self.do(*recruits, then=self.recall)

    def recall(self, game: Realm) -> Flow:
        return self.ask("vasconis", game.seat_of(ELVES), self.places, then=self.come_back, public=True)

    def places(self, game: Realm, seat: int) -> list[Pick]:
        places = quiet_territories(game, ELVES) if reserve(game, ELVES)[VASCONIS] else []
        return [*(pick("vasconis", territory) for territory in places), DECLINE]

    def come_back(self, game: Realm, choice: Pick) -> None:
        if choice != DECLINE:
            add_units(game, ELVES, choice.name, one(VASCONIS))
            game.emit("vasconis_returns", "C-79", at=choice.name, chapter=game.chapter)
