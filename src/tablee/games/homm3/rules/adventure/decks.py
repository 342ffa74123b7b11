"""Drawing from the decks that players share, and refilling them (H-6, H-7, H-64)."""

from tablee.engine.secrecy import Card, Pile
from tablee.games.homm3.rules.adventure.realm import adventure_of
from tablee.games.homm3.state import Heroes, SharedDeck

ADVENTURE = "adventure"


def draw_shared(game: Heroes, kind: str, count: int, audience: int) -> Pile:
    """Up to so many abilities, artifacts or spells."""
    deck = game.decks[kind]
    drawn: Pile = []
    while len(drawn) < count and deck.cards:
        drawn.append(game.show(deck.cards.pop(), audience))
        restock(game, kind)
    return drawn


def restock(game: Heroes, kind: str) -> None:
    """Such a deck is never left empty, nor without a discard pile, if that can be helped."""
    deck = game.decks[kind]
    if not deck.cards and len(deck.discard) > 1:
        rebuild(game, deck, kind, "H-6")
    if deck.cards and not deck.discard:
        deck.discard.append(game.show(deck.cards.pop()))


def rebuild(game: Heroes, deck: SharedDeck, name: str, rule: str) -> None:
    """The discards are shuffled, and go under what is left."""
    game.shuffle(deck.discard, _new_pool(deck, name))
    deck.cards, deck.discard = deck.discard + deck.cards, []
    game.emit("deck_rebuilt", rule, deck=name)


def reshuffle(game: Heroes, deck: SharedDeck, name: str) -> None:
    game.shuffle(deck.cards, _new_pool(deck, name))


def _new_pool(deck: SharedDeck, name: str) -> str:
    deck.shuffles += 1
    return f"{name} {deck.shuffles}"


def draw_adventures(game: Heroes, count: int, audience: int) -> Pile:
    deck = adventure_of(game).deck
    if len(deck.cards) < count and deck.discard:
        rebuild(game, deck, ADVENTURE, "H-64")
    return [game.show(deck.cards.pop(), audience) for _ in range(min(count, len(deck.cards)))]


def discard_adventure(game: Heroes, seat: int, card: Card, key: str, rule: str) -> None:
    adventure_of(game).deck.discard.append(game.show(card))
    game.emit(key, rule, seat=seat, adventure=card.face)
