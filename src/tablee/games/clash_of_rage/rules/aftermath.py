"""Between two scenarios of a campaign (C-41 to C-43)."""

from tablee.engine.secrecy import Card
from tablee.engine.steps import Flow, Step
from tablee.games.clash_of_rage.choices import number_of
from tablee.games.clash_of_rage.state import ELVES, Realm
from tablee.games.clash_of_rage.troops import TYPES, Kind
from tablee.kit import piles
from tablee.kit.picks import Pick, pick

ELF_CARDS_REMOVED = 2
CARDS_STAKED = 3


class Aftermath(Step):
    winner: int

    def start(self, game: Realm) -> Flow:
        return self.do(
            *game.rules.closing(game, self.winner),
            DisarmElves(self.winner, ELF_CARDS_REMOVED),
            StakeCards(),
            *(DrawBlind(seat) for seat in game.seats),
            then=self.reward,
        )

    def reward(self, game: Realm) -> None:
        assert game.rules.reward is not None
        give_reward(game, self.winner, game.rules.reward.key)
        for seat in game.seats:
            if seat != self.winner:
                give_grudge(game, seat)


def give_reward(game: Realm, seat: int, reward: str) -> None:
    game.sides[seat].rewards.append(reward)
    game.emit("reward_gained", game.scenario.book.rewards[reward].rule, side=seat, reward=reward)


def give_grudge(game: Realm, seat: int) -> None:
    game.sides[seat].grudges += 1
    game.emit("grudge_gained", "C-43", side=seat, total=game.sides[seat].grudges)


def disarm(game: Realm, kind: Kind, card: str, rule: str) -> None:
    piles.move(game.sides[ELVES].gear[kind], card, game.discards)
    game.emit("elves_disarmed", rule, kind=kind, card=card)


class DisarmElves(Step):
    winner: int
    left: int

    def start(self, game: Realm) -> Flow:
        held = sum(map(len, game.sides[ELVES].gear))
        if not held or not self.left:
            return None
        if held <= self.left:
            return self.remove(game, self.cards(game, self.winner)[0])
        return self.ask("disarm", self.winner, self.cards, then=self.remove, public=True)

    def cards(self, game: Realm, seat: int) -> list[Pick]:
        gear = game.sides[ELVES].gear
        return [pick("disarm", card, kind) for kind in TYPES for card in piles.kinds(gear[kind])]

    def remove(self, game: Realm, choice: Pick) -> Flow:
        disarm(game, number_of(choice), choice.name, "C-42")
        self.left -= 1
        return self.start(game)


def _ordinary_cards(game: Realm, seat: int) -> list[Card]:
    return [
        card
        for pile in game.sides[seat].gear
        for card in pile
        if not game.pack.equipment[card.face].legendary
    ]


def _stake(game: Realm, seat: int, card: str) -> None:
    side = game.sides[seat]
    piles.move(next(pile for pile in side.gear if piles.holds(pile, card)), card, side.kept)


class StakeCards(Step):
    def start(self, game: Realm) -> Flow:
        for seat in game.seats:
            if len(cards := _ordinary_cards(game, seat)) <= CARDS_STAKED:
                for card in cards:
                    _stake(game, seat, card.face)
        return self._go_on(game)

    def _go_on(self, game: Realm) -> Flow:
        waiting = [
            seat
            for seat in game.seats
            if len(game.sides[seat].kept) < CARDS_STAKED and _ordinary_cards(game, seat)
        ]
        return self.ask_each("stake", waiting, self.cards, then=self.stake) if waiting else None

    def cards(self, game: Realm, seat: int) -> list[Pick]:
        return [pick("stake", card) for card in piles.kinds(_ordinary_cards(game, seat))]

    def stake(self, game: Realm, choice: Pick) -> Flow:
        assert game.actor is not None
        _stake(game, game.actor, choice.name)
        game.emit("card_staked", "C-41", side=game.actor, card=choice.name)
        return self._go_on(game)


class DrawBlind(Step):
    owner: int

    def start(self, game: Realm) -> Flow:
        if not game.sides[self.owner].kept:
            return None
        game.shuffle(game.sides[self.owner].kept, f"stake:{self.owner}")
        return self.ask(
            "blind_draw", game.left_neighbour(self.owner), self.backs, then=self.draw, public=True
        )

    def backs(self, game: Realm, seat: int) -> list[Pick]:
        return [pick("draw", number=place) for place in range(len(game.sides[self.owner].kept))]

    def draw(self, game: Realm, choice: Pick) -> None:
        side = game.sides[self.owner]
        cards = [game.show(card) for card in side.kept]
        side.kept = [cards.pop(number_of(choice))]
        game.discards += cards
        drawer = game.left_neighbour(self.owner)
        game.emit("card_kept", "C-41", side=self.owner, drawer=drawer, card=side.kept[0].face)
