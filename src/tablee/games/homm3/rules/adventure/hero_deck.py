"""Cards that join or leave a hero's deck during the rounds (H-65 to H-67)."""

from tablee.engine.secrecy import EVERYONE, Card, Pile
from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.pack import Resources
from tablee.games.homm3.rules.adventure.decks import reshuffle, restock
from tablee.games.homm3.rules.adventure.realm import adventure_of, realm_of
from tablee.games.homm3.rules.resources import earn
from tablee.games.homm3.state import Heroes
from tablee.kit.piles import holds, kinds, new_pile, take


def gain_card(game: Heroes, seat: int, card: Card) -> None:
    """There is no hand: it goes into the deck, unless it is one to set aside."""
    printed = game.pack.cards[card.face]
    if printed.adventure == "set_aside":
        realm_of(game, seat).aside.append(game.show(card))
        game.emit("set_aside", "H-66", seat=seat, card=card.face)
        return
    game.players[seat].deck.append(card)
    tell_gain(game, seat, card, "card_gained", "H-65")


def tell_gain(game: Heroes, seat: int, card: Card, key: str, rule: str) -> None:
    if card.known == EVERYONE:
        game.emit(key, rule, seat=seat, card=card.face)
    else:
        game.whisper(seat, key, rule, seat=seat, card=card.face)
        game.tell_others(seat, f"{key}_unseen", rule, seat=seat, kind=game.pack.cards[card.face].kind)


def remove(game: Heroes, seat: int, pile: Pile, card: str) -> None:
    game.players[seat].removed.append(game.show(take(pile, card)))


def fetch(game: Heroes, seat: int, card: str, cause: str) -> None:
    """From its shared deck's discards, or else from the deck, which is then shuffled."""
    kind = game.pack.cards[card].kind
    deck = game.decks[kind]
    source = next((pile for pile in (deck.discard, deck.cards) if holds(pile, card)), None)
    if source is None:
        return
    game.emit("fetched", "H-67", seat=seat, card=card, cause=cause)
    gain_card(game, seat, game.show(take(source, card)))
    reshuffle(game, deck, kind)
    restock(game, kind)


def artifacts_of(game: Heroes, seat: int) -> list[str]:
    owned = kinds(game.players[seat].deck + realm_of(game, seat).aside)
    return [card for card in owned if game.pack.cards[card].kind == "artifact"]


class SellArtifact(Step):
    seat: int
    gold: int
    cause: str

    def start(self, game: Heroes) -> Flow:
        if not artifacts_of(game, self.seat):
            return None
        return self.ask("sell_artifact", self.seat, self.artifacts, then=self.picked)

    def artifacts(self, game: Heroes, seat: int) -> list[Pick]:
        # The deck held an artifact, and so does any redeal of it: a card keeps the deck that it came from.
        return [pick("remove", card) for card in artifacts_of(game, seat)]

    def picked(self, game: Heroes, choice: Pick) -> None:
        aside = realm_of(game, self.seat).aside
        remove(
            game, self.seat, aside if holds(aside, choice.name) else game.players[self.seat].deck, choice.name
        )
        game.emit("removed", "H-67", seat=self.seat, card=choice.name)
        earn(game, self.seat, Resources(gold=self.gold), "H-67", self.cause)


class RemoveCard(Step):
    seat: int

    def start(self, game: Heroes) -> Flow:
        if not game.players[self.seat].deck:
            return None
        return self.ask("remove_card", self.seat, self.cards, then=self.picked)

    def cards(self, game: Heroes, seat: int) -> list[Pick]:
        return [pick("remove", card) for card in kinds(game.players[seat].deck)]

    def picked(self, game: Heroes, choice: Pick) -> None:
        remove(game, self.seat, game.players[self.seat].deck, choice.name)
        game.emit("removed", "H-69", seat=self.seat, card=choice.name)


class GainStatistic(Step):
    seat: int

    def start(self, game: Heroes) -> Flow:
        return self.ask("statistic", self.seat, self.statistics, then=self.picked)

    def statistics(self, game: Heroes, seat: int) -> list[Pick]:
        return [pick("take", id) for id, card in game.pack.cards.items() if card.kind == "statistic"]

    def picked(self, game: Heroes, choice: Pick) -> None:
        # They never run out (H-5), so each comes from the box as a pile of its own.
        origin = f"statistic {self.seat} {adventure_of(game).round}"
        gain_card(game, self.seat, *new_pile(origin, [choice.name]))
