"""Phase 1: each open spawn token draws a card (K-6, K-7, K-81, K-95)."""

from tablee.engine.steps import Flow, Step
from tablee.games.kingdom_rush.rules.arrivals import spawn
from tablee.games.kingdom_rush.rules.decks import turn_up
from tablee.games.kingdom_rush.rules.twists import RevealTwist
from tablee.games.kingdom_rush.state import Kingdom


class Spawn(Step):
    def start(self, game: Kingdom) -> Flow:
        game.phase = 1
        # Listed now, so that a token opened during the phase draws only from the next round.
        tokens = {token for stack in game.stacks for token in stack.tokens} - set(game.wastelands.values())
        return self.do(*map(Draw, sorted(tokens)))


class Draw(Step):
    token: int

    def start(self, game: Kingdom) -> Flow:
        (stack,) = (stack for stack in game.stacks if self.token in stack.tokens)
        if not stack.cards:
            return None
        card = turn_up(game, stack.cards.pop())
        if card in game.pack.twists:
            return self.do(RevealTwist(card))
        return self.do(*spawn(game, card, self.token))
