"""The decks and the first player (H-4, H-5, H-44 to H-46)."""

from collections import Counter
from collections.abc import Collection

from tablee.engine.secrecy import Pile
from tablee.games.homm3.rules.heroes import hero_of, starting_cards
from tablee.games.homm3.state import SEATS, Heroes, SharedDeck
from tablee.kit.piles import new_pile, take

SHARED_KINDS = ("ability", "artifact", "spell")
FIRST_PLAYER_DICE = 2


def make_decks(game: Heroes, left_out: Collection[str] = ()) -> None:
    """Each hero's starting deck, then the shared decks."""
    for seat in SEATS:
        cards = (*starting_cards(hero_of(game, seat)), *game.setup.extra_cards)
        game.players[seat].deck = new_pile(f"hero {seat}", cards)
    make_shared_decks(game, left_out)


def make_shared_decks(game: Heroes, left_out: Collection[str] = (), owned: Collection[str] = ()) -> Pile:
    """From what the heroes' decks leave, in every box that is not left out. Gives the further cards that
    heroes own in secret: they are shuffled in first, so that nobody can tell them from the rest.
    """
    used = Counter(card.face for player in game.players for card in player.deck)
    secret: Pile = []
    for kind in SHARED_KINDS:
        cards = {id: card for id, card in game.pack.cards.items() if card.kind == kind}
        in_box = Counter(
            {id: c.copies for id, c in cards.items() if c.box not in left_out and c.adventure != "removed"}
        )
        taken = [id for id in owned if id in cards]
        deck = new_pile(kind, ((in_box - used) | Counter(taken)).elements())
        game.shuffle(deck, kind)
        secret += [take(deck, id) for id in taken]
        game.decks[kind] = SharedDeck(deck, [game.show(deck.pop())] if deck else [])
    return secret


def roll_resource_die(game: Heroes) -> int:
    """The number printed on the face, whatever its resource."""
    face = game.chance.pick(game.pack.dice.resource)
    return face.gold + face.materials + face.valuables


def roll_for_first_player(game: Heroes) -> None:
    totals = [0, 0]
    while totals[0] == totals[1]:
        for seat in SEATS:
            faces = tuple(roll_resource_die(game) for _ in range(FIRST_PLAYER_DICE))
            totals[seat] = sum(faces)
            game.emit("rolled_for_first", "H-45", seat=seat, numbers=faces, n=totals[seat])
    game.first_player = totals.index(max(totals))
    game.emit("first_player", "H-45", seat=game.first_player)
