"""6. The Corrupt Clan: one clan, in secret, only has to keep the others from winning."""

from tablee.engine.game import Game
from tablee.engine.secrecy import EVERYONE, Card, only
from tablee.games.clash_of_rage.rules.chapter import Chapter
from tablee.games.clash_of_rage.rules.special import Reward
from tablee.games.clash_of_rage.state import Realm
from tablee.kit import piles

CORRUPT, FREE = "corrupt", "free"


def dealt_roles(game: Game, players: int) -> list[Card]:
    """One for each seat, which alone knows it."""
    roles = piles.new_pile("roles", [CORRUPT] + [FREE] * (players - 1))
    game.shuffle(roles, "roles")
    return [game.show(card, only(seat)) for seat, card in enumerate(roles)]


class Riches(Reward):
    key, rule = "riches", "C-58"
    extra_gold = 8


class CorruptClan(Chapter):
    key, rule = "6", "C-57"
    players = (3, 4)
    reward = Riches()
    ending = "corruption"

    def prepare(self, game: Realm) -> None:
        for seat, card in enumerate(dealt_roles(game, len(game.seats))):
            game.sides[seat].role = [card]
        game.emit("roles_dealt", self.rule)

    def claims_victory(self, game: Realm, seat: int) -> bool:
        return super().claims_victory(game, seat) and not self._unmask(game, seat)

    def winner_of_turn(self, game: Realm) -> int | None:
        if game.turn < game.setup.turn_limit:
            return None
        corrupt = next(seat for seat in game.seats if piles.holds(game.sides[seat].role, CORRUPT))
        self._unmask(game, corrupt)
        return corrupt

    def _unmask(self, game: Realm, seat: int) -> bool:
        """Whether it is the Corrupt Clan. A Free Clan shows its card too, so no one can undo past its win."""
        role = game.sides[seat].role
        if role[0].face == CORRUPT and role[0].known != EVERYONE:
            game.emit("unmasked", self.rule, side=seat)
        role[0] = game.show(role[0])
        return role[0].face == CORRUPT
