"""Heroes, their levels and their own cards (H-2, H-3, H-44, H-46)."""

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.pack import Hero, Pack
from tablee.games.homm3.state import Heroes

MAGIC_ARROWS = {"might": 1, "magic": 2}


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
