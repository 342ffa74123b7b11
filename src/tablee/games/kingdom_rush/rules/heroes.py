"""Heroes' health, and their retreats (K-27, K-28, K-73)."""

from collections.abc import Iterable

from tablee.engine.steps import Flow, Step
from tablee.games.kingdom_rush.choices import Move, move
from tablee.games.kingdom_rush.rules.trays import filled
from tablee.games.kingdom_rush.state import OFF_MAP, Hero, HeroId, Kingdom
from tablee.kit.bits import bit_set, members
from tablee.kit.squares import Square, SquareSet, neighbours


def heroes_on_map(game: Kingdom) -> list[Hero]:
    return [hero for hero in game.heroes if hero.space != OFF_MAP]


def heroes_within(game: Kingdom, spaces: SquareSet) -> list[Hero]:
    return [hero for hero in heroes_on_map(game) if spaces >> hero.space & 1]


def heroes_in_play(game: Kingdom) -> list[Hero]:
    """On the map or on their boards, but neither fallen nor on the bench."""
    return [hero for hero in game.heroes if hero.health and (hero.role == "main" or hero.space != OFF_MAP)]


def ready_abilities(hero: Hero) -> list[str]:
    return [ability for ability in hero.abilities if ability not in hero.exhausted]


def wound(game: Kingdom, heroes: Iterable[Hero], rule: str) -> None:
    """1 damage to each."""
    for hero in heroes:
        if hero.shielded:
            game.emit("hero_shielded", "K-111", hero=hero.card)
            continue
        hero.health -= 1
        game.emit("hero_wounded", rule, hero=hero.card, health=hero.health)
        if not hero.health:
            hero.space, hero.block = OFF_MAP, 0
            for_good = not game.pack.difficulties[game.difficulty].regeneration
            game.emit(
                "hero_lost" if for_good else "hero_fell", "K-46" if for_good else "K-27", hero=hero.card
            )


def heal(game: Kingdom, hero: Hero, rule: str, most: int | None = None) -> None:
    missing = game.pack.heroes[hero.card].health - hero.health
    if gain := missing if most is None else min(most, missing):
        hero.health += gain
        game.emit("hero_healed", rule, hero=hero.card, gain=gain, health=hero.health)


def regenerate(game: Kingdom) -> None:
    """A fallen hero's activation holds no choice, so it is played for its owner as phase 2 begins (K-27)."""
    if game.pack.difficulties[game.difficulty].regeneration:
        for hero in game.heroes:
            if hero.role == "main" and not hero.health:
                hero.health, hero.exhausted, hero.activated = game.pack.heroes[hero.card].health, (), True
                game.emit("hero_regenerated", "K-27", hero=hero.card)


def wasteland_spaces(game: Kingdom) -> SquareSet:
    return bit_set(game.board.routes[token][0] for token in game.wastelands.values())


def tower_spaces(game: Kingdom) -> SquareSet:
    spaces = 0
    for tower in game.towers:
        spaces |= 1 << tower.site
    return spaces


def drive_off(game: Kingdom, space: Square, rule: str, *, or_to_board: bool = False) -> list[Step]:
    """The retreats of the heroes on a space. From now on they cover nothing."""
    retreats: list[Step] = []
    for id, hero in enumerate(game.heroes):
        if hero.space == space:
            hero.block = 0
            retreats.append(Retreat(id, rule, or_to_board))
    return retreats


class Retreat(Step):
    hero: HeroId
    rule: str
    or_to_board: bool

    def start(self, game: Kingdom) -> Flow:
        return self.ask("retreat", game.heroes[self.hero].seat, self.refuges, then=self.go, public=True)

    def refuges(self, game: Kingdom, seat: int) -> list[Move]:
        taken = filled(game) | tower_spaces(game) | wasteland_spaces(game)
        taken |= bit_set(hero.space for hero in heroes_on_map(game))
        spaces = members(neighbours(game.heroes[self.hero].space) & game.board.ground & ~taken)
        if self.or_to_board or not spaces:
            spaces.append(OFF_MAP)
        return [move(self.hero, space) for space in spaces]

    def go(self, game: Kingdom, choice: Move) -> None:
        hero = game.heroes[self.hero]
        if choice.space == OFF_MAP:
            game.emit("hero_withdrew", self.rule, hero=hero.card)
        else:
            game.emit("hero_retreated", self.rule, hero=hero.card, path=(hero.space, choice.space))
        hero.space = choice.space
