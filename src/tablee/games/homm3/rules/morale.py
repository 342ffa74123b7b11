"""Morale, by the two decks (H-52 to H-56, H-105) or by tokens (H-35)."""

from tablee.engine.secrecy import only
from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.rules.damage import can_be_paralysed, paralyse
from tablee.games.homm3.rules.pickers import PickUnit, ids
from tablee.games.homm3.state import NECROPOLIS, NEUTRAL, Heroes, Unit
from tablee.kit.piles import holds, kinds, new_pile, take

MOST_POSITIVE = 2
WITHOUT_MORALE = NECROPOLIS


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
    return game.players[seat].faction not in (WITHOUT_MORALE, NEUTRAL)


def held(game: Heroes, seat: int, polarity: str) -> int:
    return sum(game.pack.morale[card.face].polarity == polarity for card in game.players[seat].morale)


def has_positive(game: Heroes, seat: int) -> bool:
    return game.players[seat].morale_token > 0 or held(game, seat, "positive") > 0


def is_full(game: Heroes, seat: int) -> bool:
    """Whether one more positive morale would be lost."""
    return game.players[seat].morale_token > 0 or held(game, seat, "positive") >= MOST_POSITIVE


def spend_token(game: Heroes, seat: int, use: str) -> None:
    game.players[seat].morale_token = 0
    game.emit("token_spent", "H-35", seat=seat, use=use)


def spend(game: Heroes, seat: int, card: str) -> bool:
    """Use the card if the seat holds it."""
    morale = game.players[seat].morale
    if not morale or not holds(morale, card):
        return False
    game.emit("morale_used", "H-53" if held(game, seat, "positive") else "H-54", seat=seat, morale=card)
    _put_under(game, seat, card)
    return True


def search_depth(game: Heroes, seat: int, count: int) -> int:
    """How many cards a Search(X) looks at, once negative morale has had its effect."""
    return 1 if count > 1 and spend(game, seat, "search_one") else count


def dice_allowed(game: Heroes, seat: int, count: int) -> int:
    """How many attack or treasure dice are rolled, once negative morale has had its effect."""
    return count - 1 if count > 1 and spend(game, seat, "one_die_less") else count


def _put_under(game: Heroes, seat: int, card: str) -> None:
    game.morale_decks[game.pack.morale[card].polarity].insert(0, take(game.players[seat].morale, card))


def _take_token(game: Heroes, seat: int, sign: int) -> None:
    player = game.players[seat]
    if player.morale_token < 0:
        player.morale_token, player.loses_hand = 0, True
        game.emit("morale_broke", "H-35", seat=seat)
    else:
        player.morale_token = sign
        game.emit("token_gained", "H-35", seat=seat, n=sign)


class ReturnMorale(Step):
    """The seat gives up a morale card of its choice, or else its token. Nobody holds both kinds (H-56)."""

    seat: int

    def start(self, game: Heroes) -> Flow:
        player = game.players[self.seat]
        if player.morale:
            return self.ask("return_morale", self.seat, self.cards, then=self.picked, public=True)
        game.emit("token_returned", "H-35", seat=self.seat, n=player.morale_token)
        player.morale_token = 0
        return None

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
        player = game.players[self.seat]
        if player.morale_token < 0 or held(game, self.seat, "negative"):
            return self.do(ReturnMorale(self.seat))
        if is_full(game, self.seat):
            key, rule = ("token_full", "H-35") if player.morale_token else ("morale_full", "H-55")
            game.emit(key, rule, seat=self.seat)
            return None
        if not (deck := game.morale_decks.get("positive")):
            _take_token(game, self.seat, +1)
            return None
        count = min(game.scenario.morale_offer, len(deck))
        player.offer += [game.show(deck.pop(), only(self.seat)) for _ in range(count)]
        return self.ask("keep_morale", self.seat, self.cards, then=self.picked, public=count == 1)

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
    after_combat: bool = False
    """No unit is left to paralyse."""

    def start(self, game: Heroes) -> Flow:
        if not has_morale(game, self.seat):
            game.emit("no_morale", "H-36", seat=self.seat)
            return None
        if has_positive(game, self.seat):
            return self.do(ReturnMorale(self.seat))
        if deck := game.morale_decks.get("negative"):
            card = game.show(deck.pop())
            game.players[self.seat].morale.append(card)
            game.emit("morale_gained", "H-54", seat=self.seat, morale=card.face)
        elif game.scenario.has_morale_tokens:
            _take_token(game, self.seat, -1)
        if not spend(game, self.seat, "paralyse") or self.after_combat:
            return None
        able = [unit for unit in game.units if unit.seat == self.seat and can_be_paralysed(game, unit)]
        return self.do(PickUnit(self.seat, "paralyse", ids(able)), then=self.paralyse)

    def paralyse(self, game: Heroes, unit: Unit | None = None) -> None:
        if unit:
            paralyse(game, unit)
