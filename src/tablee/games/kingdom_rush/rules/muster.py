"""The team's choices at set-up: heroes, abilities and spells (K-45, K-47, K-49 to K-52, K-111).

A choice that takes all there is to take is not asked.
"""

from tablee.engine.steps import Flow, Step
from tablee.games.kingdom_rush.rules.supply import in_stock, take
from tablee.games.kingdom_rush.state import Hero, HeroId, Kingdom
from tablee.kit.picks import Pick, pick


def heroes_left(game: Kingdom) -> list[str]:
    taken = [hero.card for hero in game.heroes]
    heroes = game.pack.heroes.items()
    return [id for id, card in heroes if id not in taken and card.first_scenario <= game.rules.number]


class ChooseHero(Step):
    seat: int

    def start(self, game: Kingdom) -> Flow:
        return self.ask("hero", self.seat, self.heroes, then=self.take_hero, public=True)

    def heroes(self, game: Kingdom, seat: int) -> list[Pick]:
        return [pick("hero", id) for id in heroes_left(game)]

    def take_hero(self, game: Kingdom, choice: Pick) -> Flow:
        card, team = game.pack.heroes[choice.name], game.pack.teams[len(game.players)]
        game.heroes.append(Hero(choice.name, self.seat, card.health))
        hand = game.players[self.seat].hand
        for kind in card.towers[: team.towers]:
            hand += [take(game, tower) for tower in in_stock(game, kind, 1)[:1]]
        game.emit("hero_taken", "K-50", seat=self.seat, hero=choice.name, towers=tuple(hand))
        return self.do(ChooseAbilities(len(game.heroes) - 1), ChooseBench(self.seat))


class ChooseAbilities(Step):
    hero: HeroId

    def start(self, game: Kingdom) -> Flow:
        hero = game.heroes[self.hero]
        wanted = game.pack.teams[len(game.players)].abilities - len(hero.abilities)
        offered = self.abilities(game, hero.seat)
        if not wanted or not offered:
            return None
        if len(offered) <= wanted:
            return self.learn(game, offered[0])
        return self.ask("ability", hero.seat, self.abilities, then=self.learn)

    def abilities(self, game: Kingdom, seat: int) -> list[Pick]:
        hero = game.heroes[self.hero]
        return [
            pick("ability", id)
            for id in game.pack.heroes[hero.card].abilities
            if id not in hero.abilities and game.pack.abilities[id].tier <= game.setup.ability_tier
        ]

    def learn(self, game: Kingdom, choice: Pick) -> Flow:
        hero = game.heroes[self.hero]
        hero.abilities += (choice.name,)
        game.emit("ability_taken", "K-51", seat=hero.seat, hero=hero.card, ability=choice.name)
        return self.start(game)


class ChooseBench(Step):
    seat: int

    def start(self, game: Kingdom) -> Flow:
        wanted = game.pack.teams[len(game.players)].bench - sum(hero.role == "bench" for hero in game.heroes)
        offered = self.heroes(game, self.seat)
        if not wanted or not offered:
            return None
        if len(offered) <= wanted:
            return self.enlist(game, offered[0])
        return self.ask("bench", self.seat, self.heroes, then=self.enlist)

    def heroes(self, game: Kingdom, seat: int) -> list[Pick]:
        return [pick("bench", id) for id in heroes_left(game)]

    def enlist(self, game: Kingdom, choice: Pick) -> Flow:
        game.heroes.append(Hero(choice.name, self.seat, game.pack.heroes[choice.name].health, role="bench"))
        game.emit("bench_joined", "K-47", seat=self.seat, hero=choice.name)
        return self.start(game)


def spells_to_choose(game: Kingdom) -> int:
    """A spell that the scenario gives does not count against the limit (K-58)."""
    if not game.rules.allows_spells(game):
        return 0
    limit = game.pack.teams[len(game.players)].spells + game.pack.difficulties[game.difficulty].spells
    return limit - sum(1 for id in game.spells if game.pack.spells[id].tier)


class ChooseSpells(Step):
    def start(self, game: Kingdom) -> Flow:
        wanted, offered = spells_to_choose(game), self.spells(game, 0)
        if not wanted or not offered:
            return None
        if len(offered) <= wanted:
            return self.take_spell(game, offered[0])
        return self.ask_team("spell", game.seats, self.spells, then=self.take_spell)

    def spells(self, game: Kingdom, seat: int) -> list[Pick]:
        tier = game.setup.spell_tier
        return [
            pick("spell", id)
            for id, spell in game.pack.spells.items()
            if 0 < spell.tier <= tier and id not in game.spells
        ]

    def take_spell(self, game: Kingdom, choice: Pick) -> Flow:
        game.spells.append(choice.name)
        game.emit("spell_taken", "K-51", spell=choice.name)
        return self.start(game)
