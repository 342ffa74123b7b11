"""Lays out the seats and decks of an Adventure that has just been set up, for a `Journey`."""

from tablee.engine.secrecy import only
from tablee.games.homm3.pack import Resources
from tablee.games.homm3.rules.adventure.decks import restock
from tablee.games.homm3.rules.resources import RESOURCES
from tablee.games.homm3.state import Unit
from tablee.kit.piles import holds, new_pile, take
from tests.homm3.arena import PACK


def shared_decks(game):
    return {"adventure": game.adventure.deck, **game.decks, **game.adventure.neutrals}


def arrange_seat(
    game,
    seat,
    stock=None,
    income=(10, 0, 0),
    xp=0,
    expert_uses=None,
    built="",
    cubes=0,
    army="",
    deck=None,
    **piles,
):
    """`built` leaves out the town's name. `piles` are `aside`, `saved`, `played`, `morale` or `scrolls`."""
    player, realm = game.players[seat], game.adventure.realms[seat]
    player.stock = Resources(*stock) if stock else player.stock
    realm.income = {name: PACK.economy.income[name].index(income[n]) for n, name in enumerate(RESOURCES)}
    realm.experience, player.level = xp, xp // 2 + 1
    realm.specialties = [card for card in realm.specialties if PACK.cards[card.face].level > player.level]
    player.expert_uses = PACK.levels.expert_uses[player.level - 1] if expert_uses is None else expert_uses
    player.buildings, player.cubes = tuple(f"{player.faction}_{name}" for name in built.split()), cubes
    for side, card, *marks in (text.split() for text in army.split(",") if text):
        if side == "neutral":
            card = f"neutral_{card}"
            realm.hired.append(game.show(_pull(game, card)))
        game.units.append(Unit(len(game.units), seat, card, side, paralysed="stunned" in marks))
    if deck is not None:
        player.deck = new_pile(f"hero {seat}", deck.split())
    for name, cards in piles.items():
        pile = getattr(player if name in ("morale", "scrolls") else realm, name)
        is_secret = name in ("saved", "scrolls")
        for card in (_pull(game, face) for face in cards.split()):
            pile.append(game.show(card, only(seat)) if is_secret else game.show(card))


def stack_decks(game, on_top, discards, bare):
    decks = shared_decks(game)
    tops = [_pull(game, face) for face in on_top]
    discarded = [game.show(_pull(game, face)) for face in discards]
    for name, deck in decks.items():
        if pile := [card for card in reversed(discarded) if card.origin == name]:
            deck.cards[:0] = deck.discard
            deck.discard = pile
        if name in bare:
            deck.cards, deck.discard = [], pile
    draw_piles = {name: deck.cards for name, deck in decks.items()} | game.morale_decks
    for card in reversed(tops):
        draw_piles[card.origin].append(card)


def _pull(game, face):
    piles = [deck.cards for deck in shared_decks(game).values()] + list(game.morale_decks.values())
    piles += [deck.discard for deck in game.decks.values()]
    card = take(next(pile for pile in piles if holds(pile, face)), face)
    if card.origin in game.decks:
        restock(game, card.origin)
    return card
