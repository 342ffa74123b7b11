"""The gains that leave the hero a choice."""

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.pack import tagged
from tablee.games.euthia.rules.belongings import receive
from tablee.games.euthia.rules.decks import put_back
from tablee.games.euthia.state import Hero, World
from tablee.games.euthia.vocabulary import ACTIONS
from tablee.kit.picks import Pick, pick


def readiable(game: World, hero: Hero) -> list[str]:
    return [key for key in hero.exhausted if key in game.pack.items and key != game.setup.relic]


class ChooseStone(Step):
    seat: int
    tag: str

    def start(self, game: World) -> Flow:
        return self.ask("stone", self.seat, self.stones, then=self.take, public=True)

    def stones(self, game: World, seat: int) -> list[Pick]:
        return [pick("take", key) for key in sorted(tagged(game.pack)[self.tag])]

    def take(self, game: World, choice: Pick) -> None:
        receive(game, game.heroes[self.seat], choice.name)
        game.emit("received", "E-50", seat=self.seat, item=choice.name)


class KeepOne(Step):
    seat: int
    deck: str
    drawn: list[str]

    def start(self, game: World) -> Flow:
        return self.ask("keep", self.seat, self.tiles, then=self.keep, public=True)

    def tiles(self, game: World, seat: int) -> list[Pick]:
        return [pick("take", key) for key in dict.fromkeys(self.drawn)]

    def keep(self, game: World, choice: Pick) -> None:
        self.drawn.remove(choice.name)
        for key in self.drawn:
            put_back(game, self.deck, key)
        receive(game, game.heroes[self.seat], choice.name)
        game.emit("received", "E-48", seat=self.seat, item=choice.name)


class ChooseAction(Step):
    seat: int

    def start(self, game: World) -> Flow:
        return self.ask("action", self.seat, self.actions, then=self.grant)

    def actions(self, game: World, seat: int) -> list[Pick]:
        return [pick("take", kind) for kind in ACTIONS]

    def grant(self, game: World, choice: Pick) -> None:
        game.turn.granted.append(choice.name)
        game.emit("gained", "E-19", seat=self.seat, gains=f"action {choice.name} 1")


class Ready(Step):
    seat: int

    def start(self, game: World) -> Flow:
        return self.ask("ready", self.seat, self.tiles, then=self.ready, public=True)

    def tiles(self, game: World, seat: int) -> list[Pick]:
        return [pick("ready", key) for key in readiable(game, game.heroes[seat])]

    def ready(self, game: World, choice: Pick) -> None:
        game.heroes[self.seat].exhausted.remove(choice.name)
        game.emit("readied", "E-49", seat=self.seat, item=choice.name)
