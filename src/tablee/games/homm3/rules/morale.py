"""The two morale decks (H-36, H-52 to H-56)."""

from tablee.engine.secrecy import only
from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.rules.board import army
from tablee.games.homm3.rules.damage import can_be_paralysed, paralyse
from tablee.games.homm3.rules.pickers import PickUnit, ids
from tablee.games.homm3.state import Heroes, Unit
from tablee.kit.piles import holds, kinds, new_pile, take

MOST_POSITIVE = 2
POSITIVE_OFFER = 2


def make_morale_decks(game: Heroes) -> None:
    for polarity in ("positive", "negative"):
        cards = game.pack.morale.items()
        deck = new_pile(
            polarity, (id for id, card in cards if card.polarity == polarity for _ in range(card.copies))
        )
        game.shuffle(deck, polarity)
        game.morale_decks[polarity] = deck


def has_morale(game: Heroes, seat: int) -> bool:
    """Necropolis never gains or loses any (H-36)."""
    return game.pack.heroes[game.players[seat].hero].faction != "necropolis"


def held(game: Heroes, seat: int, polarity: str) -> int:
    return sum(game.pack.morale[card.face].polarity == polarity for card in game.players[seat].morale)


def spend(game: Heroes, seat: int, card: str) -> bool:
    """Use the card if the seat holds it."""
    morale = game.players[seat].morale
    if not morale or not holds(morale, card):
        return False
    game.emit("morale_used", "H-53" if held(game, seat, "positive") else "H-54", seat=seat, morale=card)
    _put_under(game, seat, card)
    return True


def _put_under(game: Heroes, seat: int, card: str) -> None:
    game.morale_decks[game.pack.morale[card].polarity].insert(0, take(game.players[seat].morale, card))


class ReturnMorale(Step):
    """The seat gives up a morale card of its choice. Nobody holds both kinds (H-56)."""

    seat: int

    def start(self, game: Heroes) -> Flow:
        return self.ask("return_morale", self.seat, self.cards, then=self.picked, public=True)

    def cards(self, game: Heroes, seat: int) -> list[Pick]:
        return [pick("return_morale", face) for face in kinds(game.players[seat].morale)]

    def picked(self, game: Heroes, choice: Pick) -> None:
        game.emit("morale_returned", "H-56", seat=self.seat, morale=choice.name)
        _put_under(game, self.seat, choice.name)


class GainPositiveMorale(Step):
    seat: int

    def start(self, game: Heroes) -> Flow:
        if not has_morale(game, self.seat):
            game.emit("no_morale", "H-36", seat=self.seat)
            return None
        if held(game, self.seat, "negative"):
            return self.do(ReturnMorale(self.seat))
        if held(game, self.seat, "positive") >= MOST_POSITIVE:
            game.emit("morale_full", "H-55", seat=self.seat)
            return None
        deck = game.morale_decks["positive"]
        game.players[self.seat].offer += [
            game.show(deck.pop(), only(self.seat)) for _ in range(POSITIVE_OFFER)
        ]
        return self.ask("keep_morale", self.seat, self.cards, then=self.picked)

    def cards(self, game: Heroes, seat: int) -> list[Pick]:
        return [pick("keep_morale", face) for face in kinds(game.players[seat].offer)]

    def picked(self, game: Heroes, choice: Pick) -> None:
        player = game.players[self.seat]
        player.morale.append(game.show(take(player.offer, choice.name)))
        game.morale_decks["positive"][:0] = player.offer
        player.offer.clear()
        game.emit("morale_gained", "H-53", seat=self.seat, morale=choice.name)


class GainNegativeMorale(Step):
    """One point of it."""

    seat: int

    def start(self, game: Heroes) -> Flow:
        if not has_morale(game, self.seat):
            game.emit("no_morale", "H-36", seat=self.seat)
            return None
        if held(game, self.seat, "positive"):
            return self.do(ReturnMorale(self.seat))
        if deck := game.morale_decks["negative"]:
            card = game.show(deck.pop())
            game.players[self.seat].morale.append(card)
            game.emit("morale_gained", "H-54", seat=self.seat, morale=card.face)
        if not spend(game, self.seat, "paralyse"):
            return None
        able = [unit for unit in army(game, self.seat) if can_be_paralysed(game, unit)]
        return self.do(PickUnit(self.seat, "paralyse", ids(able)), then=self.paralyse)

    def paralyse(self, game: Heroes, unit: Unit | None = None) -> None:
        if unit:
            paralyse(game, unit)
