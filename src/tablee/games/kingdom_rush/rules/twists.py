"""Portal Storm's twists (K-101 to K-105). Those that last are read where they bite, from `game.twist`."""

from tablee.engine.steps import Flow, Step
from tablee.games.kingdom_rush.rules.arrivals import spawn
from tablee.games.kingdom_rush.rules.decks import turn_up
from tablee.games.kingdom_rush.rules.heroes import heroes_in_play, ready_abilities, wound
from tablee.games.kingdom_rush.state import HeroId, Kingdom
from tablee.kit.picks import Pick, pick
from tablee.kit.piles import move_all

RULES = {
    "forced_pass": "K-101",
    "exhaustion": "K-102",
    "starfall": "K-102",
    "acid_rain": "K-102",
    "darkness": "K-103",
    "hail": "K-103",
    "distortion": "K-104",
}


def starfall_hits(health: int) -> bool:
    return health > 1


class RevealTwist(Step):
    card: str

    def start(self, game: Kingdom) -> Flow:
        twist = game.pack.twists[self.card]
        game.twist = self.card
        game.emit("twist_revealed", RULES[twist.effect], twist=self.card)
        if twist.cancel_price is not None and game.crystals >= twist.cancel_price:
            return self.ask_team("cancel_twist", game.seats, self.answers, then=self.settle)
        if twist.effect == "starfall":
            wound(game, [hero for hero in heroes_in_play(game) if starfall_hits(hero.health)], "K-102")
        elif twist.effect == "acid_rain":
            return self.do(*(AcidRain(game.heroes.index(hero)) for hero in heroes_in_play(game)))
        elif twist.effect == "distortion":
            return self.do(Distortion())
        return None

    def answers(self, game: Kingdom, seat: int) -> list[Pick]:
        return [pick("endure"), pick("cancel")]

    def settle(self, game: Kingdom, choice: Pick) -> None:
        if choice.verb == "cancel":
            game.crystals -= game.pack.twists[self.card].cancel_price or 0
            game.twist = ""
            game.emit("twist_cancelled", "K-101", twist=self.card)


class AcidRain(Step):
    hero: HeroId

    def start(self, game: Kingdom) -> Flow:
        return self.ask("acid_rain", game.heroes[self.hero].seat, self.losses, then=self.suffer, public=True)

    def losses(self, game: Kingdom, seat: int) -> list[Pick]:
        return [*(pick("exhaust", each) for each in ready_abilities(game.heroes[self.hero])), pick("suffer")]

    def suffer(self, game: Kingdom, choice: Pick) -> None:
        hero = game.heroes[self.hero]
        if choice.verb == "suffer":
            wound(game, [hero], "K-102")
        else:
            hero.exhausted += (choice.name,)
            game.emit("ability_exhausted", "K-102", hero=hero.card, ability=choice.name)


class Distortion(Step):
    def start(self, game: Kingdom) -> Flow:
        choices = self.wastelands(game, 0)
        if len(choices) > 1:
            return self.ask_team("distortion", game.seats, self.wastelands, then=self.distort)
        return self.distort(game, choices[0]) if choices else None

    def wastelands(self, game: Kingdom, seat: int) -> list[Pick]:
        return [pick("clear", terrain) for terrain in game.wastelands]

    def distort(self, game: Kingdom, choice: Pick) -> Flow:
        token = game.wastelands.pop(choice.name)
        (stack,) = (stack for stack in game.stacks if token in stack.tokens)
        game.emit("distorted", "K-104", terrain=choice.name, token=token)
        card = turn_up(game, stack.cards.pop(-2)) if len(stack.cards) > 1 else None
        move_all(stack.cards, game.aside)
        game.stacks.remove(stack)
        return self.do(*spawn(game, card, token)) if card else None
