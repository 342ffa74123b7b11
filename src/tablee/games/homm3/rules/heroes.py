"""Heroes, their starting decks, the shared decks and the first player (H-2 to H-5, H-44 to H-46)."""

from collections import Counter
from collections.abc import Collection

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.pack import Hero
from tablee.games.homm3.state import SEATS, Heroes, SharedDeck
from tablee.kit.piles import new_pile

MAGIC_ARROWS = {"might": 1, "magic": 2}
SHARED_KINDS = ("ability", "artifact", "spell")
FIRST_PLAYER_DICE = 2


def hero_of(game: Heroes, seat: int) -> Hero:
    return game.pack.heroes[game.players[seat].hero]


def hand_limit(game: Heroes, seat: int) -> int:
    return game.pack.levels.hand_limit[game.players[seat].level - 1]


def expert_allowance(game: Heroes, seat: int) -> int:
    return game.pack.levels.expert_uses[game.players[seat].level - 1]


def heroes_left(game: Heroes) -> list[str]:
    """The two factions must differ (H-46)."""
    taken = [hero_of(game, seat).faction for seat in SEATS if game.players[seat].hero]
    return [id for id, hero in game.pack.heroes.items() if hero.faction not in taken]


def take_hero(game: Heroes, seat: int, hero: str) -> None:
    game.players[seat].hero = hero
    game.emit("hero_taken", "H-44", seat=seat, hero=hero, faction=hero_of(game, seat).faction)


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


def make_decks(game: Heroes, boxes: Collection[str]) -> None:
    """Each hero's starting deck, then the shared decks from what is left in these boxes."""
    used: Counter[str] = Counter()
    for seat in SEATS:
        cards = starting_cards(hero_of(game, seat))
        game.players[seat].deck = new_pile(f"hero {seat}", cards)
        used.update(cards)
    for kind in SHARED_KINDS:
        deck = new_pile(
            kind,
            (
                id
                for id, card in game.pack.cards.items()
                if card.kind == kind and card.box in boxes and card.adventure != "removed"
                for _ in range(card.copies - used[id])
            ),
        )
        game.shuffle(deck, kind)
        game.decks[kind] = SharedDeck(deck, [game.show(deck.pop())])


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
