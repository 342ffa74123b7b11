"""Choosing heroes, and laying the table (E-2, S-31)."""

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.pack.base import POSTS
from tablee.games.euthia.rules.decks import display
from tablee.games.euthia.rules.fellowship.cards import stack_cards
from tablee.games.euthia.rules.gains import Gain
from tablee.games.euthia.rules.general.purification import PURIFICATION_PLACES
from tablee.games.euthia.rules.outfit import outfit_of
from tablee.games.euthia.rules.quests import TakeQuest
from tablee.games.euthia.rules.territory import build_stack
from tablee.games.euthia.rules.training import hero_tiles
from tablee.games.euthia.state import Board, World
from tablee.kit.picks import Pick, pick


class ChooseHero(Step):
    seat: int

    def start(self, game: World) -> Flow:
        return self.ask("hero", self.seat, self.heroes, then=self.embody)

    def heroes(self, game: World, seat: int) -> list[Pick]:
        taken = [hero.name for hero in game.heroes]
        return [pick("hero", name) for name in game.pack.heroes if name not in taken]

    def embody(self, game: World, choice: Pick) -> None:
        pack, hero, relic = game.pack, game.heroes[self.seat], game.setup.relic
        tiles = [key for key in hero_tiles(pack)[choice.name] if not pack.items[key].tier]
        hero.name, hero.slots = choice.name, list(pack.heroes[choice.name].slots)
        if relic:
            tiles.append(relic)
            hero.slots.append("fire")
        hero.board = Board(tuple(tiles))
        hero.health = outfit_of(pack, hero).max_health
        game.emit("hero_chosen", "E-2", seat=self.seat, hero=choice.name)


def lay_table(game: World) -> None:
    game.plot = game.rules.new_plot(game)
    build_stack(game)
    for offer in POSTS:
        display(game, offer, game.pack.figures.offer_places)
    for level in game.setup.elites:
        display(game, f"elite{level}", 1)
        display(game, f"bounty{level}", 1)
    if game.setup.purification:
        display(game, "purification", PURIFICATION_PLACES, by_round=game.fellowship is not None)
    game.rules.lay_out(game)


class SetUp(Step):
    def start(self, game: World) -> Flow:
        game.first_player = game.chance.below(len(game.heroes))
        if game.fellowship:
            stack_cards(game)
        lay_table(game)
        return self.do(*map(ChooseHero, game.seats), then=self.equip)

    def equip(self, game: World) -> Flow:
        if not game.fellowship:
            game.emit("first_player", "E-2", seat=game.first_player)
        quests = game.setup.fellowship_quests if game.fellowship else "quest1"
        goods = f"{game.pack.figures.starting_goods}, {game.setup.goods}"
        return self.do(
            *(Gain(seat, goods, "E-2") for seat in game.seats),
            *(TakeQuest(seat, quests) for seat in game.seats),
            *game.rules.opening(game),
        )
