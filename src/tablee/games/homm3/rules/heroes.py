"""Heroes, their starting decks, the shared decks and the first player (H-2 to H-5, H-44 to H-46)."""

from collections import Counter
from collections.abc import Collection

from tablee.engine.secrecy import Pile
from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.pack import Hero, Pack
from tablee.games.homm3.state import SEATS, Heroes, SharedDeck
from tablee.kit.piles import new_pile, take

MAGIC_ARROWS = {"might": 1, "magic": 2}
SHARED_KINDS = ("ability", "artifact", "spell")
FIRST_PLAYER_DICE = 2


def hero_of(game: Heroes, seat: int) -> Hero:
    return game.pack.heroes[game.players[seat].hero]


def hand_limit(game: Heroes, seat: int) -> int:
    return game.pack.levels.hand_limit[game.players[seat].level - 1]


def expert_allowance(game: Heroes, seat: int) -> int:
    return game.pack.levels.expert_uses[game.players[seat].level - 1]


def is_foreign(game: Heroes, seat: int, card: str) -> bool:
    """Whether only another faction can play it (H-8)."""
    return game.pack.cards[card].faction not in ("", game.players[seat].faction)


def heroes_left(game: Heroes) -> list[str]:
    """The two factions must differ (H-46)."""
    taken = [player.faction for player in game.players]
    return [id for id, hero in game.pack.heroes.items() if hero.faction not in taken]


def take_hero(game: Heroes, seat: int, hero: str) -> None:
    player = game.players[seat]
    player.hero, player.faction = hero, game.pack.heroes[hero].faction
    game.emit("hero_taken", "H-44", seat=seat, hero=hero, faction=player.faction)


class ChooseHero(Step):
    seat: int

    def start(self, game: Heroes) -> Flow:
        return self.ask("hero", self.seat, self.heroes, then=self.picked)

    def heroes(self, game: Heroes, seat: int) -> list[Pick]:
        return [pick("hero", hero) for hero in heroes_left(game)]

    def picked(self, game: Heroes, choice: Pick) -> None:
        take_hero(game, self.seat, choice.name)


def starting_cards(hero: Hero) -> list[str]:
    statistics = [name for name, count in hero.statistics.items() for _ in range(count)]
    return [*statistics, *["magic_arrow"] * MAGIC_ARROWS[hero.kind], hero.ability, hero.specialties[0]]


def given_cards(pack: Pack, hero: Hero, level: int) -> tuple[str, ...]:
    """What every such hero has been given by that level (H-2, H-3)."""
    further = (card for card in hero.specialties[1:] if pack.cards[card].level <= level)
    return (*starting_cards(hero), *further)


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
