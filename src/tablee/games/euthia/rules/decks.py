"""Every pile but the territory stack (E-3)."""

from collections.abc import Iterable

from tablee.engine.secrecy import Card
from tablee.games.euthia.pack import deck_lists
from tablee.games.euthia.state import Deck, World
from tablee.kit import piles


def open_deck(game: World, name: str, faces: Iterable[str] | None = None) -> Deck:
    if name not in game.decks:
        cards = piles.new_pile(name, deck_lists(game.pack).get(name, ()) if faces is None else faces)
        game.decks[name] = Deck(cards)
        game.shuffle(cards, name)
    return game.decks[name]


def draw(game: World, name: str) -> Card | None:
    """Face down."""
    deck = open_deck(game, name)
    if not deck.draw and not deck.once:
        reshuffle(game, name)
    return deck.draw.pop() if deck.draw else None


def reshuffle(game: World, name: str) -> None:
    """With its discards."""
    deck = game.decks[name]
    piles.move_all(deck.discards, deck.draw)
    game.shuffle(deck.draw, name)


def can_draw(game: World, name: str) -> bool:
    deck = game.decks.get(name)
    return deck is None or bool(deck.draw or deck.discards)


def discard(game: World, card: Card) -> str:
    game.decks[card.pool].discards.append(game.show(card))
    return card.face


def flip(game: World, name: str) -> str:
    """The face of the top card, which is discarded. Empty if there is none."""
    card = draw(game, name)
    return discard(game, card) if card else ""


def take_top(game: World, name: str) -> str:
    """The face of the top card, which is now in play. Empty if there is none."""
    if card := draw(game, name):
        game.decks[name].out.append(game.show(card))
    return card.face if card else ""


def take_shown(game: World, name: str, face: str) -> None:
    piles.move(game.decks[name].shown, face, game.decks[name].out)


def put_back(game: World, name: str, face: str) -> None:
    piles.move(game.decks[name].out, face, game.decks[name].discards)


def on_display(game: World, name: str) -> list[str]:
    deck = game.decks.get(name)
    return piles.kinds(deck.shown) if deck else []


def display(game: World, name: str, places: int, *, by_round: bool = False) -> None:
    deck = open_deck(game, name)
    deck.places, deck.by_round = places, by_round
    refill(game, name)


def refill(game: World, name: str) -> None:
    deck = game.decks[name]
    while len(deck.shown) < deck.places and (card := draw(game, name)):
        deck.shown.append(game.show(card))


def sweep(game: World, name: str) -> None:
    """Discard its face-up cards."""
    piles.move_all(game.decks[name].shown, game.decks[name].discards)


def refill_all(game: World, *, by_round: bool = False) -> None:
    for name, deck in game.decks.items():
        if len(deck.shown) < deck.places and deck.by_round == by_round:
            refill(game, name)
