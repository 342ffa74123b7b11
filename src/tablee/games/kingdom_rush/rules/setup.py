"""Laying out a scenario: the map, the stacks and what the team starts with (K-45, K-46, K-49 to K-53)."""

from tablee.engine.steps import Flow, Step
from tablee.games.kingdom_rush.backs import portal_level
from tablee.games.kingdom_rush.rules.decks import deal, turn_up
from tablee.games.kingdom_rush.rules.muster import ChooseHero, ChooseSpells
from tablee.games.kingdom_rush.rules.supply import stock_supply
from tablee.games.kingdom_rush.rules.trays import add_tray, describe
from tablee.games.kingdom_rush.state import Kingdom, Stack


class SetUp(Step):
    def start(self, game: Kingdom) -> Flow:
        setup, difficulty = game.setup, game.pack.difficulties[game.difficulty]
        game.emit("chapter_begins", "K-49", chapter=game.chapter, difficulty=game.difficulty)
        game.map, game.wastelands = setup.map, dict(setup.wastelands.items())
        game.hearts = difficulty.hearts + setup.extra_hearts
        game.crystals = (
            game.pack.teams[len(game.players)].crystals + difficulty.crystals + setup.extra_crystals
        )
        stock_supply(game)
        _deal_hordes(game)
        return self.do(*game.rules.prepare(game), *map(ChooseHero, game.seats), ChooseSpells())


def _deal_hordes(game: Kingdom) -> None:
    setup, board = game.setup, game.board
    for space, card in zip(board.start, reversed(deal(game, setup.start.split())), strict=True):
        tray = add_tray(game, turn_up(game, card), space, board.route_through(space))
        game.emit("placed", "K-49", **describe(tray))
    for stack in setup.stacks:
        game.stacks.append(Stack(stack.tokens, deal(game, game.rules.stack_backs(game, stack.cards.split()))))
    game.aside = deal(game, setup.aside.split())
    game.portals_left = sum(1 for stack in game.stacks for card in stack.cards if portal_level(card.pool))
