"""A Combat action, from the enemies' cards to the spoils (E-59, E-68, E-69, E-85, E-88)."""

from collections.abc import Sequence
from typing import ClassVar

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.rules.decks import put_back
from tablee.games.euthia.rules.enemies import arm
from tablee.games.euthia.rules.fellowship.cards import apply_card
from tablee.games.euthia.rules.fellowship.partners import Invite
from tablee.games.euthia.rules.health import hurt
from tablee.games.euthia.rules.melee import Melee
from tablee.games.euthia.rules.outfit import CROSSED_ITEM
from tablee.games.euthia.rules.rolls import report
from tablee.games.euthia.rules.spoils import Bounty, Spoils, credit_kills
from tablee.games.euthia.state import Fight, Foe, World


class Combat(Step):
    """On the hero's hex. Gives whether it was won by a hero who lives.

    Each kind of combat says who is fought, and what else a victory brings.
    """

    seat: int

    is_standard: ClassVar[bool] = False
    """Even in Fellowship, it takes no partner and no Fellowship card."""
    is_elite: ClassVar[bool] = False

    def start(self, game: World) -> Flow:
        if game.fellowship and not self.is_standard:
            return self.do(Invite(self.seat, self.is_elite), then=self.engage)
        return self.engage(game, [self.seat])

    def engage(self, game: World, seats: list[int]) -> Flow:
        fight = game.fighting = Fight(seats, game.heroes[self.seat].hex, self.row(game), self.seat)
        if game.fellowship and not self.is_standard:
            apply_card(game)
        game.foe.damage = self.head_start(game)
        for enemy in (game.pack.enemies[foe.key] for foe in fight.foes):
            arm(game, self.seat, enemy)
            if enemy.kind == "dragon":
                fight.barred = (CROSSED_ITEM,)
        report(game, "combat_began", "E-59", self.seat)
        return self.do(Melee(), then=self.settle)

    def settle(self, game: World) -> Flow:
        if game.fight.seats:
            return self.win(game)
        for foe in game.fight.foes:
            if foe.drawn:
                put_back(game, game.pack.enemies[foe.key].deck, foe.key)
        self.lose(game)
        return False

    def win(self, game: World) -> Flow:
        fight = game.fight
        report(game, "combat_won", "E-68", fight.seat)
        dying = [fight.seat] * (fight.recoil >= game.heroes[fight.seat].health)
        survivors = [seat for seat in fight.seats if seat not in dying]
        for seat in fight.seats:
            credit_kills(game, seat, fight.foes)
        spoils = Spoils(game, survivors, dying)
        spoils.divide(self.bounties(game), self.loot(game))
        sequel = self.conquer(game, survivors + dying)
        self.leave(game)
        hurt(game, fight.seat, fight.recoil, "backlash", "E-69", "combat")
        return self.do(*spoils.steps(fight.foes), *sequel, then=self.triumph if survivors else self.perish)

    def triumph(self, game: World) -> bool:
        return True

    def perish(self, game: World) -> bool:
        return False

    def bounties(self, game: World) -> list[Bounty]:
        first, *others = (foe.key for foe in game.fight.foes)
        enemies = game.pack.enemies
        return [
            Bounty(enemies[first].level, self.reward(game, first)),
            *(Bounty(enemies[key].level, enemies[key].reward) for key in others),
        ]

    def row(self, game: World) -> list[Foe]:
        raise NotImplementedError

    def head_start(self, game: World) -> int:
        """The damage that the first enemy has already taken."""
        return 0

    def reward(self, game: World, key: str) -> str:
        """For the first enemy."""
        return game.pack.enemies[key].reward

    def loot(self, game: World) -> str:
        return ""

    def conquer(self, game: World, victors: list[int]) -> Sequence[Step]:
        """Record the victory. Gives the steps that follow its rewards, whether the heroes live or not."""
        return ()

    def lose(self, game: World) -> None:
        return

    def leave(self, game: World) -> None:
        for seat in game.fighting.seats if game.fighting else ():
            game.heroes[seat].clover = 0
        game.fighting = None
