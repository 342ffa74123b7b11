"""1. The Captive Hero: bring the Prisoner home."""

from tablee.games.clash_of_rage.rules.chapter import Chapter
from tablee.games.clash_of_rage.rules.control import controller
from tablee.games.clash_of_rage.rules.special import Company, Reward
from tablee.games.clash_of_rage.state import ELVES, Realm, SideId


class Informant(Reward):
    key, rule = "informant", "C-47"
    rage = 2

    def opening_rage(self, game: Company, side: SideId, enemy: SideId) -> int:
        return self.rage if enemy == ELVES else 0


class CaptiveHero(Chapter):
    key, rule = "1", "C-45"
    reward = Informant()
    scoring, ending = None, "prisoner"

    def prepare(self, game: Realm) -> None:
        game.prisoner = game.board.hub

    def sudden_winner(self, game: Realm) -> int | None:
        return next((seat for seat in game.seats if game.sides[seat].bastion == game.prisoner), None)

    def score(self, game: Realm, seat: int) -> int:
        return int(controller(game, game.prisoner) == seat)
