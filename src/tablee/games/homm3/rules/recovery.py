"""Searches of a hero's own cards that buildings grant (H-7)."""

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.rules.deck import Discard, KeepOne, shuffle_discards_in
from tablee.games.homm3.rules.morale import search_depth
from tablee.games.homm3.state import Heroes
from tablee.kit.piles import kinds, take


class StirDeck(Step):
    """The seat discards a card, shuffles its discards into its deck, and searches that."""

    seat: int
    count: int
    cause: str

    def start(self, game: Heroes) -> Flow:
        return self.do(Discard(self.seat, self.cause, 1), then=self.search)

    def search(self, game: Heroes) -> Flow:
        shuffle_discards_in(game, self.seat)
        return self.do(KeepOne(self.seat, search_depth(game, self.seat, self.count)))


class SearchDiscards(Step):
    seat: int
    count: int

    def start(self, game: Heroes) -> Flow:
        if not game.players[self.seat].discard:
            return None
        self.count = search_depth(game, self.seat, self.count)
        return self.ask("search_discards", self.seat, self.cards, then=self.picked, public=True)

    def cards(self, game: Heroes, seat: int) -> list[Pick]:
        return [pick("take", face) for face in kinds(game.players[seat].discard[-self.count :])]

    def picked(self, game: Heroes, choice: Pick) -> None:
        player = game.players[self.seat]
        top = player.discard[-self.count :]
        player.hand.append(take(top, choice.name))
        player.discard[-self.count :] = top
        game.emit("took", "H-7", seat=self.seat, card=choice.name)
