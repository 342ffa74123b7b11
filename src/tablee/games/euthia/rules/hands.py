"""Silver and Gold cards: hands, the reserves and playing with fire (E-58, E-79 to E-81)."""

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.rules.acts import Act
from tablee.games.euthia.rules.decks import can_draw, discard, draw
from tablee.games.euthia.state import Hero, World
from tablee.games.euthia.vocabulary import CARD_KINDS
from tablee.kit import piles
from tablee.kit.picks import Pick, pick


def cards_held(hero: Hero, kind: str) -> int:
    """This much is public."""
    return [card.pool for card in hero.hand].count(kind)


def deal(game: World, seat: int, kind: str, count: int) -> None:
    for _ in range(count):
        if card := draw(game, kind):
            game.heroes[seat].hand.append(game.show(card, game.confidants(seat)))


def add_to_reserve(game: World, kind: str, count: int) -> None:
    for _ in range(count):
        if card := draw(game, kind):
            game.reserves.setdefault(kind, []).append(card)


def card_choices(game: World, seat: int, *kinds: str) -> list[Pick]:
    """Only a monster player ever plays a card's face, so without one a hero is offered one of each kind."""
    hand = game.heroes[seat].hand
    faces = [sorted({card.face for card in hand if card.pool == kind}) for kind in kinds]
    return [pick("card", face) for each in faces for face in (each if game.has_rivals else each[:1])]


def discard_card(game: World, seat: int, face: str) -> None:
    discard(game, piles.take(game.heroes[seat].hand, face))


def fire_choices(game: World) -> list[Pick]:
    if game.has_rivals or "fire" in game.turn.done:
        return []
    return [pick("fire", kind) for kind in CARD_KINDS if can_draw(game, kind)]


class PlayWithFire(Act):
    verb = "fire"

    def start(self, game: World) -> None:
        game.turn.done.append("fire")
        count = game.pack.figures.fire_cards[self.name]
        deal(game, self.seat, self.name, count)
        add_to_reserve(game, self.name, count)
        game.emit("played_with_fire", "E-81", seat=self.seat, kind=self.name, n=count)


class HandLimit(Step):
    seat: int

    def start(self, game: World) -> Flow:
        if len(game.heroes[self.seat].hand) <= game.pack.figures.hand_limit:
            return None
        return self.ask("hand_limit", self.seat, self.cards, then=self.shed, public=not game.has_rivals)

    def cards(self, game: World, seat: int) -> list[Pick]:
        return card_choices(game, seat, *CARD_KINDS)

    def shed(self, game: World, choice: Pick) -> Flow:
        discard_card(game, self.seat, choice.name)
        game.emit("paid", "E-58", seat=self.seat, things=(choice.name,))
        return self.start(game)
