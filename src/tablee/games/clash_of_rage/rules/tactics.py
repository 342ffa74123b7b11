"""Phase 1: tactic cards, reinforcements and income (C-9, C-11 to C-13)."""

from collections.abc import Callable, Iterable, Sequence

from tablee.engine.secrecy import only
from tablee.engine.steps import Flow, Step
from tablee.games.clash_of_rage.board import Territory
from tablee.games.clash_of_rage.choices import Group, groups
from tablee.games.clash_of_rage.pack import Pack
from tablee.games.clash_of_rage.rules.chapter import Chapter
from tablee.games.clash_of_rage.rules.control import add_units, available, holdings, quiet_territories
from tablee.games.clash_of_rage.rules.special import rewards_of
from tablee.games.clash_of_rage.rules.victory import sudden_win
from tablee.games.clash_of_rage.state import Realm
from tablee.games.clash_of_rage.troops import NO_TROOPS, Troops, minus, plus, troops_of
from tablee.kit import piles
from tablee.kit.picks import Pick, pick


def shuffle_tactics(game: Realm, seat: int) -> None:
    game.shuffle(game.sides[seat].deck, f"tactics:{seat}")


def refill_hand(game: Realm, seat: int) -> None:
    side = game.sides[seat]
    piles.move_all(side.tactic, side.discards)
    while len(side.hand) < game.pack.figures.hand and (side.deck or side.discards):
        if not side.deck:
            piles.move_all(side.discards, side.deck)
            shuffle_tactics(game, seat)
        side.hand.append(game.show(side.deck.pop(), only(seat)))


def units_on(pack: Pack, clan: str, tactic: str) -> Troops:
    return plus(troops_of(pack.tactics[tactic].units), troops_of(pack.clans[clan].extra_units))


def initiative(game: Realm, seat: int) -> int:
    side = game.sides[seat]
    return game.pack.tactics[side.tactic[0].face].initiative[side.clan]


def turn_order(seats: Iterable[int], initiative: Callable[[int], int]) -> list[int]:
    return sorted(seats, key=initiative)


class ChooseTactics(Step):
    def start(self, game: Realm) -> Flow:
        if waiting := [seat for seat in game.order if not game.sides[seat].tactic]:
            return self.ask_each("tactic", waiting, self.hand, then=self.choose)
        for seat in game.order:
            game.sides[seat].tactic[0] = game.show(game.sides[seat].tactic[0])
        game.order = turn_order(game.order, lambda seat: initiative(game, seat))
        for seat in game.order:
            card = game.sides[seat].tactic[0].face
            game.emit("tactic_revealed", "C-11", side=seat, card=card, initiative=initiative(game, seat))
        return None

    def hand(self, game: Realm, seat: int) -> list[Pick]:
        return [pick("tactic", card) for card in piles.kinds(game.sides[seat].hand)]

    def choose(self, game: Realm, choice: Pick) -> Flow:
        assert game.actor is not None
        side = game.sides[game.actor]
        piles.move(side.hand, choice.name, side.tactic)
        game.whisper(game.actor, "tactic_chosen", "C-11", side=game.actor, card=choice.name)
        game.tell_others(game.actor, "tactic_hidden", "C-11", side=game.actor)
        return self.start(game)


def mustering_grounds(game: Realm, seat: int) -> list[Territory]:
    return [at for at in quiet_territories(game, seat) if game.rules.takes_reinforcements(game, at)]


class Reinforce(Step):
    seat: int
    left: Troops = NO_TROOPS
    at: Territory = ""

    def start(self, game: Realm) -> Flow:
        side = game.sides[self.seat]
        if game.rules.gives_units(game):
            self.left = available(game, self.seat, units_on(game.pack, side.clan, side.tactic[0].face))
        return self._go_on(game)

    def _go_on(self, game: Realm) -> Flow:
        if any(self.left):
            return self.ask("reinforce", self.seat, self.places, then=self.choose_place, public=True)
        rewards = rewards_of(game, self.seat)
        return self.do(*(step for reward in rewards for step in reward.at_tactic_step(game, self.seat)))

    def places(self, game: Realm, seat: int) -> list[Pick]:
        return [pick("place", territory) for territory in mustering_grounds(game, seat)]

    def choose_place(self, game: Realm, choice: Pick) -> Flow:
        self.at = choice.name
        return self.ask("recruits", self.seat, self.groups, then=self.place, public=True)

    def groups(self, game: Realm, seat: int) -> Sequence[Group]:
        least = 1 if len(mustering_grounds(game, seat)) > 1 else sum(self.left)
        return groups(self.left, least, sum(self.left))

    def place(self, game: Realm, choice: Group) -> Flow:
        self.left = minus(self.left, choice.troops)
        add_units(game, self.seat, self.at, choice.troops)
        game.emit(
            "reinforced", "C-12", side=self.seat, at=self.at, troops=choice.troops, chapter=game.chapter
        )
        return self._go_on(game)


def crystals_from(cities: int, forges: int, pack: Pack, chapter: Chapter) -> int:
    return cities * pack.figures.city_crystals + forges * chapter.forge_crystals


def crystal_income(game: Realm, seat: int) -> int:
    cities, forges = len(holdings(game, seat, "city")), len(holdings(game, seat, "forge"))
    return crystals_from(cities, forges, game.pack, game.rules)


class Income(Step):
    def start(self, game: Realm) -> Flow:
        for seat in game.order:
            side = game.sides[seat]
            gold, crystals = game.pack.tactics[side.tactic[0].face].gold, crystal_income(game, seat)
            side.gold += gold
            side.crystals += crystals
            game.emit("income", "C-13", side=seat, gold=gold, crystals=crystals)
        return self.do(*sudden_win(game))
